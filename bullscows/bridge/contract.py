"""What every operation shares: its envelope, its context, and the shape of a refusal."""

import re
from collections.abc import Callable
from datetime import date
from typing import NamedTuple, TypedDict

from bullscows.errors import BullsCowsError, Unreadable
from bullscows.game.moves import TIME_LIMIT
from bullscows.game.slots import day_named


class Envelope(TypedDict):
    op: str
    request: object
    #: 48 hexadecimal digits.
    entropy: str
    now: int
    today: str


class Nothing(TypedDict):
    pass


class Stored(TypedDict):
    entries: dict[str, str]


class Refusal(TypedDict):
    code: str
    values: dict[str, str | int]


class Context(NamedTuple):
    """Chance and time, which the engine never takes for itself."""

    entropy: int
    now: int
    today: date
    report: Callable[[float], object]

    @classmethod
    def of(cls, envelope: Envelope, report: Callable[[float], object]) -> "Context":
        entropy, now = envelope["entropy"], envelope["now"]
        if not re.fullmatch("[0-9a-f]{48}", entropy) or not 0 <= now < TIME_LIMIT:
            raise Unreadable("bad_field", field="context")
        return cls(int(entropy, 16), now, day_named(envelope["today"]), report)


def refusal_of(error: BullsCowsError) -> Refusal:
    return {"code": error.code, "values": error.values}
