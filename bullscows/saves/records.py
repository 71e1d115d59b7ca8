"""A finished game as one short line of the history. docs/saves.md has the format.

The head of a line holds what statistics need, so that they never replay a game.
"""

import re
from collections.abc import Callable, Iterable
from datetime import date
from itertools import chain, zip_longest
from typing import NamedTuple

from bullscows.analysis import Grade
from bullscows.errors import Unreadable
from bullscows.game import setups
from bullscows.game.codes import Result
from bullscows.game.game import Game, replay
from bullscows.game.moves import TIME_LIMIT, GiveUp, Guess, Help, Hide, Late, Move
from bullscows.game.setups import Mode, Outcome
from bullscows.game.slots import RULES_NAME, rules_name, rules_named
from bullscows.saves.fields import refused_as
from bullscows.saves.version1 import upgrade_record
from bullscows.strategy.levels import Level

VERSION = 2

_MODES: dict[str, Mode] = {
    "s": "solo",
    "r": "race",
    "d": "daily",
    "p": "puzzle",
    "c": "challenge",
    "m": "match",
    "t": "duel",
}
_LEVELS: dict[str, Level] = {"e": "easy", "m": "medium", "h": "hard", "x": "master"}
_GRADES: dict[str, Grade] = {"e": "easy", "m": "medium", "h": "hard"}
_OUTCOMES: dict[str, Outcome] = {
    "s": "solved",
    "g": "gave-up",
    "w": "won",
    "l": "lost",
    "d": "draw",
}
_LETTER = {name: key for key, name in chain(_MODES.items(), _LEVELS.items(), _OUTCOMES.items())}
_ASSISTED, _LATE, _GAVE_UP = 1, 2, 4

# Three of these spell any number, at every length.
_ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_NUMBERS = r"((?:[0-9a-zA-Z]{3})*+)"
_LINE = re.compile(
    rf"([0-9a-z]{{10}}),{VERSION},([srdpcmt])([-emhx])([sgwld])([0-7]),({RULES_NAME}),"
    rf"([0-9]{{1,6}}),([0-9a-z]{{1,9}}),([0-9a-z]{{0,4}}|(?:(?:[0-9a-f]{{2}})*\.){{2}}[01]),{_NUMBERS},{_NUMBERS},{_NUMBERS}"
)


class Head(NamedTuple):
    """A record, short of its moves. Of two results for one game, the lesser head counts."""

    ended: int
    missed: bool
    #: In the latest version, however it is stored.
    line: str
    #: What the records of one game have in common.
    identity: str
    mode: Mode
    rules: str
    level: Level | None
    grade: Grade | None
    outcome: Outcome
    guesses: int
    assisted: bool
    late: bool
    puzzle: bool
    #: A daily's ordinal or a challenge's rival, in base 36; or a duel's names and starter.
    detail: str

    @property
    def names(self) -> tuple[str, ...]:
        """A duel's players."""
        parts = self.detail.split(".")[:-1]
        return tuple(bytes.fromhex(name).decode(errors="replace") for name in parts)


def write_record(game: Game) -> str:
    setup, opponent = game.setup, game.opponent
    level = opponent.level if opponent else setup.grade
    flags = game.has(Help) * _ASSISTED + game.has(Late) * _LATE + game.has(GiveUp) * _GAVE_UP
    kind = "".join(_LETTER[name] if name else "-" for name in (setup.mode, level, game.outcome))
    sides = [_pack((seat.target or "", *seat.guesses)) for seat in game.seats]
    fields = (
        game.id,
        str(VERSION),
        f"{kind}{flags}",
        rules_name(game.rules),
        str(len(game.player.guesses)),
        _base36(game.changed) or "0",
        _detail(setup),
        sides[0],
        "".join(sides[1:]),
        _pack(setup.given),
    )
    return ",".join(fields)


def fragment_of(game: Game) -> str:
    """Text that every record of `game` holds, in any version, to find them without parsing all."""
    setup = game.setup
    return f",{_detail(setup)}{hunting(setup.secret)}" if setup.played_once else f"{game.id},"


def hunting(secret: str) -> str:
    """Text that every record of a hunt for `secret` holds."""
    return f",{_pack([secret])}"


