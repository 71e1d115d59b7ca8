"""Puzzles to print."""

from typing import TypedDict

from bullscows import coach
from bullscows.analysis import Grade
from bullscows.analysis.puzzles import grade_of, make_puzzle
from bullscows.bridge.contract import Context
from bullscows.coach.arguments import Technique
from bullscows.coach.hints import Proof
from bullscows.core.dice import Dice
from bullscows.core.rules import RowView, Rules, row_view
from bullscows.core.sets import candidates
from bullscows.game.codes import Invitation, write_code
from bullscows.game.slots import rules_named

#: Common enough in puzzles to be asked for under nearly any of the board's rules.
PRINTED_TECHNIQUES: tuple[Technique, ...] = (
    "leftover",
    "add",
    "compare",
    "places",
    "suppose",
    "chain",
)
#: Harder puzzles take longer to make.
_EXAMPLES_TRIED: dict[Grade, int] = {"easy": 30, "medium": 8, "hard": 6}


class PuzzleRequest(TypedDict):
    rules: str
    grade: Grade
    #: If one is asked for, its own grade replaces `grade`.
    technique: Technique | None


class PrintedPuzzle(TypedDict):
    rows: list[RowView]
    code: str
    answer: str
    solution: list[Proof]


def puzzle_to_print(request: PuzzleRequest, context: Context) -> PrintedPuzzle:
    technique, seed = request["technique"], Dice(context.entropy).below(2**32)
    grade = grade_of(technique) if technique else request["grade"]
    return _printed(rules_named(request["rules"]), grade, seed, technique)


def example_to_print(request: PuzzleRequest, context: Context) -> PrintedPuzzle:
    """The shortest of a few. It is an easy one, unless the sheet is about a harder technique."""
    rules, technique = rules_named(request["rules"]), request["technique"]
    dice = Dice(context.entropy)
    grade = grade_of(technique or "clue")
    made = (
        _printed(rules, grade, dice.below(2**32), technique) for _ in range(_EXAMPLES_TRIED[grade])
    )
    return min(made, key=lambda each: sum(len(proof["steps"]) for proof in each["solution"]))


def _printed(rules: Rules, grade: Grade, seed: int, technique: Technique | None) -> PrintedPuzzle:
    rows = make_puzzle(rules, grade, seed, technique)
    (secret,) = candidates(rules, rows)
    return {
        "rows": list(map(row_view, rows)),
        "code": write_code(Invitation(rules, secret, tuple(guess for guess, _ in rows))),
        "answer": secret,
        "solution": coach.solution(rules, rows),
    }
