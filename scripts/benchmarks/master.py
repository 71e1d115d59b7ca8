"""How fast Master moves, on its books and off them, and how fast the paper helper answers."""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from time import perf_counter

from benchmarks.games import seeded_game
from benchmarks.timing import Figure, against, p99, seconds
from bullscows import Clue, Rules, candidates, next_guess
from bullscows.analysis.hindsight import master_line
from bullscows.analysis.paper import advise
from bullscows.analysis.takeaway import summary
from bullscows.core.dice import Dice
from bullscows.core.rules import LENGTHS, Row, clue_for
from bullscows.core.sets import universe
from bullscows.game.slots import rules_name
from bullscows.strategy.levels import prepare
from bullscows.strategy.master import book_guess, sampling  # noqa: F401 (see `measure`)
from bullscows.strategy.master.book import OFFERED_RULES

_GAMES = 120
_GAMES_UNDER_OTHER_RULES = 40
_LARGEST = Rules(5, zero_may_lead=True, repeats=True)
_SHEETS = 20
_SHEET_ROWS = 60


def timed_moves(rules: Rules, seed: int, random_guesses: int) -> Iterator[tuple[list[Row], float]]:
    """The history before each of Master's moves, and its time. The first guesses are random."""
    dice, numbers = Dice(seed), universe(rules).numbers
    secret = dice.pick(numbers)
    guesses = [dice.pick(numbers) for _ in range(random_guesses)]
    while secret not in guesses:
        history = [(guess, clue_for(secret, guess)) for guess in guesses]
        start = perf_counter()
        guesses.append(next_guess(rules, "master", history, seed))
        yield history, perf_counter() - start


def book_times(rules: Rules) -> Iterator[float]:
    return (time for seed in range(_GAMES) for _, time in timed_moves(rules, seed, 0))


def search_times(rules: Rules, games: int) -> Iterator[float]:
    """Leaves out the moves that need no search, which would flatter the percentile."""
    for seed in range(games):
        for history, time in timed_moves(rules, seed, 1 + seed % 4):
            if len(candidates(rules, history)) > 2 and not book_guess(rules, history, seed):
                yield time


def nonsense(rules: Rules, seed: int) -> list[Row]:
    """A long sheet. For even seeds one clue is wrong, and for odd ones all are made up."""
    dice, numbers = Dice(seed), candidates(rules)
    secret = dice.pick(numbers)
    guesses = [dice.pick(numbers) for _ in range(_SHEET_ROWS)]
    rows = [
        (guess, clue_for(dice.pick(numbers) if seed % 2 else secret, guess)) for guess in guesses
    ]
    return [*rows[:-1], (guesses[-1], Clue(0, 3 if rows[-1][1] == (0, 2) else 2))]


def judging_time(rules: Rules, seed: int) -> float:
    """A game by Easy is judged, and Master plays for the same secret."""
    rows = seeded_game(rules, "easy", seed)
    return seconds(lambda: (summary(rules, rows), master_line(rules, rows[-1][0])))


def largest_tables() -> Figure:
    universe.cache_clear()
    tracemalloc.start()
    prepare(_LARGEST, "master")
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    return Figure("Tables for 100,000 numbers, peak", f"{peak:.1f} MiB", "≤ 5 MiB", peak <= 5)


def measure(baseline: float) -> Iterator[Figure]:
    universe.cache_clear()
    # Imports are not timed: here they would compile sources, and the page gets bytecode.
    time, name = max((seconds(partial(prepare, r, "master")), rules_name(r)) for r in OFFERED_RULES)
    yield against(baseline, f"Setting up tables and book, worst: {name}", time, 1 / 10)
    yield largest_tables()
    times = [time for digits in LENGTHS for time in book_times(Rules(digits))]
    yield against(baseline, "Master's move on the book, p99", p99(times), 1 / 25)
    default = [Rules(digits) for digits in LENGTHS]
    for rules in default:
        name = f"Master off the book, {rules.digits} digits, p99"
        yield against(baseline, name, p99(search_times(rules, _GAMES)), 1 / 3)
    others = (rules for rules in OFFERED_RULES if rules not in default)
    time, name = max(
        (p99(search_times(r, _GAMES_UNDER_OTHER_RULES)), rules_name(r)) for r in others
    )
    yield against(baseline, f"The same, other rules, worst: {name}", time, 1 / 3)
    slowest = max(judging_time(_LARGEST, seed) for seed in range(_SHEETS))
    yield against(baseline, "Judging a game among 100,000 numbers, worst", slowest, 2)
    sheets = (nonsense(Rules(5), seed) for seed in range(_SHEETS))
    slowest = max(seconds(partial(advise, Rules(5), rows)) for rows in sheets)
    yield against(baseline, f"Paper helper, {_SHEET_ROWS} rows in conflict, worst", slowest, 1 / 3)
