"""The ideas that a player's guesses have missed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bullscows import coach
from bullscows.analysis import TOPICS, Topic
from bullscows.analysis.hindsight import first_broken_by, informative_rows
from bullscows.analysis.review import ReviewRow
from bullscows.core.rules import Rows, Rules

# Finding a miss is slow, and one bad game should not outweigh all the others.
_MOST_PER_GAME = 3
_FEW_LEFT = 6


class Miss(NamedTuple):
    topic: Topic
    #: How many rows came before it.
    start: int


def overlooked(rules: Rules, rows: Rows, number: str) -> Topic:
    """What a player missed who guessed `number`, although it breaks one of the `rows`.

    That is the technique of the coach's first fact that the number goes against.
    """
    proof = first_broken_by(number, coach.solution(rules, informative_rows(rules, rows)))
    technique = proof["technique"] if proof else None
    return next((topic for topic in TOPICS if topic == technique), "fit")


def misses(rules: Rules, rows: Rows, reviewed: Sequence[ReviewRow]) -> Iterator[Miss]:
    """The ideas that a game's costliest guesses missed, the costliest first."""
    slips = [n for n, row in enumerate(reviewed) if row["better"]]
    for start in sorted(slips, key=lambda n: -reviewed[n]["lost"])[:_MOST_PER_GAME]:
        if topic := _idea(rules, rows[:start], reviewed[start]):
            yield Miss(topic, start)


def _idea(rules: Rules, earlier: Rows, row: ReviewRow) -> Topic | None:
    """None for a guess that was weak for no reason that a lesson teaches."""
    if row["stakes"] == "must_hit" and not row["fits"]:
        return "win"
    if len(earlier) == 1:
        first_guess, first_clue = earlier[0]
        reuses_a_digit = bool(set(row["guess"]) & set(first_guess))
        return "cover" if reuses_a_digit and first_clue.total < 3 else None
    if not row["fits"]:
        return overlooked(rules, earlier, row["guess"])
    return "test" if row["before"] <= _FEW_LEFT else None
