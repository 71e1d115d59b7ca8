"""How fast Hard moves, and how many guesses each level needs."""

from collections.abc import Iterator
from statistics import median

from benchmarks.games import computer_game
from benchmarks.timing import Figure, against, baseline_pool, seconds
from bullscows import Rules, candidates
from bullscows.strategy.levels import safest_guesses

# From an independent simulation; they hold to about ±0.03.
EXPECTED_MEANS = {
    "easy": {3: 7.82, 4: 9.06, 5: 10.10},
    "medium": {3: 5.16, 4: 5.41, 5: 5.89},
    "hard": {3: 5.07, 4: 5.27, 5: 5.76},
}


def means(games: int = 27_216) -> Iterator[Figure]:
    """Counts, not times, so this part runs in plain CPython, which is quicker."""
    for level, expected_by_length in EXPECTED_MEANS.items():
        for digits, expected in expected_by_length.items():
            rules = Rules(digits)
            secrets = candidates(rules)
            total = sum(
                len(computer_game(rules, level, secrets[seed % len(secrets)], seed))
                for seed in range(games)
            )
            mean = total / games
            name = f"Mean guesses, {level}, {digits} digits"
            yield Figure(
                name, f"{mean:.3f}", f"{expected:.2f} ± 0.05", abs(mean - expected) <= 0.05
            )


def measure(baseline: float) -> Iterator[Figure]:
    pool = baseline_pool()
    time = median(seconds(lambda: safest_guesses(pool)) for _ in range(21))
    yield against(baseline, "Hard's move over the same 400", time, 1 / 50)
