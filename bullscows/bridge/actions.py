"""What the player asks of a game, turned into moves."""

from typing import TYPE_CHECKING, Literal, TypedDict

from bullscows.bridge.view import allowed
from bullscows.core.notes import Marking
from bullscows.core.rules import Misfit, misfit_of
from bullscows.errors import IllegalAction
from bullscows.game.dealer import Dealer
from bullscows.game.game import Game, apply, deal, replay, with_reply
from bullscows.game.moves import GiveUp, Guess, Help, Hide, Late, Note
from bullscows.game.setups import Duel
from bullscows.game.slots import day_named
from bullscows.strategy.levels import Level

if TYPE_CHECKING:  # The coach loads on first use.
    from bullscows.coach.hints import Hint
    from bullscows.coach.suggestions import Suggestion


class NumberCommand(TypedDict):
    type: Literal["guess", "check"]
    number: str


class StartCommand(TypedDict):
    type: Literal["start"]
    number: str
    level: Level
    #: For a duel.
    names: list[str]


class MarkCommand(TypedDict):
    type: Literal["mark"]
    marks: list[Marking]


class RevealCommand(TypedDict):
    """The player has asked for the conclusion of the hint with this key."""

    type: Literal["reveal"]
    key: str


class PlainCommand(TypedDict):
    type: Literal["random", "give_up", "new", "rematch", "hint", "suggest"]


Command = NumberCommand | StartCommand | MarkCommand | RevealCommand | PlainCommand


class Action(TypedDict):
    """A command, with what the player saw and when. It may be carried out much later, or twice."""

    command: Command
    #: None if the game was not on the board yet.
    game: str | None
    seat: Literal[0, 1]
    round: int
    at: int
    day: str


class Reply(TypedDict, total=False):
    """What an action has to say beyond the view."""

    number: str
    hint: "Hint"
    suggestion: "Suggestion"
    misfit: Misfit | None


def carry_out(game: Game, action: Action, dealer: Dealer) -> tuple[Game, Reply]:
    """Raises if the action is not allowed, or was meant for another position."""
    command = action["command"]
    if _is_done(game, action):
        return game, {}
    _check_position(game, action)
    if command["type"] == "random":
        return game, {"number": dealer.number(game.rules)}
    if command["type"] == "new":
        return deal(game.slot, dealer), {}
    if isinstance(game.setup, Duel):
        if command["type"] == "rematch":
            return replay(dealer.id(), game.rules, game.setup.rematch(game.outcome)), {}
        if command["type"] == "start" and not game.moves:
            game = replay(game.id, game.rules, game.setup.named(command["names"]))

    begins = not game.moves and command["type"] != "hint"
    if begins and game.setup.day and game.setup.day < day_named(action["day"]):
        game = apply(game, Late(game.stamp(action["at"])))
    at = game.stamp(action["at"])
    if command["type"] == "start":
        level = command["level"] if game.setup.has_computer else None
        return apply(game, Hide(at, game.rules.parse(command["number"]), level)), {}
    if command["type"] == "guess":
        return with_reply(apply(game, Guess(at, game.rules.parse(command["number"])))), {}
    if command["type"] == "mark":
        for mark in command["marks"]:
            note = Note(game.stamp(at), mark["digit"], mark["mark"], mark["place"], action["seat"])
            game = apply(game, note)
        return game, {}
    if command["type"] == "give_up":
        return apply(game, GiveUp(at)), {}
    if command["type"] == "check":
        misfit = misfit_of(game.rules.parse(command["number"]), game.rows)
        return helped(game, at) if game.rows else game, {"misfit": misfit}
    if command["type"] == "reveal":
        return helped(game, at, command["key"]), {}
    return _coached(game, command["type"], at)


def helped(game: Game, now: int, key: str = "") -> Game:
    """Note that the player has seen the hint with this key, or some aid."""
    is_news = key not in game.told if key else not game.has(Help)
    return apply(game, Help(game.stamp(now), key)) if is_news else game


def _coached(game: Game, kind: str, at: int) -> tuple[Game, Reply]:
    from bullscows import coach

    if kind == "suggest":
        return helped(game, at), {"suggestion": coach.suggestion(game.rules, game.rows)}
    notes = game.player.notes
    hint = coach.hint(game.rules, game.rows, notes.plain, notes.places, game.told)
    # A proof is used up only once it is revealed. Before the first clue, no hint is any help.
    key = hint["key"] if hint["kind"] == "nudge" else ""
    return helped(game, at, key) if game.rows else game, {"hint": hint}


def _is_done(game: Game, action: Action) -> bool:
    """Whether it is delivered twice, as after a reload in mid-round."""
    command, turn = action["command"], max(action["round"], 0)
    own, other = (game.seats[0], game.seats[-1])[:: -1 if action["seat"] else 1]
    if command["type"] == "guess" and _is_for(game, action):
        return own.guesses[turn : turn + 1] == (command["number"],)
    if command["type"] == "start" and game.opponent:
        return other.target == command["number"]
    return False


def _is_for(game: Game, action: Action) -> bool:
    return action["game"] in (None, game.id) or game.setup.played_once


def _check_position(game: Game, action: Action) -> None:
    kind, unseen = action["command"]["type"], action["game"] is None
    if not _is_for(game, action):
        raise IllegalAction("stale")
    if kind not in allowed(game):
        phases = {"setup": "not_started", "play": "already_started", "over": "game_over"}
        raise IllegalAction(phases[game.phase])
    if unseen and kind in ("guess", "check") and game.setup.given:
        raise IllegalAction("unseen_puzzle")
    # Nobody throws away guesses that they have not seen, or guesses on a board that has moved on.
    minds_round = kind in ("give_up", "new") or (kind == "guess" and not unseen)
    seen = action["seat"], action["round"]
    here = game.turn, len(game.seats[game.turn].guesses)
    if (minds_round or kind == "start") and not game.outcome and seen != here:
        raise IllegalAction("stale")
