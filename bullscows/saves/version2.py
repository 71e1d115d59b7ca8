"""The frozen readers of version 2. Each writes its text again as version 3.

They know nothing of the game or of its constants, so no change there can alter what they read.
"""

import re
from itertools import zip_longest

from bullscows.errors import Unreadable
from bullscows.saves.fields import Fields, Json

_SETUP_FIELDS = {
    "solo": {"secret"},
    "race": {"secret", "seed"},
    "daily": {"secret", "day"},
    "puzzle": {"secret", "given", "grade"},
    "challenge": {"secret", "given", "rival"},
    "duel": {"names", "starter", "score"},
    "match": {"secret"},
    "practice": {"secret", "opening"},
}
_MOVE_FIELDS = {
    "hide": {"at", "number", "level"},
    "guess": {"at", "number"},
    "give_up": {"at"},
    "late": {"at"},
    "note": {"at", "digit", "mark", "place", "seat"},
    "help": {"at", "key"},
}

_MODES = {
    "s": "solo",
    "r": "race",
    "d": "daily",
    "p": "puzzle",
    "c": "challenge",
    "m": "match",
    "t": "duel",
}
_LEVELS = {"e": "easy", "m": "medium", "h": "hard", "x": "master", "-": ""}
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_NUMBERS = "(?:[0-9a-zA-Z]{3})*+"
_RECORD = re.compile(
    r"[0-9a-z]{10},2,[srdpcmt][-emhx][sgwld][0-7],[345]z?r?(?:s[0-9]{2,9})?,[0-9]{1,6},"
    r"[0-9a-z]{1,9},(?:[0-9a-z]{0,4}|(?:(?:[0-9a-f]{2})*\.){2}[01])"
    rf",{_NUMBERS},{_NUMBERS},{_NUMBERS}"
)


def upgrade_game(save: Fields) -> Json:
    """Version 3 has the same shape, and allows more."""
    _check(save.get("setup", dict), "mode", _SETUP_FIELDS)
    for move in save.get("moves", list):
        if _check(move, "move", _MOVE_FIELDS) == "hide":
            Fields(move).get("number", str)
    return save.raw | {"version": 3}


def _check(raw: object, tag: str, kinds: dict[str, set[str]]) -> str:
    fields = Fields(raw)
    name = fields.within(tag, str, kinds)
    if strays := fields.raw.keys() - {tag, *kinds[name]}:
        raise Unreadable("bad_field", field=min(strays))
    return name


def upgrade_record(line: str, *, with_turns: bool = True) -> str:
    """Any other line comes back as it is. Statistics do without the turns, which are slower."""
    if not _RECORD.fullmatch(line):
        return line
    game_id, _, kind, rules, count, ended, detail, first, second, given = line.split(",")
    mode, level, flags = _MODES[kind[0]], _LEVELS[kind[1]], int(kind[3])
    setup = _setup(mode, first[:3], given, level, detail)
    turns = _turns(mode, first, second, level, detail, flags) if with_turns else ""
    kind = f"{kind[1:3]}{flags & 3 | 4 * bool(given)}"
    return f"{game_id},3,{mode},{rules},{kind},{count},{ended},{setup},{turns},"


def _setup(mode: str, secret: str, given: str, grade: str, detail: str) -> str:
    match mode:
        case "daily":
            return f"{secret}.{detail}"
        case "puzzle":
            return f"{secret}.{given}.{grade}"
        case "challenge" if detail.isalnum():
            guesses, assisted = divmod(int(detail, 36) - 2, 2)
            spelled = _DIGITS[guesses // 36 % 36].lstrip("0") + _DIGITS[guesses % 36]
            return f"{secret}.{given}.{spelled}:{assisted}."
        case "challenge":
            return f"{secret}.{given}.{detail}."
        case "match":
            return f"{secret}{detail}."
        case "duel":
            return detail.replace(".", ":", 1)
    return secret + detail


def _turns(mode: str, first: str, second: str, level: str, detail: str, flags: int) -> str:
    """Each seat's list began with the number that it hunts."""
    hidden = {"race": [second], "duel": [second, first]}.get(mode, [])
    sides = [re.findall("...", side[3:]) for side in (first, second)]
    rounds = zip_longest(*sides[:: -1 if detail.endswith(".1") else 1], fillvalue="")
    return (
        "(late)" * bool(flags & 2)
        + "".join(f"(hide.{side[:3]}.{level})" for side in hidden)
        + "".join(map("".join, rounds))
        + "(give_up)" * bool(flags & 4)
    )
