"""One side of a game."""

from typing import NamedTuple

from bullscows.core.notes import Notes
from bullscows.core.rules import Clue, Row, clue_for, first_conflict
from bullscows.strategy.levels import Level


class Seat(NamedTuple):
    """Its clues come from its `target` or, if a person keeps that in their head, from `answers`."""

    #: The number that it looks for. None until the other side has hidden one.
    target: str | None
    notes: Notes
    guesses: tuple[str, ...] = ()
    #: None for a person.
    level: Level | None = None
    #: On a second seat: it guesses first in every round, as it may in a rematch.
    starts: bool = False
    answers: tuple[Clue, ...] | None = None
    #: Whether no number fits the answers, and the secret if the person has then told it.
    stuck: bool = False
    told: str | None = None

    @property
    def has_secret(self) -> bool:
        return self.target is not None or self.answers is not None

    @property
    def awaits_answer(self) -> bool:
        return self.answers is not None and len(self.answers) < len(self.guesses)

    @property
    def needs_person(self) -> bool:
        return self.stuck or self.awaits_answer

    @property
    def played(self) -> tuple[str, ...]:
        """The guesses that have their clues."""
        return self.guesses[:-1] if self.awaits_answer else self.guesses

    @property
    def found(self) -> bool:
        if self.answers:
            return self.answers[-1].plus == len(self.guesses[0]) and not self.stuck
        return self.guesses[-1:] == (self.target,)

    @property
    def secret(self) -> str | None:
        """One that is kept in a head is known only once it is found."""
        return self.guesses[-1] if self.found else self.target

    @property
    def corrections(self) -> dict[int, Clue]:
        """The right clue for each row that was scored wrongly, once the secret is told."""
        right = [clue_for(self.told, guess) for guess in self.played] if self.told else []
        return {i: clue for i, clue in enumerate(right) if clue != self.rows[i][1]}

    def scored(self, guesses: tuple[str, ...]) -> tuple[Row, ...]:
        if target := self.target:
            return tuple((guess, clue_for(target, guess)) for guess in guesses)
        return tuple(zip(guesses, self.answers or (), strict=False))

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.scored(self.guesses)

    @property
    def misfit_rounds(self) -> list[int]:
        """The rounds, from 0, whose guess did not fit the clues before it."""
        rows = self.rows
        conflicts = (first_conflict(guess, rows[:i]) for i, guess in enumerate(self.guesses))
        return [i for i, conflict in enumerate(conflicts) if conflict is not None]


Seats = tuple[Seat, ...]


def turn_of(seats: Seats) -> int:
    lead = len(seats[0].guesses) - len(seats[-1].guesses)
    return int(lead > 0 if lead else seats[-1].starts)


def in_mid_round(seats: Seats) -> bool:
    return len(seats[0].guesses) != len(seats[-1].guesses) or seats[-1].needs_person
