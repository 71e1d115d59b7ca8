"""A strong guess for any set of secrets, for an amount of work that is fixed in advance."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations
from math import log

from bullscows.core.dice import Dice
from bullscows.core.rules import Rules
from bullscows.core.sets import Index, universe
from bullscows.strategy.master.endgame import Endgame
from bullscows.strategy.master.survey import GuessSurvey

#: With this many secrets or fewer, the guess is a best one.
EXACT_UP_TO = 12

_SURVEY_UP_TO = 80
_SHORTLIST = 400
_FINALISTS = 25
_ENDGAME_WORK = 600
_STARTS = 120
_CLIMB_WORK = 700
# The masks of this many secrets double the time that rating a guess takes.
_WIDE = 4000

#: A class of n numbers takes about 1.5 + slope × ln(n / 2) guesses each, going by the books.
SLOPES = {3: 0.56, 4: 0.46, 5: 0.4}


def strong_guess(rules: Rules, secrets: Sequence[str], dice: Dice) -> str:
    """A guess that keeps the total over `secrets` low. It need not be one of them."""
    index = Index(secrets)
    survey = GuessSurvey(rules)
    endgame = Endgame(rules, index, survey)
    if len(secrets) <= EXACT_UP_TO:
        return endgame.best(index.everyone)[1]
    if len(secrets) > _SURVEY_UP_TO:
        return _climb(rules, index, dice)
    ranked = sorted(_shortlist(rules, index, survey, dice), key=estimator(index))
    return _play_out(endgame, index, ranked[:_FINALISTS])


def estimator(index: Index) -> Callable[[str], int]:
    """Rates a guess by the total that classes of its sizes usually take, in 64ths of a guess."""
    length = len(index.at)

    @cache
    def usual_total(size: int) -> int:
        each = 1.5 + SLOPES[length] * log(size / 2) if size > 1 else 1
        return round(64 * size * each)

    @cache
    def by_total(digits: str) -> list[int]:
        return index.by_total(digits, index.everyone)

    def estimate(guess: str) -> int:
        pluses = index.by_plus(guess, index.everyone)[:length]
        return sum(
            usual_total(members.bit_count())
            for total, sharing in enumerate(by_total("".join(sorted(guess))))
            if sharing
            for placed in pluses[: total + 1]
            if (members := sharing & placed)
        )

    return estimate


def _shortlist(rules: Rules, index: Index, survey: GuessSurvey, dice: Dice) -> list[str]:
    """The secrets themselves, and the other guesses that can get the most different clues."""
    listed: list[str] = []
    for _, mask in survey.other_guesses(index.numbers):
        guesses, room = universe(rules).members(mask), _SHORTLIST - len(listed)
        listed += sample(guesses, room, dice)
        if len(guesses) >= room:
            break
    return list(dict.fromkeys([*index.numbers, *listed]))


def _play_out(endgame: Endgame, index: Index, ranked: Sequence[str]) -> str:
    """The best of `ranked` by exact totals, for as long as classes are small and work is left."""
    size = len(index.numbers)
    lowest, choice = size * size, ranked[0]
    for guess in ranked:
        classes = endgame.classes(guess, index.everyone)
        if endgame.work > _ENDGAME_WORK or classes[0].bit_count() > EXACT_UP_TO:
            break
        total = endgame.total(size, classes, lowest)
        if total < lowest:
            lowest, choice = total, guess
    return choice


def _climb(rules: Rules, index: Index, dice: Dice) -> str:
    """Rate a sample of guesses, then keep rating the neighbours of the best that has new ones."""
    estimate = estimator(index)
    starts = [
        *sample(index.numbers, _STARTS // 2, dice),
        *sample(universe(rules).numbers, _STARTS // 2, dice),
    ]
    ratings = {guess: estimate(guess) for guess in starts}
    unexplored = dict(ratings)
    work = _CLIMB_WORK * _WIDE // (_WIDE + len(index.numbers))
    while unexplored and len(ratings) < work:
        best = min(unexplored, key=unexplored.__getitem__)
        del unexplored[best]
        for guess in _neighbours(rules, best):
            if guess not in ratings and (rules.zero_may_lead or guess[0] != "0"):
                ratings[guess] = unexplored[guess] = estimate(guess)
    return min(ratings, key=ratings.__getitem__)


def _neighbours(rules: Rules, guess: str) -> Iterator[str]:
    """`guess` with one digit replaced, or with two swapped."""
    places = range(len(guess))
    for new in rules.symbols:
        if rules.repeats or new not in guess:
            yield from (guess[:place] + new + guess[place + 1 :] for place in places)
    for i, j in combinations(places, 2):
        yield guess[:i] + guess[j] + guess[i + 1 : j] + guess[i] + guess[j + 1 :]


def sample(numbers: Sequence[str], count: int, dice: Dice) -> Sequence[str]:
    """Up to `count` of `numbers`; a number may be drawn twice."""
    return numbers if len(numbers) <= count else [dice.pick(numbers) for _ in range(count)]
