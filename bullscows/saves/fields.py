"""JSON from outside: bounded before it is parsed, and typed as it is read."""

import json
import re
from collections.abc import Container, Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Any, TypeVar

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


class Fields:
    """A JSON object. A field that is missing or of the wrong type raises Unreadable."""

    def __init__(self, value: object) -> None:
        if not isinstance(value, dict):
            raise Unreadable("bad_field", field="")
        self.raw: Json = value

    def maybe(self, name: str, kind: type[T]) -> T | None:
        value = self.raw.get(name)
        if value is not None and type(value) is not kind:
            raise Unreadable("bad_field", field=name)
        return value

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        value = self.maybe(name, kind)
        if value is not None:
            return value
        if default is None:
            raise Unreadable("bad_field", field=name)
        return default

    def within(self, name: str, kind: type[T], allowed: Container[T]) -> T:
        value = self.get(name, kind)
        if value not in allowed:
            raise Unreadable("bad_field", field=name)
        return value

    def each(self, name: str, kind: type[T]) -> tuple[T, ...]:
        """A list; empty if it is missing."""
        items = tuple(self.get(name, list, []))
        if any(type(item) is not kind for item in items):
            raise Unreadable("bad_field", field=name)
        return items

    def table(self, name: str, kind: type[T]) -> dict[str, T]:
        """An object whose values have one type; empty if it is missing."""
        table = self.get(name, dict, {})
        if any(type(item) is not kind for item in table.values()):
            raise Unreadable("bad_field", field=name)
        return table

    def version(self, latest: int) -> int:
        version = self.within("version", int, range(1, 2**31))
        if version > latest:
            raise Unreadable("newer")
        return version
