"""The parts that several requests share."""

import re

from bullscows.core.rules import Rules
from bullscows.errors import Unreadable
from bullscows.game.deal import Entropy
from bullscows.saves.fields import Fields
from bullscows.saves.records import lines_of
from bullscows.saves.replay import TIME_LIMIT


def entropy_in(request: Fields) -> Entropy:
    text = request.get("entropy", str)
    if not re.fullmatch("[0-9a-f]{48}", text):
        raise Unreadable("bad_field", field="entropy")
    return Entropy(int(text, 16))


def now_in(request: Fields) -> int:
    return request.within("now", int, range(TIME_LIMIT))


def rules_in(request: Fields) -> Rules:
    return Rules(request.get("digits", int))


def history_in(request: Fields) -> list[str]:
    return lines_of(request.each("history", str))
