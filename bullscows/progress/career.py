"""Where the player stands, and what the history adds to a final screen."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from typing import Literal, TypedDict

from bullscows.core.rules import LENGTHS
from bullscows.game.declaration import Mode
from bullscows.game.modes import SETUPS
from bullscows.game.offers import Offered
from bullscows.game.slots import has_colors
from bullscows.progress.next_steps import NextStep, suggestion
from bullscows.progress.path_standing import PathStanding, path_standing
from bullscows.progress.races import last_level, race_records
from bullscows.progress.statistics import LevelTally, figures_of, is_averaged, kind_of
from bullscows.progress.streaks import DayState, DayStreak, Series
from bullscows.saves.records import PastGame, read_past_game, read_record
from bullscows.strategy.levels import Level

#: Some captions are only for a player in their first games, or one who has not tried the path.
Audience = Literal["newcomer", "off_path"]

_FIRST_GAMES = 3


class Appraisal(TypedDict):
    #: Over all games of this kind, this one too. Progress shows the same.
    average: float | None
    new_best: bool
    #: The level, if the player had never beaten it before.
    first_win: Level | None
    #: Today's, if this was a daily that counts for it.
    streak: int | None
    suggestion: NextStep | None


class DailyStanding(DayStreak):
    #: From Monday to today.
    week: list[DayState]


class Career(TypedDict):
    audiences: list[Audience]
    #: By the slot's name without its date: `daily-4`, `daily-puzzle-4`.
    dailies: dict[str, DailyStanding]
    path: PathStanding
    #: The rival of the last game in which the player could choose one.
    level: Level | None
    #: By the name of the rules.
    races: dict[str, list[LevelTally]]
    appraisal: Appraisal | None


def daily_series(past_games: Sequence[PastGame], today: date) -> dict[str, Series]:
    names = [
        (setup.mode, str(digits))
        for setup in SETUPS.values()
        if setup.named_by == "day"
        for digits in LENGTHS
        if setup.length in (None, digits)
    ]
    dailies = [past for past in past_games if past.declared.named_by == "day"]
    return {
        "-".join(name): Series((past for past in dailies if (past.mode, past.rules) == name), today)
        for name in names
    }


def career(
    past_games: Sequence[PastGame],
    lessons: Collection[str],
    record: str | None,
    offered: Offered,
    today: date,
) -> Career:
    """`record` is that of the finished game on the board, if there is one."""
    series, path = daily_series(past_games, today), path_standing(past_games, lessons)
    week = [today - timedelta(ago) for ago in range(today.weekday(), -1, -1)]
    audiences: dict[Audience, bool] = {
        "newcomer": len(past_games) < _FIRST_GAMES,
        "off_path": "path-race" in offered["modes"] and not any(path["stars"]),
    }
    appraisal = None
    if past := record and read_past_game(record):
        playable = _playable(past.rules, offered, series, today)
        appraisal = _appraisal(past, past_games, series, playable, path)
    return {
        "audiences": [audience for audience, belongs in audiences.items() if belongs],
        "dailies": {
            name: {**days.streak(), "week": list(map(days.state, week))}
            for name, days in series.items()
        },
        "path": path,
        "level": last_level(past_games),
        "races": race_records(past_games),
        "appraisal": appraisal,
    }


def _appraisal(
    own: PastGame,
    past_games: Sequence[PastGame],
    series: dict[str, Series],
    playable: Collection[Mode],
    path: PathStanding,
) -> Appraisal:
    # The history may have dated it afresh.
    past = next((other for other in past_games if other.record == own.record), own)
    earlier = [other for other in past_games if other < past and other.identity != past.identity]
    kind, days = kind_of(past), series.get(f"{past.mode}-{past.rules}")
    average, new_best = None, False
    if is_averaged(past) and not past.puzzle:
        average = figures_of([other for other in past_games if kind_of(other) == kind])["average"]
        best = figures_of([other for other in earlier if kind_of(other) == kind])["best"]
        new_best = best is not None and past.guesses < best and not past.assisted
    beaten = set(map(_level_beaten, earlier))
    return {
        "average": average,
        "new_best": new_best,
        "first_win": None if _level_beaten(past) in beaten else _level_beaten(past),
        "streak": days.streak()["current"] if days and not past.late else None,
        "suggestion": suggestion(read_record(past.record), [*earlier, past], playable, path),
    }


def _level_beaten(past: PastGame) -> Level | None:
    return past.level if past.outcome == "won" and past.declared.rated else None


def _playable(rules: str, offered: Offered, series: dict[str, Series], today: date) -> list[Mode]:
    """The modes that a player of these rules can go to, less the dailies that are done today."""

    def is_playable(mode: Mode) -> bool:
        declared = SETUPS[mode]
        days = series.get(f"{mode}-{declared.length or rules[0]}")
        if days and days.result(today):
            return False
        return not (has_colors(rules) and "digits" in declared.needs)

    return [mode for mode in offered["modes"] if mode in SETUPS and is_playable(mode)]
