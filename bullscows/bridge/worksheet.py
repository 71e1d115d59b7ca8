"""A sheet of puzzles to print. They are made one at a time, since each takes a while."""

from typing import NotRequired, TypedDict

from bullscows import coach
from bullscows.analysis import Grade
from bullscows.analysis.puzzles import grade_of, make_puzzle
from bullscows.bridge.contract import Context
from bullscows.coach.arguments import Technique
from bullscows.coach.facts import FactView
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
_EXAMPLES_TRIED: dict[Grade, int] = {"easy": 12, "medium": 5, "hard": 3}
_FACTS_ARGUED = 3


class WorksheetRequest(TypedDict):
    rules: str
    grade: Grade
    #: If one is asked for, its own grade replaces `grade`.
    technique: Technique | None
    count: int
    #: How many puzzles are made already.
    resume: NotRequired[int]


class PrintedPuzzle(TypedDict):
    rows: list[RowView]
    code: str
    answer: str
    solution: list[Proof]


class Example(TypedDict):
    """How a puzzle's solution begins: some facts without their reasons, and then some with them."""

    rows: list[RowView]
    stated: list[FactView]
    argued: list[Proof]
    answer: str


class WorksheetPage(TypedDict, total=False):
    example: Example
    puzzles: list[PrintedPuzzle]
    resume: int


def worksheet(request: WorksheetRequest, context: Context) -> WorksheetPage:
    technique, dice = request["technique"], Dice(context.entropy)
    rules = rules_named(request["rules"])
    if "resume" not in request:
        return {"example": _example(rules, technique, dice), "resume": 0}
    if request["resume"] >= request["count"]:
        return {}
    grade = grade_of(technique) if technique else request["grade"]
    puzzle = _printed(rules, grade, dice.below(2**32), technique)
    return {"puzzles": [puzzle], "resume": request["resume"] + 1}


def _example(rules: Rules, technique: Technique | None, dice: Dice) -> Example:
    """The shortest of a few. It is an easy one, unless the sheet is about a harder technique."""
    grade = grade_of(technique or "clue")
    made = (
        _printed(rules, grade, dice.below(2**32), technique) for _ in range(_EXAMPLES_TRIED[grade])
    )
    return min((_begun(puzzle, technique) for puzzle in made), key=_length)


def _begun(puzzle: PrintedPuzzle, technique: Technique | None) -> Example:
    """A whole solution would fill the page. This stops once it has shown the sheet's technique."""
    proofs = puzzle["solution"]
    start = next((i for i, proof in enumerate(proofs) if proof["technique"] == technique), 0)
    return {
        "rows": puzzle["rows"],
        "stated": [proof["fact"] for proof in proofs[:start] if proof["fact"]],
        "argued": proofs[start : start + (1 if technique else _FACTS_ARGUED)],
        "answer": puzzle["answer"],
    }


def _length(example: Example) -> int:
    steps = sum(len(proof["steps"]) for proof in example["argued"])
    return len(example["rows"]) + len(example["stated"]) + 2 * steps


def _printed(rules: Rules, grade: Grade, seed: int, technique: Technique | None) -> PrintedPuzzle:
    rows = make_puzzle(rules, grade, seed, technique)
    (secret,) = candidates(rules, rows)
    return {
        "rows": list(map(row_view, rows)),
        "code": write_code(Invitation(rules, secret, tuple(guess for guess, _ in rows))),
        "answer": secret,
        "solution": coach.solution(rules, rows),
    }
