"""Deduction puzzles: rows that leave exactly one number, and of which none can be dropped."""

from bullscows.coach.arguments import Line
from bullscows.coach.facts import Known
from bullscows.coach.reasoning import arguments
from bullscows.dice import Dice
from bullscows.rules import History, Row, Rules, score
from bullscows.sets import universe

GRADES = ("easy", "medium", "hard")

# Fewer rows than this happen, but make a poor puzzle.
_FEWEST_ROWS = 3


def make_puzzle(rules: Rules, grade: str, seed: int) -> tuple[Row, ...]:
    """A puzzle of that grade. No row is the answer itself."""
    dice = Dice(seed)
    while True:
        secret = dice.pick(universe(rules).numbers)
        rows = _without_spares(rules, _rows_that_pin(rules, secret, dice))
        if len(rows) >= _FEWEST_ROWS and grade_of(rules, rows) == grade:
            return rows


def grade_of(rules: Rules, rows: History) -> str:
    """How far the coach's worded arguments get.

    Easy: those about one or two rows at a time find the number. Medium: it takes three rows at
    once, or trying out orders of the known digits. Hard: they stall before the digits are known.
    """
    lines = [Line.of(position, row) for position, row in enumerate(rows)]
    known = _argued(lines, rules, Known.from_rules(rules), most_rows=2)
    if known.at.bit_count() == rules.digits:
        return "easy"
    return "hard" if _argued(lines, rules, known, most_rows=3).undecided else "medium"


def _argued(lines: list[Line], rules: Rules, known: Known, most_rows: int) -> Known:
    citing = 0
    while citing <= most_rows:
        learned = known
        for argument in arguments(lines, rules.digits, known, citing):
            learned = learned.learn(argument.fact)
        citing = citing + 1 if learned == known else 0
        known = learned
    return known


def _rows_that_pin(rules: Rules, secret: str, dice: Dice) -> list[Row]:
    index = universe(rules)
    rows, left = [], index.everyone
    while left.bit_count() > 1:
        guess = dice.pick(index.numbers)
        row = guess, score(secret, guess)
        if guess != secret and (fewer := left & index.fitting([row])) != left:
            rows.append(row)
            left = fewer
    return rows


def _without_spares(rules: Rules, rows: list[Row]) -> tuple[Row, ...]:
    kept = tuple(rows)
    for row in rows:
        others = tuple(other for other in kept if other != row)
        if universe(rules).fitting(others).bit_count() == 1:
            kept = others
    return kept
