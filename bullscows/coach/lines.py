"""Rows as sets, and the single deductions that are made from them."""

from typing import Literal, NamedTuple

from bullscows.coach.facts import Fact, digit_set
from bullscows.coach.known import Known
from bullscows.core.rules import Row


class Line(NamedTuple):
    """A row as sets: its digits, its cells, and how many of each the secret has."""

    #: Its number on the sheet, from 0.
    row: int
    digits: int
    cells: int
    total: int
    plus: int

    @classmethod
    def of(cls, number: int, row: Row) -> "Line":
        guess, (plus, minus) = row
        cells = sum(1 << 10 * place + int(digit) for place, digit in enumerate(guess))
        return cls(number, digit_set(guess), cells, plus + minus, plus)


Rule = Literal[
    "total", "length", "compare", "add", "plus", "exact", "digit", "copies", "place", "swap",
    "assumed",
]  # fmt: skip


class Deduction(NamedTuple):
    """By `rule`, `fact` follows from `lines` and what is `given`.

    A dead end is a deduction whose count cannot be met. Its fact says only which way the count
    fails: "out" or "not_at" for too many, "in" or "at" for too few.
    """

    rule: Rule
    fact: Fact
    given: Known = Known()
    lines: tuple[Line, ...] = ()
    dead_end: bool = False
    #: Cells that it takes to be wrong because the right cells in `given` exclude them.
    taken: int = 0
