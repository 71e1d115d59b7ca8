"""The figures of finished games. Progress and the final screen both take theirs from here."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypedDict

from bullscows.analysis import GRADES, Grade
from bullscows.game.declaration import Group, Mode, Outcome, Setup
from bullscows.saves.records import PastGame
from bullscows.strategy.levels import LEVELS, Level

#: The last bar also holds every longer game.
HISTOGRAM_BARS = 12


class Kind(NamedTuple):
    """Games that are counted together."""

    group: Group
    #: Their name. The path's stops have many lengths and are one kind, with an empty name.
    rules: str


class Listed(TypedDict):
    mode: Mode
    ended: int
    level: Level | None
    grade: Grade | None
    outcome: Outcome
    guesses: int
    #: Whether those guesses are the computer's, and found the number in the player's head.
    found_by_computer: bool
    puzzle: bool
    assisted: bool
    late: bool
    day: str | None
    stop: int | None
    names: list[str]
    reviewable: bool
    record: str


class LevelTally(TypedDict):
    level: Level
    won: int
    draw: int
    lost: int


class GradeTally(TypedDict):
    grade: Grade
    solved: int
    gave_up: int


class Figures(TypedDict):
    games: int
    average: float | None
    #: Among the games without help; and whether there were others.
    best: int | None
    had_help: bool
    histogram: list[int]
    #: Only those that were played.
    levels: list[LevelTally]
    grades: list[GradeTally]


def kind_of(past: PastGame) -> Kind:
    group = past.declared.group
    return Kind(group, "" if group == "path" else past.rules)


def by_kind(past_games: Iterable[PastGame]) -> dict[Kind, list[PastGame]]:
    kinds = defaultdict(list)
    for past in past_games:
        kinds[kind_of(past)].append(past)
    return kinds


def is_averaged(past: PastGame) -> bool:
    """Whether the player found a secret, in a game that can be compared with others of its kind."""
    declared = past.declared
    is_friend_s_puzzle = past.puzzle and not declared.graded
    return declared.rated and declared.group != "path" and not (past.missed or is_friend_s_puzzle)


def figures_of(past_games: Sequence[PastGame]) -> Figures:
    """The games are of one kind."""
    found = list(filter(is_averaged, past_games))
    bars = Counter(min(past.guesses, HISTOGRAM_BARS) for past in found)
    rated = [past for past in past_games if past.declared.rated]
    return {
        "games": len(past_games),
        "average": sum(past.guesses for past in found) / len(found) if found else None,
        "best": min((past.guesses for past in found if not past.assisted), default=None),
        "had_help": any(past.assisted for past in found),
        "histogram": [bars[count] for count in range(1, HISTOGRAM_BARS + 1)],
        "levels": level_tallies(rated),
        "grades": _grade_tallies(rated),
    }


def level_tallies(past_games: Sequence[PastGame]) -> list[LevelTally]:
    counts = Counter((past.level, past.outcome) for past in past_games)
    played = {level for level, _ in counts}
    return [
        {
            "level": level,
            "won": counts[level, "won"],
            "draw": counts[level, "draw"],
            "lost": counts[level, "lost"],
        }
        for level in LEVELS
        if level in played
    ]


def _grade_tallies(past_games: Sequence[PastGame]) -> list[GradeTally]:
    counts = Counter((past.grade, past.outcome) for past in past_games)
    played = {grade for grade, _ in counts}
    return [
        {"grade": grade, "solved": counts[grade, "solved"], "gave_up": counts[grade, "gave-up"]}
        for grade in GRADES
        if grade in played
    ]


def listed(past: PastGame) -> Listed:
    setup = past.setup or Setup()
    return {
        "mode": past.mode,
        "ended": past.ended,
        "level": past.level,
        "grade": past.grade,
        "outcome": past.outcome,
        "guesses": past.guesses,
        "found_by_computer": past.declared.players[0] == "computer" and past.succeeded,
        "puzzle": past.puzzle,
        "assisted": past.assisted,
        "late": past.late,
        "day": setup.day.isoformat() if setup.day else None,
        "stop": setup.stop or None,
        "names": list(setup.names),
        "reviewable": past.guesses > 0 or past.puzzle,
        "record": past.record,
    }
