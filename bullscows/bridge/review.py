"""The review of a finished game, in steps, so that a guess never waits long behind it."""

from itertools import islice
from typing import Literal, TypedDict

from bullscows.analysis import review
from bullscows.bridge.contract import Context
from bullscows.bridge.view import View, view_of
from bullscows.core.rules import Rows, Rules
from bullscows.errors import Unreadable
from bullscows.saves.records import read_record

Side = Literal["player", "computer"]


class Recorded(TypedDict):
    record: str


class Reviewed(Recorded):
    side: Side


class ReviewedFrom(Reviewed):
    start: int


class ReviewRows(TypedDict):
    #: Empty after the last.
    rows: list[review.ReviewRow]


class Overview(TypedDict):
    summary: review.ReviewSummary
    master: list[int]


def review_game(request: Recorded, context: Context) -> View:
    return view_of(read_record(request["record"]))


def review_rows(request: ReviewedFrom, context: Context) -> ReviewRows:
    """The first rows cost the most, so each step takes as many as came before it."""
    rules, _, rows = _side(request)
    start = min(max(request["start"], 0), len(rows))
    return {"rows": list(islice(review.judged(rules, rows), start, max(1, 2 * start)))}


def review_summary(request: Reviewed, context: Context) -> Overview:
    rules, secret, rows = _side(request)
    return {"summary": review.summary(rules, rows), "master": review.master_line(rules, secret)}


def _side(request: Reviewed) -> tuple[Rules, str, Rows]:
    """The number that one side hunted, and its rows."""
    game = read_record(request["record"])
    seat = game.player if request["side"] == "player" else game.opponent
    if game.setup.given or not (seat and seat.target and seat.guesses):
        raise Unreadable("nothing_to_review")
    return game.rules, seat.target, seat.rows
