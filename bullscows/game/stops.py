"""What a stop on the path is."""

from typing import Literal, NamedTuple, NotRequired, TypedDict

from bullscows.analysis import Grade, Topic
from bullscows.strategy.levels import Level

StopMode = Literal["lesson", "path-puzzle", "path-hunt", "path-think", "path-race"]


class Stop(NamedTuple):
    """A lesson begins a chapter. Hunts and races get a new secret at every try."""

    mode: StopMode
    digits: int
    #: What a lesson teaches, or the technique that a puzzle needs.
    topic: Topic | None = None
    level: Level | None = None
    par: int | None = None
    #: Above 1 it is a match, which the first to win so many races takes.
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
    par: NotRequired[int]
    wins: NotRequired[int]


def stop_row(stop: Stop) -> StopRow:
    row: StopRow = {"mode": stop.mode, "digits": stop.digits}
    if stop.topic and stop.mode == "lesson":
        row["topic"] = stop.topic
    if stop.level:
        row["level"] = stop.level
    if stop.par:
        row["par"] = stop.par
    if stop.wins > 1:
        row["wins"] = stop.wins
    return row
