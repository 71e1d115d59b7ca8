"""Whether the player is getting better, and the idea that they miss most."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypedDict

from bullscows.analysis import Topic
from bullscows.analysis.misses import misses, overlooked
from bullscows.analysis.review import judged
from bullscows.analysis.takeaway import summary_of
from bullscows.errors import Unreadable
from bullscows.game.game import Game
from bullscows.game.slots import COLOR_SETS, rules_name
from bullscows.progress.sides import side_of
from bullscows.saves.records import PastGame, read_record

_GAMES, _PUZZLES = 20, 10
#: A trend takes this many games, and a mean that has moved by this many points.
_FEWEST, _CHANGE = 4, 5


class Missed(TypedDict):
    topic: Topic
    record: str
    #: Their name.
    rules: str
    #: The rows before the guess. None in a puzzle, where there is nothing to play on from.
    start: int | None


class Trend(TypedDict):
    #: "early" until there are games enough to compare.
    code: Literal["early", "better", "steady", "worse"]
    #: The figure for skill of each game, the oldest first.
    skills: list[int]
    #: Their mean in the newer half of the games, how many those are, and the mean in the older.
    now: int
    games: int
    before: int | None


class Improvement(TypedDict):
    trend: Trend | None
    #: The idea that most games missed, and where it was last missed.
    weakest: Missed | None


class Study(NamedTuple):
    #: None in a puzzle, and in a game that was given up.
    skill: int | None = None
    missed: tuple[Missed, ...] = ()


def worth_studying(past_games: Sequence[PastGame]) -> list[str]:
    """The records of the latest games, and of the latest puzzles that had a wrong answer."""
    latest = [past for past in reversed(past_games) if past.declared.rated]
    games = [past for past in latest if past.guesses and not past.puzzle][:_GAMES]
    puzzles = [past for past in latest if past.puzzle][:_PUZZLES]
    chosen = [*games, *filter(_had_wrong_answer, puzzles)]
    return [past.record for past in sorted(chosen, reverse=True)]


def _had_wrong_answer(puzzle: PastGame) -> bool:
    right_answers = 0 if puzzle.missed else 1
    return puzzle.guesses > right_answers


@lru_cache(maxsize=2 * (_GAMES + _PUZZLES))
def study(record: str) -> Study:
    """It takes a whole review, so it is remembered. A damaged record tells nothing."""
    try:
        game = read_record(record)
    except Unreadable:
        return Study()
    skill, found = _study_puzzle(game) if game.setup.given else _study_guesses(game)
    rules = rules_name(game.rules)
    missed = (Missed(topic=topic, record=record, rules=rules, start=row) for topic, row in found)
    return Study(skill, tuple(missed))


_Found = list[tuple[Topic, int | None]]


def _is_taught(game: Game) -> bool:
    """The lessons teach ideas for digits that do not repeat, so only those games miss any."""
    return not game.rules.repeats and game.rules.symbols not in COLOR_SETS


def _study_guesses(game: Game) -> tuple[int | None, _Found]:
    side = side_of(game, "player")
    reviewed = list(judged(game.rules, side.rows, side.stakes))
    found: _Found = list(misses(game.rules, side.rows, reviewed)) if _is_taught(game) else []
    return summary_of(reviewed)["skill"], found


def _study_puzzle(game: Game) -> tuple[None, _Found]:
    wrong = [answer for answer in game.player.guesses if answer != game.setup.secret]
    if not (wrong and _is_taught(game)):
        return None, []
    return None, [(overlooked(game.rules, game.rows, wrong[0]), None)]


def improvement(records: Sequence[str]) -> Improvement:
    """The latest record is first."""
    studies = list(map(study, records))
    missed = [miss for each in studies for miss in each.missed]
    games = Counter(topic for topic, _ in {(miss["topic"], miss["record"]) for miss in missed})
    weakest = max(missed, key=lambda m: (games[m["topic"]], m["start"] is not None), default=None)
    skills = [each.skill for each in studies if each.skill is not None]
    return {"trend": _trend(skills) if skills else None, "weakest": weakest}


def _trend(skills: list[int]) -> Trend:
    """The latest is first. While they are few, all count as new."""
    games = len(skills) // 2 if len(skills) >= _FEWEST else len(skills)
    now, older = _mean(skills[:games]), skills[games:]
    before = _mean(older) if older else None
    trend = Trend(code="early", skills=skills[::-1], now=now, games=games, before=before)
    if before is None:
        return trend
    if abs(now - before) < _CHANGE:
        return trend | {"code": "steady"}
    return trend | {"code": "better" if now > before else "worse"}


def _mean(skills: list[int]) -> int:
    return round(sum(skills) / len(skills))
