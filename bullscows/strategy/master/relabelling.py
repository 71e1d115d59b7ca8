"""Renaming digits and reordering places changes no clue, so one book serves many games.

Where 0 is used and may not lead, the digit 0 and the first place stay as they are.
"""

from collections.abc import Sequence
from itertools import permutations

from bullscows.core.dice import Dice
from bullscows.core.rules import Rules


def fixed_digits(rules: Rules) -> str:
    """The digits that keep their names: "0" or none. With "0", the first place is fixed too."""
    return "0" if "0" in rules.symbols and not rules.zero_may_lead else ""


def continue_line(rules: Rules, line: Sequence[str], sent: Sequence[str], seed: int) -> str | None:
    """The next guess of `line`, under a relabelling that turns its earlier ones into `sent`.

    None if there is no such relabelling. The seed settles whatever `sent` leaves open.
    """
    dice = Dice(seed)
    kept = fixed_digits(rules)
    fixed = len(kept)
    digits = dice.shuffled(rules.symbols[fixed:])
    for free_places in dice.shuffled(permutations(range(fixed, rules.digits))):
        places = (*range(fixed), *free_places)
        moved = ["".join([guess[place] for place in places]) for guess in line]
        names = _renaming(kept + "".join(moved), kept + "".join(sent))
        if names is not None:
            unnamed = [digit for digit in dict.fromkeys(moved[len(sent)]) if digit not in names]
            spare = [digit for digit in digits if digit not in names.values()]
            names.update(zip(unnamed, spare, strict=False))
            return "".join([names[digit] for digit in moved[len(sent)]])
    return None


def _renaming(old: str, new: str) -> dict[str, str] | None:
    """The one-to-one map of digits under which `old` starts with `new`, if there is one."""
    pairs = set(zip(old, new, strict=False))
    names = dict(pairs)
    return names if len(pairs) == len(names) == len(set(new)) else None
