"""Opening a slot and acting in it: its copies go in; changes to them and a view come out."""

from contextlib import suppress
from typing import TYPE_CHECKING, Literal, NotRequired, TypedDict

from bullscows.analysis import Grade
from bullscows.bridge.actions import Action, Reply, carry_out, helped
from bullscows.bridge.contract import Context, Nothing, Refusal, Stored, refusal_of
from bullscows.bridge.controls import allowed
from bullscows.bridge.events import Clock, GameEvent, events_of
from bullscows.bridge.view import View, view_of
from bullscows.errors import BullsCowsError, IllegalAction, Unreadable
from bullscows.game.dealer import Dealer
from bullscows.game.game import Game, deal, discarded, with_reply
from bullscows.game.moves import Guess, Help
from bullscows.game.offers import EVERYTHING, Offered, check_offered
from bullscows.game.slots import rules_named
from bullscows.saves.entries import Changes, joined
from bullscows.saves.games import load_game, save_game
from bullscows.saves.history import History
from bullscows.saves.merging import in_play, settle, undone
from bullscows.saves.parking import Parking
from bullscows.strategy.levels import Level, prepare

if TYPE_CHECKING:  # Messages load on first use.
    from bullscows.bridge.opening import Redirected

#: Why a slot is opened, if for more than to look. With "fresh", a finished game gives way to a new
#: one. With "grade" or "level", so does an untouched one that was dealt with another.
Wish = Literal["fresh", "grade", "level"]


class Warm(TypedDict):
    #: Their name, as in a slot.
    rules: str
    level: Level


class InSlot(Stored):
    """`entries` has the slot's copies and, unless a round is played, all else about games."""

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
    offered: NotRequired[Offered]


class Open(InSlot):
    wishes: NotRequired[list[Wish]]
    #: Whether it only follows what another tab has written.
    is_refresh: NotRequired[bool]


class Act(InSlot):
    action: Action


class Played(TypedDict):
    #: None if this tab is to leave storage to the one that it follows.
    changes: Changes | None
    save: str
    view: View
    events: list[GameEvent]
    reply: Reply
    #: Why the action was not carried out.
    refusal: Refusal | None
    #: Numbers that had been played here, and have lost to those of another tab or device.
    overtaken: list[str]
    #: Whether "new" brought back a game that was waiting in the slot.
    resumed: bool
    notice: Literal["damaged", "newer"] | None


def warm(request: Warm, context: Context) -> Nothing:
    """Build the tables that the first round would otherwise wait for."""
    prepare(rules_named(request["rules"]), request["level"])
    return {}


def open_game(request: Open, context: Context) -> "Played | Redirected":
    """The game in a slot: the saved one, else its record if it is played once, else a new one.

    A name from an address may stand for something else, such as a letter, and is redirected.
    """
    try:
        opened = _OpenSlot(request, context)
    except BullsCowsError as error:
        from bullscows.bridge.opening import redirect

        return redirect(request, error, context)
    game = with_reply(opened.game)
    if any(_goes_against(game, wish, opened.dealer) for wish in request.get("wishes", [])):
        game = deal(game.slot, opened.dealer)
    played = opened.leave(game, is_opening=True)
    if request.get("is_refresh") and opened.parking.copies and not opened.own_overtaken():
        return played | {"changes": None, "overtaken": []}
    return played


def act(request: Act, context: Context) -> Played:
    opened, action = _OpenSlot(request, context), request["action"]
    game = with_reply(opened.game)
    try:
        game, reply = carry_out(game, action, opened.dealer, opened.history)
    except BullsCowsError as error:
        return opened.leave(game) | {"refusal": refusal_of(error)}
    # A stop keeps whatever it has earned, even by a slip.
    withdraws = action["command"]["type"] == "take_back" and not game.setup.stop
    return opened.leave(game, withdraws_result=withdraws) | {"reply": reply}


