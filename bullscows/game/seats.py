"""One side of a game."""

from typing import NamedTuple

from bullscows.core.notes import Notes
from bullscows.core.rules import Row, clue_for
from bullscows.strategy.levels import Level


class Seat(NamedTuple):
    #: The number that it hunts. None until the other side has hidden one.
    target: str | None
    notes: Notes
    guesses: tuple[str, ...] = ()
    #: None for a person.
    level: Level | None = None
    #: On a second seat: it guesses first in every round, as it may in a rematch.
    starts: bool = False

    @property
    def found(self) -> bool:
        return self.guesses[-1:] == (self.target,)

    def scored(self, guesses: tuple[str, ...]) -> tuple[Row, ...]:
        target = self.target
        return tuple((guess, clue_for(target, guess)) for guess in guesses) if target else ()

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.scored(self.guesses)


Seats = tuple[Seat, ...]


def turn_of(seats: Seats) -> int:
    lead = len(seats[0].guesses) - len(seats[-1].guesses)
    return int(lead > 0 if lead else seats[-1].starts)


def in_mid_round(seats: Seats) -> bool:
    return len(seats[0].guesses) != len(seats[-1].guesses)
