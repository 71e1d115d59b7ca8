"""Whether the player is getting better. Games are studied one at a time, so no move waits long."""

from collections import Counter
from typing import Literal, TypedDict

from bullscows.analysis import Topic
from bullscows.analysis.misses import misses, overlooked
from bullscows.analysis.review import judged
from bullscows.analysis.takeaway import lost_in_all
from bullscows.bridge.contract import Context, Stored
from bullscows.bridge.review import Recorded, hunt_of
from bullscows.bridge.view import RulesView, rules_view
from bullscows.game.moves import GiveUp
from bullscows.game.slots import COLOR_SETS
from bullscows.saves.history import History
from bullscows.saves.records import read_record

_HUNTS, _PUZZLES = 20, 10
#: A trend takes this many hunts, and a mean that has moved by this many guesses.
_FEWEST, _CHANGE = 4, 0.25


class RecentRequest(Stored):
    colors: bool


class Recent(TypedDict):
    #: The latest first: hunts, and puzzles with a wrong answer.
    records: list[str]


class Missed(TypedDict):
    topic: Topic
    record: str
    rules: RulesView
    #: The rows before the guess. None in a puzzle, where there is nothing to play on from.
    start: int | None


class Study(TypedDict):
    #: None in a puzzle, and in a game that was given up.
    lost: float | None
    missed: list[Missed]


class Studies(TypedDict):
    #: The latest first.
    studies: list[Study]


class Trend(TypedDict):
    code: Literal["better", "steady", "worse"]
    #: The mean guesses lost in the older half of the hunts, and in the newer.
    before: float
    now: float


class Finding(TypedDict):
    trend: Trend | None
    #: The idea that most games missed, and where it was last missed.
    weakest: Missed | None


def recent_games(request: RecentRequest, context: Context) -> Recent:
    heads = [
        head
        for head in reversed(History(request["entries"]).results(context.now))
        if head.declared.rated and (head.rules.partition("s")[2] in COLOR_SETS) == request["colors"]
    ]
    hunts = [head for head in heads if head.guesses and not head.puzzle][:_HUNTS]
    puzzles = [head for head in heads if head.puzzle][:_PUZZLES]
    flawed = (head for head in puzzles if head.guesses > (not head.missed))
    return {"records": [head.line for head in sorted([*hunts, *flawed], reverse=True)]}


def study_game(request: Recorded, context: Context) -> Study:
    """The lessons teach ideas for digits that do not repeat, so only those games miss any."""
    record = request["record"]
    game = read_record(record)
    rules, lost, found = game.rules, None, list[tuple[Topic, int | None]]()
    is_taught = not rules.repeats and rules.symbols not in COLOR_SETS
    if not game.setup.given:
        hunt = hunt_of({"record": record, "side": "player"})
        reviewed = list(judged(rules, hunt.rows, hunt.ending))
        # A hunt that was cut short would pass for a good one.
        lost = None if game.has(GiveUp) else lost_in_all(reviewed)
        found += misses(rules, hunt.rows, reviewed) if is_taught else ()
    elif is_taught:
        wrong = [answer for answer in game.player.guesses if answer != game.setup.secret]
        found += ((overlooked(rules, game.rows, answer), None) for answer in wrong[:1])
    return {
        "lost": lost,
        "missed": [
            {"topic": topic, "record": record, "rules": rules_view(rules), "start": start}
            for topic, start in found
        ],
    }


def sum_up(request: Studies, context: Context) -> Finding:
    studies = request["studies"]
    missed = [miss for study in studies for miss in study["missed"]]
    games = Counter(topic for topic, _ in {(miss["topic"], miss["record"]) for miss in missed})
    weakest = max(missed, key=lambda m: (games[m["topic"]], m["start"] is not None), default=None)
    losses = [study["lost"] for study in studies if study["lost"] is not None]
    return {"trend": _trend(losses) if len(losses) >= _FEWEST else None, "weakest": weakest}


def _trend(losses: list[float]) -> Trend:
    half = len(losses) // 2
    now, before = (round(sum(part) / len(part), 1) for part in (losses[:half], losses[half:]))
    if abs(now - before) < _CHANGE:
        return {"code": "steady", "before": before, "now": now}
    return {"code": "better" if now < before else "worse", "before": before, "now": now}