def _goes_against(game: Game, wish: Wish, dealer: Dealer) -> bool:
    if wish == "fresh" and game.setup.topic:
        from bullscows.bridge import lessons  # Loaded on first use.

        return lessons.is_finished(game)
    if "new" not in allowed(game) or any(game.score):
        return False
    if wish == "fresh":
        return game.outcome is not None
    if game.setup.stop:  # It has its own grade or level.
        return False
    if wish == "grade":
        is_free = game.outcome is not None or not game.moves
        return is_free and game.setup.grade not in (None, dealer.grade)
    return not game.moves and game.seats[-1].level not in (None, dealer.level)


class _OpenSlot:
    """A slot's games, as one request finds them. `game` is the one that this tab plays."""

    def __init__(self, request: InSlot, context: Context) -> None:
        self._request, self._now = request, context.now
        slot, entries = request["slot"], request["entries"]
        level = request.get("level", "medium")
        self.dealer = Dealer(context.entropy, context.today, request["grade"], level)
        self.history = History(entries)
        self.parking = Parking(slot, entries, self.history)
        self._shown = _loaded(request["shown"])
        self._games = self.parking.games or settle([deal(slot, self.dealer)], self.history)
        # Where two tabs have each begun a game in one slot, each stays with its own.
        self.game = next((g for g in self._copies_of_shown() if g.moves), self._games[0])
        _check_playable(self.game, request, context)

    def leave(
        self, after: Game, *, is_opening: bool = False, withdraws_result: bool = False
    ) -> Played:
        """The answer that leaves `after` in the slot."""
        request, parking, before = self._request, self.parking, self.game
        waiting = [game for game in self._games if game is not before and in_play(game)]
        is_replaced = after.id != before.id
        last = discarded(before, self._now) if is_replaced else after
        # A rematch carries its score, so only a fresh game gives way to one that waits.
        is_resumed = is_replaced and bool(waiting) and not in_play(after)
        if is_resumed:
            after = waiting.pop(0)
        aided = _takes_aids(after, request.get("aids_since", 0))
        counting = aided and request["count"] and "suggest" in allowed(after)
        if counting and after.rows:
            after = helped(after, self._now)

        ended = [last] if last.outcome and not before.outcome else []
        if is_opening or len(parking.copies) > 1:  # The history is at hand to show what is filed.
            ended += parking.copies
        changes = parking.changes_to_keep([after, *waiting], ended)
        if is_replaced and withdraws_result:
            changes = joined(changes, self.history.withdrawing(before))
        return {
            "changes": changes,
            "save": save_game(after),
            "view": view_of(after, aided=aided, with_count=counting),
            "events": events_of(before, last, request.get("clock")) if last.setup.counts else [],
            "reply": {},
            "refusal": None,
            "overtaken": list(dict.fromkeys([*self.own_overtaken(), *parking.undone()])),
            "resumed": is_resumed,
            "notice": "damaged" if parking.damaged else "newer" if parking.newer else None,
        }

    def own_overtaken(self) -> list[str]:
        """The numbers that this tab last showed as played, and that the game no longer has."""
        if self._shown is None:
            return []
        copies = self._copies_of_shown() or self.history.copies_of(self._shown)
        return [n for game in settle(copies, History({})) for n in undone(self._shown, game)]

    def _copies_of_shown(self) -> list[Game]:
        shown = self._shown
        return [game for game in self._games if shown and game.identity == shown.identity]


def _check_playable(game: Game, request: InSlot, context: Context) -> None:
    setup = game.setup
    # It was begun under a wrong clock. One day ahead is only the date line.
    if setup.day and (setup.day - context.today).days > 1:
        raise IllegalAction("future_day")
    # The link of a result that the player has shared is for their friends.
    is_new_dare = setup.rival and not game.moves
    if is_new_dare and f"sent {setup.name(game.rules)}" in request["entries"].values():
        raise IllegalAction("known_secret")
    # The board cannot tell these games' rules from their slots.
    if setup.named_by in ("code", "length"):
        check_offered(request.get("offered", EVERYTHING), game.rules)


def _takes_aids(game: Game, since: int) -> bool:
    first = next((move.at for move in game.moves if isinstance(move, Guess)), since)
    return first >= since or game.has(Help)


def _loaded(save: str | None) -> Game | None:
    with suppress(Unreadable):
        return load_game(save) if save else None
    return None
