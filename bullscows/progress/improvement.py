"""Whether the player is getting better, and the idea that they miss most."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypedDict

from bullscows.analysis import Topic
from bullscows.analysis.misses import misses, overlooked
from bullscows.analysis.review import judged
from bullscows.analysis.takeaway import lost_in_all
from bullscows.errors import Unreadable
from bullscows.game.game import Game
from bullscows.game.moves import GiveUp
from bullscows.game.slots import COLOR_SETS, rules_name
from bullscows.progress.sides import side_of
from bullscows.saves.records import PastGame, read_record

_GAMES, _PUZZLES = 20, 10
#: A trend takes this many games, and a mean that has moved by this many guesses.
_FEWEST, _CHANGE = 4, 0.25


class Missed(TypedDict):
    topic: Topic
    record: str
    #: Their name.
    rules: str
    #: The rows before the guess. None in a puzzle, where there is nothing to play on from.
    start: int | None


class Trend(TypedDict):
    code: Literal["better", "steady", "worse"]
    #: The guesses lost in each game, the oldest first.
    losses: list[float]
    #: Their mean in the older half of the games, and in the newer.
    before: float
    now: float


class Improvement(TypedDict):
    trend: Trend | None
    #: The idea that most games missed, and where it was last missed.
    weakest: Missed | None


class Study(NamedTuple):
    #: None in a puzzle, and in a game that was given up.
    lost: float | None = None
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
    lost, found = _study_puzzle(game) if game.setup.given else _study_guesses(game)
    rules = rules_name(game.rules)
    missed = (Missed(topic=topic, record=record, rules=rules, start=row) for topic, row in found)
    return Study(lost, tuple(missed))


_Found = list[tuple[Topic, int | None]]


def _is_taught(game: Game) -> bool:
    """The lessons teach ideas for digits that do not repeat, so only those games miss any."""
    return not game.rules.repeats and game.rules.symbols not in COLOR_SETS


def _study_guesses(game: Game) -> tuple[float | None, _Found]:
    side = side_of(game, "player")
    reviewed = list(judged(game.rules, side.rows, side.stakes))
    # A game that was cut short would pass for a good one.
    lost = None if game.has(GiveUp) else lost_in_all(reviewed)
    return lost, list(misses(game.rules, side.rows, reviewed)) if _is_taught(game) else []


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
    losses = [each.lost for each in studies if each.lost is not None]
    return {"trend": _trend(losses) if len(losses) >= _FEWEST else None, "weakest": weakest}


def _trend(losses: list[float]) -> Trend:
    half = len(losses) // 2
    now, before = (round(sum(part) / len(part), 1) for part in (losses[:half], losses[half:]))
    trend: Trend = {"code": "steady", "losses": losses[::-1], "before": before, "now": now}
    if abs(now - before) >= _CHANGE:
        trend["code"] = "better" if now < before else "worse"
    return trend
