"""A next guess, and what it will tell."""

from typing import TypedDict

from bullscows.coach.facts import ALL_DIGITS, digit_set, spelled
from bullscows.coach.known import Known, pool_of
from bullscows.core.rules import Clue, Rows, Rules
from bullscows.core.sets import universe
from bullscows.strategy.levels import Level, next_guess


class Suggestion(TypedDict):
    guess: str
    fits: bool
    #: Its digits that no row has tried or, if there are none, that may be in or out.
    tests: str
    untried: bool
    #: How many numbers fit now, and how many its worst clue would leave.
    possible: int
    worst: int


def suggestion(
    rules: Rules, rows: Rows, level: Level = "master", *, must_fit: bool = False
) -> Suggestion:
    rows = rules.check_history(rows)
    guess = next_guess(rules, level, rows, must_fit=must_fit)
    index, pool = universe(rules), pool_of(rules)
    possible = index.fitting(rows)
    sizes = index.class_sizes(guess, possible)
    fits = sizes.pop(Clue(rules.digits, 0), 0) > 0
    unsure = digit_set(guess) & pool.undecided(Known.common_to(index, possible, pool)) & ALL_DIGITS
    untried = unsure & ~digit_set({digit for tried, _ in rows for digit in tried})
    return {
        "guess": guess,
        "fits": fits,
        "tests": spelled(untried or unsure),
        "untried": untried > 0,
        "possible": possible.bit_count(),
        "worst": max(sizes.values(), default=0),
    }
