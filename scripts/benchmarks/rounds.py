"""A whole round of a race through the bridge: load, score, move, view."""

from collections.abc import Iterator

from benchmarks.games import timed, timed_act, timed_deal
from benchmarks.timing import Figure, against, p99
from bullscows import Rules, candidates
from bullscows.core.dice import Dice
from bullscows.strategy.levels import LEVELS

RACES = 100


def round_times(digits: int, level: str, seed: int) -> Iterator[float]:
    numbers = candidates(Rules(digits))
    first = Dice(seed).below(len(numbers))
    slot = f"race-{digits}"
    answer, _ = timed_deal(slot, seed)
    answer, _ = timed_act(slot, answer["save"], type="start", number=numbers[first], level=level)
    while not answer["view"]["ending"]:
        turn = len(answer["view"]["sent"])
        guess = numbers[first - turn]
        answer, seconds = timed_act(slot, answer["save"], turn, type="guess", number=guess)
        yield seconds


def measure(baseline: float) -> Iterator[Figure]:
    for level in LEVELS:
        slowest = 0.0
        for digits in (3, 4, 5):
            timed("warm", rules=str(digits), level=level)
            times = [time for seed in range(RACES) for time in round_times(digits, level, seed)]
            slowest = max(slowest, p99(times))
        yield against(baseline, f"Round against {level}, p99, worst length", slowest, 1 / 25)
