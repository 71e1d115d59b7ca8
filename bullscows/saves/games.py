"""The save of one game: its rules, set-up and moves, as JSON. docs/saves.md has the format."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, TypeVar

from bullscows.errors import Unreadable
from bullscows.game import moves, setups
from bullscows.game.codes import MOST_GUESSES, Result
from bullscows.game.game import Game, replay
from bullscows.game.score import Score
from bullscows.game.slots import day_named, rules_name, rules_named
from bullscows.saves.fields import Fields, Json, read_json, refused_as, write_json
from bullscows.saves.version1 import upgrade_game

T = TypeVar("T")
#: By its name in a save: a type, and the fields that its constructor takes.
_Kinds = Mapping[str, tuple[type[T], tuple[str, ...]]]

VERSION = 2

_SETUPS: _Kinds[setups.Setup] = {
    "solo": (setups.Solo, ("secret",)),
    "race": (setups.Race, ("secret", "seed")),
    "daily": (setups.Daily, ("secret", "day")),
    "puzzle": (setups.Puzzle, ("secret", "given", "grade")),
    "challenge": (setups.Challenge, ("secret", "given", "rival")),
    "duel": (setups.Duel, ("names", "starter", "score")),
    "match": (setups.Match, ("secret",)),
    "practice": (setups.Practice, ("secret", "opening")),
}
_MOVES: _Kinds[moves.Move] = {
    "hide": (moves.Hide, ("at", "number", "level")),
    "guess": (moves.Guess, ("at", "number")),
    "give_up": (moves.GiveUp, ("at",)),
    "late": (moves.Late, ("at",)),
    "note": (moves.Note, ("at", "digit", "mark", "place", "seat")),
    "help": (moves.Help, ("at", "key")),
}


def _rival(setup: Fields) -> Result | None:
    if (raw := setup.maybe("rival", dict)) is None:
        return None
    rival = Fields(raw)
    return Result(
        rival.within("guesses", int, range(MOST_GUESSES + 1)), rival.get("assisted", bool)
    )


def _score(setup: Fields) -> Score:
    score = Fields(setup.get("score", dict))
    return Score(*(score.within(name, int, range(10**6)) for name in Score._fields))


_READERS: dict[str, Callable[[Fields], object]] = {
    "secret": lambda setup: setup.get("secret", str),
    "seed": lambda setup: setup.get("seed", int, 0),
    "day": lambda setup: day_named(setup.get("day", str)),
    "given": lambda setup: setup.each("given", str),
    "opening": lambda setup: setup.each("opening", str),
    "grade": lambda setup: setup.within("grade", str, ("easy", "medium", "hard")),
    "rival": _rival,
    "names": lambda setup: setup.each("names", str),
    "starter": lambda setup: setup.within("starter", int, (0, 1)),
    "score": _score,
    "at": lambda move: move.within("at", int, range(moves.TIME_LIMIT)),
    "number": lambda move: move.get("number", str),
    "level": lambda move: (
        (
            move.maybe("level", str)
            and move.within("level", str, ("easy", "medium", "hard", "master"))
        )
        or None
    ),
    "digit": lambda move: move.get("digit", str),
    "mark": lambda move: move.get("mark", str),
    "place": lambda move: move.maybe("place", int),
    "seat": lambda move: move.get("seat", int, 0),
    "key": lambda move: move.get("key", str, ""),
}


def save_game(game: Game) -> str:
    return write_json(game_to_json(game))


def load_game(save: str) -> Game:
    """Raises Unreadable, with the code "damaged" or "newer"."""
    with refused_as("damaged"):
        return game_from_json(Fields(read_json(save)))


def game_to_json(game: Game) -> Json:
    return {
        "version": VERSION,
        "id": game.id,
        "rules": rules_name(game.rules),
        "setup": _write(game.setup, "mode", _SETUPS),
        "moves": [_write(move, "move", _MOVES) for move in game.moves],
    }


def game_from_json(save: Fields) -> Game:
    if save.version(VERSION) == 1:
        save = Fields(upgrade_game(save))
    if not re.fullmatch("[0-9a-z]{10}", game_id := save.get("id", str)):
        raise Unreadable("bad_field", field="id")
    setup = _read(save.get("setup", dict), "mode", _SETUPS)
    played = (_read(move, "move", _MOVES) for move in save.get("moves", list))
    return replay(game_id, rules_named(save.get("rules", str)), setup, played)


def _read(raw: object, tag: str, kinds: _Kinds[T]) -> T:
    fields = Fields(raw)
    kind, names = kinds[fields.within(tag, str, kinds)]
    if strays := fields.raw.keys() - {tag, *names}:
        raise Unreadable("bad_field", field=min(strays))
    return kind(**{name: _READERS[name](fields) for name in names})


def _write(value: T, tag: str, kinds: _Kinds[T]) -> Json:
    name, fields = next((n, fields) for n, (kind, fields) in kinds.items() if type(value) is kind)
    held = {field: getattr(value, field) for field in fields}
    return {tag: name} | {field: _plain(item) for field, item in held.items() if item is not None}


def _plain(value: Any) -> object:
    if isinstance(value, Result | Score):
        return value._asdict()
    return value.isoformat() if isinstance(value, date) else value
