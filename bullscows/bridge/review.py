"""The review of a finished game, in steps, so that a guess never waits long behind it."""

from itertools import islice
from typing import Literal, NamedTuple, TypedDict

from bullscows import coach
from bullscows.analysis import hindsight
from bullscows.analysis.review import ReviewRow, Stakes, judged
from bullscows.analysis.takeaway import ReviewSummary, summary
from bullscows.bridge.contract import Context, Stored
from bullscows.bridge.view import View, view_of
from bullscows.coach.hints import Proof
from bullscows.core.rules import Misfit, Rows, RowView, misfit_of, row_view
from bullscows.core.sets import candidates
from bullscows.errors import Unreadable
from bullscows.game.dealer import Dealer
from bullscows.game.game import Game, replay
from bullscows.game.moves import GiveUp
from bullscows.game.seats import Seat
from bullscows.game.setups import Practice
from bullscows.saves.entries import Changes
from bullscows.saves.history import History
from bullscows.saves.parking import Parking
from bullscows.saves.records import read_record
from bullscows.strategy.levels import is_sure_to_hit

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

    #: Those before it.
    rows: list[RowView]
    misfit: Misfit | None
    proof: Proof | None
    #: The numbers that were possible, if they were few.
    left: list[str]


class Solution(TypedDict):
    steps: list[Proof]


class Dealt(TypedDict):
    changes: Changes


class Hunted(NamedTuple):
    """One side of a game."""

    game: Game
    side: Side
    #: None if it stayed in the player's head.
    secret: str | None
    rows: Rows

    @property
    def ending(self) -> Stakes:
        game, opponent = self.game, self.game.opponent
        if opponent is None or game.has(GiveUp):
            return "open"
        own, other = game.seats[:: -1 if self.side == "computer" else 1]
        if (own is opponent) != opponent.starts:  # It guesses second.
            return "must_hit" if other.found else "last"
        # Its rows were in view.
        sure = is_sure_to_hit(game.rules, other.level, other.rows[:-1])
        return "must_hit" if sure and other.found else "last"

    @property
    def master_s_rows(self) -> Rows:
        """If Master played in this game, its own line is the only one to show."""
        last = self.game.seats[-1]
        return _sound_rows(last) if last.level == "master" else ()

    @property
    def is_computer_s(self) -> bool:
        return self.side == "computer" or self.game.player.level is not None

    def before(self, start: int) -> Rows:
        """The rows of a position in which the secret was still hidden."""
        if not 0 <= start <= len(self.rows) - (self.rows[-1][0] == self.secret):
            raise Unreadable("bad_field", field="start")
        return self.rows[:start]


def review_game(request: Recorded, context: Context) -> View:
    return view_of(read_record(request["record"]))


def review_rows(request: ReviewedFrom, context: Context) -> ReviewRows:
    """The first rows cost the most, so each step takes as many as came before it."""
    hunt = hunt_of(request)
    start = min(max(request["start"], 0), len(hunt.rows))
    rows = judged(hunt.game.rules, hunt.rows, hunt.ending)
    return {"rows": list(islice(rows, start, max(1, 2 * start)))}


def review_summary(request: Reviewed, context: Context) -> Overview:
    hunt = hunt_of(request)
    rules = hunt.game.rules
    line = hunt.master_s_rows or (hindsight.master_line(rules, hunt.secret) if hunt.secret else ())
    is_master = hunt.master_s_rows and hunt.is_computer_s
    return {
        "summary": summary(rules, hunt.rows, hunt.ending),
        "master": [] if is_master or not line else hindsight.counts(rules, line),
    }


def review_position(request: ReviewedFrom, context: Context) -> Hindsight:
    hunt, start = hunt_of(request), request["start"]
    rules, earlier = hunt.game.rules, hunt.before(start)
    guess = hunt.rows[start][0] if start < len(hunt.rows) else None
    telling = hindsight.informative_rows(rules, earlier)
    proof, left = hindsight.leading_proof(rules, telling, guess), candidates(rules, telling)
    return {
        "rows": list(map(row_view, earlier)),
        "misfit": misfit_of(guess, earlier) if guess else None,
        "proof": proof and _renumbered(proof, [earlier.index(row) for row in telling]),
        "left": list(left) if len(left) <= _FEW else [],
    }


def _renumbered(proof: Proof, rows: list[int]) -> Proof:
    """A proof from some rows, for a sheet that shows them all."""
    steps = [
        step | {"spots": [spot | {"row": rows[spot["row"]]} for spot in step["spots"]]}
        for step in proof["steps"]
    ]
    return proof | {"rows": [rows[row] for row in proof["rows"]], "steps": steps}


def worked_solution(request: Recorded, context: Context) -> Solution:
    game = read_record(request["record"])
    if not game.setup.given:
        raise Unreadable("nothing_to_review")
    return {"steps": coach.solution(game.rules, game.rows)}


def play_on(request: PlayOn, context: Context) -> Dealt:
    """Park a practice game that starts from a position, in place of any earlier one."""
    hunt, dealer = hunt_of(request), Dealer(context.entropy, context.today)
    rules, rows = hunt.game.rules, hunt.before(request["start"])
    setup = Practice(dealer.number(rules, rows), tuple(guess for guess, _ in rows))
    game = replay(dealer.id(), rules, setup)
    parking = Parking(game.slot, request["entries"], History({}))
    return {"changes": parking.changes_to_keep([game])}


def hunt_of(request: Reviewed) -> Hunted:
    game = read_record(request["record"])
    seat = game.player if request["side"] == "player" else game.opponent
    if game.setup.given or not (seat and _sound_rows(seat)):
        raise Unreadable("nothing_to_review")
    return Hunted(game, request["side"], seat.secret, _sound_rows(seat))


def _sound_rows(seat: Seat) -> Rows:
    """Without a last clue that left no number."""
    return seat.rows[:-1] if seat.stuck else seat.rows
