"""The stars that a success earns."""

from math import ceil
from typing import NamedTuple

from bullscows.core.rules import Rules
from bullscows.strategy.master.totals import mean_guesses

MOST_STARS = 3
_GUESSES_A_STAR = 2


def star_line_for(rules: Rules) -> int:
    """The guesses that earn three stars. It is the same for every secret, so it tells of none."""
    return ceil(mean_guesses(rules))


def stars_for(guesses_over: int = 0, mistakes: int = 0) -> int:
    """`guesses_over` counts those below the line. Help is one mistake, and so is a wrong clue."""
    stars_lost = ceil(max(0, guesses_over) / _GUESSES_A_STAR) + mistakes
    return max(1, MOST_STARS - stars_lost)


class Tally(NamedTuple):
    """How the path's final stands: races until one side has won enough of them."""

    won: int = 0
    lost: int = 0
    #: Those of the weakest win, which the final has if it is won.
    stars: int = MOST_STARS

    def after(self, outcome: str, stars: int) -> "Tally":
        """A draw counts for nobody."""
        if outcome == "won":
            return Tally(self.won + 1, self.lost, min(self.stars, stars))
        return self._replace(lost=self.lost + (outcome == "lost"))

    def or_afresh(self, wins: int) -> "Tally":
        """A new final, if this one is decided."""
        return Tally() if wins in (self.won, self.lost) else self
