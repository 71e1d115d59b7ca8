"""Statistics, derived from the heads of the history's records."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import groupby

from bullscows.game.daily import Streak, day_streak
from bullscows.saves.fields import Json
from bullscows.saves.records import Head, read_head, record_id
from bullscows.strategy.master.totals import MEAN_GUESSES

#: The last bar also holds every longer game.
HISTOGRAM_BARS = 12
RECENT_GAMES = 10
CALENDAR_DAYS = 28

_FOUND = ("solved", "won", "draw")
_SUCCESS = ("solved", "won")


def heads_of(lines: Iterable[str]) -> list[Head]:
    """The readable records, each game once, oldest first."""
    return sorted(filter(None, map(read_head, {record_id(line): line for line in lines}.values())))


def statistics(lines: Sequence[str], today: date) -> Json:
    heads = heads_of(lines)
    groups = defaultdict(list)
    for head in heads:
        groups[head.mode, head.digits].append(head)
    return {
        "groups": [_group(group, today) for group in groups.values()],
        "unreadable": len(set(map(record_id, lines))) - len(heads),
    }


def calendar(lines: Sequence[str], digits: int, today: date) -> Json:
    """The streak, and how each of the latest days' dailies went."""
    dailies = [h for h in heads_of(lines) if h.mode == "daily" and h.digits == digits]
    first_plays = {head.detail: head for head in reversed(dailies)}
    days = [today - timedelta(ago) for ago in range(min(CALENDAR_DAYS, today.toordinal()))]
    played = ((day, first_plays.get(day.toordinal())) for day in reversed(days))
    return {
        "streak": _daily_streak(dailies, today)._asdict(),
        "days": [{"day": str(day), "game": head and _listed(head)} for day, head in played],
    }


def _group(heads: Sequence[Head], today: date) -> Json:
    mode, digits = heads[0].mode, heads[0].digits
    return {
        "mode": mode,
        "digits": digits,
        "unassisted": _summary([head for head in heads if not head.assisted]),
        "assisted": _summary([head for head in heads if head.assisted]),
        "streak": (_daily_streak(heads, today) if mode == "daily" else _streak(heads))._asdict(),
        "master_mean": None if mode == "puzzle" else MEAN_GUESSES[digits],
        "recent": [_listed(head) for head in heads[: -RECENT_GAMES - 1 : -1]],
    }


def _summary(heads: Sequence[Head]) -> Json:
    """The mean, the best and the histogram count the games in which the number was found."""
    counts = [head.guesses for head in heads if head.outcome in _FOUND]
    bars = Counter(min(count, HISTOGRAM_BARS) for count in counts)
    levels: dict[str, Counter[str]] = defaultdict(Counter)
    for head in heads:
        if head.level:
            levels[head.level][head.outcome] += 1
    return {
        "games": len(heads),
        "mean": sum(counts) / len(counts) if counts else None,
        "best": min(counts, default=None),
        "histogram": [bars[count] for count in range(1, HISTOGRAM_BARS + 1)],
        "levels": levels,
    }


def _streak(heads: Sequence[Head]) -> Streak:
    runs = [sum(run) for _, run in groupby(head.outcome in _SUCCESS for head in heads)]
    return Streak(runs[-1], max(runs))


def _daily_streak(heads: Iterable[Head], today: date) -> Streak:
    return day_streak({h.detail for h in heads if h.outcome == "solved" and not h.late}, today)


def _listed(head: Head) -> Json:
    shown = ("ended", "level", "outcome", "guesses", "assisted", "late")
    # The last field of a record holds a puzzle's rows, and answers to a puzzle get no review.
    reviewable = head.guesses > 0 and head.line.endswith(",")
    listed = {name: getattr(head, name) for name in shown}
    return listed | {"reviewable": reviewable, "record": head.line}
