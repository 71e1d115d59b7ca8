"""Advice for a game played elsewhere, whose clues may hold a mistake."""

from collections.abc import Sequence
from itertools import accumulate
from math import inf
from operator import and_
from typing import TypedDict

from bullscows.coach.proofs import Prover
from bullscows.core.rules import DIGITS, Rows, Rules
from bullscows.core.sets import Index
from bullscows.strategy.levels import next_guess

LISTED_UP_TO = 30


class Correction(TypedDict):
    row: int
    plus: int
    minus: int
    count: int


class Advice(TypedDict):
    count: int
    places: list[str]
    candidates: list[str]
    guess: str | None
    guess_fits: bool
    conflict: list[int]
    corrections: list[Correction]


def advise(rules: Rules, rows: Rows) -> Advice:
    """What `rows` say about the secret or, if no number fits them, about the mistake.

    Rows are counted from 0. Raises InvalidNumber or InvalidClue for a malformed one.
    """
    rows = rules.check_history(rows)
    prover = Prover(rules, rows, most_steps=inf)
    index, fitting = prover.index, prover.possible
    count = fitting.bit_count()
    guess = next_guess(rules, "master", rows) if fitting else None
    return {
        "count": count,
        "places": ["".join(d for d in DIGITS if place[d] & fitting) for place in index.at],
        "candidates": list(index.members(fitting)) if count <= LISTED_UP_TO else [],
        "guess": guess,
        "guess_fits": guess is not None and bool(index.by_plus(guess, fitting)[-1]),
        "conflict": [] if fitting else prover.smallest(index.everyone) or [],
        "corrections": [] if fitting else _corrections(index, rows, prover.masks),
    }


def _corrections(index: Index, rows: Rows, masks: Sequence[int]) -> list[Correction]:
    """Every change to one clue after which some numbers fit, and how many; the smallest first."""
    before = list(accumulate(masks, and_, initial=index.everyone))
    after = list(accumulate(reversed(masks), and_, initial=index.everyone))[::-1]
    changes = sorted(
        (abs(clue.plus - old.plus) + abs(clue.minus - old.minus), row, clue, count)
        for row, (guess, old) in enumerate(rows)
        for clue, count in index.class_sizes(guess, before[row] & after[row + 1]).items()
    )
    return [
        {"row": row, "plus": plus, "minus": minus, "count": count}
        for _, row, (plus, minus), count in changes
    ]
