"""Renaming digits and reordering places changes no clue, so one book serves many games.

Unless 0 may lead, the digit 0 and the first place are unlike the others and stay as they are.
"""

from collections.abc import Sequence
from itertools import permutations

from bullscows.core.dice import Dice
from bullscows.core.rules import DIGITS, Rules


def continue_line(rules: Rules, line: Sequence[str], sent: Sequence[str], seed: int) -> str | None:
    """The next guess of `line`, under a relabelling that turns its earlier ones into `sent`.

    None if there is no such relabelling. The seed settles whatever `sent` leaves open.
    """
    dice = Dice(seed)
    fixed = 0 if rules.zero_may_lead else 1
    digits = dice.shuffled(DIGITS[fixed:])
    for free_places in dice.shuffled(permutations(range(fixed, rules.digits))):
        places = (*range(fixed), *free_places)
        moved = ["".join([guess[place] for place in places]) for guess in line]
        names = _renaming(DIGITS[:fixed] + "".join(moved), DIGITS[:fixed] + "".join(sent))
        if names is not None:
            spare = (digit for digit in digits if digit not in names.values())
            return "".join([names.get(digit) or next(spare) for digit in moved[len(sent)]])
    return None


def _renaming(old: str, new: str) -> dict[str, str] | None:
    """The one-to-one map of digits under which `old` starts with `new`, if there is one."""
    pairs = set(zip(old, new, strict=False))
    names = dict(pairs)
    return names if len(pairs) == len(names) == len(set(new)) else None
