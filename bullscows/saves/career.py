"""How a finished game compares with Master and with the player's past, and what to try next."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from math import ceil
from typing import Literal, TypedDict, TypeVar

from bullscows.analysis import GRADES, Grade
from bullscows.analysis.hindsight import master_line
from bullscows.core.rules import LENGTHS
from bullscows.game.game import Game
from bullscows.game.score import Versus, versus
from bullscows.game.slots import COLOR_SETS
from bullscows.saves.history import History
from bullscows.saves.records import Head, read_head, read_record
from bullscows.saves.statistics import by_day, day_streak, game_streak, summary
from bullscows.strategy.levels import LEVELS, Level
from bullscows.strategy.master.totals import mean_guesses

T = TypeVar("T")

#: Clues are said in words until the player has finished this many games.
_FIRST_GAMES = 3
_GAMES_FOR_A_MEAN = 3
_WINS_TO_MOVE_UP, _AMONG_THE_LAST = 3, 5
_GUESSES_A_STAR = 2


class Suggested(TypedDict):
    mode: Literal["race", "daily", "puzzle"]
    level: Level | None
    grade: Grade | None


class Appraisal(TypedDict):
    #: 1 to 3 for a success, else 0.
    stars: int
    #: The guesses that Master takes for the same secret, and how the player did against that.
    master: int | None
    versus_master: Versus | None
    #: Over the earlier games of this kind without help.
    mean: float | None
    new_best: bool
    #: The level that the player has just beaten for the first time, under any rules.
    first_win: Level | None
    streak: int
    next: Suggested


class Career(TypedDict):
    newcomer: bool
    #: The lengths at which today's daily has no result yet.
    open_dailies: list[int]
    appraisal: Appraisal | None


def career(history: History, record: str | None, today: date) -> Career:
    heads, _ = history.results()
    dailies = [head for head in heads if head.mode == "daily"]
    open_dailies: list[int] = [
        digits
        for digits in LENGTHS
        if today.toordinal() not in by_day([head for head in dailies if head.rules == str(digits)])
    ]
    head = read_head(record) if record else None
    game = read_record(head.line) if head and head.declared.rated else None
    return {
        "newcomer": len(heads) < _FIRST_GAMES,
        "open_dailies": open_dailies,
        "appraisal": _appraisal(game, head, heads, today, open_dailies) if game and head else None,
    }


def _appraisal(
    game: Game, head: Head, heads: Sequence[Head], today: date, open_dailies: list[int]
) -> Appraisal:
    alike = [other for other in heads if (other.mode, other.rules) == (head.mode, head.rules)]
    earlier = [other for other in alike if other < head and other.identity != head.identity]
    past = summary([other for other in earlier if not other.assisted])
    hunted = not (head.puzzle or head.missed)
    master = len(master_line(game.rules, game.player.target or "")) if hunted else None
    streak = day_streak(alike, today) if game.setup.day else game_streak([*earlier, head])
    won = (other for other in heads if other.outcome == "won" and other.identity != head.identity)
    beaten = {other.level for other in won if other < head and other.declared.rated}
    daily_is_open = game.rules.digits in open_dailies and game.rules.symbols not in COLOR_SETS
    return {
        "stars": _stars(game, head, master),
        "master": master,
        "versus_master": versus(head.guesses, master) if master else None,
        "mean": past["mean"] if hunted and sum(past["histogram"]) >= _GAMES_FOR_A_MEAN else None,
        "new_best": hunted and not head.assisted and head.guesses < (past["best"] or 0),
        "first_win": head.level if head.outcome == "won" and head.level not in beaten else None,
        "streak": streak["current"],
        "next": _next(head, [*earlier, head], daily_is_open, heads),
    }


def _stars(game: Game, head: Head, master: int | None) -> int:
    """Three for par, which is Master's mean unless Master needs more here. Help costs one."""
    if head.outcome not in ("solved", "won"):
        return 0
    par = max(master, ceil(mean_guesses(game.rules))) if master else 1
    over = 0 if game.opponent else max(0, head.guesses - par)
    return max(1, 3 - ceil(over / _GUESSES_A_STAR) - head.assisted)


def _next(
    head: Head, alike: Sequence[Head], daily_is_open: bool, heads: Sequence[Head]
) -> Suggested:
    latest = [other.outcome for other in alike if other.level == head.level][-_AMONG_THE_LAST:]
    moves_up = head.outcome == "won" and latest.count("won") >= _WINS_TO_MOVE_UP
    if moves_up and (level := _after(head.level, LEVELS)):
        return {"mode": "race", "level": level, "grade": None}
    if not (head.missed or head.assisted) and (grade := _after(head.grade, GRADES)):
        return {"mode": "puzzle", "level": None, "grade": grade}
    if daily_is_open:
        return {"mode": "daily", "level": None, "grade": None}
    # Whichever of the other two ways to play the player has been away from longer.
    played = {other.mode: other.ended for other in (*heads, head)}
    races = head.mode == "puzzle" or (
        head.mode != "race" and played.get("race", 0) <= played.get("puzzle", 0)
    )
    return {"mode": "race" if races else "puzzle", "level": None, "grade": None}


def _after(step: T | None, ladder: Sequence[T]) -> T | None:
    return dict(pairwise(ladder)).get(step) if step else None
