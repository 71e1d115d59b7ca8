"""The save of one game: a versioned JSON log. docs/saves.md has the format."""

from bullscows.core.notes import Notes
from bullscows.game.game import MODES, Game, Result
from bullscows.saves.fields import Fields, Json, read_json, refused_as, write_json
from bullscows.saves.replay import replayed

VERSION = 1


def save_game(game: Game) -> str:
    return write_json(game_to_json(game))


def load_game(save: str) -> Game:
    """Raises Unreadable, with the code "damaged" or "newer"."""
    with refused_as("damaged"):
        return game_from_json(Fields(read_json(save)))


def game_to_json(game: Game) -> Json:
    optional = {
        "level": game.level,
        "seed": game.seed,
        "own_secret": game.own_secret,
        "replies": game.replies,
        "given": game.given,
        "day": game.day and game.day.isoformat(),
        "late": game.late,
        "rival": game.rival and game.rival._asdict(),
        "assisted": game.assisted,
        "told": game.told,
        "gave_up": game.gave_up,
        "ended": game.ended,
    }
    return {
        "version": VERSION,
        "id": game.id,
        "mode": game.mode,
        "secret": game.secret,
        "guesses": game.guesses,
        "notes": game.notes.plain,
        "places": game.notes.places,
    } | {name: value for name, value in optional.items() if value}


def game_from_json(save: Fields) -> Game:
    save.check_version(VERSION)
    save.get("guesses", list)
    rival = Fields(save.raw["rival"]) if "rival" in save.raw else None
    game = Game(
        id=save.get("id", str),
        mode=save.within("mode", str, MODES),
        secret=save.get("secret", str),
        guesses=save.each("guesses", str),
        notes=Notes(save.get("notes", str), save.each("places", str)),
        level=save.maybe("level", str),
        seed=save.get("seed", int, 0),
        own_secret=save.maybe("own_secret", str),
        replies=save.each("replies", str),
        given=save.each("given", str),
        day=save.day("day") if "day" in save.raw else None,
        late=save.get("late", bool, False),
        rival=Result(rival.get("guesses", int), rival.get("assisted", bool)) if rival else None,
        assisted=save.get("assisted", bool, False),
        told=save.each("told", str),
        gave_up=save.get("gave_up", bool, False),
        ended=save.get("ended", int, 0),
    )
    return replayed(game)
