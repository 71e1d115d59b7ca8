"""What a stop on the path is."""

from typing import Literal, NamedTuple, NotRequired, TypedDict

from bullscows.analysis import Grade, Topic
from bullscows.strategy.levels import Level

StopMode = Literal["lesson", "path-puzzle", "path-hunt", "path-think", "path-race"]


class Stop(NamedTuple):
    """A lesson begins a chapter. Solo games and races get a new secret at every try."""

    mode: StopMode
    digits: int
    #: What a lesson teaches, or the technique that a puzzle needs.
    topic: Topic | None = None
    level: Level | None = None
    #: The guesses that earn three stars.
    star_line: int | None = None
    #: Above 1 it is the final, which the first to win so many races takes.
    wins: int = 1
    grade: Grade | None = None
    secret: str = ""
    given: tuple[str, ...] = ()


class StopRow(TypedDict):
    """What the board knows of a stop without the engine."""

    mode: StopMode
    digits: int
    topic: NotRequired[Topic]
    level: NotRequired[Level]
    star_line: NotRequired[int]
    wins: NotRequired[int]


def stop_row(stop: Stop) -> StopRow:
    row: StopRow = {"mode": stop.mode, "digits": stop.digits}
    if stop.topic and stop.mode == "lesson":
        row["topic"] = stop.topic
    if stop.level:
        row["level"] = stop.level
    if stop.star_line:
        row["star_line"] = stop.star_line
    if stop.wins > 1:
        row["wins"] = stop.wins
    return row
