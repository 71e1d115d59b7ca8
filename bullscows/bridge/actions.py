"""What the player asks of a game, turned into moves."""

from datetime import date
from typing import TYPE_CHECKING, Literal, TypedDict

from bullscows.bridge.controls import Due, allowed, due_in
from bullscows.core.notes import Marking
from bullscows.core.rules import Misfit, RowView, misfit_of
from bullscows.errors import IllegalAction
from bullscows.game.dealer import Dealer
from bullscows.game.game import Game, apply, deal, replay, with_reply
from bullscows.game.moves import (
    Answer,
    Begin,
    GiveUp,
    Guess,
    HandIn,
    Help,
    Hide,
    Late,
    Note,
    Standing,
    TakeBack,
    Tell,
)
from bullscows.game.slots import day_named
from bullscows.progress.path_final import tallies
from bullscows.progress.path_standing import by_stop
from bullscows.progress.races import FIRST_LEVEL, last_level
from bullscows.saves.history import History
from bullscows.strategy.levels import Level

if TYPE_CHECKING:  # The coach loads on first use.
    from bullscows.coach.hints import Hint
    from bullscows.coach.suggestions import Suggestion


class EnterCommand(TypedDict):
    """A number from the keypad. It becomes what is due: a secret, a guess, a lesson's answer."""

    type: Literal["enter"]
    number: str
    #: What is chosen on the board, in case this starts a race or a game for two.
    level: Level | None
    names: list[str]


class CheckCommand(TypedDict):
    """Whether a number that is typed, but not yet entered, fits the clues."""

    type: Literal["check"]
    number: str


class MarkCommand(TypedDict):
    type: Literal["mark"]
    marks: list[Marking]


class RevealCommand(TypedDict):
    """The player has asked for the argument of the hint with this key, or for it again."""

    type: Literal["reveal", "explain"]
    key: str


class AnswerCommand(RowView):
    type: Literal["answer"]


class TakeBackCommand(TypedDict):
    type: Literal["take_back"]
    kept: int


class ChooseCommand(TypedDict):
    type: Literal["choose"]
    choice: str


class PlainCommand(TypedDict):
    type: Literal["random", "give_up", "new", "rematch", "next", "hint", "prove", "suggest", "mend"]


Command = (
    EnterCommand
    | CheckCommand
    | MarkCommand
    | RevealCommand
    | AnswerCommand
    | TakeBackCommand
    | ChooseCommand
    | PlainCommand
)


class Action(TypedDict):
    """A command, with what the player saw and when. It may be carried out much later, or twice."""

    command: Command
    #: None if the game was not on the board yet.
    game: str | None
    #: The view's `turn` and `due`, after the actions that were waiting before this one.
    turn: int
    due: Due
    #: Whose notes were on the board.
    seat: Literal[0, 1]
    at: int
    day: str


class Reply(TypedDict, total=False):
    """What an action has to say beyond the view."""

    number: str
    hint: "Hint"
    suggestion: "Suggestion"
    #: Whether only a hit can save the player now.
    must_hit: bool
    misfit: Misfit | None


def carry_out(game: Game, action: Action, dealer: Dealer, history: History) -> tuple[Game, Reply]:
    """Raises if the action is not allowed, or was meant for another position."""
    if _is_done(game, action):
        return game, {}
    _check_position(game, action)
    if _is_overdue(game, day_named(action["day"])):
        game = apply(game, Late(game.stamp(action["at"])))
    game, reply = _obeyed(game, action, dealer, history)
    if game.setup.day and not game.moves:
        game = apply(game, Begin(game.stamp(action["at"])))
    return game, reply


def _is_overdue(game: Game, today: date) -> bool:
    """A daily must be begun on its day, and solved by the end of the next."""
    if game.setup.day is None or game.has(Late):
        return False
    days_allowed = 1 if game.moves else 0
    return (today - game.setup.day).days > days_allowed


def _obeyed(game: Game, action: Action, dealer: Dealer, history: History) -> tuple[Game, Reply]:
    command, at = action["command"], game.stamp(action["at"])
    if command["type"] == "enter":
        return _entered(game, command, at, history), {}
    if command["type"] == "random":
        return game, {"number": dealer.number(game.rules)}
    if command["type"] == "new":
        return deal(game.slot, dealer), {}
    if command["type"] == "rematch":
        return replay(dealer.id(), game.rules, game.setup.rematch(game.outcome)), {}
    if command["type"] in ("choose", "next"):
        from bullscows.bridge import lessons  # Loaded on first use.

        if command["type"] == "choose":
            return lessons.chosen(game, at, command["choice"]), {}
        return lessons.following(game, dealer), {}
    if command["type"] == "answer":
        if game.seats[-1].guesses[-1:] != (command["guess"],):
            raise IllegalAction("stale")
        return with_reply(apply(game, Answer(at, command["plus"], command["minus"]))), {}
    if command["type"] == "take_back":
        return _taken_back(game, TakeBack(at, command["kept"]), dealer), {}
    if command["type"] == "mend":
        return _mended(game, at), {}
    if command["type"] == "mark":
        for mark in command["marks"]:
            note = Note(game.stamp(at), mark["digit"], mark["mark"], mark["place"], action["seat"])
            game = apply(game, note)
        return game, {}
    if command["type"] == "give_up":
        return apply(game, GiveUp(at)), {}
    if command["type"] == "check":
        misfit = misfit_of(game.rules.parse(command["number"]), game.rows)
        return helped(game, at) if misfit else game, {"misfit": misfit}
    if command["type"] == "reveal":
        return helped(game, at, command["key"]), {}
    return _coached(game, command, at)


