"""An argument as marks on the rows: in ink what is true, and in pencil what is only supposed."""

from collections.abc import Iterable, Iterator, Sequence

from bullscows.coach.arguments import Drawn, Step, StepView
from bullscows.coach.facts import MARKS, Fact
from bullscows.coach.notes import marks_for
from bullscows.core.notes import Marking
from bullscows.core.rules import Rows

_SUPPOSING = ("suppose", "first_case", "second_case")


def step_views(steps: Sequence[Step], rows: Rows) -> list[StepView]:
    return [step.view(rows, drawn) for step, drawn in zip(steps, _drawings(steps), strict=True)]


def _drawings(steps: Sequence[Step]) -> Iterator[list[Drawn]]:
    """A supposition's marks are wiped when it ends, or when the next one takes its place."""
    made = {_where(mark): (0, mark) for mark in _premises(steps)}
    for step in steps:
        deepest = step.depth - 1 if step.code in _SUPPOSING else step.depth
        made = {where: held for where, held in made.items() if held[0] <= deepest}
        before = set(made)
        for mark in _marks(step.facts):
            # A rule is as true as ever within a supposition.
            made.setdefault(_where(mark), (0 if step.code == "zero_first" else step.depth, mark))
        yield [
            {**mark, "pencil": depth > 0, "fresh": where not in before}
            for where, (depth, mark) in made.items()
        ]


def _premises(steps: Iterable[Step]) -> Iterator[Marking]:
    """What was known before the argument."""
    found: list[Marking] = []
    for step in steps:
        yield from (mark for mark in _marks(step.given) if mark not in found)
        found += _marks(step.facts)


def _where(mark: Marking) -> tuple[str, int | None]:
    return mark["digit"], mark["place"]


def _marks(facts: Iterable[Fact]) -> list[Marking]:
    """No mark can say how many of some digits are in."""
    markable = (fact for fact in facts if fact.kind in (*MARKS, "exactly", "copy_in"))
    return [mark for fact in markable for mark in marks_for(fact)]
