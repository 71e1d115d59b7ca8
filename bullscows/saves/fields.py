"""JSON from outside: bounded before it is parsed, and then checked against a declared type."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from types import UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeVar,
    Union,
    get_args,
    get_origin,
    is_typeddict,
)

from bullscows.errors import BullsCowsError, Unreadable

T = TypeVar("T")
Json = dict[str, Any]

MAX_DEPTH = 32

# Possessive, with the closing quote optional, so that no text makes it backtrack.
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[^][{}"]++', re.DOTALL)
_DEPTH_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}


def write_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def read_json(text: str) -> object:
    """Deep nesting is refused first, since it would overflow the parser's stack."""
    if text.count("[") + text.count("{") > MAX_DEPTH:
        steps = map(_DEPTH_STEP.__getitem__, _ALL_BUT_BRACKETS.sub("", text))
        if MAX_DEPTH + 1 in accumulate(steps):
            raise Unreadable("too_deep", limit=MAX_DEPTH)
    try:
        return json.loads(text)
    except ValueError:
        raise Unreadable("not_json") from None


@contextmanager
def refused_as(code: str) -> Iterator[None]:
    """Give every refusal inside one code, except that something is from a newer version."""
    try:
        yield
    except BullsCowsError as error:
        if error.code == "newer":
            raise
        raise Unreadable(code, cause=error.code) from error


def conforming(value: Any, declared: type[T]) -> T:
    """`value` itself, if it has the `declared` type. Otherwise raises Unreadable.

    This is the one check of types, for requests and for saves alike. An object may have more
    fields than its `TypedDict` declares.
    """
    if not _conforms(value, declared):
        raise Unreadable("bad_field", field=declared.__name__)
    checked: T = value
    return checked


def _conforms(value: Any, declared: Any) -> bool:
    # Types are compared exactly, since a bool would pass for an int.
    if declared in (type(value), object, Any):
        return True
    if declared is float:  # JavaScript writes 1.0 as 1.
        return type(value) is int
    if is_typeddict(declared):
        return type(value) is dict and all(
            _conforms(value[name], kind) if name in value else name in declared.__optional_keys__
            for name, kind in declared.__annotations__.items()
        )
    origin, arguments = get_origin(declared), get_args(declared)
    if origin in (Annotated, NotRequired):
        return _conforms(value, arguments[0])
    if origin is Literal:
        return any(type(value) is type(choice) and value == choice for choice in arguments)
    if origin is list:
        return type(value) is list and all(_conforms(item, arguments[0]) for item in value)
    if origin is dict:
        return type(value) is dict and all(_conforms(item, arguments[1]) for item in value.values())
    if origin in (Union, UnionType):
        return any(_conforms(value, choice) for choice in arguments)
    return False


def version_of(document: object, latest: int) -> int:
    """The version that a save names. Raises Unreadable, with the code "newer" if past `latest`."""
    version = conforming(conforming(document, Json).get("version"), int)
    if not 1 <= version < 2**31:
        raise Unreadable("bad_field", field="version")
    if version > latest:
        raise Unreadable("newer")
    return version
