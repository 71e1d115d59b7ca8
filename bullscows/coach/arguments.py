"""The shape of an argument that a person can follow: a technique, a fact, and short steps."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict

from bullscows.coach.facts import Fact, FactView, copy_numbers, digits_in, ones, spelled
from bullscows.coach.lines import Line
from bullscows.core.notes import Marking
from bullscows.core.rules import Rows, RowView, row_view

#: The easiest first. docs/coach.md has an example of each. With "none", only evidence is shown.
Technique = Literal[
    "clue",
    "leftover",
    "add",
    "compare",
    "places",
    "last_place",
    "swap",
    "suppose",
    "chain",
    "cases",
    "none",
]

#: The board has the sentences of each.
StepCode = Literal[
    # One row's right digits, the secret's length, and one row's digits in place.
    "read", "zero", "total", "spent", "least", "too_many", "too_few",
    "length", "too_long", "too_short",
    "plus", "none_placed", "exact", "plus_over", "plus_under", "none_broken", "exact_broken",
    # Two guesses with one digit changed.
    "traded",
    # What is known already.
    "recall", "counted", "taken", "left", "zero_first",
    # Rows added up.
    "sum_full", "sum_needs", "sum_rest", "sum_over", "sum_under",
    # The grid of places, and two guesses that are nearly the same.
    "last_place", "last_digit", "no_place", "homeless", "no_digit", "differ", "gain", "no_loss",
    # A digit that may repeat.
    "needed", "last_places", "crowded", "placed_again", "all_placed", "too_often",
    # Suppositions.
    "suppose", "first_case", "second_case", "refuted", "both_fail", "one_of_two",
    # Evidence.
    "few_fit", "few_sets", "many_fit", "rules",
]  # fmt: skip


class Spot(TypedDict):
    """One digit of one row. Both count from 0."""

    row: int
    place: int


class Figures(TypedDict):
    """To be drawn as `terms[0] + terms[1] + … sign total`, which is a true statement."""

    terms: list[int]
    sign: Literal["<", "=", ">"]
    total: int


class Drawn(Marking):
    """A mark that an argument has made on the rows."""

    #: Whether it holds only while something is supposed, and whether this step has made it.
    pencil: bool
    fresh: bool


class StepView(TypedDict):
    """One step: from the rules, the `cited` rows and what is `given`, the `facts` follow.

    "suppose" and the two cases assume their facts instead, and "refuted", "both_fail" and
    "one_of_two" conclude from the dead ends before them.
    """

    code: StepCode
    cited: list[RowView]
    #: From the notes, earlier hints or earlier steps.
    given: list[FactView]
    facts: list[FactView]
    #: Whether it shows that what was supposed cannot be. It then has no facts.
    dead_end: bool
    #: How many suppositions are open: 0, 1, or 2 within a case. Only facts at 0 are true.
    depth: int
    #: All the marks that stand at this step, and the digits that it speaks of.
    drawn: list[Drawn]
    spots: list[Spot]
    #: Whether it is given something about places, so that the place notes should be in view.
    uses_places: bool
    figures: Figures | None
    #: Further digits and places that the sentence names.
    digits: str
    places: list[int]
    #: Which copy of its digit each of `digits` is, from 1. Empty if all are first.
    copies: list[int]
    #: Where rows are added up: the digits that were or may have been counted twice.
    shared: FactView | None
    #: Whether it reads a row for a sum. Its count is then put to use in the sum's own step.
    is_term: bool
    #: Evidence: numbers or sets of digits that fit every row, out of `count` that do.
    numbers: list[str]
    count: int


class Step(NamedTuple):
    """See StepView. `terms` and `total` make its figures."""

    code: StepCode
    facts: Sequence[Fact] = ()
    lines: Sequence[Line] = ()
    given: Sequence[Fact] = ()
    dead_end: bool = False
    depth: int = 0
    terms: Sequence[int] = ()
    total: int = 0
    digits: int = 0
    places: Sequence[int] = ()
    numbers: Sequence[str] = ()
    shared: int = 0
    is_term: bool = False

    def view(self, rows: Rows, drawn: list[Drawn]) -> StepView:
        return {
            "code": self.code,
            "cited": [row_view(rows[line.row]) for line in self.lines],
            "given": [view for fact in self.given for view in fact.views()],
            "facts": [view for fact in self.facts for view in fact.views()],
            "dead_end": self.dead_end,
            "depth": self.depth,
            "drawn": drawn,
            "spots": [spot for line in self.lines for spot in self._spots(line)],
            "uses_places": any(fact.about_places for fact in self.given),
            "figures": self._figures() if self.terms else None,
            "digits": spelled(self.digits),
            "places": list(self.places),
            "copies": copy_numbers(self.digits),
            "shared": Fact("copy_in", self.shared).view() if self.shared else None,
            "is_term": self.is_term,
            "numbers": list(self.numbers),
            "count": self.total if self.numbers else 0,
        }

    def _spots(self, line: Line) -> list[Spot]:
        digits, places = digits_in(self.digits), set(self.places)
        for fact in (*self.given, *self.facts):
            digits |= fact.digits
            if fact.kind == "at":
                places.update(cell // 10 for cell in ones(fact.bits))
        return [
            {"row": line.row, "place": cell // 10}
            for cell in ones(line.cells)
            if digits >> cell % 10 & 1 or cell // 10 in places
        ]

    def _figures(self) -> Figures:
        excess = sum(self.terms) - self.total
        return {
            "terms": list(self.terms),
            "sign": ">" if excess > 0 else "<" if excess else "=",
            "total": self.total,
        }


class Argument(NamedTuple):
    technique: Technique
    fact: Fact
    steps: Sequence[Step]

    @property
    def rows(self) -> list[int]:
        return sorted({line.row for step in self.steps for line in step.lines})
