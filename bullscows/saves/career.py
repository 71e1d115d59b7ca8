"""Where the player stands, how a finished game compares, and what to try next."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from itertools import pairwise
from typing import Literal, TypedDict, TypeVar

from bullscows.analysis import GRADES, Grade
from bullscows.core.rules import LENGTHS
from bullscows.game.modes import SETUPS
from bullscows.game.score import Versus, versus
from bullscows.game.slots import COLOR_SETS
from bullscows.saves.firsts import First, firsts
from bullscows.saves.path_standing import PathStanding, path_standing
from bullscows.saves.records import Head, read_head, read_record
from bullscows.saves.stars import master_needs, par_of, stars_of
from bullscows.saves.statistics import summary
from bullscows.saves.streaks import DayState, DayStreak, Series
from bullscows.strategy.levels import LEVELS, Level

T = TypeVar("T")

#: Clues are said in words until the player has finished this many games.
_FIRST_GAMES = 3
_GAMES_FOR_A_MEAN = 3
_WINS_TO_MOVE_UP, _AMONG_THE_LAST = 3, 5


class Suggested(TypedDict):
    mode: Literal["race", "daily", "daily-puzzle", "puzzle"]
    level: Level | None
    grade: Grade | None


class Appraisal(TypedDict):
    #: 1 to 3 for a success, else 0.
    stars: int
    #: The guesses that Master takes for the same secret, and how the player did against that.
    master: int | None
    versus_master: Versus | None
    #: Over all games of this kind without help, as the statistics have it.
    mean: float | None
    new_best: bool
    #: What has happened for the first time in this game, the least first.
    firsts: list[First]
    #: Today's, in the series of a daily.
    streak: int | None
    next: Suggested


class DailyStanding(DayStreak):
    #: From Monday to today.
    week: list[DayState]


class Career(TypedDict):
    newcomer: bool
    #: By the slot's name without its date: `daily-4`, `daily-puzzle-4`.
    dailies: dict[str, DailyStanding]
    path: PathStanding
    firsts: list[First]
    appraisal: Appraisal | None


def daily_series(heads: Sequence[Head], today: date) -> dict[str, Series]:
    names = [
        (setup.mode, str(digits))
        for setup in SETUPS.values()
        if setup.named_by == "day"
        for digits in LENGTHS
        if setup.length in (None, digits)
    ]
    dailies = [head for head in heads if head.declared.named_by == "day"]
    return {
        "-".join(name): Series((head for head in dailies if (head.mode, head.rules) == name), today)
        for name in names
    }


def career(
    heads: Sequence[Head], lessons: Collection[str], record: str | None, today: date
) -> Career:
    series = daily_series(heads, today)
    week = [today - timedelta(ago) for ago in range(today.weekday(), -1, -1)]
    happened = firsts(heads, series.values())
    return {
        "newcomer": len(heads) < _FIRST_GAMES,
        "dailies": {
            name: {**days.streak(), "week": list(map(days.state, week))}
            for name, days in series.items()
        },
        "path": path_standing(heads, lessons),
        "firsts": list(happened),
        "appraisal": _appraisal(record, heads, series, happened, today) if record else None,
    }


def _appraisal(
    record: str,
    heads: Sequence[Head],
    series: dict[str, Series],
    happened: dict[First, Head],
    today: date,
) -> Appraisal | None:
    own = read_head(record)
    if not own or not (own.declared.rated or own.declared.named_by == "stop"):
        return None
    game = read_record(record)
    # The history may have dated it afresh.
    head = next((other for other in heads if other.line == own.line), own)
    alike = [other for other in heads if (other.mode, other.rules) == (head.mode, head.rules)]
    earlier = [other for other in alike if other < head and other.identity != head.identity]
    past = summary([other for other in earlier if not other.assisted])
    overall = summary([other for other in alike if not other.assisted])
    has_mean = sum(overall["histogram"]) >= _GAMES_FOR_A_MEAN
    master = master_needs(head)
    hunted = master is not None
    days = series.get(f"{head.mode}-{head.rules}")
    daily = series[f"daily-{game.rules.digits}"]
    daily_is_open = not daily.result(today) and game.rules.symbols not in COLOR_SETS
    return {
        "stars": stars_of(head, par_of(head)),
        "master": master,
        "versus_master": versus(head.guesses, master) if master else None,
        "mean": overall["mean"] if hunted and has_mean else None,
        "new_best": hunted and not head.assisted and head.guesses < (past["best"] or 0),
        "firsts": [name for name, first in happened.items() if first.identity == head.identity],
        "streak": days.streak()["current"] if days else None,
        "next": _next(head, [*earlier, head], daily_is_open, heads),
    }


def _next(
    head: Head, alike: Sequence[Head], daily_is_open: bool, heads: Sequence[Head]
) -> Suggested:
    latest = [other.outcome for other in alike if other.level == head.level][-_AMONG_THE_LAST:]
    moves_up = head.outcome == "won" and latest.count("won") >= _WINS_TO_MOVE_UP
    if moves_up and (level := _after(head.level, LEVELS)):
        return {"mode": "race", "level": level, "grade": None}
    if (
        head.mode == "puzzle"
        and not (head.missed or head.assisted)
        and (grade := _after(head.grade, GRADES))
    ):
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
