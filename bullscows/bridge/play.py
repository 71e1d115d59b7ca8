"""Opening a slot and acting in it: its copies go in; changes to them and a view come out."""

from contextlib import suppress
from typing import Literal, NotRequired, TypedDict

from bullscows.analysis import Grade
from bullscows.bridge.actions import Action, Reply, carry_out, helped
from bullscows.bridge.contract import Context, Nothing, Refusal, Stored, refusal_of
from bullscows.bridge.events import Clock, GameEvent, events_of
from bullscows.bridge.view import View, allowed, view_of
from bullscows.errors import BullsCowsError, IllegalAction, Unreadable
from bullscows.game.dealer import Dealer
from bullscows.game.game import Game, deal, discarded, with_reply
from bullscows.game.moves import Guess, Help
from bullscows.game.slots import rules_named
from bullscows.saves.entries import Changes, joined
from bullscows.saves.games import load_game, save_game
from bullscows.saves.history import History
from bullscows.saves.merging import in_play, settle, undone
from bullscows.saves.parking import Parking
from bullscows.strategy.levels import Level, prepare


class Ruled(TypedDict):
    #: Their name, as in a slot.
    rules: str


class Warm(Ruled):
    level: Level


class Counted(TypedDict):
    count: int


class Open(Stored):
    """`entries` has the slot's copies, with the history and letters unless a round is played."""

    slot: str
    #: The save that this tab showed last, which another tab may have replaced since.
    shown: str | None
    #: The grade or level of a game that is dealt with one, and whether the count aid is on.
    grade: Grade
    level: NotRequired[Level]
    count: bool
    #: When the aids were switched on. They leave alone a game that was begun without them.
    aids_since: NotRequired[int]
    clock: NotRequired[Clock]


class Act(Open):
    action: Action


class Played(TypedDict):
    changes: Changes
    save: str
    view: View
    events: list[GameEvent]
    reply: Reply
    #: Why the action was not carried out.
    refusal: Refusal | None
    #: Numbers that lost to another tab's: sent from this tab, and in the copies to be dropped.
    own_undone: list[str]
    undone: list[str]
    #: Whether "new" brought back a game that was waiting in the slot.
    resumed: bool
    notice: Literal["damaged", "newer"] | None


def warm(request: Warm, context: Context) -> Nothing:
    """Build the tables that the first round would otherwise wait for."""
    prepare(rules_named(request["rules"]), request["level"])
    return {}


def count_numbers(request: Ruled, context: Context) -> Counted:
    return {"count": rules_named(request["rules"]).size}


def open_game(request: Open, context: Context) -> Played:
    """The game in a slot: the saved one, else its record if it is played once, else a new one."""
    return _play(request, None, context)


def act(request: Act, context: Context) -> Played:
    return _play(request, request["action"], context)


def _play(request: Open, action: Action | None, context: Context) -> Played:
    slot, history = request["slot"], History(request["entries"])
    dealer = Dealer(
        context.entropy, context.today, request["grade"], request.get("level", "medium")
    )
    parking = Parking(slot, request["entries"], history)
    shown = _shown(request["shown"])
    games = parking.games or settle([deal(slot, dealer)], history)
    # Where two tabs have each begun a game in one slot, each stays with its own.
    before = next(
        (g for g in games if g.moves and shown and g.identity == shown.identity), games[0]
    )
    waiting = [game for game in games if game is not before and in_play(game)]

    # It was begun under a wrong clock. One day ahead is only the date line.
    if before.setup.day and (before.setup.day - context.today).days > 1:
        raise IllegalAction("future_day")

    # The link of a result that the player has shared is for their friends.
    is_new_dare = before.setup.rival and not before.moves
    if is_new_dare and f"sent {before.setup.name(before.rules)}" in request["entries"].values():
        raise IllegalAction("known_secret")

    after, refusal = with_reply(before), None
    reply: Reply = {}
    if action:
        try:
            after, reply = carry_out(after, action, dealer, history)
        except BullsCowsError as error:
            refusal = refusal_of(error)
    replaced = after.id != before.id
    last = discarded(before, context.now) if replaced else after
    # A rematch carries its score, so only a fresh game gives way to one that waits.
    resumed = replaced and bool(waiting) and not in_play(after)
    if resumed:
        after = waiting.pop(0)
    aided = _takes_aids(after, request.get("aids_since", 0))
    counting = aided and request["count"] and "suggest" in allowed(after)
    if counting and after.rows:
        after = helped(after, context.now)

    ended = [last] if last.outcome and not before.outcome else []
    if action is None or len(parking.copies) > 1:  # The history is at hand to show what is filed.
        ended += parking.copies
    changes = parking.changes_to_keep([after, *waiting], ended)
    is_reopened = replaced and action and action["command"]["type"] == "take_back"
    # A stop keeps whatever it has earned, even by a slip.
    if is_reopened and not before.setup.stop:
        changes = joined(changes, history.withdrawing(before))
    return {
        "changes": changes,
        "save": save_game(after),
        "view": view_of(after, aided=aided, with_count=counting),
        "events": events_of(before, last, request.get("clock")) if last.setup.counts else [],
        "reply": reply,
        "refusal": refusal,
        "own_undone": _own_undone(shown, games, history),
        "undone": parking.undone(),
        "resumed": resumed,
        "notice": "damaged" if parking.damaged else "newer" if parking.newer else None,
    }


def _takes_aids(game: Game, since: int) -> bool:
    first = next((move.at for move in game.moves if isinstance(move, Guess)), since)
    return first >= since or game.has(Help)


def _shown(save: str | None) -> Game | None:
    with suppress(Unreadable):
        return load_game(save) if save else None
    return None


def _own_undone(shown: Game | None, games: list[Game], history: History) -> list[str]:
    if shown is None:
        return []
    copies = [game for game in games if game.identity == shown.identity] or history.copies_of(shown)
    return [number for game in settle(copies, History({})) for number in undone(shown, game)]
