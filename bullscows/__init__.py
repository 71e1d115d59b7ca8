"""Bulls and Cows: the rules, the numbers that fit a history, and computer players.

The names exported here are the public API. Every other module may change between releases.
"""

from bullscows.core.rules import Clue, Rules, score
from bullscows.core.sets import Candidates, candidates
from bullscows.errors import BullsCowsError, Contradiction, InvalidClue, InvalidNumber
from bullscows.strategy.levels import next_guess

__version__ = "1.0.0"

__all__ = [
    "BullsCowsError",
    "Candidates",
    "Clue",
    "Contradiction",
    "InvalidClue",
    "InvalidNumber",
    "Rules",
    "candidates",
    "next_guess",
    "score",
]
