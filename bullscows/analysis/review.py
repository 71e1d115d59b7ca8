"""A finished game, guess by guess: how good each choice was, and how kind each clue.

docs/coach.md defines skill and luck. Only `master_line` is given the secret.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import log
from typing import Literal, TypedDict

from bullscows.core.rules import Clue, Row, Rows, RowView, Rules, clue_for, first_conflict
from bullscows.core.sets import Index, candidates
from bullscows.strategy.levels import next_guess

Verdict = Literal["best", "strong", "fair", "weak", "wasted", "probe", "forced", "missed"]

_SHORTLIST = 60
_AS_GOOD_AS_ANY = 99
# The lowest skill that earns each verdict.
_VERDICTS: tuple[tuple[int, Verdict], ...] = (
    (_AS_GOOD_AS_ANY, "best"),
    (90, "strong"),
    (75, "fair"),
    (1, "weak"),
    (0, "wasted"),
)
_NO_MISTAKE = 75
_UNUSUAL_LUCK = 35


class ReviewRow(RowView):
    before: int
    after: int
    #: The first earlier row that the guess does not fit, counted from 0.
    ruled_out_by: int | None
    expected: float
    best: str
    best_expected: float
    #: Whether the best guess found was clearly better.
    outdone: bool
    skill: int
    luck: int
    verdict: Verdict


class Finish(TypedDict):
    code: Literal["lucky_hit", "unfinished", "unclaimed", "forced", "overlooked"]
    round: int
    count: int


class Turn(TypedDict):
    code: Literal["slip", "lucky_clue", "cut"]
    round: int
    row: ReviewRow


class ReviewSummary(TypedDict):
    skill: int
    luck: int
    finish: Finish
    turn: Turn | None


def judged(rules: Rules, rows: Rows) -> Iterator[ReviewRow]:
    """The judgement of each guess in turn. None reads a later row."""
    # Rows that told nothing are left out of what is known, so a long game costs no more a row.
    known: tuple[Row, ...] = ()
    for index, row in enumerate(rows):
        judgement = _judge(rules, known, row, first_conflict(row[0], rows[:index]))
        yield judgement
        if judgement["after"] < judgement["before"]:
            known += (row,)


def summary(rules: Rules, rows: Rows) -> ReviewSummary:
    """Mean skill and luck, how the hunt ended, and the round that mattered most."""
    guesses = list(judged(rules, rows))
    return {
        "skill": round(sum(row["skill"] for row in guesses) / len(guesses)),
        "luck": round(sum(row["luck"] for row in guesses) / len(guesses)),
        "finish": _finish(guesses),
        "turn": _turn(guesses),
    }


def master_line(rules: Rules, secret: str) -> list[int]:
    """How many numbers are possible at the start, and after each of Master's guesses."""
    rows: list[Row] = []
    counts = [rules.size]
    while not rows or rows[-1][0] != secret:
        guess = next_guess(rules, "master", rows)
        rows.append((guess, clue_for(secret, guess)))
        counts.append(len(candidates(rules, rows)))
    return counts


@lru_cache(maxsize=32)
def _position(rules: Rules, known: tuple[Row, ...]) -> tuple[Index, dict[str, float]]:
    """The numbers that fit, and what the guesses worth comparing would leave on average."""
    possible = Index(candidates(rules, known))
    stride = -(-len(possible.numbers) // _SHORTLIST)
    rivals = (next_guess(rules, "master", known), *possible.numbers[::stride])
    return possible, {
        r: _expected(possible.class_sizes(r, possible.everyone), rules) for r in rivals
    }


def _judge(rules: Rules, known: tuple[Row, ...], row: Row, ruled_out_by: int | None) -> ReviewRow:
    guess, clue = row
    possible, rivals = _position(rules, known)
    before, sizes = len(possible.numbers), possible.class_sizes(guess, possible.everyone)
    expected = {guess: _expected(sizes, rules)} | rivals
    best = min(expected, key=expected.__getitem__)
    skill = round(100 * _gain(before, expected[guess]) / _gain(before, expected[best]))
    return {
        "guess": guess,
        "plus": clue[0],
        "minus": clue[1],
        "before": before,
        "after": sizes[clue],
        "ruled_out_by": ruled_out_by,
        "expected": round(expected[guess], 2),
        "best": best,
        "best_expected": round(expected[best], 2),
        "outdone": skill < _AS_GOOD_AS_ANY,
        "skill": skill,
        "luck": _luck(sizes, clue, rules),
        "verdict": _verdict(skill, before, fits=ruled_out_by is None),
    }


def _to_search(sizes: dict[Clue, int], clue: Clue, rules: Rules) -> int:
    """A hit leaves nothing to search."""
    return 0 if clue.plus == rules.digits else sizes[clue]


def _expected(sizes: dict[Clue, int], rules: Rules) -> float:
    left = sum(size * _to_search(sizes, clue, rules) for clue, size in sizes.items())
    return left / sum(sizes.values())


def _gain(before: int, expected: float) -> float:
    return log((before + 1) / (expected + 1))


def _luck(sizes: dict[Clue, int], came: Clue, rules: Rules) -> int:
    """The share of possible secrets that would have left more, with ties counting half."""
    left = _to_search(sizes, came, rules)
    others = [(_to_search(sizes, clue, rules), size) for clue, size in sizes.items()]
    halves = sum(size * ((other > left) + (other >= left)) for other, size in others)
    return round(50 * halves / sum(sizes.values()))


def _verdict(skill: int, before: int, fits: bool) -> Verdict:
    if before == 1:
        return "forced" if fits else "missed"
    if not fits and skill >= _NO_MISTAKE:
        return "probe"
    return next(verdict for lowest, verdict in _VERDICTS if skill >= lowest)


def _finish(rows: Sequence[ReviewRow]) -> Finish:
    last = rows[-1]
    hit = last["plus"] == len(last["guess"])
    misses = rows[:-1] if hit else rows
    forced = next((number for number, row in enumerate(misses, 1) if row["after"] == 1), None)
    if forced is None:
        count = last["before"] if hit else last["after"]
        return {"code": "lucky_hit" if hit else "unfinished", "round": len(rows), "count": count}
    return {
        "code": "unclaimed" if not hit else "forced" if forced == len(misses) else "overlooked",
        "round": forced,
        "count": len(misses) - forced,
    }


def _turn(rows: Sequence[ReviewRow]) -> Turn | None:
    """The weakest choice if it was a mistake, else the oddest clue, else the sharpest cut."""
    open_rows = [row for row in rows if row["before"] > 1 and row["plus"] < len(row["guess"])]
    if not open_rows:
        return None
    row = min(open_rows, key=lambda row: row["skill"])
    if row["skill"] < _NO_MISTAKE:
        return {"code": "slip", "round": rows.index(row) + 1, "row": row}
    row = max(open_rows, key=lambda row: row["luck"])
    if row["luck"] >= 50 + _UNUSUAL_LUCK:
        return {"code": "lucky_clue", "round": rows.index(row) + 1, "row": row}
    row = max(open_rows, key=lambda row: row["before"] / row["after"])
    return {"code": "cut", "round": rows.index(row) + 1, "row": row}
