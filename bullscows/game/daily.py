"""One secret for each calendar date and length, and the streaks made of them."""

from collections.abc import Set
from datetime import date
from typing import NamedTuple

from bullscows.core.dice import Dice
from bullscows.core.rules import Rules
from bullscows.core.sets import universe

_SALT = 0xDA117


class Streak(NamedTuple):
    current: int
    best: int


def daily_secret(rules: Rules, day: date) -> str:
    """The same for everyone, in every release."""
    return Dice(_SALT, rules.digits, day.toordinal()).pick(universe(rules).numbers)


def day_streak(solved: Set[int], today: date) -> Streak:
    """Runs of days, as ordinals. A run that reached yesterday lives until today is over."""
    run_to: dict[int, int] = {}
    for day in sorted(solved):
        run_to[day] = run_to.get(day - 1, 0) + 1
    now = today.toordinal()
    return Streak(run_to.get(now) or run_to.get(now - 1, 0), max(run_to.values(), default=0))
