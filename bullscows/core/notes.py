"""The player's own opinion of each digit. Nothing here looks at a clue."""

from dataclasses import dataclass, replace
from typing import Literal, TypedDict

from bullscows.core.rules import DIGITS
from bullscows.errors import IllegalAction

Mark = Literal["none", "out", "in"]

SIGNS: dict[Mark, str] = {"none": ".", "out": "x", "in": "o"}
UNMARKED = "." * len(DIGITS)


class Marking(TypedDict):
    """One mark: in the plain row, unless it has a place."""

    digit: str
    mark: Mark
    place: int | None


@dataclass(frozen=True)
class Notes:
    """Rows of ten signs, one for each digit: the plain row, and a row for each place."""

    plain: str
    places: tuple[str, ...]

    @classmethod
    def empty(cls, digits: int) -> "Notes":
        return cls(UNMARKED, (UNMARKED,) * digits)

    def marked(self, digit: str, mark: str, place: int | None = None) -> "Notes":
        """These notes with one mark set, in the plain row unless `place` is given."""
        if len(digit) != 1 or digit not in DIGITS or mark not in SIGNS:
            raise IllegalAction("bad_note")
        if place is not None and not 0 <= place < len(self.places):
            raise IllegalAction("bad_note")

        def changed(row: str) -> str:
            return row[: int(digit)] + SIGNS[mark] + row[int(digit) + 1 :]

        if place is None:
            return replace(self, plain=changed(self.plain))
        places = (changed(row) if i == place else row for i, row in enumerate(self.places))
        return replace(self, places=tuple(places))
