"""Puzzles to print."""

from typing import TypedDict

from bullscows import coach
from bullscows.analysis import Grade
from bullscows.bridge.contract import Context
from bullscows.coach.hints import Proof
from bullscows.core.rules import RowView, row_view
from bullscows.game.codes import Invitation, write_code
from bullscows.game.dealer import Dealer
from bullscows.game.game import deal


class PuzzleRequest(TypedDict):
    rules: str
    grade: Grade


class PrintedPuzzle(TypedDict):
    rows: list[RowView]
    code: str
    answer: str
    solution: list[Proof]


def puzzle_to_print(request: PuzzleRequest, context: Context) -> PrintedPuzzle:
    game = deal(
        f"puzzle-{request['rules']}", Dealer(context.entropy, context.today, request["grade"])
    )
    rules, setup = game.rules, game.setup
    return {
        "rows": list(map(row_view, game.rows)),
        "code": write_code(Invitation(rules, setup.secret, setup.given)),
        "answer": setup.secret,
        "solution": coach.solution(rules, game.rows),
    }
