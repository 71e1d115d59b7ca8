"""The Progress page. Its figures come at once, and then its games are studied one at a time."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NotRequired, TypedDict, get_args

from bullscows.bridge.contract import Context, Stored
from bullscows.errors import BullsCowsError
from bullscows.game.declaration import Group, Mode
from bullscows.game.modes import SETUPS
from bullscows.game.offers import EVERYTHING, Offered, offers_rules
from bullscows.game.slots import has_colors, rules_named
from bullscows.game.stars import star_line_for
from bullscows.progress.career import daily_series
from bullscows.progress.improvement import Improvement, improvement, study, worth_studying
from bullscows.progress.path_standing import path_standing
from bullscows.progress.statistics import Figures, Kind, Listed, by_kind, figures_of, listed
from bullscows.progress.streaks import DayStreak
from bullscows.saves.history import History
from bullscows.saves.records import PastGame

_RECENT_GAMES = 10


class Studying(TypedDict):
    records: list[str]
    done: int


class ProgressRequest(Stored):
    #: The game on the board. The page opens on its kind, if any of that kind has been finished.
    mode: Mode
    rules: str
    #: What the player has chosen to see instead.
    chosen_group: NotRequired[Group]
    chosen_rules: NotRequired[str]
    #: How many games are listed already, if the player has asked for older ones.
    listed: NotRequired[int]
    #: The topics of the finished lessons.
    lessons: list[str]
    offered: NotRequired[Offered]
    resume: NotRequired[Studying]


class KindPage(Figures):
    group: Group
    rules: str
    #: The groups that have been played, and all the rules that this one has been played under.
    groups: list[Group]
    played_rules: list[str]
    star_line: int | None
    streak: DayStreak | None
    path_stars: int | None
    recent: list[Listed]


class ProgressPage(TypedDict, total=False):
    #: None until a game has been finished.
    kind: KindPage | None
    unreadable: int
    improvement: Improvement
    resume: Studying


def progress(request: ProgressRequest, context: Context) -> ProgressPage:
    if "resume" in request:
        return _study_next(request["resume"])
    history = History(request["entries"])
    past_games = _on_this_page(history.results(context.now), request)
    kinds, path_stars = by_kind(past_games), _path_stars(past_games, request)
    if path_stars:  # Lessons earn stars, and leave no record.
        kinds.setdefault(Kind("path", ""), [])
    if not kinds:
        return {"kind": None, "unreadable": history.count_unreadable()}
    kind = _kind_to_show(kinds, request)
    return {
        "kind": _kind_page(kind, kinds, path_stars, request, context),
        "unreadable": history.count_unreadable(),
        "resume": {"records": worth_studying(kinds[kind]), "done": 0},
    }


def _study_next(studying: Studying) -> ProgressPage:
    records, done = studying["records"], studying["done"]
    if not 0 <= done < len(records):
        return {"improvement": improvement(records)}
    study(records[done])
    return {"resume": {"records": records, "done": done + 1}}


def _on_this_page(past_games: Sequence[PastGame], request: ProgressRequest) -> list[PastGame]:
    """Those that the host offers, of the game on the board: digits or colours."""
    offered, colors = request.get("offered", EVERYTHING), has_colors(request["rules"])
    modes, names = set(offered["modes"]), {past.rules for past in past_games}
    wanted = {name for name in names if offers_rules(offered, name) and has_colors(name) == colors}
    return [past for past in past_games if past.mode in modes and past.rules in wanted]


def _kind_page(
    kind: Kind,
    kinds: dict[Kind, list[PastGame]],
    path_stars: int,
    request: ProgressRequest,
    context: Context,
) -> KindPage:
    games = kinds[kind]
    # Each time twice as many, so that the oldest is soon reached.
    count = max(2 * request.get("listed", 0), _RECENT_GAMES)
    return {
        **figures_of(games),
        "group": kind.group,
        "rules": kind.rules,
        "groups": [group for group in get_args(Group) if any(k.group == group for k in kinds)],
        "played_rules": sorted(other.rules for other in kinds if other.group == kind.group),
        "star_line": _star_line(kind),
        "streak": _streak(games, context),
        "path_stars": path_stars if kind.group == "path" else None,
        "recent": [listed(past) for past in reversed(games[-count:])],
    }


def _kind_to_show(kinds: dict[Kind, list[PastGame]], request: ProgressRequest) -> Kind:
    """The nearest to what is asked for that has been played, and among equals the latest."""
    on_board = SETUPS.get(request["mode"])
    group = request.get("chosen_group", on_board and on_board.group)
    rules = request.get("chosen_rules", request["rules"])

    def nearness(kind: Kind) -> tuple[bool, bool, int]:
        last_played = kinds[kind][-1].ended if kinds[kind] else 0
        return kind.group == group, kind.rules == rules, last_played

    return max(kinds, key=nearness)


def _path_stars(past_games: Sequence[PastGame], request: ProgressRequest) -> int:
    has_path = "path-race" in request.get("offered", EVERYTHING)["modes"]
    if not has_path or has_colors(request["rules"]):
        return 0
    return sum(path_standing(past_games, request["lessons"])["stars"])


def _star_line(kind: Kind) -> int | None:
    if kind.group in ("solo", "daily", "friends"):
        with suppress(BullsCowsError):  # Damage may have left a record with rules that cannot be.
            return star_line_for(rules_named(kind.rules))
    return None


def _streak(games: Sequence[PastGame], context: Context) -> DayStreak | None:
    """Games of one kind hold one series of dailies at most."""
    streaks = (days.streak() for days in daily_series(games, context.today).values())
    return next((streak for streak in streaks if streak["best"]), None)
