"""A finished game, guess by guess: how good each choice was, and how kind each clue.

docs/coach.md defines skill and luck. Only `master_line` is given the secret.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import log
from typing import Any, NamedTuple

from bullscows.core.rules import Clue, Row, Rows, Rules, first_conflict, score
from bullscows.core.sets import Index, candidates
from bullscows.strategy.levels import next_guess

_SHORTLIST = 60
# The lowest skill that earns each verdict.
_VERDICTS = ((99, "best"), (90, "strong"), (75, "fair"), (1, "weak"), (0, "wasted"))
_NO_MISTAKE = 75
_UNUSUAL_LUCK = 35


class Judged(NamedTuple):
    guess: str
    plus: int
    minus: int
    before: int
    after: int
    #: The first earlier row that the guess does not fit, counted from 0.
    ruled_out_by: int | None
    expected: float
    best: str
    best_expected: float
    skill: int
    luck: int
    verdict: str


def review_row(rules: Rules, history: Rows, index: int) -> dict[str, Any]:
    """The judgement of one guess. It reads no later row."""
    return _judge(rules, tuple(history[:index]), history[index])._asdict()


def summary(rules: Rules, history: Rows) -> dict[str, Any]:
    """Mean skill and luck, how the hunt ended, and the round that mattered most."""
    rows = [_judge(rules, tuple(history[:index]), row) for index, row in enumerate(history)]
    return {
        "skill": round(sum(row.skill for row in rows) / len(rows)),
        "luck": round(sum(row.luck for row in rows) / len(rows)),
        "finish": _finish(rows),
        "turn": _turn(rows),
    }


def master_line(rules: Rules, secret: str) -> list[int]:
    """How many numbers are possible at the start, and after each of Master's guesses."""
    history: list[Row] = []
    counts = [rules.size]
    while not history or history[-1][0] != secret:
        guess = next_guess(rules, "master", history)
        history.append((guess, score(secret, guess)))
        counts.append(len(candidates(rules, history)))
    return counts


# The rows are asked for one by one, and then all again for the summary.
@lru_cache(maxsize=256)
def _judge(rules: Rules, known: tuple[Row, ...], row: Row) -> Judged:
    guess, clue = row
    possible = Index(candidates(rules, known))
    before = len(possible.numbers)
    stride = -(-before // _SHORTLIST)
    rivals = (guess, next_guess(rules, "master", known), *possible.numbers[::stride])
    outcomes = {rival: possible.class_sizes(rival, possible.everyone) for rival in rivals}
    expected = {rival: _expected(sizes, rules) for rival, sizes in outcomes.items()}
    best = min(expected, key=expected.__getitem__)
    skill = round(100 * _gain(before, expected[guess]) / _gain(before, expected[best]))
    ruled_out_by = first_conflict(guess, known)
    return Judged(
        guess,
        *clue,
        before=before,
        after=outcomes[guess][clue],
        ruled_out_by=ruled_out_by,
        expected=round(expected[guess], 2),
        best=best,
        best_expected=round(expected[best], 2),
        skill=skill,
        luck=_luck(outcomes[guess], clue, rules),
        verdict=_verdict(skill, before, fits=ruled_out_by is None),
    )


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


def _verdict(skill: int, before: int, fits: bool) -> str:
    if before == 1:
        return "forced" if fits else "missed"
    if not fits and skill >= _NO_MISTAKE:
        return "probe"
    return next(verdict for lowest, verdict in _VERDICTS if skill >= lowest)


def _finish(rows: Sequence[Judged]) -> dict[str, Any]:
    last = rows[-1]
    hit = last.plus == len(last.guess)
    misses = rows[:-1] if hit else rows
    forced = next((number for number, row in enumerate(misses, 1) if row.after == 1), None)
    if forced is None:
        code, count = ("lucky_hit", last.before) if hit else ("unfinished", last.after)
        return {"code": code, "round": len(rows), "count": count}
    code = "unclaimed" if not hit else "forced" if forced == len(misses) else "overlooked"
    return {"code": code, "round": forced, "count": len(misses) - forced}


def _turn(rows: Sequence[Judged]) -> dict[str, Any] | None:
    """The weakest choice if it was a mistake, else the oddest clue, else the sharpest cut."""
    open_rows = [row for row in rows if row.before > 1 and row.plus < len(row.guess)]
    if not open_rows:
        return None
    weakest = min(open_rows, key=lambda row: row.skill)
    luckiest = max(open_rows, key=lambda row: row.luck)
    if weakest.skill < _NO_MISTAKE:
        code, row = "slip", weakest
    elif luckiest.luck >= 50 + _UNUSUAL_LUCK:
        code, row = "lucky_clue", luckiest
    else:
        code, row = "cut", max(open_rows, key=lambda row: row.before / row.after)
    return {"code": code, "round": rows.index(row) + 1, "row": row._asdict()}
