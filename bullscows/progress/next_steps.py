"""Where a final screen leads. It has one next step at most: the game's own, else a suggestion."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Literal, NotRequired, TypedDict

from bullscows.analysis import GRADES, Grade
from bullscows.game.declaration import Mode
from bullscows.game.game import Game
from bullscows.game.path import STOPS
from bullscows.game.rooms import ROOM_SECRETS
from bullscows.progress.path_standing import PathStanding
from bullscows.saves.records import PastGame
from bullscows.strategy.levels import LEVELS, Level

StepKind = Literal[
    # In a game that friends play too.
    "next_secret", "room_card", "send", "send_back",
    # To `stop`.
    "next_stop", "try_path", "go_on_path",
    # To a way of playing, the first three at `level` or `grade`.
    "level", "level_below", "grade", "race", "daily", "daily-puzzle", "puzzle",
]  # fmt: skip

_WINS_TO_MOVE_UP, _AMONG_THE_LAST = 3, 5


class NextStep(TypedDict):
    kind: StepKind
    stop: NotRequired[int]
    level: NotRequired[Level]
    grade: NotRequired[Grade]


def own_step(game: Game) -> NextStep | None:
    """What follows from a finished game itself. It is the final screen's main button."""
    setup = game.setup
    if setup.stop and game.outcome in ("solved", "won"):
        return _next_stop(setup.stop)
    if setup.word:
        return {"kind": "room_card" if setup.key == ROOM_SECRETS else "next_secret"}
    if setup.named_by == "code":
        return {"kind": "send_back" if setup.from_friend else "send"}
    return None


def suggestion(
    game: Game,
    so_far: Sequence[PastGame],
    playable: Collection[Mode],
    path: PathStanding,
) -> NextStep | None:
    """`so_far` is the history, ending with `game`. A daily is `playable` until today's is done."""
    past = so_far[-1]
    if own_step(game) or game.is_for_two:
        return None
    if game.setup.stop:
        return _next_stop(game.setup.stop)
    if game.setup.day and (daily := _open_daily(past.mode, playable)):
        return daily
    alike = [other for other in so_far if (other.mode, other.rules) == (past.mode, past.rules)]
    if easier := _easier_step(alike):
        return easier
    harder = _harder_step(alike)
    if harder and harder != _harder_step(alike[:-1]):
        return harder
    # The other ways to play take turns, beginning with the race.
    others = _other_ways(past.mode, playable, path)
    return others[(len(so_far) - 1) % len(others)] if others else None


def _next_stop(stop: int) -> NextStep | None:
    return {"kind": "next_stop", "stop": stop + 1} if stop + 1 in STOPS else None


def _open_daily(played: Mode, playable: Collection[Mode]) -> NextStep | None:
    """After one daily, another that is still open today. The same kind comes first."""
    steps: list[NextStep] = [{"kind": "daily"}, {"kind": "daily-puzzle"}]
    still_open = (step for step in steps if step["kind"] in playable)
    return max(still_open, key=lambda step: step["kind"] == played, default=None)


def _easier_step(alike: Sequence[PastGame]) -> NextStep | None:
    """The rival below, if the last two of these races were lost to the same one."""
    last = alike[-1]
    results = [(past.mode, past.level, past.outcome) for past in alike[-2:]]
    if results != [("race", last.level, "lost")] * 2:
        return None
    below = next((lower for lower, upper in pairwise(LEVELS) if upper == last.level), None)
    return {"kind": "level_below", "level": below} if below else None


def _harder_step(alike: Sequence[PastGame]) -> NextStep | None:
    """The next level or grade, if the last of these games has earned it."""
    last = alike[-1] if alike else None
    if last is None or not last.succeeded:
        return None
    if last.mode == "race" and last.level:
        outcomes = [past.outcome for past in alike if past.level == last.level]
        has_earned = outcomes[-_AMONG_THE_LAST:].count("won") >= _WINS_TO_MOVE_UP
        level = dict(pairwise(LEVELS)).get(last.level)
        return {"kind": "level", "level": level} if level and has_earned else None
    if last.mode == "puzzle" and last.grade and not last.assisted:
        grade = dict(pairwise(GRADES)).get(last.grade)
        return {"kind": "grade", "grade": grade} if grade else None
    return None


def _other_ways(played: Mode, playable: Collection[Mode], path: PathStanding) -> list[NextStep]:
    steps: list[NextStep] = [
        {"kind": mode}
        for mode in ("race", "daily", "puzzle")
        if mode in playable and mode != played
    ]
    if "path-race" in playable and path["next"]:
        kind: StepKind = "go_on_path" if any(path["stars"]) else "try_path"
        steps.append({"kind": kind, "stop": path["next"]})
    return steps
