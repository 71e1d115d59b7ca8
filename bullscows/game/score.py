"""Who did better, and how the score between two people stands."""

from typing import Literal, NamedTuple

Versus = Literal["ahead", "tie", "behind"]


class Score(NamedTuple):
    """Games won, lost and drawn, as one of the two sees it."""

    won: int = 0
    lost: int = 0
    draw: int = 0

    def after(self, outcome: str | None) -> "Score":
        """Any other outcome, such as a game given up unplayed, counts for nothing."""
        return Score(*(n + (name == outcome) for name, n in zip(self._fields, self, strict=True)))

    @property
    def opposite(self) -> "Score":
        return Score(self.lost, self.won, self.draw)


NIL = Score()


def versus(guesses: int, other: int) -> Versus:
    """Fewer guesses are better. 0 stands for a secret that was not found."""
    mine, theirs = (count or float("inf") for count in (guesses, other))
    return "tie" if mine == theirs else "ahead" if mine < theirs else "behind"
