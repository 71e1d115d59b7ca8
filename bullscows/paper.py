"""Advice for a game played elsewhere, whose clues may hold a mistake."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from operator import and_
from typing import Any

from bullscows.opponents import next_guess
from bullscows.rules import DIGITS, History, Rules
from bullscows.sets import Index, by_count, universe

LISTED_UP_TO = 30


def advise(rules: Rules, rows: History) -> dict[str, Any]:
    """What `rows` say about the secret or, if no number fits them, about the mistake.

    Rows are counted from 0. Raises InvalidNumber or InvalidClue for a malformed one.
    """
    rows = rules.check_history(rows)
    index = universe(rules)
    fitting = index.fitting(rows)
    count = fitting.bit_count()
    guess = next_guess(rules, "master", rows) if fitting else None
    masks = [] if fitting else [index.fitting([row]) for row in rows]
    return {
        "count": count,
        "places": ["".join(d for d in DIGITS if place[d] & fitting) for place in index.at],
        "candidates": list(index.members(fitting)) if count <= LISTED_UP_TO else [],
        "guess": guess,
        "guess_fits": guess is not None and bool(index.by_plus(guess, fitting)[-1]),
        "conflict": [] if fitting else _smallest_conflict(masks, index.everyone),
        "corrections": [] if fitting else _corrections(index, rows, masks),
    }


def _corrections(index: Index, rows: History, masks: Sequence[int]) -> list[dict[str, int]]:
    """Every change to one clue after which some numbers fit, and how many; the smallest first."""
    before = list(accumulate(masks, and_, initial=index.everyone))
    after = list(accumulate(reversed(masks), and_, initial=index.everyone))[::-1]
    changes = sorted(
        (abs(clue.plus - old.plus) + abs(clue.minus - old.minus), row, clue, count)
        for row, (guess, old) in enumerate(rows)
        for clue, count in index.class_sizes(guess, before[row] & after[row + 1]).items()
    )
    return [{"row": row, **clue._asdict(), "count": count} for _, row, clue, count in changes]


def _smallest_conflict(masks: Sequence[int], everyone: int) -> list[int]:
    """The fewest of `masks` that have no number in common. All of them together have none."""
    # Some row of a conflict must rule out any given number, and those that fit the most rows
    # leave the fewest to try. After one wrong clue, the true secret leaves only that row.
    hardest_first = [layer for layer in reversed(by_count(masks, everyone)) if layer]

    @cache
    def ruling_out(position: int) -> int:
        number = 1 << position
        return sum(1 << row for row, mask in enumerate(masks) if not mask & number)

    def finisher(left: int, rows: int) -> list[int] | None:
        """One of `rows` that rules out all of `left`. A number that survives strikes off many."""
        survivors = left
        while rows := rows & ruling_out(survivors.bit_length() - 1):
            if not (survivors := left & masks[_first(rows)]):
                return [_first(rows)]
        return None

    def extend(left: int, rows: int, more: int) -> list[int] | None:
        """`more` of `rows`, one bit each, that together rule out all of `left`."""
        if more == 1:
            return finisher(left, rows)
        hardest = next(numbers for layer in hardest_first if (numbers := layer & left))
        choices = rows & ruling_out(hardest.bit_length() - 1)
        while choices:
            row = _first(choices)
            choices ^= 1 << row
            rows ^= 1 << row  # Later branches need not look at sets that hold it.
            if rest := extend(left & masks[row], rows, more - 1):
                return [row, *rest]
        return None

    distinct = sum(1 << row for row, mask in enumerate(masks) if masks.index(mask) == row)
    size = 1
    while (conflict := extend(everyone, distinct, size)) is None:
        size += 1
    return sorted(conflict)


def _first(rows: int) -> int:
    return (rows & -rows).bit_length() - 1
