"""The save of one game: its rules, set-up and moves, as JSON. docs/formats.md has the format."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import TypedDict, TypeVar

from bullscows.errors import Unreadable
from bullscows.game.game import Game, replay
from bullscows.game.modes import SETUPS
from bullscows.game.moves import MOVE_NAMES, MOVES
from bullscows.game.slots import rules_name, rules_named
from bullscows.saves import version1
from bullscows.saves.fields import Json, conforming, read_json, refused_as, version_of, write_json
from bullscows.saves.values import from_json, to_json

T = TypeVar("T")

VERSION = 3


class _Save(TypedDict):
    id: str
    rules: str
    setup: Json
    moves: list[Json]


def save_game(game: Game, *, behind: bool = False) -> str:
    """`behind` marks one that waits for the other game in its slot, even if that is older."""
    return write_json(game_to_json(game) | ({"behind": True} if behind else {}))


def is_behind(save: str) -> bool:
    return conforming(read_json(save), Json).get("behind") is True


# A round brings one text twice: as it is stored, and as the tab last showed it.
@lru_cache(maxsize=1)
def load_game(save: str) -> Game:
    """Raises Unreadable, with the code "damaged" or "newer"."""
    with refused_as("damaged"):
        return game_from_json(read_json(save))


def game_to_json(game: Game) -> Json:
    return {
        "version": VERSION,
        "id": game.id,
        "rules": rules_name(game.rules),
        "setup": {"mode": game.setup.mode, **to_json(game.setup)},
        "moves": [{"move": MOVE_NAMES[type(move)], **to_json(move)} for move in game.moves],
    }


def game_from_json(document: object) -> Game:
    # Version 2 needs no upgrade: version 3 has the same shape, and only allows more.
    if version_of(document, VERSION) == 1:
        document = version1.upgrade_game(document)
    save = conforming(document, _Save)
    if not re.fullmatch("[0-9a-z]{10}", save["id"]):
        raise Unreadable("bad_field", field="id")
    setup = _read_tagged(save["setup"], "mode", SETUPS)
    moves = (_read_tagged(move, "move", MOVES) for move in save["moves"])
    return replay(save["id"], rules_named(save["rules"]), setup, moves)


def _read_tagged(raw: Json, tag: str, kinds: Mapping[str, type[T]]) -> T:
    """A set-up or a move, whose field `tag` names its kind.

    A later release may add kinds without a new version, so an unknown one counts as newer.
    """
    name = conforming(raw.get(tag), str)
    if name not in kinds:
        raise Unreadable("newer")
    return from_json(kinds[name], {key: value for key, value in raw.items() if key != tag})
