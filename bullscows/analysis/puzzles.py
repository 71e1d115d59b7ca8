"""Deduction puzzles: rows that leave exactly one number, and of which none can be dropped."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import and_

from bullscows.analysis import GRADES, Grade
from bullscows.coach.arguments import Technique
from bullscows.coach.position import Position
from bullscows.core.dice import Dice
from bullscows.core.rules import Row, Rows, Rules, clue_for
from bullscows.core.sets import universe

# Fewer rows than this happen, but make a poor puzzle.
_FEWEST_ROWS = 3
# A hard step that comes later finds most of the puzzle done.
_TRIALS_BEFORE_HARD = 1
# There may be no sly row left to draw.
_MOST_SLY_DRAWS = 200
#: Every other technique is easy.
_GRADE_OF: dict[Technique, Grade] = {"suppose": "medium", "chain": "hard", "cases": "hard"}


def make_puzzle(rules: Rules, grade: Grade, seed: int) -> tuple[Row, ...]:
    """A puzzle of that grade, every step of which the coach can argue. No row is the answer."""
    dice = Dice(seed)
    while True:
        secret = dice.pick(universe(rules).numbers)
        rows = _without_spares(_rows_that_pin(rules, secret, dice, sly=grade == "hard"))
        if len(rows) >= _FEWEST_ROWS and _suits(_step_grades(rules, rows), grade):
            return rows


def _step_grades(rules: Rules, rows: Rows) -> Iterator[Grade | None]:
    """The grade of each hint in turn. None where no argument leads on towards the answer."""
    for technique, fact, _ in Position(rules, rows).arguments():
        stuck = technique == "none" or fact.kind == "count"
        yield None if stuck else _GRADE_OF.get(technique, "easy")


def _suits(steps: Iterable[Grade | None], grade: Grade) -> bool:
    """Whether the hardest step has that grade. In a hard puzzle, such a step must come early."""
    allowed = GRADES[: GRADES.index(grade) + 1]
    seen: Counter[Grade | None] = Counter()
    for step in steps:
        seen[step] += 1
        late = grade == "hard" and not seen["hard"] and seen["medium"] > _TRIALS_BEFORE_HARD
        if late or step not in allowed:
            return False
    return seen[grade] > 0


def _rows_that_pin(rules: Rules, secret: str, dice: Dice, sly: bool) -> dict[Row, int]:
    """Random rows, until only `secret` fits them all; each with the numbers that fit it."""
    index = universe(rules)
    rows: dict[Row, int] = {}
    left, draws = index.everyone, 0
    while left.bit_count() > 1:
        guess, draws = dice.pick(index.numbers), draws + 1
        row = guess, clue_for(secret, guess)
        if sly and draws < _MOST_SLY_DRAWS and not _is_sly(row, rows):
            continue
        fitting = index.fitting([row])
        if guess != secret and left & fitting != left:
            rows[row] = fitting
            left &= fitting
    return rows


def _is_sly(row: Row, others: Iterable[Row]) -> bool:
    """A row that tells little alone or beside another, so that a hard puzzle is more likely."""
    guess, clue = row
    length, digits = len(guess), set(guess)
    if not clue.minus or (clue.plus != 1 and clue.total != length // 2):
        return False
    for other, other_clue in others:
        shared, excess = len(digits.intersection(other)), clue.total + other_clue.total - length
        compares = abs(clue.total - other_clue.total) == length - shared
        adds_up = excess in (shared, 2 * length - shared - 10) and 2 * length - shared < 10
        if compares or adds_up:
            return False
    return True


def _without_spares(rows: dict[Row, int]) -> tuple[Row, ...]:
    kept = dict(rows)
    for row in rows:
        others = [fitting for other, fitting in kept.items() if other != row]
        if others and reduce(and_, others).bit_count() == 1:
            del kept[row]
    return tuple(kept)
