"""Reading the history, and keeping storage from filling with what it no longer needs."""

from datetime import date
from typing import NotRequired, TypedDict

from bullscows.bridge.contract import Context, Stored
from bullscows.game.declaration import Mode
from bullscows.game.offers import EVERYTHING, Offered
from bullscows.game.slots import day_named
from bullscows.progress.career import Career, career
from bullscows.progress.statistics import Listed, listed
from bullscows.progress.streaks import DayState, DayStreak, Series
from bullscows.saves.entries import Changes, joined
from bullscows.saves.history import History
from bullscows.saves.merging import in_play
from bullscows.saves.parking import every_parking


class Tidy(Stored):
    #: Slots to leave alone.
    keep: list[str]


class Tidied(TypedDict):
    changes: Changes


class Appraise(Stored):
    #: The finished game on the board, if there is one.
    record: str | None
    #: The topics of the finished lessons.
    lessons: list[str]
    offered: NotRequired[Offered]


class CalendarRequest(Stored):
    mode: Mode
    digits: int
    #: Any day of the month to show.
    month: str


class Day(TypedDict):
    day: str
    state: DayState
    game: Listed | None


class Calendar(TypedDict):
    streak: DayStreak
    days: list[Day]


def tidy(request: Tidy, context: Context) -> Tidied:
    """A game that is played once needs a save only in play: its record or its slot reopens it."""
    history = History(request["entries"])
    parts = [history.compacted()]
    for slot, parking in every_parking(request["entries"], history).items():
        if not (parking.games and (game := parking.games[0]).setup.is_played_once()):
            continue
        # What the player has yet to be told waits until the slot is opened.
        if not (in_play(game) or slot in request["keep"] or parking.damaged or parking.undone()):
            parts.append(parking.changes_to_keep([], parking.copies))
    return {"changes": joined(*parts)}


def appraise(request: Appraise, context: Context) -> Career:
    past_games = History(request["entries"]).results(context.now)
    offered = request.get("offered", EVERYTHING)
    return career(past_games, request["lessons"], request["record"], offered, context.today)


def calendar(request: CalendarRequest, context: Context) -> Calendar:
    """The streak, and how each of a month's dailies went, up to today."""
    history, today = History(request["entries"]), context.today
    name = f"{request['mode']}-{request['digits']}"
    past_games = (past for past in history.results() if f"{past.mode}-{past.rules}" == name)
    series, parkings = Series(past_games, today), every_parking(request["entries"], history)
    days: list[Day] = []
    first = day_named(request["month"]).replace(day=1)
    ordinals = range(first.toordinal(), min(first.toordinal() + 31, today.toordinal() + 1))
    for day in (day for day in map(date.fromordinal, ordinals) if day.month == first.month):
        past, parking = series.result(day), parkings.get(f"{name}-{day}")
        state = "begun" if parking and any(map(in_play, parking.games)) else series.state(day)
        days.append({"day": str(day), "state": state, "game": past and listed(past)})
    return {"streak": series.streak(), "days": days}
