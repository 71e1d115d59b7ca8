"""Opening a game and acting in it: a save goes in; the next save and its view come out."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bullscows.bridge.request import entropy_in, history_in, now_in, rules_in
from bullscows.bridge.view import view_of
from bullscows.core.rules import Rules, first_conflict, score
from bullscows.errors import IllegalAction, Unreadable
from bullscows.game.challenge import read_code
from bullscows.game.deal import deal, deal_challenge, deal_daily, slot_of
from bullscows.game.game import MODES, Game
from bullscows.saves.fields import Fields, Json
from bullscows.saves.games import load_game, save_game
from bullscows.saves.records import read_head, read_record, write_record
from bullscows.strategy.levels import LEVELS, next_guess

#: The game after an action, and what the action has to say beyond the view.
Step = tuple[Game, Json]


def warm(request: Fields) -> Json:
    """Build the tables that the first round would otherwise wait for."""
    next_guess(rules_in(request), request.within("level", str, LEVELS))
    return {}


def open_game(request: Fields) -> Json:
    """The game in a slot: the saved one, else a new one."""
    slot, save = request.get("slot", str), request.maybe("save", str)
    game = _first_game(slot, request) if save is None else load_game(save)
    if slot_of(game) != slot:
        raise Unreadable("bad_slot" if save is None else "damaged")
    if game.day and game.untouched:
        # Having looked at a daily on its day is not having begun it.
        game = replace(game, late=game.day < request.day("today"))
    return _answer(request, game, game, {})


def act(request: Fields) -> Json:
    before, action = load_game(request.get("save", str)), Fields(request.get("action", dict))
    kind = action.within("type", str, _ACTIONS)
    # An action made before the first view arrived cannot name its game.
    if action.get("game", str, before.id) != before.id:
        raise IllegalAction("stale")
    after, reply = _ACTIONS[kind](before, action, request)
    return _answer(request, before, after, reply)


def _first_game(slot: str, request: Fields) -> Game:
    mode, _, rest = slot.partition("-")
    entropy = entropy_in(request)
    if mode == "challenge":
        return _unless_played(deal_challenge(read_code(rest), entropy), request)
    digits, _, day = rest.partition("-")
    if mode not in MODES or digits not in ("3", "4", "5"):
        raise Unreadable("bad_slot")
    rules = Rules(int(digits))
    if mode == "daily":
        game = deal_daily(rules, Fields({"day": day}).day("day"), request.day("today"), entropy)
        return _unless_played(game, request)
    return deal(mode, rules, entropy, request.get("grade", str, "medium"))


def _unless_played(game: Game, request: Fields) -> Game:
    """A daily or a challenge is played once. After that, it opens from its record."""
    for head in sorted(filter(None, map(read_head, history_in(request)))):
        if head.mode == game.mode and (not game.day or head.detail == game.day.toordinal()):
            with suppress(Unreadable):
                played = read_record(head.line)
                if slot_of(played) == slot_of(game):
                    return played
    return game


def _answer(request: Fields, before: Game, after: Game, reply: Json) -> Json:
    counting = request.get("count", bool, False) and after.phase == "play" and not after.given
    if counting and after.history:
        after = after.helped()
    replaced = after.id != before.id
    last = before.discarded(now_in(request)) if replaced else after
    events = []
    if not replaced and _begun(after) and not _begun(before):
        events.append(_event("started", after))
    if last.outcome and not before.outcome:
        ending = {"guesses": len(last.guesses), "outcome": last.outcome}
        events.append(_event("finished", last) | ending)
    return {
        "save": save_game(after),
        "view": view_of(after, with_count=counting),
        # Sent with every answer about a finished game, in case filing it once failed.
        "record": write_record(last) if last.belongs_in_history else None,
        "events": events,
        "reply": reply,
    }


def _begun(game: Game) -> bool:
    return bool(game.guesses or game.own_secret or game.gave_up)


def _event(kind: str, game: Game) -> Json:
    level = game.level if game.mode == "race" else None
    return {"type": kind, "mode": game.mode, "digits": game.rules.digits, "level": level}


def _guess(game: Game, action: Fields, request: Fields) -> Step:
    number, turn = action.get("number", str), action.get("round", int)
    if turn >= 0 and game.guesses[turn : turn + 1] == (number,):
        return game, {}  # Delivered twice, as after a reload in mid-round.
    if turn != len(game.guesses):
        raise IllegalAction("stale")
    return game.guessed(number, now_in(request)), {}


def _start(game: Game, action: Fields, _: Fields) -> Step:
    number = action.get("number", str)
    if number == game.own_secret:
        return game, {}
    return game.started(number, action.get("level", str)), {}


def _random(game: Game, _: Fields, request: Fields) -> Step:
    return game, {"number": entropy_in(request).number(game.rules)}


def _mark(game: Game, action: Fields, _: Fields) -> Step:
    for mark in map(Fields, action.each("marks", dict)):
        game = game.marked(mark.get("digit", str), mark.get("mark", str), mark.maybe("place", int))
    return game, {}


def _give_up(game: Game, action: Fields, request: Fields) -> Step:
    _require_round(game, action)
    return game.given_up(now_in(request)), {}


def _new(game: Game, action: Fields, request: Fields) -> Step:
    if not game.outcome:
        _require_round(game, action)
    return deal(game.mode, game.rules, entropy_in(request), request.get("grade", str, "medium")), {}


def _require_round(game: Game, action: Fields) -> None:
    """The player must have seen the guesses that they agree to throw away."""
    if action.get("round", int) != len(game.guesses):
        raise IllegalAction("stale")


def _hint(game: Game, _: Fields, __: Fields) -> Step:
    from bullscows.coach import hint  # Loaded on first use.

    game.require_play()
    given = hint(game.rules, game.history, game.notes.plain, game.notes.places, game.told)
    return game.helped(given["key"]), {"hint": given}


def _suggest(game: Game, _: Fields, __: Fields) -> Step:
    from bullscows.coach import suggestion

    return game.helped(), {"suggestion": suggestion(game.rules, game.history)}


def _check(game: Game, action: Fields, _: Fields) -> Step:
    number = game.rules.parse(action.get("number", str))
    row = first_conflict(number, game.history)
    misfit = None
    if row is not None:
        misfit = {"number": number, "row": row, **score(number, game.history[row][0])._asdict()}
    return game.helped() if game.history else game, {"misfit": misfit}


_ACTIONS: dict[str, Callable[[Game, Fields, Fields], Step]] = {
    "guess": _guess,
    "start": _start,
    "random": _random,
    "mark": _mark,
    "give_up": _give_up,
    "new": _new,
    "hint": _hint,
    "suggest": _suggest,
    "check": _check,
}
