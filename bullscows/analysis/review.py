"""A finished game, guess by guess: what each choice cost, and what luck gave or took.

Both are in guesses, as docs/reasoning.md defines them. Nothing here is given the secret.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import log
from typing import Literal

from bullscows.core.rules import Clue, Row, Rows, RowView, Rules
from bullscows.core.sets import Index, universe
from bullscows.strategy.levels import next_guess
from bullscows.strategy.master.totals import mean_guesses

#: "opening": it would be marked down, but it is what the help advises.
Verdict = Literal["hit", "good", "opening", "loose", "costly"]
#: Why the coach's guess was better. "only": no other number was left. "chance": it could have
#: won, and the player's could not. "safer": its worst clue leaves fewer. "sharper": it can get
#: more different clues. "quicker": none of these, though fewer guesses are to be expected after it.
Better = Literal["only", "chance", "safer", "sharper", "quicker"]
#: What depended on a guess. "open": more turns could follow. "last": it was the last round of a
#: race. "must_hit": it was the last round, and the guesser could have known that.
Stakes = Literal["open", "last", "must_hit"]

# To the nearest quarter of a guess, a good one costs nothing and a loose one a quarter.
_GOOD, _LOOSE = 1 / 8, 3 / 8
# An index of only the possible numbers is quicker to use. For more than this, making it costs more
# than it saves.
_NARROW_UP_TO = 1000
_OPENING_ROWS = 2

#: How many of the possible numbers give a guess each clue.
_Sizes = dict[Clue, int]


class ReviewRow(RowView):
    #: How many numbers were possible before the row, and after it.
    before: int
    after: int
    fits: bool
    stakes: Stakes
    #: The coach's guess.
    best: str
    #: The most numbers that a miss could leave: with the player's guess, and with the coach's.
    worst: int
    best_worst: int
    #: How many guesses the choice cost, on average.
    lost: float
    #: How many guesses the clue saved, against the average clue for that guess.
    luck: float
    verdict: Verdict
    #: Just the guesses that are marked down have it.
    better: Better | None


def judged(rules: Rules, rows: Rows, ending: Stakes = "open") -> Iterator[ReviewRow]:
    """Judges each guess by the rows before it. `ending` is what was at stake in the last."""
    # Rows that ruled nothing out are left out of `known`, which keeps long games quick.
    known: tuple[Row, ...] = ()
    for index, row in enumerate(rows):
        sizes = _class_sizes(rules, known, row[0])
        narrows = len(sizes) > 1
        stakes = ending if index == len(rows) - 1 else "open"
        # Ties between best guesses depend on every row. But a guess that rules nothing out
        # cannot be the coach's, so there the cached answer for `known` serves.
        earlier = tuple(rows[:index]) if narrows else known
        best = _suggested_guess(rules, earlier, stakes == "must_hit")
        judgement = _judge(rules, row, sizes, best, _class_sizes(rules, known, best), stakes)
        # No advice on opening holds for a guess that has to hit.
        is_advised = _is_advised(rows[: index + 1]) and stakes != "must_hit"
        yield _excused(judgement) if is_advised else judgement
        if narrows:
            known += (row,)


def _is_advised(rows: Rows) -> bool:
    """Whether they open as the help advises: 1234 and then 5678, or any two with no digit twice."""
    digits = "".join(guess for guess, _ in rows[:_OPENING_ROWS])
    return len(rows) <= _OPENING_ROWS and len(set(digits)) == len(digits)


def _excused(row: ReviewRow) -> ReviewRow:
    verdict = "opening" if row["better"] else row["verdict"]
    return row | {"lost": 0, "verdict": verdict, "better": None}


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
def _suggested_guess(rules: Rules, rows: tuple[Row, ...], must_fit: bool) -> str:
    return next_guess(rules, "master", rows, must_fit=must_fit)


def _judge(
    rules: Rules, row: Row, sizes: _Sizes, best: str, best_sizes: _Sizes, stakes: Stakes
) -> ReviewRow:
    guess, clue = row
    hit = Clue(len(guess), 0)
    fits, to_come = hit in sizes, _to_come(rules, sizes)
    # The best guess can still be made next, so none costs more than itself.
    lost = min(max(0, to_come - _to_come(rules, best_sizes)), 1)
    # Nothing beats a hit. And with no turn to follow, no guess had a better chance.
    if clue == hit or (stakes != "open" and fits):
        lost = 0
    elif stakes == "must_hit":
        lost = 1
    lost = round(lost, 2)
    judgement: ReviewRow = {
        "guess": guess,
        "plus": clue[0],
        "minus": clue[1],
        "before": sum(sizes.values()),
        "after": sizes[clue],
        "fits": fits,
        "stakes": stakes,
        "best": best,
        "worst": max((n for c, n in sizes.items() if c != hit), default=0),
        "best_worst": max((n for c, n in best_sizes.items() if c != hit), default=0),
        "lost": lost,
        "luck": round(to_come - _to_come(rules, {clue: sizes[clue]}), 2),
        "verdict": "hit" if clue == hit else _verdict(lost),
        "better": None,
    }
    if lost < _GOOD:
        return judgement
    return judgement | {"better": _why_better(judgement, sizes, best_sizes)}


def _why_better(row: ReviewRow, sizes: _Sizes, best_sizes: _Sizes) -> Better:
    if row["before"] == 1:
        return "only"
    is_safer = row["best_worst"] < row["worst"] and row["stakes"] != "must_hit"
    if is_safer:
        return "safer"
    if Clue(len(row["best"]), 0) in best_sizes and not row["fits"]:
        return "chance"
    return "sharper" if len(best_sizes) > len(sizes) else "quicker"


def _to_come(rules: Rules, sizes: _Sizes) -> float:
    """The guesses that best play needs on average, after one that sorts the numbers like this."""
    missed = (size for clue, size in sizes.items() if clue[0] < rules.digits)
    return sum(size * _guesses_needed(rules, size) for size in missed) / sum(sizes.values())


def _guesses_needed(rules: Rules, count: int) -> float:
    """About how many guesses it takes to find one of `count` numbers.

    It rises from the least possible, for two numbers, to Master's own mean for all of them.
    """
    # At best one is hit at once, and any other by the next guess.
    least = 2 - 1 / count
    if count <= 2:
        return least
    share = log(count / 2) / log(rules.size / 2)
    return least + share * max(0, mean_guesses(rules) - 2 + 1 / rules.size)


def _verdict(lost: float) -> Verdict:
    return "good" if lost < _GOOD else "loose" if lost < _LOOSE else "costly"
