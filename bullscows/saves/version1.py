"""The frozen readers of version 1. Each writes its text again as version 2.

They know nothing of the game or of its constants, so no change there can alter what they read.
"""

import re

from bullscows.errors import Unreadable
from bullscows.saves.fields import Fields, Json

_RECORD = re.compile(r"([0-9a-z]{10}),1,([srdpc])([345])([-emhx][sgwld][0-7]),")
_MARKS = {".": None, "x": "out", "o": "in"}
_SETUP_FIELDS = ("mode", "secret", "seed", "given", "day", "rival")


def upgrade_record(line: str) -> str:
    """Any other line comes back as it is."""
    head = _RECORD.match(line)
    return f"{head[1]},2,{head[2]}{head[4]},{head[3]},{line[head.end() :]}" if head else line


def upgrade_paper(paper: Fields) -> Json:
    rules = f"{paper.get('digits', int)}{'z' * paper.get('zero_may_lead', bool)}"
    return {"version": 2, "rules": rules, "rows": paper.get("rows", list, [])}


def upgrade_game(save: Fields) -> Json:
    """Version 1 kept no order and no times, so the moves are numbered, and the last is the end."""
    digits = len(save.get("secret", str))
    setup = {name: save.raw[name] for name in _SETUP_FIELDS if name in save.raw}
    moves: list[Json] = []
    if "own_secret" in save.raw:
        moves.append(
            {"move": "hide", "number": save.raw["own_secret"], "level": save.get("level", str)}
        )
    elif "level" in save.raw:
        setup["grade"] = save.raw["level"]
    moves += _notes(save, digits)
    moves += [{"move": "help", "key": key} for key in save.each("told", str)]
    if save.get("assisted", bool, False) and not save.each("told", str):
        moves.append({"move": "help"})
    moves += [{"move": "guess", "number": number} for number in _guesses(save)]
    if save.get("gave_up", bool, False):
        moves.append({"move": "give_up"})
    late = save.get("late", bool, False)
    if late and moves:
        moves.insert(0, {"move": "late"})
    moves = [move | {"at": position} for position, move in enumerate(moves, 1)]
    if moves and "ended" in save.raw:
        moves[-1]["at"] = save.raw["ended"]
    return {
        "version": 2,
        "id": save.get("id", str),
        "rules": str(digits),
        "setup": setup,
        "moves": moves,
    }


def _guesses(save: Fields) -> list[object]:
    """In the order in which they were made."""
    guesses, replies = save.get("guesses", list), save.each("replies", str)
    if len(replies) != (len(guesses) if "own_secret" in save.raw else 0):
        raise Unreadable("bad_field", field="replies")
    return [n for pair in zip(guesses, replies, strict=True) for n in pair] if replies else guesses


def _notes(save: Fields, digits: int) -> list[Json]:
    rows = [save.get("notes", str), *save.each("places", str)]
    if len(rows) != digits + 1 or not all(re.fullmatch("[.xo]{10}", row) for row in rows):
        raise Unreadable("bad_field", field="notes")
    return [
        {"move": "note", "digit": str(digit), "mark": _MARKS[sign], "place": place}
        for place, row in zip((None, *range(digits)), rows, strict=True)
        for digit, sign in enumerate(row)
        if _MARKS[sign]
    ]
