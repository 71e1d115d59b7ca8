"""What new games are made from. Chance comes from the caller, so one request deals one game."""

from datetime import date
from typing import NamedTuple

from bullscows.analysis import Grade
from bullscows.core.dice import Dice
from bullscows.core.rules import Rows, Rules
from bullscows.core.sets import candidates, universe
from bullscows.strategy.levels import Level

_ID_ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyz"
_ID_LENGTH = 10


def new_id(dice: Dice) -> str:
    return "".join(dice.pick(_ID_ALPHABET) for _ in range(_ID_LENGTH))


class Dealer(NamedTuple):
    #: 192 random bits. Each use has its own 64, so neither id nor seed tells of the secret.
    bits: int
    today: date
    grade: Grade = "medium"
    level: Level = "medium"

    def id(self) -> str:
        return new_id(Dice(self.bits >> 128))

    def seed(self) -> int:
        return Dice(self.bits >> 64).below(2**32)

    def number(self, rules: Rules, fitting: Rows = ()) -> str:
        numbers = candidates(rules, fitting) if fitting else universe(rules).numbers
        return Dice(self.bits).pick(numbers)

    def puzzle(self, rules: Rules) -> tuple[str, tuple[str, ...]]:
        """Its answer and its given guesses."""
        from bullscows.analysis.puzzles import make_puzzle  # Loaded on first use.

        rows = make_puzzle(rules, self.grade, self.seed())
        return candidates(rules, rows)[0], tuple(guess for guess, _ in rows)
