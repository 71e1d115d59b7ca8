"""The frozen reader of version 2's records, which writes each again as version 3.

It knows nothing of the game or of its constants, so no change there can alter what it reads.
A game that version 2 saved needs no reader, since version 3 has the same shape.
"""

import re
from itertools import zip_longest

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
_ASSISTED, _LATE, _GAVE_UP = 1, 2, 4
#: Version 3's flag in the place of `_GAVE_UP`.
_GIVEN_ROWS = 4
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_NUMBERS = "(?:[0-9a-zA-Z]{3})*+"
_RECORD = re.compile(
    r"[0-9a-z]{10},2,[srdpcmt][-emhx][sgwld][0-7],[345]z?r?(?:s[0-9]{2,9})?,[0-9]{1,6},"
    r"[0-9a-z]{1,9},(?:[0-9a-z]{0,4}|(?:(?:[0-9a-f]{2})*\.){2}[01])"
    rf",{_NUMBERS},{_NUMBERS},{_NUMBERS}"
)


def upgrade_record(line: str, *, with_turns: bool = True) -> str:
    """Any other line comes back as it is. Statistics do without the turns, which are slower."""
    if not _RECORD.fullmatch(line):
        return line
    game_id, _, kind, rules, count, ended, detail, first, second, given = line.split(",")
    mode, level, flags = _MODES[kind[0]], _LEVELS[kind[1]], int(kind[3])
    setup = _setup(mode, first[:3], given, level, detail)
    turns = _turns(mode, first, second, level, detail, flags) if with_turns else ""
    new_flags = flags & (_ASSISTED | _LATE) | (_GIVEN_ROWS if given else 0)
    kind = f"{kind[1:3]}{new_flags}"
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
    """Version 2 kept a list for each seat: the secret that it was to find, then its guesses."""
    hidden = {"race": [second], "duel": [second, first]}.get(mode, [])
    sides = [re.findall("...", side[3:]) for side in (first, second)]
    if detail.endswith(".1"):  # The second seat began.
        sides.reverse()
    rounds = zip_longest(*sides, fillvalue="")
    return (
        "(late)" * bool(flags & _LATE)
        + "".join(f"(hide.{side[:3]}.{level})" for side in hidden)
        + "".join(map("".join, rounds))
        + "(give_up)" * bool(flags & _GAVE_UP)
    )
