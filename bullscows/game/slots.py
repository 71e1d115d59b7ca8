"""The parts of a slot's name, such as `daily-4-2026-03-14`. Stored keys and saves spell them so."""

import re
from datetime import date
from functools import lru_cache

from bullscows.core.rules import DIGITS, Rules
from bullscows.errors import Unreadable

#: The length; then z if 0 may lead, r for repeats, and s with the symbols unless all are used.
RULES_NAME = r"[345]z?r?(?:s[0-9]{2,9})?"


#: Rules with just these symbols are Color Code's: colours are a way to draw them.
COLOR_SETS = ("123456", "12345678")


def has_colors(name: str) -> bool:
    """Whether the rules with this name are Color Code's."""
    return name.partition("s")[2] in COLOR_SETS


def rules_name(rules: Rules) -> str:
    symbols = "" if rules.symbols == DIGITS else f"s{rules.symbols}"
    return f"{rules.digits}{'z' * rules.zero_may_lead}{'r' * rules.repeats}{symbols}"


@lru_cache
def rules_named(name: str) -> Rules:
    if not re.fullmatch(RULES_NAME, name):
        raise Unreadable("bad_field", field="rules")
    symbols = name.partition("s")[2] or DIGITS
    return Rules(int(name[0]), "z" in name, symbols=symbols, repeats="r" in name)


def day_named(name: str) -> date:
    try:
        return date.fromisoformat(name)
    except ValueError:
        raise Unreadable("bad_field", field="day") from None


def numbered(name: str, key: int | None) -> str:
    return f"{name}_{key}" if key else name


def unnumbered(name: str) -> tuple[str, int | None]:
    found = re.fullmatch("(.*)_([1-9][0-9]{0,4})", name)
    return (found[1], int(found[2])) if found else (name, None)
