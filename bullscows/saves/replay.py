"""Whether a game that came from outside could have been played under the rules."""

from bullscows.core.notes import SIGNS, UNMARKED
from bullscows.core.rules import Rules
from bullscows.errors import Unreadable
from bullscows.game.challenge import check_puzzle
from bullscows.game.deal import ID_ALPHABET, ID_LENGTH, SEED_LIMIT
from bullscows.game.game import Game
from bullscows.strategy.levels import LEVELS

#: Some time in the year 5000, well inside what JavaScript's Date can show.
TIME_LIMIT = 10**14


def replayed(game: Game) -> Game:
    """Return `game`, or raise the first rule it breaks.

    The computer's guesses need only be legal, so a later, different player can carry on.
    """
    _require(len(game.id) == ID_LENGTH and not game.id.strip(ID_ALPHABET), "id")
    _check_mode(game)
    _check_side(game.rules, game.secret, game.guesses)
    if game.own_secret is not None:
        _check_side(game.rules, game.own_secret, game.replies)
        _require(len(game.replies) == len(game.guesses), "replies")
    if game.given:
        _check_side(game.rules, game.secret, game.given)
        check_puzzle(game.secret, game.given)
    _require(not (game.gave_up and (game.found or game.own_secret in game.replies)), "gave_up")
    _require(0 <= game.ended < (TIME_LIMIT if game.outcome else 1), "ended")
    _require(len(game.notes.places) == game.rules.digits, "places")
    signs = "".join(SIGNS.values())
    for row in (game.notes.plain, *game.notes.places):
        _require(len(row) == len(UNMARKED) and not row.strip(signs), "notes")
    return game


def _check_mode(game: Game) -> None:
    mode, racing = game.mode, game.own_secret is not None
    _require(mode == "race" or not racing, "own_secret")
    _require(racing or not game.replies, "replies")
    _require(mode != "race" or racing or not (game.guesses or game.gave_up), "guesses")
    _require(game.level in LEVELS if racing or mode == "puzzle" else game.level is None, "level")
    _require(mode != "puzzle" or game.level != "master", "level")
    _require(0 <= game.seed < SEED_LIMIT, "seed")
    _require(mode == "challenge" or bool(game.given) == (mode == "puzzle"), "given")
    _require((game.day is not None) == (mode == "daily"), "day")
    _require(mode == "daily" or not game.late, "late")
    rival = game.rival
    _require(rival is None or (mode == "challenge" and 0 <= rival.guesses < 255), "rival")


def _check_side(rules: Rules, secret: str, guesses: tuple[str, ...]) -> None:
    _require(all(rules.parse(number) == number for number in (secret, *guesses)), "numbers")
    _require(len(set(guesses)) == len(guesses) and secret not in guesses[:-1], "guesses")


def _require(holds: bool, field: str) -> None:
    if not holds:
        raise Unreadable("bad_field", field=field)
