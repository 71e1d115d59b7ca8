"""One secret for each calendar date and length."""

from datetime import date

from bullscows.core.dice import Dice
from bullscows.core.rules import Rules
from bullscows.core.sets import universe

_SALT = 0xDA117


def daily_secret(rules: Rules, day: date) -> str:
    """The same for everyone, in every release."""
    return Dice(_SALT, rules.digits, day.toordinal()).pick(universe(rules).numbers)
