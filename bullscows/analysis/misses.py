"""The ideas that a player's guesses have missed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bullscows import coach
from bullscows.analysis import TOPICS, Topic
from bullscows.analysis.hindsight import telling
from bullscows.analysis.review import ReviewRow
from bullscows.coach.hints import fact_of
from bullscows.core.rules import Rows, Rules
from bullscows.core.sets import Index

# Each takes a worked solution, and one bad game should not outvote the rest.
_MOST_A_GAME = 3
_FEW_LEFT = 6


class Miss(NamedTuple):
    topic: Topic
    #: How many rows came before it.
    start: int


def overlooked(rules: Rules, rows: Rows, number: str) -> Topic:
    """The technique of the coach's first fact that `number` goes against. It breaks some row."""
    suspect = Index([number])
    for proof in coach.solution(rules, telling(rules, rows)):
        if (fact := fact_of(proof["key"])) and fact.counterexamples(suspect):
            return next((topic for topic in TOPICS if topic == proof["technique"]), "fit")
    return "fit"


def misses(rules: Rules, rows: Rows, reviewed: Sequence[ReviewRow]) -> Iterator[Miss]:
    """Behind the costliest guesses of a hunt, the costliest first."""
    slips = [n for n, row in enumerate(reviewed) if row["verdict"] in ("loose", "costly")]
    for start in sorted(slips, key=lambda n: -reviewed[n]["lost"])[:_MOST_A_GAME]:
        if topic := _idea(rules, rows[:start], reviewed[start]):
            yield Miss(topic, start)


def _idea(rules: Rules, earlier: Rows, row: ReviewRow) -> Topic | None:
    """None for a guess that was weak for no reason that a lesson teaches."""
    if row["stakes"] == "must_hit" and not row["fits"]:
        return "win"
    if len(earlier) == 1:
        return "cover" if {*row["guess"]} & {*earlier[0][0]} and earlier[0][1].total < 3 else None
    if not row["fits"]:
        return overlooked(rules, earlier, row["guess"])
    return "test" if row["before"] <= _FEW_LEFT else None
