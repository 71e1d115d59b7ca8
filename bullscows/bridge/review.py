"""The review of a finished game. It comes in steps, so that a guess never waits long behind it."""

from functools import lru_cache
from itertools import islice
from typing import NotRequired, TypedDict

from bullscows.analysis import hindsight
from bullscows.analysis.review import ReviewRow, judged
from bullscows.analysis.takeaway import ReviewSummary, summary_of
from bullscows.bridge.contract import Context, Stored
from bullscows.bridge.view import View, view_of
from bullscows.coach.worked import Worked, worked_solution
from bullscows.core.rules import Misfit, RowView, misfit_of, row_view
from bullscows.core.sets import candidates
from bullscows.game.dealer import Dealer
from bullscows.game.game import Game, replay
from bullscows.game.setups import Practice
from bullscows.progress.sides import Side, SideName, side_of, sound_rows
from bullscows.saves.entries import Changes
from bullscows.saves.history import History
from bullscows.saves.parking import Parking
from bullscows.saves.records import read_record

_FEW = 12


class Reviewed(TypedDict):
    record: str
    side: SideName


class ReviewRequest(Reviewed):
    #: How many rows to have judged by the end of this step.
    resume: NotRequired[int]


class ReviewedFrom(Reviewed):
    #: How many rows come before.
    start: int


class PlayOn(ReviewedFrom, Stored):
    pass


class Judged(TypedDict):
    rows: list[ReviewRow]
    summary: ReviewSummary
    #: The numbers possible after each of Master's guesses. Empty on Master's own side.
    master: list[int]


class ReviewPage(TypedDict, total=False):
    view: View
    #: The last step has one of these: for a puzzle, its facts in the order that they can be found.
    solution: list[Worked]
    judged: Judged
    resume: int


class Hindsight(TypedDict):
    """A position, and the guess that was made in it if there was one."""

    #: Those before it.
    rows: list[RowView]
    misfit: Misfit | None
    #: The last is the one that matters here. The others lead up to it.
    facts: list[Worked]
    #: The numbers that were possible, if they were few.
    left: list[str]


class Dealt(TypedDict):
    changes: Changes


def review(request: ReviewRequest, context: Context) -> ReviewPage:
    game = _game_in(request["record"])
    if "resume" not in request:
        return {"view": view_of(game), "resume": 1}
    if game.setup.given:
        return {"solution": worked_solution(game.rules, game.rows)}
    side = side_of(game, request["side"])
    count = min(max(request["resume"], 1), len(side.rows))
    # The first rows cost the most, and what they cost is remembered. So each step takes twice as
    # many as the one before.
    rows = list(islice(judged(game.rules, side.rows, side.stakes), count))
    if count < len(side.rows):
        return {"resume": 2 * count}
    return {"judged": {"rows": rows, "summary": summary_of(rows), "master": _master_counts(side)}}


def _master_counts(side: Side) -> list[int]:
    """If Master played in this game, it is compared by what it did there."""
    rules, computer = side.game.rules, side.game.seats[-1]
    if computer.level == "master" and (played := sound_rows(computer)):
        return [] if side.is_computer else hindsight.counts(rules, played)
    return hindsight.counts(rules, hindsight.master_line(rules, side.secret)) if side.secret else []


def review_position(request: ReviewedFrom, context: Context) -> Hindsight:
    side, start = _side_in(request), request["start"]
    rules, earlier = side.game.rules, side.rows_before(start)
    guess = side.rows[start][0] if start < len(side.rows) else None
    informative = hindsight.informative_rows(rules, earlier)
    facts = hindsight.up_to_leading_fact(rules, informative, guess)
    numbers, left = [earlier.index(row) for row in informative], candidates(rules, informative)
    return {
        "rows": list(map(row_view, earlier)),
        "misfit": misfit_of(guess, earlier) if guess else None,
        "facts": [_renumbered(proof, numbers) for proof in facts],
        "left": list(left) if len(left) <= _FEW else [],
    }


def _renumbered(proof: Worked, rows: list[int]) -> Worked:
    """A proof from some rows, for a sheet that shows them all."""
    steps = [
        step | {"spots": [spot | {"row": rows[spot["row"]]} for spot in step["spots"]]}
        for step in proof["steps"]
    ]
    return proof | {"rows": [rows[row] for row in proof["rows"]], "steps": steps}


def play_on(request: PlayOn, context: Context) -> Dealt:
    """Park a practice game that starts from a position, in place of any earlier one."""
    side, dealer = _side_in(request), Dealer(context.entropy, context.today)
    rules, rows = side.game.rules, side.rows_before(request["start"])
    setup = Practice(dealer.number(rules, rows), tuple(guess for guess, _ in rows))
    game = replay(dealer.id(), rules, setup)
    parking = Parking(game.slot, request["entries"], History({}))
    return {"changes": parking.changes_to_keep([game])}


def _side_in(request: Reviewed) -> Side:
    return side_of(_game_in(request["record"]), request["side"])


@lru_cache(maxsize=1)
def _game_in(record: str) -> Game:
    """Every step of a review needs it, and a long game is slow to replay."""
    return read_record(record)
