"""The fields of a set-up or a move, stored by their declared types: as JSON, and in a record.

A type may be `Number`, `str`, `int`, `bool`, `date`, a `Literal`, a tuple or `NamedTuple` of those,
or any of them `| None`.
"""

from collections.abc import Iterable
from dataclasses import MISSING, fields
from datetime import date
from functools import cache
from types import NoneType
from typing import Any, Literal, NamedTuple, TypeVar, get_args, get_origin

from bullscows.errors import Unreadable
from bullscows.game.declaration import NOT_RECORDED
from bullscows.game.moves import TIME_LIMIT, Number
from bullscows.game.slots import day_named
from bullscows.saves.fields import Json, conforming

T = TypeVar("T")

# Three of these spell any number, at every length.
_ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Field(NamedTuple):
    name: str
    #: Its type, without any `| None` or `NOT_RECORDED`.
    kind: Any
    required: bool
    recorded: bool


@cache
def fields_of(declared: Any) -> tuple[Field, ...]:
    """The fields of a dataclass or a NamedTuple, in order."""
    if issubclass(declared, tuple):
        return tuple(
            Field(name, kind, required=True, recorded=True)
            for name, kind in declared.__annotations__.items()
        )
    found = []
    for field in fields(declared):
        parts = get_args(field.type)
        recorded = NOT_RECORDED not in parts
        kind = parts[0] if NoneType in parts or not recorded else field.type
        found.append(Field(field.name, kind, field.default is MISSING, recorded))
    return tuple(found)


def to_json(value: Any) -> Json:
    """A field that is None is left out."""
    held = {field.name: getattr(value, field.name) for field in fields_of(value.__class__)}
    return {name: _field_to_json(item) for name, item in held.items() if item is not None}


def from_json(declared: type[T], raw: Json) -> T:
    """Raises Unreadable if a field is unknown, missing or of the wrong type."""
    known = {field.name: field for field in fields_of(declared)}  # type: ignore[arg-type]
    given = {name: value for name, value in raw.items() if value is not None}
    missing = {name for name, field in known.items() if field.required} - given.keys()
    if wrong := (given.keys() - known.keys()) | missing:
        raise Unreadable("bad_field", field=min(wrong))
    values = {name: _field_from_json(known[name].kind, value) for name, value in given.items()}
    return declared(**values)


def _field_to_json(value: Any) -> object:
    if hasattr(value, "_asdict"):
        return value._asdict()
    return value.isoformat() if isinstance(value, date) else value


def _field_from_json(kind: Any, raw: object) -> object:
    """JSON holds a date as text, a tuple as a list, and a NamedTuple as an object."""
    if kind is date:
        return day_named(conforming(raw, str))
    if get_origin(kind) is tuple:
        return tuple(_field_from_json(get_args(kind)[0], item) for item in conforming(raw, list))
    if hasattr(kind, "_asdict"):
        return from_json(kind, conforming(raw, Json))
    # Every integer is a count or a time.
    if kind is int and not 0 <= conforming(raw, int) < TIME_LIMIT:
        raise Unreadable("bad_field", field="int")
    return conforming(raw, kind)


def spell(kind: Any, value: Any) -> str:
    """A field as a record holds it: in letters, digits and colons. None is empty."""
    if value is None:
        return ""
    if kind in (Number, tuple[Number, ...]):
        return pack([value] if kind == Number else value)
    if kind is str:
        return str(value.encode().hex())
    if kind in (int, bool, date):
        return base36(value.toordinal() if kind is date else value)
    if get_origin(kind) is Literal:
        return str(value)
    return ":".join(map(spell, _kinds_in(kind, len(value)), value))


def read_spelled(kind: Any, text: str, digits: int) -> object:
    """Raises ValueError, LookupError or OverflowError if `spell` could not have written it."""
    if kind is str:
        return bytes.fromhex(text).decode()
    if kind == tuple[Number, ...]:
        return unpack(text, digits)
    if not text:
        return () if get_origin(kind) is tuple else None
    if kind == Number:
        return unpack(text, digits)[0]
    if kind in (int, bool, date):
        return (date.fromordinal if kind is date else kind)(int(text, 36))
    if get_origin(kind) is Literal:
        return {str(choice): choice for choice in get_args(kind)}[text]
    parts = text.split(":")
    pairs = zip(_kinds_in(kind, len(parts)), parts, strict=True)
    items = [read_spelled(*pair, digits) for pair in pairs]
    return tuple(items) if get_origin(kind) else kind(*items)


def _kinds_in(kind: Any, count: int) -> list[Any]:
    """The type of each item of a tuple with `count` items, or of each field of a NamedTuple."""
    if get_origin(kind) is tuple:
        return [get_args(kind)[0]] * count
    return [field.kind for field in fields_of(kind)]


def base36(value: int) -> str:
    return (base36(value // 36) if value >= 36 else "") + _ALPHABET[value % 36]


def pack(numbers: Iterable[str]) -> str:
    """Each number as three characters, in base 62."""
    return "".join(
        _ALPHABET[value // 62**2] + _ALPHABET[value // 62 % 62] + _ALPHABET[value % 62]
        for value in map(int, numbers)
    )


def unpack(text: str, digits: int) -> tuple[str, ...]:
    values = list(map(_ALPHABET.index, text))
    numbers = (
        (values[i] * 62 + values[i + 1]) * 62 + values[i + 2] for i in range(0, len(text), 3)
    )
    return tuple(str(number).zfill(digits) for number in numbers)
