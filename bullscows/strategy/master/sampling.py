"""Master under rules with no book, where it must search within every round of a race.

It rates a few guesses on a sample of the secrets, so its time hardly grows with the rules.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement, cycle, product

from bullscows.core.dice import Dice
from bullscows.core.rules import Rules
from bullscows.core.sets import Index, thinned, universe
from bullscows.strategy.master.relabelling import continue_line, fixed_digits
from bullscows.strategy.master.search import estimator, sample

_SECRETS = 800
_STARTS = 40
_RATINGS = 160
# Listing this many secrets, and their wider masks, would double the time of a search.
_WIDE = 1600

#: A place, and either a digit to put there or another place to swap with.
_Change = tuple[int, str | int]


def sampled_guess(rules: Rules, fitting: int, dice: Dice) -> str:
    """A good guess for the secrets in `fitting`, a mask of the rules' universe."""
    numbers = universe(rules)
    if fitting == numbers.everyone:
        return continue_line(rules, [_opening(rules)], [], dice.below(2**64)) or _opening(rules)
    secrets = Index(numbers.members(thinned(fitting, _SECRETS)))
    size, estimate = len(secrets.numbers), estimator(secrets)
    ratings = {guess: estimate(guess) for guess in sample(secrets.numbers, _STARTS, dice)}
    work = _RATINGS * _WIDE // (_WIDE + size)
    for start in sorted(ratings, key=ratings.__getitem__):
        for guess in _descent(rules, start, ratings.__getitem__, dice):
            if len(ratings) >= work:
                return min(ratings, key=ratings.__getitem__)
            if guess not in ratings:
                ratings[guess] = estimate(guess)
    return min(ratings, key=ratings.__getitem__)


@cache
def _opening(rules: Rules) -> str:
    """First guesses differ only in how they repeat digits, so one of each pattern is rated."""
    digits = rules.symbols[len(fixed_digits(rules)) :]
    if not rules.repeats:
        return (digits + "0")[: rules.digits]
    patterns = {
        tuple(sorted(map(guess.count, guess))): guess
        for guess in map("".join, combinations_with_replacement(digits[:5], rules.digits))
    }
    return min(patterns.values(), key=estimator(universe(rules)))


def _descent(rules: Rules, best: str, rating: Callable[[str], int], dice: Dice) -> Iterator[str]:
    """Guesses to rate: small changes to the best so far, until none of them is better."""
    places = range(rules.digits)
    changes: list[_Change] = [*product(places, rules.symbols), *combinations(places, 2)]
    unimproved = 0
    for change in cycle(dice.shuffled(changes)):
        unimproved += 1
        if guess := _changed(rules, best, change):
            yield guess
            if rating(guess) < rating(best):
                best, unimproved = guess, 0
        if unimproved == len(changes):
            return


def _changed(rules: Rules, guess: str, change: _Change) -> str | None:
    """None if the rules forbid the result."""
    digits, (place, other) = list(guess), change
    if isinstance(other, int):
        digits[place], digits[other] = digits[other], digits[place]
    elif rules.repeats or other not in guess:
        digits[place] = other
    else:
        return None
    return "".join(digits) if rules.zero_may_lead or digits[0] != "0" else None
