"""What every operation shares, and the check of a request against its declared type."""

import re
from collections.abc import Callable
from datetime import date
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypedDict,
    TypeVar,
    get_args,
    get_origin,
    is_typeddict,
)

from bullscows.errors import BullsCowsError, Unreadable
from bullscows.game.moves import TIME_LIMIT
from bullscows.game.slots import day_named

T = TypeVar("T")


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


def conforming(value: Any, declared: type[T]) -> T:
    if not _conforms(value, declared):
        raise Unreadable("bad_field", field=declared.__name__)
    checked: T = value
    return checked


def _conforms(value: Any, declared: Any) -> bool:
    if is_typeddict(declared):
        fields = declared.__annotations__.items()
        return type(value) is dict and all(
            _conforms(value[n], t) if n in value else n in declared.__optional_keys__
            for n, t in fields
        )
    origin, arguments = get_origin(declared), get_args(declared)
    if origin is None:
        # JavaScript writes 1.0 as 1.
        return declared in (object, type(value)) or (declared, type(value)) == (float, int)
    if origin is Annotated:
        return _conforms(value, arguments[0])
    if origin is Literal:
        return type(value) is type(arguments[0]) and value in arguments
    if origin in (list, dict):
        items = value.values() if type(value) is dict else value
        return type(value) is origin and all(_conforms(item, arguments[-1]) for item in items)
    return any(_conforms(value, choice) for choice in arguments)