def _entered(game: Game, command: EnterCommand, at: int, history: History) -> Game:
    number, due = game.rules.parse(command["number"]), due_in(game)
    if game.setup.topic:
        return apply(game, HandIn(at, number))
    if due == "tell":
        return apply(game, Tell(at, number))
    if due != "secret":
        return with_reply(apply(game, Guess(at, number)))
    if not game.moves:
        game = replay(game.id, game.rules, game.setup.with_names(command["names"]))
        if game.setup.wins > 1:
            game = apply(game, _standing(game, history, at))
    if not game.setup.has_computer:
        return apply(game, Hide(game.stamp(at), number, None))
    level = game.setup.fixed_level or command["level"] or _usual_level(history)
    return apply(game, Hide(game.stamp(at), number, level))


def _usual_level(history: History) -> Level:
    """For a player who has chosen none: whom they played last, or else the first."""
    return last_level(history.results()) or FIRST_LEVEL


def helped(game: Game, now: int, key: str = "") -> Game:
    """Note that the player has seen the hint with this key, or some aid."""
    is_news = key not in game.seen_hints if key else not game.has(Help)
    return apply(game, Help(game.stamp(now), key)) if is_news else game


def _standing(game: Game, history: History, now: int) -> Standing:
    """It is dated after the last race, so the final keeps its order whatever the clock does."""
    races, wins = by_stop(history.results(now))[game.setup.stop], game.setup.wins
    at = max(game.stamp(now), races[-1].ended + 1 if races else 0)
    _, coming = tallies(races, wins)
    return Standing(at, *coming)


def _taken_back(game: Game, move: TakeBack, dealer: Dealer) -> Game:
    after = apply(game, move)
    if not game.outcome:
        return after
    # The final screen of a race has shown the computer's secret.
    if game.opponent and not game.player.found:
        after = helped(after, move.at)
    # Wherever copies meet, a result beats the same game in play. So it goes on as another.
    return after._replace(id=dealer.id())


def _mended(game: Game, at: int) -> Game:
    """Go on from the first row that was scored wrongly, with its right clue."""
    if not (corrections := game.seats[-1].corrections):
        raise IllegalAction("stale")
    row, clue = min(corrections.items())
    game = apply(game, TakeBack(at, row))
    return with_reply(apply(game, Answer(game.stamp(at), *clue)))


def _coached(game: Game, command: Command, at: int) -> tuple[Game, Reply]:
    from bullscows import coach  # Loaded on first use.
    from bullscows.bridge import coaching

    if command["type"] == "explain":
        return game, {"hint": coaching.earlier_hint(game, command["key"])}
    is_last = coaching.must_hit(game)
    if command["type"] == "suggest":
        advice = coach.suggestion(game.rules, game.rows, must_fit=is_last)
        return helped(game, at), {"suggestion": advice, "must_hit": is_last}
    hint = coaching.next_hint(game, long=command["type"] == "prove")
    # A proof is used up only once it is revealed. Before the first clue, no hint is any help.
    key = hint["key"] if hint["kind"] == "nudge" else ""
    reply: Reply = {"hint": hint, "must_hit": is_last}
    return helped(game, at, key) if game.rows else game, reply


def _is_done(game: Game, action: Action) -> bool:
    """Whether it is delivered twice, as after a reload in mid-round."""
    command = action["command"]
    if not _is_for(game, action):
        return False
    if command["type"] == "enter" and not game.setup.topic:
        return command["number"] in _entered_in_its_turn(game, action)
    if command["type"] == "answer":
        return (command["guess"], (command["plus"], command["minus"])) in game.seats[-1].rows
    return False


def _entered_in_its_turn(game: Game, action: Action) -> list[str]:
    """Secrets and guesses are told apart, since a guess may well equal a secret."""
    turn, hidden = action["turn"], sum(isinstance(move, Hide) for move in game.moves)
    if action["due"] == "secret":
        return [secret for i, secret in enumerate(game.entered[:hidden]) if i == turn]
    # A board that had not seen the game could not count the secrets that were saved in it.
    places = (turn - hidden, turn) if action["game"] is None else (turn - hidden,)
    return [guess for i, guess in enumerate(game.entered[hidden:]) if i in places]


def _is_for(game: Game, action: Action) -> bool:
    return action["game"] in (None, game.id) or game.setup.is_played_once()


def _check_position(game: Game, action: Action) -> None:
    kind, was_unseen = action["command"]["type"], action["game"] is None
    if not _is_for(game, action):
        raise IllegalAction("stale")
    if kind not in allowed(game) or (kind == "enter" and action["due"] != due_in(game)):
        raise IllegalAction(_why_not_now(game, action))
    if was_unseen and kind in ("enter", "check") and game.setup.given:
        raise IllegalAction("unseen_puzzle")
    unseen_turns = len(game.entered) - action["turn"]
    # Nobody throws away guesses that they have not seen.
    if kind in ("give_up", "new") and unseen_turns > 0 and not game.outcome:
        raise IllegalAction("stale")
    # Nor does anyone guess on a board that has moved on, unless they saw no board at all.
    is_blind_guess = was_unseen and action["due"] == "guess"
    if kind == "enter" and unseen_turns != 0 and not is_blind_guess:
        raise IllegalAction("stale")


def _why_not_now(game: Game, action: Action) -> str:
    if game.setup.topic:
        return "stale"
    if game.outcome:
        return "game_over"
    if game.phase == "setup":
        return "not_started"
    if action["command"]["type"] == "enter" and action["due"] != "secret":
        return "clue_first" if game.seats[-1].needs_person else "stale"
    return "already_started"
