"""Streaks of days, derived from the records of one series of dailies."""

from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple, TypedDict

from bullscows.saves.records import Head

DayState = Literal["open", "begun", "solved", "late", "gave-up", "forgiven"]

#: One missed day is forgiven in any so many.
_WEEK = 7


class DayStreak(TypedDict):
    current: int
    best: int
    #: Whether yesterday was missed and the streak lives.
    forgiven: bool
    #: The length of the last streak, from its end until another begins.
    ended: int


class _Run(NamedTuple):
    length: int
    #: The ordinals of its last solved day, and of the days that it was forgiven.
    last: int
    forgiven: tuple[int, ...] = ()


class Series:
    """The daily numbers of one length, or the daily puzzles."""

    def __init__(self, heads: Iterable[Head], today: date) -> None:
        self._today = today.toordinal()
        days = ((head.ordinal("day"), head) for head in heads)
        # Tomorrow may have been played across the date line. Any later day had a wrong clock.
        self._days = {day: head for day, head in days if day and day <= self._today + 1}
        self._runs: list[_Run] = []
        for day in sorted(n for n, head in self._days.items() if not (head.missed or head.late)):
            before = self._runs and self._reaching(self._runs[-1], day)
            if before:
                self._runs[-1] = before._replace(length=before.length + 1, last=day)
            else:
                self._runs.append(_Run(1, day))
        last = self._runs[-1] if self._runs else None
        is_given_up = last and last.last < self._today and self._gave_up(self._today)
        self._living = self._reaching(last, self._today) if last and not is_given_up else None
        self._forgiven = {day for run in (*self._runs, self._living) if run for day in run.forgiven}

    def _gave_up(self, day: int) -> bool:
        head = self._days.get(day)
        return head is not None and head.missed and not head.late

    def _reaching(self, run: _Run, day: int) -> _Run | None:
        """`run` as it stands on the morning of `day`, if it lives."""
        missed = run.last + 1
        if day <= missed:
            return run
        too_soon = run.forgiven and missed - run.forgiven[-1] < _WEEK
        if day > missed + 1 or too_soon or self._gave_up(missed):
            return None
        return run._replace(forgiven=(*run.forgiven, missed))

    def streak(self) -> DayStreak:
        living, runs = self._living, self._runs
        return {
            "current": living.length if living else 0,
            "best": max((run.length for run in runs), default=0),
            "forgiven": living is not None and self._today - 1 in living.forgiven,
            "ended": runs[-1].length if runs and not living else 0,
        }

    def result(self, day: date) -> Head | None:
        return self._days.get(day.toordinal())

    def state(self, day: date) -> DayState:
        if head := self.result(day):
            return "gave-up" if head.missed else "late" if head.late else "solved"
        return "forgiven" if day.toordinal() in self._forgiven else "open"

    def first_to_reach(self, length: int) -> Head | None:
        """The game that first made a streak so long."""
        run = next((run for run in self._runs if run.length >= length), None)
        if run is None:
            return None
        first = run.last + 1 - run.length - len(run.forgiven)
        solved = [day for day in range(first, run.last + 1) if day not in run.forgiven]
        return self._days[solved[length - 1]]
