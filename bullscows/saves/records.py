"""A finished game as one short line of the history. docs/saves.md has the format.

The head of a line holds what statistics need, so that they never replay a game.
"""

import re
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from bullscows.core.notes import Notes
from bullscows.errors import Unreadable
from bullscows.game.game import MODES, OUTCOMES, Game, Result
from bullscows.saves.fields import refused_as
from bullscows.saves.replay import replayed
from bullscows.strategy.levels import LEVELS

VERSION = 1

_MODES = dict(zip("srdpc", MODES, strict=True))
_LEVELS = dict(zip("-emhx", (None, *LEVELS), strict=True))
_OUTCOMES = dict(zip("sgwld", OUTCOMES, strict=True))
_LETTER = {name: key for table in (_MODES, _LEVELS, _OUTCOMES) for key, name in table.items()}
_ASSISTED, _LATE, _GAVE_UP = 1, 2, 4

# Three of these spell any number, at every length.
_ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_VALUE = {char: value for value, char in enumerate(_ALPHABET)}
_NUMBERS = r"((?:[0-9a-zA-Z]{3})*+)"
_LINE = re.compile(
    rf"([0-9a-z]{{10}}),{VERSION},([srdpc])([345])([-emhx])([sgwld])([0-7]),"
    rf"([0-9]{{1,5}}),([0-9a-z]{{1,9}}),([0-9a-z]{{0,4}}),{_NUMBERS},{_NUMBERS},{_NUMBERS}"
)


class Head(NamedTuple):
    """A record, short of its moves. Heads sort by when their games ended."""

    ended: int
    mode: str
    digits: int
    level: str | None
    outcome: str
    guesses: int
    assisted: bool
    late: bool
    #: A daily's date as an ordinal, or a challenge's rival; else 0.
    detail: int
    line: str


def write_record(game: Game) -> str:
    flags = game.assisted * _ASSISTED + game.late * _LATE + game.gave_up * _GAVE_UP
    kind = f"{_LETTER[game.mode]}{game.rules.digits}{_LETTER[game.level]}{_LETTER[game.outcome]}"
    detail = game.day.toordinal() if game.day else 0
    if game.rival:
        detail = (game.rival.guesses + 1) * 2 + game.rival.assisted
    fields = (
        game.id,
        str(VERSION),
        f"{kind}{flags}",
        str(len(game.guesses)),
        _base36(game.ended) or "0",
        _base36(detail),
        _pack((game.secret, *game.guesses)),
        _pack((game.own_secret, *game.replies) if game.own_secret else ()),
        _pack(game.given),
    )
    return ",".join(fields)


def read_head(line: str) -> Head | None:
    """None if the line is damaged or from a newer version."""
    match = _LINE.fullmatch(line)
    if match is None:
        return None
    _, mode, digits, level, outcome, flags, count, ended, detail, _, _, _ = match.groups()
    return Head(
        int(ended, 36),
        _MODES[mode],
        int(digits),
        _LEVELS[level],
        _OUTCOMES[outcome],
        int(count),
        bool(int(flags) & _ASSISTED),
        bool(int(flags) & _LATE),
        int(detail or "0", 36),
        line,
    )


def read_record(line: str) -> Game:
    """Replay a record. Raises Unreadable, with the code "damaged" or "newer"."""
    head = read_head(line)
    if head is None:
        version = re.match(r"[0-9a-z]{10},([0-9]{1,4}),", line)
        raise Unreadable("newer" if version and int(version[1]) > VERSION else "damaged")
    game_id, _, kind, _, _, _, *sides = line.split(",")
    mine, theirs, given = map(_unpack, sides)
    if not mine or (head.mode == "daily" and not head.detail):
        raise Unreadable("damaged")
    rival = Result(head.detail // 2 - 1, bool(head.detail % 2))
    game = Game(
        id=game_id,
        mode=head.mode,
        secret=mine[0],
        guesses=mine[1:],
        notes=Notes.empty(head.digits),
        level=head.level,
        own_secret=theirs[0] if theirs else None,
        replies=theirs[1:],
        given=given,
        day=date.fromordinal(head.detail) if head.mode == "daily" else None,
        late=head.late,
        rival=rival if head.mode == "challenge" and head.detail else None,
        assisted=head.assisted,
        gave_up=bool(int(kind[-1]) & _GAVE_UP),
        ended=head.ended,
    )
    with refused_as("damaged"):
        # Writing it again shows that the head tells the truth about the moves.
        if not replayed(game).belongs_in_history or write_record(game) != line:
            raise Unreadable("false_head")
    return game


def record_id(line: str) -> str:
    return line.partition(",")[0]


def lines_of(chunks: Iterable[str]) -> list[str]:
    return [line for chunk in chunks for line in chunk.split("\n") if line]


def _base36(value: int) -> str:
    return _base36(value // 36) + _ALPHABET[value % 36] if value else ""


def _pack(numbers: Iterable[str]) -> str:
    return "".join(
        _ALPHABET[value // 62**2] + _ALPHABET[value // 62 % 62] + _ALPHABET[value % 62]
        for value in map(int, numbers)
    )


def _unpack(text: str) -> tuple[str, ...]:
    values = [_VALUE[char] for char in text]
    return tuple(
        str((values[i] * 62 + values[i + 1]) * 62 + values[i + 2]) for i in range(0, len(text), 3)
    )