def read_head(line: str) -> Head | None:
    """None if the line is damaged or from a newer version."""
    match = _LINE.fullmatch(line := upgrade_record(line))
    if match is None:
        return None
    game_id, letter, level, outcome, flags, rules, count, ended, detail, own, _, given = (
        match.groups()
    )
    mode = _MODES[letter]
    once = setups.SETUPS[mode].played_once
    return Head(
        int(ended, 36),
        outcome in "gl",
        line,
        f"{letter},{rules},{detail},{own[:3]},{given}" if once else game_id,
        mode,
        rules,
        None if given else _LEVELS.get(level),
        _GRADES.get(level) if given else None,
        _OUTCOMES[outcome],
        int(count),
        flags in "1357",
        flags in "2367",
        bool(given),
        detail,
    )


def read_record(line: str) -> Game:
    """Replay a record. Raises Unreadable, with the code "damaged" or "newer"."""
    head = read_head(line)
    if head is None:
        version = re.match(r"[0-9a-z]{10},([0-9]{1,4}),", line)
        raise Unreadable("newer" if version and int(version[1]) > VERSION else "damaged")
    with refused_as("damaged"):
        try:
            game = _replayed(head)
        except (IndexError, ValueError) as error:
            raise Unreadable("bad_field") from error
        # Writing it again shows that the head tells the truth about the moves.
        if (
            not game.belongs_in_history
            or head.ended >= TIME_LIMIT
            or write_record(game) != head.line
        ):
            raise Unreadable("false_head")
    return game


def fault_of(line: str) -> str | None:
    """Why a line cannot be replayed: "damaged" or "newer"."""
    try:
        read_record(line)
    except Unreadable as error:
        return error.code
    return None


def _replayed(head: Head) -> Game:
    game_id, _, kind, *_, own, other, given = head.line.split(",")
    rules = rules_named(head.rules)
    mine, theirs, printed = (_unpack(text, rules.digits) for text in (own, other, given))
    setup = _SETUPS[head.mode](head, mine[0], printed)
    seats = setup.seats(rules)
    # Whatever secret the set-up does not hold was hidden by a move, the second seat's first.
    hidden = [side[0] for side, seat in zip((mine, theirs), seats, strict=False) if not seat.target]
    at = head.ended
    moves: list[Move] = [*[Late(at)] * head.late, *[Help(at)] * head.assisted]
    moves += [Hide(at, number, head.level) for number in reversed(hidden)]
    in_order = (theirs, mine) if seats[-1].starts else (mine, theirs)
    rounds = zip_longest(*(side[1:] for side in in_order))
    moves += [Guess(at, number) for pair in rounds for number in pair if number]
    moves += [GiveUp(at)] * bool(int(kind[-1]) & _GAVE_UP)
    return replay(game_id, rules, setup, moves)


_SETUPS: dict[Mode, Callable[[Head, str, tuple[str, ...]], setups.Setup]] = {
    "solo": lambda _, secret, __: setups.Solo(secret),
    "race": lambda _, secret, __: setups.Race(secret),
    "daily": lambda head, secret, _: setups.Daily(secret, date.fromordinal(int(head.detail, 36))),
    "puzzle": lambda head, secret, given: setups.Puzzle(secret, given, head.grade or "easy"),
    "challenge": lambda head, secret, given: setups.Challenge(
        secret, given, Result.unpacked(int(head.detail or "0", 36))
    ),
    "match": lambda _, secret, __: setups.Match(secret),
    "duel": lambda head, _, __: setups.Duel(head.names, int(head.detail[-1])),
}


def _detail(setup: setups.Setup) -> str:
    if isinstance(setup, setups.Duel):
        return ".".join([*(name.encode().hex() for name in setup.names), str(setup.starter)])
    return _base36(setup.day.toordinal() if setup.day else setup.rival.packed if setup.rival else 0)


def _base36(value: int) -> str:
    return _base36(value // 36) + _ALPHABET[value % 36] if value else ""


def _pack(numbers: Iterable[str]) -> str:
    return "".join(
        _ALPHABET[value // 62**2] + _ALPHABET[value // 62 % 62] + _ALPHABET[value % 62]
        for value in map(int, numbers)
    )


def _unpack(text: str, digits: int) -> tuple[str, ...]:
    values = list(map(_ALPHABET.index, text))
    numbers = (
        (values[i] * 62 + values[i + 1]) * 62 + values[i + 2] for i in range(0, len(text), 3)
    )
    return tuple(str(number).zfill(digits) for number in numbers)
