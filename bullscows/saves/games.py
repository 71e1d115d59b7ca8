"""The save of one game: its rules, set-up and moves, as JSON. docs/saves.md has the format."""

import re
from collections.abc import Mapping
from typing import TypeVar

from bullscows.errors import Unreadable
from bullscows.game.game import Game, replay
from bullscows.game.modes import SETUPS
from bullscows.game.moves import MOVE_NAMES, MOVES
from bullscows.game.slots import rules_name, rules_named
from bullscows.saves import version1, version2
from bullscows.saves.fields import Fields, Json, read_json, refused_as, write_json
from bullscows.saves.values import from_json, to_json

T = TypeVar("T")

VERSION = 3


def save_game(game: Game, *, behind: bool = False) -> str:
    """`behind` marks one that waits for the other game in its slot, even if that is older."""
    return write_json(game_to_json(game) | ({"behind": True} if behind else {}))


def is_behind(save: str) -> bool:
    return Fields(read_json(save)).raw.get("behind") is True


def load_game(save: str) -> Game:
    """Raises Unreadable, with the code "damaged" or "newer"."""
    with refused_as("damaged"):
        return game_from_json(Fields(read_json(save)))


def game_to_json(game: Game) -> Json:
    return {
        "version": VERSION,
        "id": game.id,
        "rules": rules_name(game.rules),
        "setup": {"mode": game.setup.mode, **to_json(game.setup)},
        "moves": [{"move": MOVE_NAMES[type(move)], **to_json(move)} for move in game.moves],
    }


def game_from_json(save: Fields) -> Game:
    for upgrade in (version1.upgrade_game, version2.upgrade_game)[save.version(VERSION) - 1 :]:
        save = Fields(upgrade(save))
    if not re.fullmatch("[0-9a-z]{10}", game_id := save.get("id", str)):
        raise Unreadable("bad_field", field="id")
    setup = _read(save.get("setup", dict), "mode", SETUPS)
    played = (_read(move, "move", MOVES) for move in save.get("moves", list))
    return replay(game_id, rules_named(save.get("rules", str)), setup, played)


def _read(raw: object, tag: str, kinds: Mapping[str, type[T]]) -> T:
    """A later release may add modes and moves without a new version."""
    fields = Fields(raw)
    if (name := fields.get(tag, str)) not in kinds:
        raise Unreadable("newer")
    return from_json(kinds[name], {key: value for key, value in fields.raw.items() if key != tag})
