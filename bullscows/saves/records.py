"""A finished game as one short line of the history. docs/formats.md has the format.

The head of a line holds what statistics need, so that they never replay a game.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeVar

from bullscows.analysis import Grade
from bullscows.errors import Unreadable
from bullscows.game.declaration import Mode, Outcome, Setup
from bullscows.game.game import Game, replay
from bullscows.game.modes import SETUPS
from bullscows.game.moves import (
    MOVE_NAMES,
    MOVES,
    TIME_LIMIT,
    Answer,
    Guess,
    Help,
    Late,
    Move,
    is_turn,
)
from bullscows.game.slots import RULES_NAME, rules_name, rules_named
from bullscows.saves import version1, version2
from bullscows.saves.fields import refused_as
from bullscows.saves.values import Field, base36, fields_of, pack, read_spelled, spell, unpack
from bullscows.strategy.levels import Level

T = TypeVar("T")

VERSION = 3

_GRADES: dict[str, Grade] = {"e": "easy", "m": "medium", "h": "hard"}
_LEVELS: dict[str, Level] = {**_GRADES, "x": "master"}
_OUTCOMES: dict[str, Outcome] = {
    "s": "solved",
    "g": "gave-up",
    "w": "won",
    "l": "lost",
    "d": "draw",
}
_LETTER = {name: letter for table in (_LEVELS, _OUTCOMES) for letter, name in table.items()}
_ASSISTED, _LATE, _PUZZLE = 1, 2, 4

# The last comma shows that a line is not cut short.
_LINE = re.compile(
    rf"[0-9a-z]{{10}},{VERSION},[a-z-]++,{RULES_NAME},[-emhx][sgwld][0-7],[0-9]{{1,6}},"
    r"[0-9a-z]{1,9},[0-9a-zA-Z.:-]*+,[0-9a-zA-Z_.:()+-]*+,"
)
_TURN = re.compile(r"\((?P<named>[^)]*)\)|\+(?P<plus>\d)-(?P<minus>\d)|(?P<guess>[^\W_]{3})")


class PastGame(NamedTuple):
    """What a record says of a finished game, without replaying its moves. They sort by time."""

    ended: int
    missed: bool
    #: As it is stored, in any version.
    record: str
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
    spelled_setup: str

    @property
    def declared(self) -> type[Setup]:
        return SETUPS[self.mode]

    @property
    def succeeded(self) -> bool:
        """A draw is neither this nor missed."""
        return self.outcome in ("solved", "won")

    @property
    def setup(self) -> Setup | None:
        """None if that part of the line is damaged."""
        try:
            return _read_fields(self.declared, self.spelled_setup.split("."), int(self.rules[0]))
        except Unreadable:
            return None

    def ordinal(self, field: str) -> int | None:
        """A count or a date of the set-up, read without the rest. None if it is damaged."""
        try:
            return int(self.spelled_setup.split(".")[_index_of(self.mode, field)], 36)
        except (ValueError, IndexError):
            return None


@cache
def _index_of(mode: Mode, name: str) -> int:
    return [field.name for field in _recorded(SETUPS[mode])].index(name)


def write_record(game: Game) -> str:
    setup = game.setup
    difficulty = game.seats[-1].level or setup.grade
    flags = game.has(Help) * _ASSISTED + game.has(Late) * _LATE + bool(setup.given) * _PUZZLE
    kind = "".join(_LETTER[name] if name else "-" for name in (difficulty, game.outcome))
    head = f"{game.id},{VERSION},{setup.mode},{rules_name(game.rules)},{kind}{flags}"
    turns = "".join(map(_spell_turn, filter(is_turn, game.moves)))
    spelled = ".".join(_spell_fields(setup))
    return f"{head},{len(game.player.played)},{base36(game.changed)},{spelled},{turns},"


def upgrade_record(line: str, *, with_turns: bool = True) -> str:
    """In the latest version. A line that is in none comes back as it is."""
    if line[11:13] == f"{VERSION},":
        return line
    return version2.upgrade_record(version1.upgrade_record(line), with_turns=with_turns)


def read_past_game(line: str) -> PastGame | None:
    """None if the line is damaged or from a newer version."""
    if not _LINE.fullmatch(latest := upgrade_record(line, with_turns=False)):
        return None
    game_id, _, mode, rules, kind, count, ended, setup, _, _ = latest.split(",")
    if mode not in SETUPS:
        return None
    level, outcome, flags = kind[0], kind[1], int(kind[2])
    puzzle = bool(flags & _PUZZLE)
    return PastGame(
        int(ended, 36),
        outcome in "gl",
        line,
        f"{mode},{rules},{setup}" if SETUPS[mode].is_played_once() else game_id,
        mode,
        rules,
        None if puzzle else _LEVELS.get(level),
        _GRADES.get(level) if puzzle else None,
        _OUTCOMES[outcome],
        int(count),
        bool(flags & _ASSISTED),
        bool(flags & _LATE),
        puzzle,
        setup,
    )


def read_record(line: str) -> Game:
    """Replay a record. Raises Unreadable, with the code "damaged" or "newer"."""
    past = read_past_game(line := upgrade_record(line))
    if past is None:
        version = re.match(r"[0-9a-z]{10},([0-9]{1,4}),", line)
        is_newer = _LINE.fullmatch(line) or (version and int(version[1]) > VERSION)
        raise Unreadable("newer" if is_newer else "damaged")
    with refused_as("damaged"):
        rules, setup = rules_named(past.rules), past.setup
        if setup is None or past.ended >= TIME_LIMIT:
            raise Unreadable("bad_field")
        turns = _read_turns(line.split(",")[-2], past.ended, rules.digits)
        game = replay(line[:10], rules, setup, [*[Help(past.ended)] * past.assisted, *turns])
        # Writing it again shows that the head tells the truth about the moves.
        if not game.belongs_in_history or write_record(game) != line:
            raise Unreadable("false_head")
    return game


def fault_of(line: str) -> str | None:
    """Why a line cannot be replayed: "damaged" or "newer"."""
    try:
        read_record(line)
    except Unreadable as error:
        return error.code
    return None


def _spell_turn(move: Move) -> str:
    if isinstance(move, Guess):
        return pack([move.number])
    if isinstance(move, Answer):
        return f"+{move.plus}-{move.minus}"
    return f"({'.'.join([MOVE_NAMES[type(move)], *_spell_fields(move)])})"


def _read_turns(text: str, at: int, digits: int) -> Iterator[Move]:
    for turn in _TURN.finditer(text):
        if turn["plus"]:
            yield Answer(at, int(turn["plus"]), int(turn["minus"]))
        elif turn["guess"]:
            yield Guess(at, *unpack(turn["guess"], digits))
        else:
            name, *parts = turn["named"].split(".")
            if name not in MOVES:
                raise Unreadable("newer")
            yield _read_fields(MOVES[name], parts, digits, at=at)


def _recorded(declared: type) -> list[Field]:
    return [field for field in fields_of(declared) if field.recorded and field.name != "at"]


def _spell_fields(value: Setup | Move) -> list[str]:
    return [spell(field.kind, getattr(value, field.name)) for field in _recorded(type(value))]


def _read_fields(declared: type[T], parts: list[str], digits: int, **known: int) -> T:
    try:
        # A set-up with no fields is spelled as one empty part.
        pairs = zip(_recorded(declared), parts, strict=any(parts))
        values = {field.name: read_spelled(field.kind, text, digits) for field, text in pairs}
        held = {name: value for name, value in values.items() if value is not None}
        return declared(**held, **known)
    except (ValueError, LookupError, OverflowError, TypeError) as error:
        raise Unreadable("bad_field") from error
