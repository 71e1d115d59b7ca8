"""What a host is told when a game starts or ends. docs/embedding.md has the fields."""

import re
from typing import Literal, NotRequired, TypedDict

from bullscows.bridge.view import RulesView, rules_view
from bullscows.game.clock import seconds_played
from bullscows.game.declaration import Outcome
from bullscows.game.game import Game
from bullscows.game.moves import Answer, GiveUp, Guess, Help, Hide
from bullscows.game.slots import COLOR_SETS
from bullscows.strategy.levels import Level


class Clock(TypedDict):
    """What the moves do not tell of the time played. See `seconds_played`."""

    since: int
    #: As they are stored: each text is one time.
    pauses: dict[str, str]


class GameEvent(TypedDict):
    type: Literal["started", "finished"]
    #: A mode, or "path".
    mode: str
    digits: int
    level: Level | None
    stop: NotRequired[int]
    guesses: NotRequired[int]
    outcome: NotRequired[Outcome]
    game: NotRequired[Literal["digits", "colors"]]
    rules: NotRequired[RulesView]
    hints: NotRequired[int]
    seconds: NotRequired[int]
    day: NotRequired[str | None]


def events_of(before: Game, after: Game, clock: Clock | None) -> list[GameEvent]:
    level = after.seats[-1].level
    started: GameEvent = {
        "type": "started",
        "mode": after.setup.mode,
        "digits": after.rules.digits,
        "level": level,
    }
    if after.setup.stop:
        started |= {"mode": "path", "stop": after.setup.stop}
    events = [started] if _begun(after) and not _begun(before) else []
    if after.outcome and not before.outcome:
        finished: GameEvent = {
            **started,
            "type": "finished",
            "guesses": len(after.player.played),
            "outcome": after.outcome,
            "game": "colors" if after.rules.symbols in COLOR_SETS else "digits",
            "rules": rules_view(after.rules),
            # Help without a key is noted only once, and only if it comes first.
            "hints": len(after.seen_hints) or int(after.has(Help)),
            "seconds": _seconds(after, clock or {"since": 0, "pauses": {}}),
            "day": after.setup.day.isoformat() if after.setup.day else None,
        }
        events.append(finished)
    return events


def _seconds(game: Game, clock: Clock) -> int:
    times = [text for text in clock["pauses"].values() if re.fullmatch("-?[0-9]{1,15}", text)]
    return seconds_played(game, clock["since"], map(int, times))


def _begun(game: Game) -> bool:
    return any(map(game.has, (Guess, Hide, Answer, GiveUp)))
