"""What the board draws. It holds no hidden secret until the game has ended."""

from typing import TYPE_CHECKING, Literal, TypedDict

from bullscows.analysis import Grade
from bullscows.bridge.captions import Caption, Invitation, captions_of, invitation_of
from bullscows.bridge.controls import Controls, allowed, controls_of
from bullscows.bridge.ending import Ending, ending_of
from bullscows.bridge.rivals import Rival, rival_of
from bullscows.bridge.scoring import Scoring, scoring_view
from bullscows.core.notes import SIGNS, Mark
from bullscows.core.rules import Misfit, RowView, Rules, misfit_of, row_view
from bullscows.core.sets import candidates
from bullscows.game.declaration import Mode
from bullscows.game.game import Game
from bullscows.game.lesson_setup import Lesson
from bullscows.game.moves import Help, Late
from bullscows.game.path_setups import LESSON_STOPS
from bullscows.game.seats import Seat, turn_of
from bullscows.game.setups import Duel, Practice, Solo
from bullscows.game.stars import stars_for
from bullscows.strategy.levels import Level

if TYPE_CHECKING:  # The coach loads on first use.
    from bullscows.bridge.lessons import LessonView
    from bullscows.coach.hints import Learned

_MARKS = {sign: mark for mark, sign in SIGNS.items()}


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
    #: The player's own secret, unless a person is looking for it.
    target: str | None
    rows: list[RowView]


class FriendResult(TypedDict):
    guesses: int
    assisted: bool


class Hand(TypedDict):
    """What belongs to one person."""

    sent: list[str]
    notes: list[Mark]
    places: list[list[Mark]]


class DuelView(TypedDict):
    """The view's rows are always player 1's, and its notes those of the player in turn."""

    names: list[str]
    turn: Literal[0, 1]
    starter: Literal[0, 1]
    #: Player 1's wins, player 2's, and draws, with this game once it is over.
    score: list[int]
    last_try: bool
    #: The other player's, who keeps the device for a while after a guess.
    resting: Hand


class RoomView(TypedDict):
    word: str
    number: int


class View(Hand, Controls):
    """Its hand is that of the person in turn."""

    id: str
    mode: Mode
    rules: RulesView
    #: How many numbers they allow.
    size: int
    #: Whether they come with the game, and so say nothing of what the player likes to play.
    has_own_rules: bool
    #: Whether the sheet's heading says what kind of game this is.
    is_named: bool
    #: How many secrets and guesses have been entered. Unlike `duel.turn`, it is not a seat.
    turn: int
    untouched: bool
    invitation: Invitation | None
    captions: list[Caption]
    #: Whether it is reached only through the menu, which the player is told on leaving it.
    is_kept_in_menu: bool
    #: Whether the rows are given, so that what is sent becomes an attempt and gets no clue.
    puzzle: bool
    grade: Grade | None
    rows: list[RowView]
    #: The clue that a person got last.
    latest: RowView | None
    attempts: list[Attempt]
    opponent: Opponent | None
    rival: Rival | None
    duel: DuelView | None
    scoring: Scoring | None
    room: RoomView | None
    lesson: "LessonView | None"
    #: What hints have shown so far.
    learned: list["Learned"]
    #: How many numbers fit, if that aid is on.
    left: int | None
    #: When the aids that are switched on apply.
    aids: Literal["now", "next_game", "never"]
    assisted: bool
    day: str | None
    late: bool
    #: Its number on the path.
    stop: int | None
    #: The guesses that earn three stars, where a line on the sheet shows them.
    star_line: int | None
    #: What a hit above that line would earn now, which help has lowered.
    stars_at_line: int
    #: How the friend who sent the secret did at it.
    friend: FriendResult | None
    ending: Ending | None


def view_of(game: Game, *, aided: bool = True, with_count: bool = False) -> View:
    setup, player, rows = game.setup, game.player, game.rows
    answers = player.guesses if setup.given else ()
    friend = setup.rival
    return {
        "id": game.id,
        "mode": setup.mode,
        "rules": rules_view(game.rules),
        "size": game.rules.size,
        "has_own_rules": setup.group == "path" or setup.length is not None,
        "is_named": type(setup) is not Solo,
        "turn": len(game.entered),
        "untouched": not game.moves,
        "invitation": invitation_of(game),
        "captions": captions_of(game),
        "is_kept_in_menu": isinstance(setup, Practice) and not game.outcome,
        **controls_of(game),
        **_hand(game.seats[game.turn]),
        "puzzle": bool(setup.given),
        "grade": setup.grade,
        "rows": list(map(row_view, rows)),
        "latest": _latest(game),
        "attempts": [{"answer": answer, "misfit": misfit_of(answer, rows)} for answer in answers],
        "opponent": _opponent(game, game.opponent) if game.opponent else None,
        "rival": rival_of(game),
        "duel": _duel(game, setup) if isinstance(setup, Duel) else None,
        "scoring": scoring_view(game),
        "room": {"word": setup.word, "number": setup.key} if setup.word and setup.key else None,
        "lesson": _lesson(game),
        "left": len(candidates(game.rules, rows)) if with_count else None,
        "learned": _learned(game),
        "aids": "never" if "check" not in setup.commands else "now" if aided else "next_game",
        "assisted": game.has(Help),
        "day": setup.day.isoformat() if setup.day else None,
        "late": game.has(Late),
        "stop": setup.stop or LESSON_STOPS.get(setup.topic),
        "star_line": setup.star_line(game.rules),
        "stars_at_line": stars_for(mistakes=game.has(Help)),
        "friend": {"guesses": friend.guesses, "assisted": friend.assisted} if friend else None,
        "ending": ending_of(game, game.outcome) if game.outcome else None,
    }


def rules_view(rules: Rules) -> RulesView:
    return {
        "digits": rules.digits,
        "zero_may_lead": rules.zero_may_lead,
        "symbols": rules.symbols,
        "repeats": rules.repeats,
    }


def _latest(game: Game) -> RowView | None:
    seat = game.seats[turn_of(game.seats) - 1]
    rows = game.rows if seat.level or seat is game.player else seat.rows
    return row_view(rows[-1]) if rows else None


def _duel(game: Game, setup: Duel) -> DuelView:
    return {
        "names": list(setup.names),
        "turn": 1 if game.turn else 0,
        "starter": 1 if setup.starter else 0,
        "score": list(game.score),
        "last_try": game.seats[1 - game.turn].found and not game.outcome,
        "resting": _hand(game.seats[1 - game.turn]),
    }


def _hand(seat: Seat) -> Hand:
    places = list(map(_marks, seat.notes.places))
    return {"sent": list(seat.played), "notes": _marks(seat.notes.plain), "places": places}


def _lesson(game: Game) -> "LessonView | None":
    if not isinstance(game.setup, Lesson):
        return None
    from bullscows.bridge.lessons import lesson_view

    return lesson_view(game, game.setup)


def _learned(game: Game) -> list["Learned"]:
    if not (game.seen_hints and "hint" in allowed(game)):
        return []
    from bullscows import coach

    return coach.learned(game.rules, game.rows, game.seen_hints)


def _opponent(game: Game, seat: Seat) -> Opponent:
    target = seat.secret if seat.level or game.outcome else None
    return {"level": seat.level, "target": target, "rows": list(map(row_view, seat.rows))}


def _marks(signs: str) -> list[Mark]:
    return [_MARKS[sign] for sign in signs]
