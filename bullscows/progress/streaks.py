"""Streaks of days, derived from the records of one series of dailies.

A streak is the longest stretch of days in which any seven in a row hold one missed day at most.
Only the kept days are looked at, so no further result can shorten one.
"""

from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple, TypedDict

from bullscows.saves.records import PastGame

DayState = Literal["open", "begun", "solved", "late", "gave-up", "forgiven"]

#: One missed day is forgiven in any so many.
_WEEK = 7


class DayStreak(TypedDict):
    current: int
    best: int
    #: Whether yesterday was missed, and the streak is as long as it was.
    forgiven: bool
    #: Whether yesterday was the second day missed in a week, so the streak has lost its beginning.
    shortened: bool
    #: The length of the last streak, from its end until another begins.
    ended: int


class _Stretch(NamedTuple):
    """The longest that reaches some day. Days are ordinals."""

    kept: int = 0
    last_kept: int = 0
    last_missed: int | None = None

    def on_the_morning_of(self, day: int) -> "_Stretch":
        """If no day is kept until then."""
        days_missed = day - self.last_kept - 1
        if days_missed <= 0:
            return self
        if days_missed > 1:
            return _Stretch()
        missed = day - 1
        if self.last_missed is None or missed - self.last_missed >= _WEEK:
            return self._replace(last_missed=missed)
        # It can hold only one of the two missed days, so it now begins after the first.
        return _Stretch(self.last_kept - self.last_missed, self.last_kept, missed)

    def keeping(self, day: int) -> "_Stretch":
        before = self.on_the_morning_of(day)
        return before._replace(kept=before.kept + 1, last_kept=day)


class Series:
    """The daily numbers of one length, or the daily puzzles."""

    def __init__(self, past_games: Iterable[PastGame], today: date) -> None:
        self._today = today.toordinal()
        days = ((past.ordinal("day"), past) for past in past_games)
        # Tomorrow may have been played across the date line. Any later day had a wrong clock.
        self._days = {day: past for day, past in days if day and day <= self._today + 1}
        #: By each kept day in turn, the stretch that ends on it.
        self._stretches: dict[int, _Stretch] = {}
        stretch = _Stretch()
        for day in sorted(day for day, past in self._days.items() if _is_kept(past)):
            stretch = self._stretches[day] = stretch.keeping(day)

    def streak(self) -> DayStreak:
        today, stretches = self._today, self._stretches
        last = next((each for day, each in reversed(stretches.items()) if day <= today), _Stretch())
        # Today is not missed until it is over.
        current = max(last.on_the_morning_of(today).kept, stretches.get(today + 1, _Stretch()).kept)
        is_forgiven = self._is_forgiven(today - 1)
        missed_only_yesterday = today - 2 in stretches and today - 1 not in stretches
        return {
            "current": current,
            "best": max((stretch.kept for stretch in stretches.values()), default=0),
            "forgiven": is_forgiven,
            "shortened": missed_only_yesterday and not is_forgiven,
            "ended": 0 if current else last.kept,
        }

    def result(self, day: date) -> PastGame | None:
        return self._days.get(day.toordinal())

    def state(self, day: date) -> DayState:
        if past := self.result(day):
            return "gave-up" if past.missed else "late" if past.late else "solved"
        return "forgiven" if self._is_forgiven(day.toordinal()) else "open"

    def _is_forgiven(self, day: int) -> bool:
        """Whether it was missed, and the streak went on whole."""
        before = self._stretches.get(day - 1)
        if before is None or day in self._stretches or day >= self._today:
            return False
        goes_on = day + 1 in self._stretches or day + 1 == self._today
        return goes_on and before.on_the_morning_of(day + 1).kept == before.kept


def _is_kept(past: PastGame) -> bool:
    return past.succeeded and not past.late
