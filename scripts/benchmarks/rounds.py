"""A whole round of a race through the bridge: load, score, move, view."""

from collections.abc import Iterator

from benchmarks.games import timed
from benchmarks.timing import Figure, against, p99
from bullscows import Rules, candidates
from bullscows.core.dice import Dice
from bullscows.strategy.levels import LEVELS

RACES = 100


def round_times(digits: int, level: str, seed: int) -> Iterator[float]:
    numbers = candidates(Rules(digits))
    first = Dice(seed).below(len(numbers))
    answer, _ = timed("open", seed, slot=f"race-{digits}")
    start = {"type": "start", "number": numbers[first], "level": level}
    answer, _ = timed("act", save=answer["save"], action=start)
    while not answer["view"]["ending"]:
        turn = len(answer["view"]["sent"])
        guess = {"type": "guess", "number": numbers[first - turn], "round": turn}
        answer, seconds = timed("act", save=answer["save"], action=guess)
        yield seconds


def measure(baseline: float) -> Iterator[Figure]:
    for level in LEVELS:
        slowest = 0.0
        for digits in (3, 4, 5):
            timed("warm", digits=digits, level=level)
            times = [time for seed in range(RACES) for time in round_times(digits, level, seed)]
            slowest = max(slowest, p99(times))
        yield against(baseline, f"Round against {level}, p99, worst length", slowest, 1 / 25)
