"""The shape of an argument that a person can follow, and of the rows that it reads."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from bullscows.coach.facts import Fact, FactView, digit_set, spelled
from bullscows.core.rules import Row, RowView, row_view


class Line(NamedTuple):
    """A row as sets: its digits, its cells, and how many of each the secret has."""

    row: int
    digits: int
    cells: int
    total: int
    plus: int

    @classmethod
    def of(cls, position: int, row: Row) -> "Line":
        guess, (plus, minus) = row
        cells = sum(1 << 10 * place + int(digit) for place, digit in enumerate(guess))
        return cls(position, digit_set(guess), cells, plus + minus, plus)


class ArgumentView(TypedDict):
    code: str
    cited: list[RowView]
    premises: list[FactView]
    named: list[str]
    steps: list[FactView]


class Argument(NamedTuple):
    """`fact` follows from the `cited` rows and the `premises`, in the way that `code` names.

    `named` holds the sets of digits that its sentence mentions. In a trial, `steps` holds what
    each cited row in turn would force if the fact were false.
    """

    code: str
    fact: Fact
    cited: Sequence[Line] = ()
    premises: Sequence[Fact] = ()
    named: Sequence[int] = ()
    steps: Sequence[Fact] = ()

    def view(self, rows: Sequence[Row]) -> ArgumentView:
        return {
            "code": self.code,
            "cited": [row_view(rows[line.row]) for line in self.cited],
            "premises": [fact.view() for fact in self.premises],
            "named": [spelled(digits) for digits in self.named],
            "steps": [fact.view() for fact in self.steps],
        }


def premises_of(ins: int = 0, outs: int = 0, at: int = 0, not_at: int = 0) -> list[Fact]:
    """The premises of an argument, without the empty ones."""
    facts = Fact("in", ins), Fact("out", outs), Fact("at", at), Fact("not_at", not_at)
    return [fact for fact in facts if fact.bits]
