"""Everything that can happen in a game. `at` is in milliseconds since 1970."""

from dataclasses import dataclass

from bullscows.core.notes import Mark
from bullscows.strategy.levels import Level

#: Some time in the year 5000, well inside what JavaScript's Date can show.
TIME_LIMIT = 10**14


@dataclass(frozen=True)
class Move:
    at: int


@dataclass(frozen=True)
class Hide(Move):
    """A player's own secret, and the level that hunts it if no person does."""

    number: str
    level: Level | None = None


@dataclass(frozen=True)
class Guess(Move):
    """By the seat whose turn it is, a computer's too."""

    number: str


class GiveUp(Move):
    """By the seat whose turn it is."""


class Late(Move):
    """The first move of a daily that is begun after its day."""


@dataclass(frozen=True)
class Note(Move):
    digit: str
    mark: Mark
    place: int | None = None
    seat: int = 0


@dataclass(frozen=True)
class Help(Move):
    """The player has seen the hint with this key or, without one, some other aid."""

    key: str = ""


def is_turn(move: Move) -> bool:
    """Turns depend on those before them. Notes and help can stand anywhere before the end."""
    return not isinstance(move, Note | Help)
