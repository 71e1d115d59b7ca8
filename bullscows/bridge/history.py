"""Reading the history, and keeping storage from filling with what it no longer needs."""

from datetime import date
from typing import Literal, TypedDict

from bullscows.bridge.contract import Context, Stored
from bullscows.game.declaration import Mode
from bullscows.game.slots import day_named
from bullscows.saves import statistics as figures
from bullscows.saves.career import Career, career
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


class CalendarRequest(Stored):
    digits: int
    #: Any day of the month to show.
    month: str


class Day(TypedDict):
    day: str
    state: Literal["open", "begun", "solved", "gave-up"]
    game: figures.Listed | None


class Calendar(TypedDict):
    streak: figures.Streak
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
    return career(History(request["entries"]), request["record"], context.today)


def statistics(request: Stored, context: Context) -> figures.Statistics:
    return figures.statistics(History(request["entries"]), context.today)


def past_games(request: PastRequest, context: Context) -> PastGames:
    history = History(request["entries"])
    return {"games": figures.past(history, request["mode"], request["rules"], request["shown"])}


def calendar(request: CalendarRequest, context: Context) -> Calendar:
    """The streak, and how each of a month's dailies went, up to today."""
    history, rules, today = History(request["entries"]), str(request["digits"]), context.today
    dailies = [head for head in history.results()[0] if (head.mode, head.rules) == ("daily", rules)]
    results, parkings = figures.by_day(dailies), every_parking(request["entries"], history)
    days: list[Day] = []
    first = day_named(request["month"]).replace(day=1)
    ordinals = range(first.toordinal(), min(first.toordinal() + 31, today.toordinal() + 1))
    for day in (day for day in map(date.fromordinal, ordinals) if day.month == first.month):
        if head := results.get(day.toordinal()):
            days.append(
                {
                    "day": str(day),
                    "state": "gave-up" if head.missed else "solved",
                    "game": figures.listed(head),
                }
            )
        else:
            parking = parkings.get(f"daily-{rules}-{day}")
            begun = parking and any(map(in_play, parking.games))
            days.append({"day": str(day), "state": "begun" if begun else "open", "game": None})
    return {"streak": figures.day_streak(dailies, today), "days": days}
