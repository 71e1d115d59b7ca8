"""The frozen readers of version 1. Each writes its text again as version 2.

They know nothing of the game or of its constants, so no change there can alter what they read.
"""

import re
from typing import NotRequired, TypedDict

from bullscows.errors import Unreadable
from bullscows.saves.fields import Json, conforming

_RECORD = re.compile(r"([0-9a-z]{10}),1,([srdpc])([345])([-emhx][sgwld][0-7]),")
_MARKS = {".": None, "x": "out", "o": "in"}
_SETUP_FIELDS = ("mode", "secret", "seed", "given", "day", "rival")


class _Game(TypedDict):
    """The fields that become moves. The set-up's are copied, and checked when it is read."""

    id: str
    secret: str
    guesses: list[str]
    notes: str
    places: list[str]
    #: The computer's level in a race, and the grade of a puzzle.
    level: NotRequired[str]
    own_secret: NotRequired[str]
    #: The computer's guesses.
    replies: NotRequired[list[str]]
    #: The keys of the hints that were shown.
    told: NotRequired[list[str]]
    assisted: NotRequired[bool]
    gave_up: NotRequired[bool]
    late: NotRequired[bool]
    ended: NotRequired[int]


class _Paper(TypedDict):
    digits: int
    zero_may_lead: bool
    rows: NotRequired[list[Json]]


def upgrade_record(line: str) -> str:
    """Any other line comes back as it is."""
    head = _RECORD.match(line)
    return f"{head[1]},2,{head[2]}{head[4]},{head[3]},{line[head.end() :]}" if head else line


def upgrade_paper(document: object) -> Json:
    paper = conforming(document, _Paper)
    rules = f"{paper['digits']}{'z' * paper['zero_may_lead']}"
    return {"version": 2, "rules": rules, "rows": paper.get("rows", [])}


def upgrade_game(document: object) -> Json:
    save = conforming(document, _Game)
    setup = {name: value for name, value in save.items() if name in _SETUP_FIELDS}
    if "level" in save and "own_secret" not in save:
        setup["grade"] = save["level"]
    return {
        "version": 2,
        "id": save["id"],
        "rules": str(len(save["secret"])),
        "setup": setup,
        "moves": _moves(save),
    }


def _moves(save: _Game) -> list[Json]:
    """Version 1 kept no order and no times, so the moves are numbered, and the last is the end."""
    moves: list[Json] = []
    if "own_secret" in save:
        moves.append({"move": "hide", "number": save["own_secret"], "level": save.get("level")})
    moves += _notes(save)
    moves += [{"move": "help", "key": key} for key in save.get("told", [])]
    if save.get("assisted") and not save.get("told"):
        moves.append({"move": "help"})
    moves += [{"move": "guess", "number": number} for number in _guesses(save)]
    if save.get("gave_up"):
        moves.append({"move": "give_up"})
    if save.get("late") and moves:
        moves.insert(0, {"move": "late"})
    moves = [move | {"at": at} for at, move in enumerate(moves, 1)]
    if moves and "ended" in save:
        moves[-1]["at"] = save["ended"]
    return moves


def _guesses(save: _Game) -> list[str]:
    """In the order in which they were made."""
    guesses, replies = save["guesses"], save.get("replies", [])
    if len(replies) != (len(guesses) if "own_secret" in save else 0):
        raise Unreadable("bad_field", field="replies")
    return [n for pair in zip(guesses, replies, strict=True) for n in pair] if replies else guesses


def _notes(save: _Game) -> list[Json]:
    digits, rows = len(save["secret"]), [save["notes"], *save["places"]]
    if len(rows) != digits + 1 or not all(re.fullmatch("[.xo]{10}", row) for row in rows):
        raise Unreadable("bad_field", field="notes")
    return [
        {"move": "note", "digit": str(digit), "mark": _MARKS[sign], "place": place}
        for place, row in zip((None, *range(digits)), rows, strict=True)
        for digit, sign in enumerate(row)
        if _MARKS[sign]
    ]
