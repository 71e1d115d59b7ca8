"""A finished game, guess by guess: how good each choice was, and how kind each clue.

docs/coach.md defines skill and luck. Nothing here is given the secret.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import log
from typing import Literal

from bullscows.core.rules import Clue, Row, Rows, RowView, Rules
from bullscows.core.sets import Index, universe
from bullscows.strategy.levels import next_guess

Verdict = Literal[
    "best", "strong", "fair", "weak", "wasted", "probe", "forced", "missed", "shot", "no_shot"
]
#: What hung on a guess. In a race's "last" round no turn follows, and "must_hit" is such a round
#: that the guesser could see coming.
Stakes = Literal["open", "last", "must_hit"]

NO_MISTAKE = 75
# More numbers than this take longer to index afresh than narrower masks would save.
_NARROW_UP_TO = 1000
# The lowest skill that earns each verdict.
_VERDICTS: tuple[tuple[int, Verdict], ...] = (
    (99, "best"),
    (90, "strong"),
    (NO_MISTAKE, "fair"),
    (1, "weak"),
    (0, "wasted"),
)

#: How many of the possible numbers give a guess each clue.
_Sizes = dict[Clue, int]


class ReviewRow(RowView):
    before: int
    after: int
    fits: bool
    #: Whether it was the last round of a race.
    last_round: bool
    #: The coach's guess; and the most numbers that a miss could leave, by this guess and by that.
    best: str
    worst: int
    best_worst: int
    skill: int
    luck: int
    verdict: Verdict


def judged(rules: Rules, rows: Rows, ending: Stakes = "open") -> Iterator[ReviewRow]:
    """The judgement of each guess in turn, the final one by `ending`. None reads a later row."""
    # Rows that told nothing are left out of what is known, so a long game costs no more a row.
    known: tuple[Row, ...] = ()
    for index, row in enumerate(rows):
        sizes = _class_sizes(rules, known, row[0])
        tells = len(sizes) > 1
        # The coach's choice among equals depends on every row, and it never tells nothing.
        best = _coach_s_guess(rules, tuple(rows[:index]) if tells else known)
        stakes = ending if index == len(rows) - 1 else "open"
        yield _judge(row, sizes, best, _class_sizes(rules, known, best), stakes)
        if tells:
            known += (row,)


def _class_sizes(rules: Rules, known: tuple[Row, ...], guess: str) -> _Sizes:
    index, possible = _possible(rules, known)
    return index.class_sizes(guess, possible)


@lru_cache(maxsize=32)
def _possible(rules: Rules, known: tuple[Row, ...]) -> tuple[Index, int]:
    index = universe(rules)
    possible = index.fitting(rules.check_history(known))
    if possible.bit_count() > _NARROW_UP_TO:
        return index, possible
    narrow = Index(index.members(possible))
    return narrow, narrow.everyone


@lru_cache(maxsize=64)
def _coach_s_guess(rules: Rules, rows: tuple[Row, ...]) -> str:
    return next_guess(rules, "master", rows)


def _judge(row: Row, sizes: _Sizes, best: str, best_sizes: _Sizes, stakes: Stakes) -> ReviewRow:
    guess, clue = row
    hit, before = Clue(len(guess), 0), sum(sizes.values())
    fits, last = hit in sizes, stakes != "open"
    left, best_left = _to_search(sizes, hit), _to_search(best_sizes, hit)
    if guess == best or (last and fits):
        skill = 100
    elif stakes == "must_hit":
        skill = 0
    else:
        skill = min(100, round(100 * _gain(sizes, left) / _gain(best_sizes, best_left)))
    return {
        "guess": guess,
        "plus": clue[0],
        "minus": clue[1],
        "before": before,
        "after": sizes[clue],
        "fits": fits,
        "last_round": last,
        "best": best,
        "worst": max(left.values()),
        "best_worst": max(best_left.values()),
        "skill": skill,
        # With no turn to follow, one miss is as bad as another.
        "luck": _luck(sizes, {c: min(n, 1) for c, n in left.items()} if last else left, clue),
        "verdict": _verdict(skill, before, fits, last),
    }


def _to_search(sizes: _Sizes, hit: Clue) -> _Sizes:
    """A hit leaves nothing to search."""
    return {clue: 0 if clue == hit else size for clue, size in sizes.items()}


def _gain(sizes: _Sizes, left: _Sizes) -> float:
    before = sum(sizes.values())
    expected = sum(size * left[clue] for clue, size in sizes.items()) / before
    return log((before + 1) / (expected + 1))


def _luck(sizes: _Sizes, left: _Sizes, came: Clue) -> int:
    """The share of possible secrets that would have left more, with ties counting half."""
    halves = sum(n * ((left[c] > left[came]) + (left[c] >= left[came])) for c, n in sizes.items())
    return round(50 * halves / sum(sizes.values()))


def _verdict(skill: int, before: int, fits: bool, last: bool) -> Verdict:
    if before == 1:
        return "forced" if fits else "missed"
    if not fits and skill >= NO_MISTAKE:
        return "probe"
    if last:
        return "shot" if fits else "no_shot"
    return next(verdict for lowest, verdict in _VERDICTS if skill >= lowest)
