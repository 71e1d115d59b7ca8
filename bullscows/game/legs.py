"""A match's parts: rounds, each of which has two legs, one game by each friend."""

from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest
from typing import NamedTuple

from bullscows.core.rules import Rules
from bullscows.game.codes import MOST_GUESSES, Result
from bullscows.game.game import Game, replay
from bullscows.game.moves import GiveUp, Guess, Help, Move
from bullscows.game.score import NIL, Score, Versus, versus
from bullscows.game.setups import Challenge

#: A longer leg travels as its result alone, so that a letter fits in any link.
MOST_CARRIED = 60


class Leg(NamedTuple):
    """One friend's try at a secret, or a secret that is waiting for them."""

    round: int
    #: Whether it is the try of whoever holds this value, or their friend's.
    mine: bool
    secret: str
    given: tuple[str, ...] = ()
    #: Drawn with the secret, so that one which comes up twice is two games. 0 in released codes.
    key: int = 0
    result: Result | None = None
    #: Empty where only the result is known.
    guesses: tuple[str, ...] = ()

    @property
    def task(self) -> "Leg":
        """What all reports of one leg have in common."""
        return Leg(self.round, self.mine, self.secret, self.given, self.key)

    @property
    def opposite(self) -> "Leg":
        return self._replace(mine=not self.mine)

    def played_as(self, game: Game) -> "Leg":
        guesses = game.player.guesses
        result = game.result._replace(guesses=min(game.result.guesses, MOST_GUESSES))
        return self._replace(result=result, guesses=guesses if len(guesses) <= MOST_CARRIED else ())

    def game(self, rules: Rules) -> Game:
        """Played again, for its clues and its review. Raises if it could not have been played."""
        moves: list[Move] = [Help(0)] if self.result and self.result.assisted else []
        moves += [Guess(0, guess) for guess in self.guesses]
        moves += [GiveUp(0)] * (self.secret not in self.guesses)
        return replay("0" * 10, rules, Challenge(self.secret, self.given), moves)


class Round(NamedTuple):
    """A leg by each of the two, for the same secret or for each other's."""

    number: int
    mine: Leg | None
    theirs: Leg | None

    @property
    def legs(self) -> list[Leg]:
        return [leg for leg in (self.mine, self.theirs) if leg]

    @property
    def is_even(self) -> bool:
        return bool(self.mine and self.theirs and self.mine.task == self.theirs.opposite.task)

    @property
    def versus(self) -> Versus | None:
        counts = [leg.result.guesses for leg in self.legs if leg.result]
        return versus(*counts) if len(counts) == 2 else None


def rounds_of(legs: Iterable[Leg]) -> list[Round]:
    """The earliest first. Neither the order of the legs matters, nor whose view they take."""
    by_task = {leg.task: leg for leg in legs}
    by_round = groupby(sorted(by_task), key=lambda task: task.round)
    return [
        Round(number, mine and by_task[mine], theirs and by_task[theirs])
        for number, tasks in by_round
        for mine, theirs in _pairs(list(tasks))
    ]


def _pairs(tasks: list[Leg]) -> Iterator[tuple[Leg | None, Leg | None]]:
    """Letters that have crossed may give several rounds one number."""
    yield from ((task, task.opposite) for task in tasks if task.mine and task.opposite in tasks)
    single = [task for task in tasks if task.opposite not in tasks]
    # Tries at a puzzle are no match for guesses.
    yield from ((task, None) if task.mine else (None, task) for task in single if task.given)
    sides = ([t for t in single if t.mine == mine and not t.given] for mine in (True, False))
    yield from zip_longest(*sides)


def score_of(rounds: Iterable[Round], earlier: Score = NIL) -> Score:
    results = [each.versus for each in rounds]
    won, lost, draw = earlier
    return Score(
        won + results.count("ahead"), lost + results.count("behind"), draw + results.count("tie")
    )
