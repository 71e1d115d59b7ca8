"""What the board draws. It holds no hidden secret until the game has ended."""

from typing import TYPE_CHECKING, Literal, TypedDict

from bullscows.analysis import Grade
from bullscows.core.notes import SIGNS, Mark
from bullscows.core.rules import Misfit, RowView, Rules, misfit_of, row_view
from bullscows.core.sets import candidates
from bullscows.game.codes import Invitation, write_code
from bullscows.game.game import Game, Phase
from bullscows.game.moves import GiveUp, Help, Late
from bullscows.game.score import Versus, versus
from bullscows.game.seats import Seat
from bullscows.game.setups import Duel, Mode, Outcome
from bullscows.saves.records import write_record
from bullscows.strategy.levels import Level

if TYPE_CHECKING:  # The coach loads on first use.
    from bullscows.coach.hints import Learned

CommandName = Literal[
    "start",
    "random",
    "guess",
    "mark",
    "give_up",
    "new",
    "rematch",
    "hint",
    "reveal",
    "suggest",
    "check",
]

_MARKS = {sign: mark for mark, sign in SIGNS.items()}
_COMMANDS: dict[Phase, list[CommandName]] = {
    "setup": ["start", "random"],
    "play": ["guess", "mark", "give_up"],
    "over": [],
}


class RulesView(TypedDict):
    digits: int
    zero_may_lead: bool
    symbols: str
    repeats: bool


class Attempt(TypedDict):
    """An answer to a puzzle."""

    answer: str
    misfit: Misfit | None


class Opponent(TypedDict):
    level: Level | None
    #: The player's own secret, unless a person is hunting it.
    target: str | None
    rows: list[RowView]
    #: How many numbers fit its rows.
    left: int


class Rival(TypedDict):
    guesses: int
    assisted: bool


class Ending(TypedDict):
    outcome: Outcome
    secret: str
    gave_up: bool
    found: bool
    #: How the player did against the friend who sent the challenge.
    versus: Versus | None
    record: str | None
    #: A challenge with this secret, and the player's result as the one to beat.
    code: str


class Hand(TypedDict):
    """What belongs to one seat."""

    sent: list[str]
    notes: list[Mark]
    places: list[list[Mark]]


class DuelView(TypedDict):
    """The view's rows are always player 1's, and its hand is that of the player in turn."""

    names: list[str]
    turn: Literal[0, 1]
    starter: Literal[0, 1]
    #: Player 1's wins, player 2's, and draws, with this game once it is over.
    score: list[int]
    last_try: bool
    #: For the board to take up as soon as a guess is sent.
    resting: Hand


class View(Hand):
    id: str
    mode: Mode
    rules: RulesView
    phase: Phase
    allowed: list[CommandName]
    untouched: bool
    #: Whether the rows are given, so that what is sent becomes an attempt and gets no clue.
    puzzle: bool
    grade: Grade | None
    rows: list[RowView]
    attempts: list[Attempt]
    opponent: Opponent | None
    duel: DuelView | None
    #: What hints have shown so far.
    learned: list["Learned"]
    #: How many numbers fit, if that aid is on.
    left: int | None
    assisted: bool
    day: str | None
    late: bool
    rival: Rival | None
    ending: Ending | None


def view_of(game: Game, *, with_count: bool = False) -> View:
    setup, player, rows = game.setup, game.player, game.rows
    answers = player.guesses if setup.given else ()
    rival = setup.rival
    return {
        "id": game.id,
        "mode": setup.mode,
        "rules": rules_view(game.rules),
        "phase": game.phase,
        "allowed": allowed(game),
        "untouched": not game.moves,
        **_hand(game.seats[game.turn]),
        "puzzle": bool(setup.given),
        "grade": setup.grade,
        "rows": list(map(row_view, rows)),
        "attempts": [{"answer": answer, "misfit": misfit_of(answer, rows)} for answer in answers],
        "opponent": _opponent(game, game.opponent) if game.opponent else None,
        "duel": _duel(game, setup) if isinstance(setup, Duel) else None,
        "left": len(candidates(game.rules, rows)) if with_count else None,
        "learned": _learned(game),
        "assisted": game.has(Help),
        "day": setup.day.isoformat() if setup.day else None,
        "late": game.has(Late),
        "rival": {"guesses": rival.guesses, "assisted": rival.assisted} if rival else None,
        "ending": _ending(game, game.outcome) if game.outcome else None,
    }


def allowed(game: Game) -> list[CommandName]:
    commands = _COMMANDS[game.phase].copy()
    if game.phase == "over" and isinstance(game.setup, Duel):
        commands.append("rematch")
    if game.phase == "play" and game.setup.coached:
        commands += ["check", "hint", "reveal"]
        if not game.setup.given:
            commands.append("suggest")
    return commands if game.setup.played_once or not game.setup.counts else [*commands, "new"]


def rules_view(rules: Rules) -> RulesView:
    return {
        "digits": rules.digits,
        "zero_may_lead": rules.zero_may_lead,
        "symbols": rules.symbols,
        "repeats": rules.repeats,
    }


def _hand(seat: Seat) -> Hand:
    places = [_marks(place) for place in seat.notes.places]
    return {"sent": list(seat.guesses), "notes": _marks(seat.notes.plain), "places": places}


def _duel(game: Game, setup: Duel) -> DuelView:
    resting = game.seats[1 - game.turn]
    return {
        "names": list(setup.names),
        "turn": 1 if game.turn else 0,
        "starter": 1 if setup.starter else 0,
        "score": list(setup.score.after(game.outcome)),
        "last_try": resting.found and not game.outcome,
        "resting": _hand(resting),
    }


def _learned(game: Game) -> list["Learned"]:
    if not (game.told and "hint" in allowed(game)):
        return []
    from bullscows import coach

    return coach.learned(game.rules, game.rows, game.told)


def _opponent(game: Game, seat: Seat) -> Opponent:
    target = seat.target if seat.level or game.outcome else None
    rows = seat.rows
    left = len(candidates(game.rules, rows)) if rows else game.rules.size
    return {"level": seat.level, "target": target, "rows": list(map(row_view, rows)), "left": left}


def _ending(game: Game, outcome: Outcome) -> Ending:
    secret, rival = game.player.target or "", game.setup.rival
    return {
        "outcome": outcome,
        "secret": secret,
        "code": write_code(Invitation(game.rules, secret, game.setup.given, game.result)),
        "gave_up": game.has(GiveUp),
        "found": game.player.found,
        "versus": versus(game.result.guesses, rival.guesses) if rival else None,
        "record": write_record(game) if game.belongs_in_history else None,
    }


def _marks(signs: str) -> list[Mark]:
    return [_MARKS[sign] for sign in signs]
