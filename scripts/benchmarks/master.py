"""How fast Master moves, on its books and off them, and how fast the paper helper answers."""

from collections.abc import Iterator
from functools import partial
from time import perf_counter

from benchmarks.timing import Figure, against, p99, seconds
from bullscows import Clue, Rules, candidates, next_guess, score
from bullscows.analysis.paper import advise
from bullscows.core.dice import Dice
from bullscows.core.rules import LENGTHS, Row
from bullscows.strategy.master import book_guess

_GAMES = 120
_SHEETS = 20
_SHEET_ROWS = 60


def timed_moves(rules: Rules, seed: int, random_guesses: int) -> Iterator[tuple[list[Row], float]]:
    """The history before each of Master's moves, and its time. The first guesses are random."""
    dice, numbers = Dice(seed), candidates(rules)
    secret = dice.pick(numbers)
    guesses = [dice.pick(numbers) for _ in range(random_guesses)]
    while secret not in guesses:
        history = [(guess, score(secret, guess)) for guess in guesses]
        start = perf_counter()
        guesses.append(next_guess(rules, "master", history, seed))
        yield history, perf_counter() - start


def book_times(rules: Rules) -> Iterator[float]:
    return (time for seed in range(_GAMES) for _, time in timed_moves(rules, seed, 0))


def search_times(rules: Rules) -> Iterator[float]:
    """Leaves out the moves that need no search, which would flatter the percentile."""
    for seed in range(_GAMES):
        for history, time in timed_moves(rules, seed, 1 + seed % 4):
            if len(candidates(rules, history)) > 2 and not book_guess(rules, history, seed):
                yield time


def nonsense(rules: Rules, seed: int) -> list[Row]:
    """A long sheet. For even seeds one clue is wrong, and for odd ones all are made up."""
    dice, numbers = Dice(seed), candidates(rules)
    secret = dice.pick(numbers)
    guesses = [dice.pick(numbers) for _ in range(_SHEET_ROWS)]
    rows = [(guess, score(dice.pick(numbers) if seed % 2 else secret, guess)) for guess in guesses]
    return [*rows[:-1], (guesses[-1], Clue(0, 3 if rows[-1][1] == (0, 2) else 2))]


def measure(baseline: float) -> Iterator[Figure]:
    for digits in LENGTHS:
        candidates(Rules(digits))  # The page does this while idle, whatever the level.
    # The import is not timed: here it would compile sources, and the page gets bytecode.
    first = max(seconds(partial(next_guess, Rules(digits), "master")) for digits in LENGTHS)
    yield against(baseline, "Master's first move, loading its book", first, 1 / 25)
    times = [time for digits in LENGTHS for time in book_times(Rules(digits))]
    yield against(baseline, "Master's move on the book, p99", p99(times), 1 / 25)
    for rules in (*map(Rules, LENGTHS), Rules(5, zero_may_lead=True)):
        name = f"Master off the book, {'classic ' * rules.zero_may_lead}{rules.digits} digits, p99"
        yield against(baseline, name, p99(search_times(rules)), 1 / 3)
    sheets = (nonsense(Rules(5), seed) for seed in range(_SHEETS))
    slowest = max(seconds(partial(advise, Rules(5), rows)) for rows in sheets)
    yield against(baseline, f"Paper helper, {_SHEET_ROWS} rows in conflict, worst", slowest, 1 / 3)
