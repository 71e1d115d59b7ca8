"""The review of a finished game, in steps, so that a guess never waits long behind it."""

from itertools import islice
from typing import Literal, NamedTuple, TypedDict

from bullscows.analysis import hindsight
from bullscows.analysis.moments import ReviewSummary, summary
from bullscows.analysis.review import ReviewRow, Stakes, judged
from bullscows.bridge.contract import Context, Stored
from bullscows.bridge.view import View, view_of
from bullscows.coach.hints import Hint
from bullscows.core.rules import Misfit, Rows, RowView, misfit_of, row_view
from bullscows.core.sets import candidates
from bullscows.errors import Unreadable
from bullscows.game.dealer import Dealer
from bullscows.game.game import Game, replay
from bullscows.game.moves import GiveUp
from bullscows.game.setups import Practice
from bullscows.saves.entries import Changes
from bullscows.saves.history import History
from bullscows.saves.parking import Parking
from bullscows.saves.records import read_record

#: The first seat and the second, which in a duel is a person's.
Side = Literal["player", "computer"]

_FEW = 12


class Recorded(TypedDict):
    record: str


class Reviewed(Recorded):
    side: Side


class ReviewedFrom(Reviewed):
    #: How many rows come before.
    start: int


class PlayOn(ReviewedFrom, Stored):
    pass


class ReviewRows(TypedDict):
    #: Empty after the last.
    rows: list[ReviewRow]


class Overview(TypedDict):
    summary: ReviewSummary
    #: The numbers possible after each of Master's guesses. Empty on Master's own side.
    master: list[int]


class Hindsight(TypedDict):
    """A position, and the guess that was made in it if there was one."""

    #: The rows that had told something. `misfit` and `steps` count in these.
    rows: list[RowView]
    misfit: Misfit | None
    steps: list[Hint]
    #: The step to show before the others are unfolded.
    lead: int
    #: The numbers that were possible, if they were few.
    left: list[str]
    master: list[RowView]


class Solution(TypedDict):
    steps: list[Hint]


class Dealt(TypedDict):
    changes: Changes


class _Hunt(NamedTuple):
    """One side of a game."""

    game: Game
    side: Side
    secret: str
    rows: Rows

    @property
    def ending(self) -> Stakes:
        game, opponent = self.game, self.game.opponent
        if opponent is None or game.has(GiveUp):
            return "open"
        own, other = game.seats[:: -1 if self.side == "computer" else 1]
        if (own is opponent) != opponent.starts:  # It guesses second.
            return "must_hit" if other.found else "last"
        # Its rows were in view. Easy forgets clues, so it may miss even the only number left.
        sure = other.level != "easy" and len(candidates(game.rules, other.rows[:-1])) == 1
        return "must_hit" if sure and other.found else "last"

    @property
    def master_s_rows(self) -> Rows:
        """If Master played in this game, its own line is the only one to show."""
        opponent = self.game.opponent
        return opponent.rows if opponent and opponent.level == "master" else ()

    def before(self, start: int) -> Rows:
        """The rows of a position in which the secret was still hidden."""
        if not 0 <= start <= len(self.rows) - (self.rows[-1][0] == self.secret):
            raise Unreadable("bad_field", field="start")
        return self.rows[:start]


def review_game(request: Recorded, context: Context) -> View:
    return view_of(read_record(request["record"]))


def review_rows(request: ReviewedFrom, context: Context) -> ReviewRows:
    """The first rows cost the most, so each step takes as many as came before it."""
    hunt = _hunt(request)
    start = min(max(request["start"], 0), len(hunt.rows))
    rows = judged(hunt.game.rules, hunt.rows, hunt.ending)
    return {"rows": list(islice(rows, start, max(1, 2 * start)))}


def review_summary(request: Reviewed, context: Context) -> Overview:
    hunt = _hunt(request)
    rules = hunt.game.rules
    line = hunt.master_s_rows or hindsight.master_line(rules, hunt.secret)
    is_master = hunt.master_s_rows and hunt.side == "computer"
    return {
        "summary": summary(rules, hunt.rows, hunt.ending),
        "master": [] if is_master else hindsight.counts(rules, line),
    }


def review_position(request: ReviewedFrom, context: Context) -> Hindsight:
    hunt, start = _hunt(request), request["start"]
    rules, earlier = hunt.game.rules, hunt.before(start)
    guess = hunt.rows[start][0] if start < len(hunt.rows) else None
    rows = hindsight.telling(rules, earlier)
    steps, left = hindsight.deductions(rules, rows), candidates(rules, rows)
    second_master = hunt.master_s_rows and (hunt.side == "computer" or not rows)
    line = [] if second_master else hindsight.master_line(rules, hunt.secret, earlier)
    return {
        "rows": list(map(row_view, rows)),
        "misfit": misfit_of(guess, rows) if guess else None,
        "steps": steps,
        "lead": hindsight.leading_step(rules, rows, steps, guess),
        "left": list(left) if len(left) <= _FEW else [],
        "master": list(map(row_view, line)),
    }


def worked_solution(request: Recorded, context: Context) -> Solution:
    game = read_record(request["record"])
    if not game.setup.given:
        raise Unreadable("nothing_to_review")
    return {"steps": hindsight.deductions(game.rules, game.rows)}


def play_on(request: PlayOn, context: Context) -> Dealt:
    """Park a practice game that starts from a position, in place of any earlier one."""
    hunt, dealer = _hunt(request), Dealer(context.entropy, context.today)
    rules, rows = hunt.game.rules, hunt.before(request["start"])
    setup = Practice(dealer.number(rules, rows), tuple(guess for guess, _ in rows))
    game = replay(dealer.id(), rules, setup)
    parking = Parking(game.slot, request["entries"], History({}))
    return {"changes": parking.holding([game])}


def _hunt(request: Reviewed) -> _Hunt:
    game = read_record(request["record"])
    seat = game.player if request["side"] == "player" else game.opponent
    if game.setup.given or not (seat and seat.target and seat.guesses):
        raise Unreadable("nothing_to_review")
    return _Hunt(game, request["side"], seat.target, seat.rows)
