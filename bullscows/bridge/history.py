"""Reading the history, and keeping storage from filling with what it no longer needs."""

from datetime import date
from typing import TypedDict

from bullscows.bridge.contract import Context, Stored
from bullscows.game.declaration import Mode
from bullscows.game.slots import day_named
from bullscows.saves import statistics as figures
from bullscows.saves.career import Career, career
from bullscows.saves.entries import Changes, joined
from bullscows.saves.history import History
from bullscows.saves.merging import in_play
from bullscows.saves.parking import every_parking
from bullscows.saves.streaks import DayState, DayStreak, Series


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


class CalendarRequest(Stored):
    mode: Mode
    digits: int
    #: Any day of the month to show.
    month: str


class Day(TypedDict):
    day: str
    state: DayState
    game: figures.Listed | None


class Calendar(TypedDict):
    streak: DayStreak
    days: list[Day]


class PastRequest(Stored):
    mode: Mode
    rules: str
    shown: int


class PastGames(TypedDict):
    games: list[figures.Listed]


def tidy(request: Tidy, context: Context) -> Tidied:
    """A daily or a challenge needs a save only while in play: its record or its slot reopens it."""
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
    heads = History(request["entries"]).results(context.now)
    return career(heads, request["lessons"], request["record"], context.today)


def statistics(request: Stored, context: Context) -> figures.Statistics:
    return figures.statistics(History(request["entries"]), context.now, context.today)


def past_games(request: PastRequest, context: Context) -> PastGames:
    history, mode, rules = History(request["entries"]), request["mode"], request["rules"]
    return {"games": figures.past(history, context.now, mode, rules, request["shown"])}


def calendar(request: CalendarRequest, context: Context) -> Calendar:
    """The streak, and how each of a month's dailies went, up to today."""
    history, today = History(request["entries"]), context.today
    name = f"{request['mode']}-{request['digits']}"
    heads = (head for head in history.results() if f"{head.mode}-{head.rules}" == name)
    series, parkings = Series(heads, today), every_parking(request["entries"], history)
    days: list[Day] = []
    first = day_named(request["month"]).replace(day=1)
    ordinals = range(first.toordinal(), min(first.toordinal() + 31, today.toordinal() + 1))
    for day in (day for day in map(date.fromordinal, ordinals) if day.month == first.month):
        head, parking = series.result(day), parkings.get(f"{name}-{day}")
        state = "begun" if parking and any(map(in_play, parking.games)) else series.state(day)
        days.append({"day": str(day), "state": state, "game": head and figures.listed(head)})
    return {"streak": series.streak(), "days": days}
