"""A strong next guess, and the figures that say why."""

from typing import Any

from bullscows.opponents import next_guess
from bullscows.rules import Clue, History, Rules
from bullscows.sets import universe


def suggestion(rules: Rules, history: History) -> dict[str, Any]:
    """Master's guess, with how many numbers fit now and how many its worst clue would leave."""
    history = rules.check_history(history)
    guess = next_guess(rules, "master", history)
    index = universe(rules)
    possible = index.fitting(history)
    sizes = index.class_sizes(guess, possible)
    fits = sizes.pop(Clue(rules.digits, 0), 0) > 0
    return {
        "guess": guess,
        "fits": fits,
        "possible": possible.bit_count(),
        "worst": max(sizes.values(), default=0),
    }
