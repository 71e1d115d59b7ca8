"""The computer players. They are given guesses and clues, so they cannot look at the secret."""

from collections.abc import Sequence
from typing import Literal, get_args

from bullscows.core.dice import Dice
from bullscows.core.rules import Rows, Rules
from bullscows.core.sets import Candidates, Index, universe
from bullscows.errors import BullsCowsError, Contradiction

Level = Literal["easy", "medium", "hard", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)

_EASY_FORGETFUL_GUESSES = 10
_EASY_MEMORY = 2
_HARD_SEARCHES_UP_TO = 400


def next_guess(
    rules: Rules, level: str, history: Rows = (), seed: int = 0, *, must_fit: bool = False
) -> str:
    """The guess that `level` makes after `history`. The same arguments give the same guess.

    With `must_fit`, the guess could be the secret. Raises Contradiction if no number could.
    """
    if level not in LEVELS:
        raise BullsCowsError("bad_level", f"level must be one of {', '.join(LEVELS)}")
    rows = rules.check_history(history)
    index = universe(rules)
    fitting = index.fitting(rows)
    if not fitting:
        raise Contradiction("contradiction", "no number fits all the clues")
    if level == "master":
        from bullscows.strategy.master import master_guess  # Most games never need it.

        return master_guess(rules, rows, fitting, seed, must_fit)

    choices: Sequence[str] = Candidates(index, fitting)
    if level == "easy" and not must_fit:
        choices = Candidates(index, _easy_s_choices(index, rows))
    elif level == "hard" and len(choices) <= _HARD_SEARCHES_UP_TO:
        choices = safest_guesses(choices)
    return Dice(seed, len(rows)).pick(choices)


def _easy_s_choices(index: Index, rows: Rows) -> int:
    unsent = index.fitting(rows[-_EASY_MEMORY:]) if len(rows) < _EASY_FORGETFUL_GUESSES else 0
    for guess, _ in rows:
        unsent ^= unsent & index.matching(guess)
    return unsent or index.fitting(rows)


def count_in_mind(rules: Rules, level: Level | None, rows: Rows) -> int:
    """How many numbers `level` takes to be possible. None is a person.

    Easy forgets clues, so it may have many in mind while only one fits them all.
    """
    index = universe(rules)
    return (_easy_s_choices(index, rows) if level == "easy" else index.fitting(rows)).bit_count()


def is_sure_to_hit(rules: Rules, level: Level | None, rows: Rows) -> bool:
    return count_in_mind(rules, level, rows) == 1


def prepare(rules: Rules, level: Level) -> None:
    """Do ahead of time whatever the first round at `level` would otherwise wait for."""
    index = universe(rules)
    if rules.repeats:
        index.by_total(rules.symbols[0] * rules.digits, 0)  # Builds the masks of repeated digits.
    next_guess(rules, level)


def safest_guesses(numbers: Sequence[str]) -> list[str]:
    """Those of `numbers` whose worst clue leaves the fewest of them."""
    index = Index(numbers)
    totals_by_digits: dict[str, list[tuple[int, int]]] = {}
    fewest, safest = len(numbers), []
    for guess in index.numbers:
        digits = "".join(sorted(guess))
        totals = totals_by_digits.get(digits)
        if totals is None:
            sized = ((mask.bit_count(), mask) for mask in index.by_total(guess, index.everyone))
            totals = totals_by_digits[digits] = sorted(sized, reverse=True)
        pluses = index.by_plus(guess, index.everyone)
        worst = 0
        for size, sharing in totals:
            # Largest first: stop when no later class can matter, or the guess has already lost.
            if size <= worst or worst > fewest:
                break
            for placed in pluses:
                left = (sharing & placed).bit_count()
                if left > worst:
                    worst = left
        if worst < fewest:
            fewest, safest = worst, [guess]
        elif worst == fewest:
            safest.append(guess)
    return safest
