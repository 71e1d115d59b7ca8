"""New games. Their chance comes from the caller, so the same request deals the same game."""

from dataclasses import dataclass, replace
from datetime import date

from bullscows.core.dice import Dice
from bullscows.core.notes import Notes
from bullscows.core.rules import Rules
from bullscows.core.sets import candidates, universe
from bullscows.errors import IllegalAction
from bullscows.game.challenge import Challenge, write_code
from bullscows.game.daily import daily_secret
from bullscows.game.game import Game

ID_ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyz"
ID_LENGTH = 10
SEED_LIMIT = 2**32


@dataclass(frozen=True)
class Entropy:
    """192 random bits. Each use has its own 64, so neither id nor seed tells of the secret."""

    bits: int

    def id(self) -> str:
        dice = Dice(self.bits >> 128)
        return "".join(dice.pick(ID_ALPHABET) for _ in range(ID_LENGTH))

    def seed(self) -> int:
        return Dice(self.bits >> 64).below(SEED_LIMIT)

    def number(self, rules: Rules) -> str:
        return Dice(self.bits).pick(universe(rules).numbers)


def deal(mode: str, rules: Rules, entropy: Entropy, grade: str) -> Game:
    """A Solo game, a race, or a puzzle of that grade."""
    if mode == "puzzle":
        return _deal_puzzle(rules, entropy, grade)
    if mode not in ("solo", "race"):
        raise IllegalAction("only_one_game")
    game = _blank(mode, entropy.number(rules), entropy)
    return replace(game, seed=entropy.seed()) if mode == "race" else game


def deal_daily(rules: Rules, day: date, today: date, entropy: Entropy) -> Game:
    if day > today:
        raise IllegalAction("future_day")
    return replace(_blank("daily", daily_secret(rules, day), entropy), day=day, late=day < today)


def deal_challenge(challenge: Challenge, entropy: Entropy) -> Game:
    game = _blank("challenge", challenge.secret, entropy)
    return replace(game, given=challenge.given, rival=challenge.rival)


def slot_of(game: Game) -> str:
    """Where a game is parked. Games that do not share a slot never displace each other."""
    if game.mode == "challenge":
        return f"challenge-{write_code(Challenge(game.secret, game.given, game.rival))}"
    return f"{game.mode}-{game.rules.digits}" + (f"-{game.day}" if game.day else "")


def _deal_puzzle(rules: Rules, entropy: Entropy, grade: str) -> Game:
    from bullscows.analysis.puzzles import GRADES, make_puzzle  # Loaded on first use.

    if grade not in GRADES:
        raise IllegalAction("bad_level")
    rows = make_puzzle(rules, grade, entropy.seed())
    game = _blank("puzzle", candidates(rules, rows)[0], entropy)
    return replace(game, level=grade, given=tuple(guess for guess, _ in rows))


def _blank(mode: str, secret: str, entropy: Entropy) -> Game:
    return Game(entropy.id(), mode, secret, Notes.empty(len(secret)))
