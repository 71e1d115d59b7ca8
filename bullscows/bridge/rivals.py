"""How the computer's face looks, and when it speaks. web/src/board/rival.tsx draws it.

In play, both follow from its own guesses and their clues, so they tell nothing of its secret.
"""

from typing import Literal, TypedDict

from bullscows.core.rules import Rules
from bullscows.game.declaration import Outcome
from bullscows.game.game import Game
from bullscows.game.seats import Seat
from bullscows.strategy.levels import Level, count_in_mind

Mood = Literal["ready", "at-a-loss", "sheepish", "closing-in", "sure", "won", "beaten", "drawn"]
#: What it says at a turning point.
Line = Literal["greeting", "sheepish", "closing-in", "sure", "won", "beaten", "drawn"]

#: With so few numbers in mind, its next guess may hit, and the one after often does.
FEW = 20

#: By the game's outcome. "solved" is Think of a number, where the computer does the solving.
_AT_THE_END: dict[Outcome, Literal["won", "beaten", "drawn"]] = {
    "won": "beaten",
    "lost": "won",
    "solved": "won",
    "draw": "drawn",
}


class Rival(TypedDict):
    #: None while the player may still pick one.
    level: Level | None
    mood: Mood
    #: Whether its next guess may well hit. A sheepish calf can be that close too.
    is_close: bool
    #: How many numbers it has in mind, while it is looking for one.
    left: int | None
    line: Line | None


def rival_of(game: Game) -> Rival | None:
    if not game.setup.has_computer:
        return None
    seat = game.seats[-1]
    level = seat.level or game.setup.fixed_level
    idle: Rival = {"level": level, "mood": "ready", "is_close": False, "left": None, "line": None}
    if game.outcome in _AT_THE_END:
        mood = _AT_THE_END[game.outcome]
        return idle | {"mood": mood, "line": mood}
    if seat.stuck:  # Once it is told the secret, it can point out the wrong clue.
        return idle if seat.told else idle | {"mood": "at-a-loss"}
    if not (level and seat.rows):
        return idle | {"line": "greeting"}
    left = count_in_mind(game.rules, level, seat.rows)
    return {
        "level": level,
        "mood": _mood(seat, left),
        "is_close": left <= FEW,
        "left": left,
        "line": _line(game.rules, level, seat, left),
    }


def _mood(seat: Seat, left: int) -> Mood:
    if left == 1:
        return "sure"
    if len(seat.guesses) - 1 in _forgetful_rounds(seat):
        return "sheepish"
    return "closing-in" if left <= FEW else "at-a-loss"


def _line(rules: Rules, level: Level, seat: Seat, left: int) -> Line | None:
    """Each is said as it comes true. The calf forgets so often that it owns up only once."""
    if left == 1:
        return "sure"
    if left <= FEW and count_in_mind(rules, level, seat.rows[:-1]) > FEW:
        return "closing-in"
    return "sheepish" if _forgetful_rounds(seat) == [len(seat.guesses) - 1] else None


def _forgetful_rounds(seat: Seat) -> list[int]:
    """Master too may guess a number that cannot win, but as a test, and not by forgetting."""
    return seat.misfit_rounds if seat.level == "easy" else []
