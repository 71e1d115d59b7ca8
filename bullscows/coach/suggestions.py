"""A strong next guess, and the figures that say why."""

from typing import TypedDict

from bullscows.core.rules import Clue, Rows, Rules
from bullscows.core.sets import universe
from bullscows.strategy.levels import next_guess


class Suggestion(TypedDict):
    guess: str
    fits: bool
    possible: int
    worst: int


def suggestion(rules: Rules, rows: Rows) -> Suggestion:
    """Master's guess, with how many numbers fit now and how many its worst clue would leave."""
    rows = rules.check_history(rows)
    guess = next_guess(rules, "master", rows)
    index = universe(rules)
    possible = index.fitting(rows)
    sizes = index.class_sizes(guess, possible)
    fits = sizes.pop(Clue(rules.digits, 0), 0) > 0
    return {
        "guess": guess,
        "fits": fits,
        "possible": possible.bit_count(),
        "worst": max(sizes.values(), default=0),
    }
