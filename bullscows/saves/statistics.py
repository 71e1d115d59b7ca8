"""Statistics, derived from the heads of the history's records."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import TypedDict

from bullscows.analysis import Grade
from bullscows.errors import BullsCowsError
from bullscows.game.declaration import Mode, Outcome, Setup
from bullscows.game.slots import rules_named
from bullscows.saves.history import History
from bullscows.saves.records import Head
from bullscows.saves.streaks import Series
from bullscows.strategy.levels import Level
from bullscows.strategy.master.totals import mean_guesses

#: The last bar also holds every longer game.
HISTOGRAM_BARS = 12
RECENT_GAMES = 10


class Streak(TypedDict):
    current: int
    best: int


class Listed(TypedDict):
    ended: int
    level: Level | None
    grade: Grade | None
    outcome: Outcome
    guesses: int
    puzzle: bool
    assisted: bool
    late: bool
    day: str | None
    stop: int | None
    names: list[str]
    reviewable: bool
    record: str


class Summary(TypedDict):
    games: int
    mean: float | None
    best: int | None
    histogram: list[int]
    #: Outcomes by level or grade.
    tally: dict[str, dict[str, int]]


class Group(TypedDict):
    mode: Mode
    #: The name of the rules: for the default ones, just the length.
    rules: str
    unassisted: Summary
    assisted: Summary
    #: Only dailies have one.
    streak: Streak | None
    master_mean: float | None
    recent: list[Listed]


class Statistics(TypedDict):
    groups: list[Group]
    unreadable: int


def statistics(history: History, now: int, today: date) -> Statistics:
    groups = defaultdict(list)
    for head in history.results(now):
        groups[head.mode, head.rules].append(head)
    return {
        "groups": [_group(group, today) for group in groups.values()],
        "unreadable": history.count_unreadable(),
    }


def past(history: History, now: int, mode: Mode, rules: str, shown: int) -> list[Listed]:
    """A group's latest games, twice as many as are `shown`, so that the oldest is soon reached."""
    heads = [head for head in history.results(now) if (head.mode, head.rules) == (mode, rules)]
    return _latest(heads, max(2 * shown, RECENT_GAMES))


def _latest(heads: Sequence[Head], count: int) -> list[Listed]:
    return [listed(head) for head in heads[: -count - 1 : -1]]


def _group(heads: Sequence[Head], today: date) -> Group:
    mode, rules, declared = heads[0].mode, heads[0].rules, heads[0].declared
    return {
        "mode": mode,
        "rules": rules,
        "unassisted": summary([head for head in heads if not head.assisted]),
        "assisted": summary([head for head in heads if head.assisted]),
        "streak": _day_streak(heads, today) if declared.named_by == "day" else None,
        "master_mean": None if declared.graded else _master_mean(rules),
        "recent": _latest(heads, RECENT_GAMES),
    }


def _master_mean(name: str) -> float | None:
    """None where damage has left a record with rules that cannot be."""
    try:
        return mean_guesses(rules_named(name))
    except BullsCowsError:
        return None


def summary(heads: Sequence[Head]) -> Summary:
    """The figures count the games in which the number was found.

    Tries at a friend's puzzle are no guesses, so among challenges they are left out.
    """
    counts = [h.guesses for h in heads if not h.missed and h.puzzle == h.declared.graded]
    bars = Counter(min(count, HISTOGRAM_BARS) for count in counts)
    tally: dict[str, dict[str, int]] = defaultdict(Counter)
    for head in heads:
        if difficulty := head.level or head.grade:
            tally[difficulty][head.outcome] += 1
    return {
        "games": len(heads),
        "mean": sum(counts) / len(counts) if counts else None,
        "best": min(counts, default=None),
        "histogram": [bars[count] for count in range(1, HISTOGRAM_BARS + 1)],
        "tally": tally,
    }


def _day_streak(heads: Sequence[Head], today: date) -> Streak:
    streak = Series(heads, today).streak()
    return {"current": streak["current"], "best": streak["best"]}


def listed(head: Head) -> Listed:
    setup = head.setup or Setup()
    return {
        "ended": head.ended,
        "level": head.level,
        "grade": head.grade,
        "outcome": head.outcome,
        "guesses": head.guesses,
        "puzzle": head.puzzle,
        "assisted": head.assisted,
        "late": head.late,
        "day": setup.day.isoformat() if setup.day else None,
        "stop": setup.stop or None,
        "names": list(setup.names),
        "reviewable": head.guesses > 0 and not head.puzzle,
        "record": head.line,
    }
