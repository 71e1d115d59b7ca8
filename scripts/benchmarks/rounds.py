"""A whole round of a race through the bridge: load, score, move, view."""

from collections.abc import Iterator
from itertools import count, islice

from benchmarks.games import timed_act, timed_deal
from benchmarks.timing import Figure, against, p99
from bullscows import Rules
from bullscows.core.dice import Dice
from bullscows.core.sets import universe
from bullscows.game.slots import rules_name
from bullscows.strategy.levels import LEVELS, Level, prepare
from bullscows.strategy.master.book import OFFERED_RULES

ROUNDS = 300


def round_times(rules: Rules, level: Level, seed: int) -> Iterator[float]:
    numbers = universe(rules).numbers
    first = Dice(seed).below(len(numbers))
    slot = f"race-{rules_name(rules)}"
    answer, _ = timed_deal(slot, seed)
    secret = numbers[first]
    answer, _ = timed_act(
        slot, answer["save"], 0, "secret", type="enter", number=secret, level=level
    )
    while not answer["view"]["ending"]:
        turn = answer["view"]["turn"]
        guess = numbers[first - len(answer["view"]["sent"])]
        answer, seconds = timed_act(slot, answer["save"], turn, type="enter", number=guess)
        yield seconds


def slow_round(rules: Rules, level: Level) -> float:
    prepare(rules, level)
    times = (time for seed in count() for time in round_times(rules, level, seed))
    return p99(islice(times, ROUNDS))


def measure(baseline: float) -> Iterator[Figure]:
    for level in LEVELS:
        time, name = max((slow_round(rules, level), rules_name(rules)) for rules in OFFERED_RULES)
        yield against(baseline, f"Round against {level}, p99, worst: {name}", time, 1 / 25)
