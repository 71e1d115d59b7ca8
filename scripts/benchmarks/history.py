"""Statistics over a long history."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from benchmarks.games import timed
from benchmarks.timing import Figure, against
from bullscows import Rules
from bullscows.game.deal import Entropy, deal
from bullscows.game.game import Game
from bullscows.saves.records import write_record
from bullscows.strategy.levels import LEVELS


def lost_race(seed: int) -> Game:
    rules, entropy = Rules(3 + seed % 3), Entropy(seed)
    game = deal("race", rules, entropy, "").started(Entropy(-seed).number(rules), LEVELS[seed % 4])
    while not game.outcome:
        seed += 1000
        if (guess := Entropy(seed).number(rules)) not in game.guesses:
            game = game.guessed(guess, now=1)
    return game


def long_history(games: int) -> dict[str, str]:
    """Storage entries for so many races, the longest kind of record."""
    races = [lost_race(seed) for seed in range(1, 61)]
    chunks: dict[str, list[str]] = {}
    for n in range(games):
        race = replace(races[n % len(races)], id=Entropy(n << 128).id(), ended=17 * 10**11 + n)
        chunks.setdefault(f"history:{race.id[0]}", []).append(write_record(race))
    return {key: "\n".join(lines) for key, lines in chunks.items()}


def measure(baseline: float) -> Iterator[Figure]:
    history = list(long_history(10_000).values())
    time = median(timed("statistics", history=history)[1] for _ in range(7))
    yield against(baseline, "Statistics of 10,000 games", time, 1 / 2)
