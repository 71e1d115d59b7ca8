"""Everything that can happen in a game. `at` is in milliseconds since 1970."""

from dataclasses import dataclass
from typing import Annotated

from bullscows.core.notes import Mark
from bullscows.strategy.levels import Level

#: A secret or a guess, which a record spells shorter than other text.
Number = Annotated[str, "number"]

#: Some time in the year 5000, well inside what JavaScript's Date can show.
TIME_LIMIT = 10**14


@dataclass(frozen=True)
class Move:
    at: int


@dataclass(frozen=True)
class Hide(Move):
    """A player's own secret, and the level that looks for it."""

    number: Number
    level: Level | None = None


@dataclass(frozen=True)
class Guess(Move):
    """By the seat whose turn it is, a computer's too."""

    number: Number


@dataclass(frozen=True)
class Answer(Move):
    """A person's clue for the latest guess at the secret in their head."""

    plus: int
    minus: int


@dataclass(frozen=True)
class TakeBack(Move):
    """Only the first `kept` of a person's clues stand, and the next guess is asked again."""

    kept: int


@dataclass(frozen=True)
class Tell(Move):
    """The secret in a person's head, once no number fits their clues. The level never sees it."""

    number: Number


@dataclass(frozen=True)
class HandIn(Move):
    """A typed answer to a lesson's question. Without one, it is an earlier release's: the notes."""

    number: Number | None = None


@dataclass(frozen=True)
class Choose(Move):
    """One of the answers that a lesson's question offers."""

    choice: str


class GiveUp(Move):
    """By the seat whose turn it is."""


class Late(Move):
    """A daily is begun after its day, or is still played after the next."""


class Begin(Move):
    """The player has done something in a daily that leaves no other move, as a first hint does."""


@dataclass(frozen=True)
class Standing(Move):
    """The first move of a race in a match of several: how that match stood."""

    won: int
    lost: int
    #: Those of its weakest win.
    stars: int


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


#: By their names in saves and records.
MOVES: dict[str, type[Move]] = {
    "hide": Hide,
    "guess": Guess,
    "answer": Answer,
    "take_back": TakeBack,
    "tell": Tell,
    "hand_in": HandIn,
    "choose": Choose,
    "give_up": GiveUp,
    "late": Late,
    "begin": Begin,
    "standing": Standing,
    "note": Note,
    "help": Help,
}
MOVE_NAMES = {kind: name for name, kind in MOVES.items()}


def is_turn(move: Move) -> bool:
    """Turns depend on those before them. The other moves can stand anywhere before the end."""
    return not isinstance(move, Note | Help | Begin)
