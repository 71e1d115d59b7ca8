"""Deduction puzzles: rows that leave exactly one number, and of which none can be dropped."""

from functools import reduce
from operator import and_

from bullscows.analysis import Grade
from bullscows.coach.arguments import Line
from bullscows.coach.facts import Known
from bullscows.coach.reasoning import arguments
from bullscows.core.dice import Dice
from bullscows.core.rules import Row, Rows, Rules, score
from bullscows.core.sets import universe

# Fewer rows than this happen, but make a poor puzzle.
_FEWEST_ROWS = 3


def make_puzzle(rules: Rules, grade: Grade, seed: int) -> tuple[Row, ...]:
    """A puzzle of that grade. No row is the answer itself."""
    dice = Dice(seed)
    while True:
        secret = dice.pick(universe(rules).numbers)
        rows = _without_spares(_rows_that_pin(rules, secret, dice))
        if len(rows) >= _FEWEST_ROWS and grade_of(rules, rows) == grade:
            return rows


def grade_of(rules: Rules, rows: Rows) -> Grade:
    """How far the coach's worded arguments get.

    Easy: those about one or two rows at a time find the number. Medium: with three rows at once
    they find its digits, short of a choice between two at most. Hard: they stall before that.
    """
    lines = [Line.of(position, row) for position, row in enumerate(rows)]
    known = _argued(lines, rules, Known.from_rules(rules), most_rows=2)
    if known.at.bit_count() == rules.digits:
        return "easy"
    undecided = _argued(lines, rules, known, most_rows=3).undecided
    return "medium" if undecided.bit_count() <= 2 else "hard"


def _argued(lines: list[Line], rules: Rules, known: Known, most_rows: int) -> Known:
    citing = 0
    while citing <= most_rows and known.at.bit_count() < rules.digits:
        learned = known
        for argument in arguments(lines, rules.digits, known, citing):
            learned = learned.learn(argument.fact)
        citing = citing + 1 if learned == known else 0
        known = learned
    return known


def _rows_that_pin(rules: Rules, secret: str, dice: Dice) -> dict[Row, int]:
    """Random rows, until only `secret` fits them all; each with the numbers that fit it."""
    index = universe(rules)
    rows, left = {}, index.everyone
    while left.bit_count() > 1:
        guess = dice.pick(index.numbers)
        row = guess, score(secret, guess)
        fitting = index.fitting([row])
        if guess != secret and left & fitting != left:
            rows[row] = fitting
            left &= fitting
    return rows


def _without_spares(rows: dict[Row, int]) -> tuple[Row, ...]:
    kept = dict(rows)
    for row in rows:
        others = [fitting for other, fitting in kept.items() if other != row]
        if others and reduce(and_, others).bit_count() == 1:
            del kept[row]
    return tuple(kept)
