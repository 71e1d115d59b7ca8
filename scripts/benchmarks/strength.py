"""Master's mean under the board's rules, and Hard's where Master has no book. In plain CPython."""

from collections.abc import Iterator
from math import sqrt
from statistics import mean, stdev

from benchmarks.games import seeded_game
from benchmarks.timing import Figure
from bullscows import Rules, next_guess
from bullscows.core.rules import Rows
from bullscows.core.sets import Index, universe
from bullscows.game.slots import rules_name
from bullscows.strategy.master.book import BOOK_RULES, OFFERED_RULES
from bullscows.strategy.master.totals import mean_guesses

HARD_GAMES = 4000


def master_total(rules: Rules, seed: int = 0) -> int:
    """The guesses that Master takes over every secret."""

    def total(rows: Rows, index: Index, secrets: int) -> int:
        size = secrets.bit_count()
        if size <= 2:
            return 2 * size - 1
        guess, narrow = next_guess(rules, "master", rows, seed), Index(index.members(secrets))
        classes = narrow.split(guess, narrow.everyone)
        return size + sum(
            total([*rows, (guess, clue)], narrow, members)
            for clue, members in classes.items()
            if clue.plus < rules.digits
        )

    return total([], universe(rules), universe(rules).everyone)


def counts() -> Iterator[Figure]:
    """Hard's early guesses are random, so it plays each game from a seed of its own."""
    for rules in OFFERED_RULES:
        name, total = rules_name(rules), master_total(rules)
        master, stated = total / rules.size, mean_guesses(rules)
        measured = f"{master:.3f} ({total:,} in all)"
        yield Figure(f"Master, every secret, {name}", measured, f"= {stated:.3f}", master == stated)
        if rules in BOOK_RULES:
            continue
        games = [len(seeded_game(rules, "hard", seed)) for seed in range(HARD_GAMES)]
        hard, error = mean(games), stdev(games) / sqrt(HARD_GAMES)
        measured = f"{hard:.3f} ± {error:.3f}"
        yield Figure(
            f"Hard, {HARD_GAMES:,} games, {name}", measured, "> Master", hard - 2 * error > master
        )
