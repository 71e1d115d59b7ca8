"""Advice for a game played elsewhere, whose clues may hold a mistake."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, combinations_with_replacement, permutations
from math import inf
from operator import and_
from typing import TypedDict

from bullscows.coach.proofs import Prover
from bullscows.core.dice import Dice
from bullscows.core.rules import DIGITS, Clue, Rows, Rules
from bullscows.core.sets import Candidates, Index, universe
from bullscows.strategy.levels import next_guess
from bullscows.strategy.master.search import strong_guess

LISTED_UP_TO = 30


class Correction(TypedDict):
    row: int
    plus: int
    minus: int
    count: int


class Suspect(TypedDict):
    row: int
    clues: list[Correction]


class OtherRules(TypedDict):
    zero_may_lead: bool
    repeats: bool
    count: int
    #: Every number that fits under them, unless there are too many to list.
    candidates: list[str]


class Swapped(TypedDict):
    count: int
    #: Every number that fits then, unless there are too many to list.
    candidates: list[str]


class Advice(TypedDict):
    count: int
    places: list[str]
    candidates: list[str]
    guess: str | None
    guess_fits: bool
    conflict: list[int]
    corrections: list[Correction]
    other_rules: list[OtherRules]
    #: What fits if plus and minus change places, where nothing fits as they are.
    swapped: Swapped | None


def advise(rules: Rules, rows: Rows) -> Advice:
    """What `rows` say about the secret or, if no number fits them, about the mistake.

    A guess may repeat a digit even if the secret may not. Rows are counted from 0. Raises
    InvalidNumber or InvalidClue for a malformed one.
    """
    rows = replace(rules, repeats=True).check_history(rows)
    prover = Prover(rules, rows, most_steps=inf)
    index, fitting = prover.index, prover.possible
    count = fitting.bit_count()
    guess = _best_guess(rules, rows, Candidates(index, fitting)) if fitting else None
    return {
        "count": count,
        "places": ["".join(d for d in DIGITS if place[d] & fitting) for place in index.at],
        "candidates": list(index.members(fitting)) if count <= LISTED_UP_TO else [],
        "guess": guess,
        "guess_fits": guess is not None and bool(index.by_plus(guess, fitting)[-1]),
        "conflict": [] if fitting else prover.fewest_rows_against(index.everyone),
        "corrections": [] if fitting else _corrections(index, rows, prover.masks),
        "other_rules": [] if fitting else _other_rules(rules, rows),
        "swapped": None if fitting else _swapped(rules, rows),
    }


def turned_to_fit(rules: Rules, rows: Rows) -> Rows:
    """The rows with plus and minus swapped, if only then a number fits. Else as they are.

    Some programs call a placed digit a cow. A win may have been told in words, and then it stays.
    """
    swapped = [(guess, Clue(clue.minus, clue.plus)) for guess, clue in rows]
    wins_kept = [
        old if old[1].plus == rules.digits else new for old, new in zip(rows, swapped, strict=True)
    ]
    return next(filter(universe(rules).fitting, (rows, swapped, wins_kept)), rows)


def _swapped(rules: Rules, rows: Rows) -> Swapped | None:
    index = universe(rules)
    fitting = index.fitting(turned_to_fit(rules, rows))
    count = fitting.bit_count()
    listed = list(index.members(fitting)) if count <= LISTED_UP_TO else []
    return {"count": count, "candidates": listed} if count else None


def suspects(corrections: Sequence[Correction], rows: Rows) -> list[Suspect]:
    """Every row whose clue alone may be the slip, with all that it could be; the likeliest first.

    A slip is likelier the less it changes a clue and then, the more numbers fit without it.
    """

    def unlikeliness(fix: Correction) -> tuple[int, int]:
        plus, minus = rows[fix["row"]][1]
        return abs(fix["plus"] - plus) + abs(fix["minus"] - minus), -fix["count"]

    by_row: dict[int, list[Correction]] = {}
    for fix in sorted(corrections, key=unlikeliness):
        by_row.setdefault(fix["row"], []).append(fix)
    return [{"row": row, "clues": clues} for row, clues in by_row.items()]


def _best_guess(rules: Rules, rows: Rows, fitting: Sequence[str]) -> str:
    if rules.repeats or not any(_repeats(guess) for guess, _ in rows):
        return next_guess(rules, "master", rows)
    return fitting[0] if len(fitting) <= 2 else strong_guess(rules, fitting, Dice(0, len(rows)))


def _repeats(number: str) -> bool:
    return len(set(number)) < len(number)


def _other_rules(rules: Rules, rows: Rows) -> list[OtherRules]:
    """The smallest changes of rules that let a number fit, in case the clues are all right."""
    needing: dict[tuple[bool, bool], list[str]] = {}
    for number in _fitting_any_rules(rules, rows):
        needs = (rules.zero_may_lead or number[0] == "0", rules.repeats or _repeats(number))
        needing.setdefault(needs, []).append(number)
    if len(needing) > 1:
        needing.pop((True, True), None)
    return [
        {
            "zero_may_lead": zero_may_lead,
            "repeats": repeats,
            "count": len(numbers),
            "candidates": numbers if len(numbers) <= LISTED_UP_TO else [],
        }
        for (zero_may_lead, repeats), numbers in needing.items()
    ]


def _fitting_any_rules(rules: Rules, rows: Rows) -> Sequence[str]:
    """Totals ignore order, so sifting sets of digits first spares a table of 100,000 numbers."""
    sets = Index(map("".join, combinations_with_replacement(rules.symbols, rules.digits)))
    mask = sets.everyone
    for guess, clue in rows:
        mask = sets.by_total(guess, mask)[clue.total]
    if not mask:
        return ()
    orders = {order for digits in sets.members(mask) for order in permutations(digits)}
    numbers = Index(sorted(map("".join, orders)))
    return numbers.members(numbers.fitting(rows))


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
