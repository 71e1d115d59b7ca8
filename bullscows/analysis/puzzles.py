"""Deduction puzzles: rows that leave exactly one number, and of which none can be dropped."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import tee
from operator import and_

from bullscows.analysis import GRADES, Grade
from bullscows.coach.arguments import Technique
from bullscows.coach.explainer import Explainer
from bullscows.coach.facts import digit_set
from bullscows.coach.known import Known
from bullscows.coach.proofs import fitting_row
from bullscows.core.dice import Dice
from bullscows.core.rules import DIGITS, Clue, Row, Rows, Rules, clue_for
from bullscows.core.sets import universe
from bullscows.errors import IllegalAction

# Fewer rows than this happen, but make a poor puzzle.
_FEWEST_ROWS = 3
# A hard puzzle may have this many medium steps before a hard one. After more, little is left.
_TRIALS_BEFORE_HARD = 1
# After this many draws any row is taken, since there may be no weak one left.
_MOST_WEAK_DRAWS = 200
# With this many symbols or fewer, weak rows are rare, so the test for one is looser.
_FEW_SYMBOLS = 6
# The board's rules need about ten. With only a handful of numbers, there may be no such puzzle.
_MOST_ATTEMPTS = 500
#: Every other technique is easy.
_GRADE_OF: dict[Technique, Grade] = {"suppose": "medium", "chain": "hard", "cases": "hard"}


def grade_of(technique: Technique) -> Grade:
    return _GRADE_OF.get(technique, "easy")


def make_puzzle(
    rules: Rules, grade: Grade, seed: int, needing: Technique | None = None
) -> tuple[Row, ...]:
    """A puzzle of that grade, every step of which the coach can argue. No row is the answer.

    Its solution uses the technique `needing`. Raises IllegalAction if the rules leave too few
    numbers for one.
    """
    dice = Dice(seed)
    for _ in range(_MOST_ATTEMPTS):
        secret = dice.pick(universe(rules).numbers)
        rows = _without_spares(_rows_leaving_only(rules, secret, dice, prefer_weak=grade == "hard"))
        graded, used = tee(_techniques(rules, rows))
        grades = (technique and grade_of(technique) for technique in graded)
        is_right = len(rows) >= _FEWEST_ROWS and _has_grade(grades, grade)
        if is_right and (needing is None or needing in used):
            return rows
    raise IllegalAction("bad_puzzle")


def _techniques(rules: Rules, rows: Rows) -> Iterator[Technique | None]:
    """The technique of each hint in turn. It ends with None if the coach gets stuck."""
    explainer, known = Explainer(rules, rows), Known.from_rules(rules)
    while facts := explainer.new_facts(known):
        if not (argument := explainer.argue(known, facts)):
            yield None
            return
        yield argument.technique
        known = known.learn(argument.fact, explainer.pool)


def _has_grade(steps: Iterable[Grade | None], grade: Grade) -> bool:
    """Whether the hardest step has that grade. In a hard puzzle, such a step must come early."""
    allowed = GRADES[: GRADES.index(grade) + 1]
    seen: Counter[Grade | None] = Counter()
    for step in steps:
        seen[step] += 1
        late = grade == "hard" and not seen["hard"] and seen["medium"] > _TRIALS_BEFORE_HARD
        if late or step not in allowed:
            return False
    return seen[grade] > 0


def _rows_leaving_only(rules: Rules, secret: str, dice: Dice, prefer_weak: bool) -> dict[Row, int]:
    """Random rows, until only `secret` fits them all; each with the numbers that fit it."""
    index = universe(rules)
    rows: dict[Row, int] = {}
    left, secret_alone, draws = index.everyone, index.matching(secret), 0
    while left != secret_alone:
        guess, draws = dice.pick(index.numbers), draws + 1
        row = guess, clue_for(secret, guess)
        if prefer_weak and draws < _MOST_WEAK_DRAWS and not _is_weak_row(rules, row, rows):
            continue
        fitting = fitting_row(rules, row)
        if guess != secret and left & fitting != left:
            rows[row] = fitting
            left &= fitting
    return rows


def _is_weak_row(rules: Rules, row: Row, others: Iterable[Row]) -> bool:
    """Whether it proves little, alone or with one of `others`. Such rows make hard puzzles."""
    guess, clue = row
    if not _is_weak_clue(rules, clue):
        return False
    length, symbols, digits = rules.digits, len(rules.symbols), digit_set(guess)
    for other, other_clue in others:
        shared = (digits & digit_set(other)).bit_count()
        excess, unseen = clue.total + other_clue.total - length, symbols - 2 * length + shared
        if symbols <= _FEW_SYMBOLS and length in (3, shared):
            continue
        compares = abs(clue.total - other_clue.total) == length - shared
        adds_up = excess == shared if rules.repeats else unseen > 0 and excess in (shared, -unseen)
        if compares or adds_up:
            return False
    return True


def _is_weak_clue(rules: Rules, clue: Clue) -> bool:
    """Whether it has a minus, few pluses and a middling total. The limits were found by trial."""
    length, symbols = rules.digits, len(rules.symbols)
    if rules.repeats and length == 5:
        return clue in ((0, 2), (0, 3))
    if rules.repeats:
        totals = [length // 2]
    elif rules.symbols == DIGITS:
        return clue.minus > 0 and (clue.plus == 1 or clue.total == length // 2)
    else:
        mean = max(length // 2, length * length // symbols)
        totals = [mean] if symbols > _FEW_SYMBOLS else [mean, min(mean + 1, length - 1)]
    return clue.minus > 0 and clue.plus <= 1 and clue.total in totals


def _without_spares(rows: dict[Row, int]) -> tuple[Row, ...]:
    kept = dict(rows)
    for row in rows:
        others = [fitting for other, fitting in kept.items() if other != row]
        if others and reduce(and_, others).bit_count() == 1:
            del kept[row]
    return tuple(kept)
