"""The rules written the slow, obvious way, for the engine to be checked against."""

from functools import cache
from itertools import permutations

from bullscows import Clue, next_guess
from bullscows.core.dice import Dice


def plain_score(secret, guess):
    plus = sum(a == b for a, b in zip(secret, guess, strict=True))
    return Clue(plus, sum(digit in secret for digit in guess) - plus)


@cache
def all_numbers(rules):
    numbers = ("".join(digits) for digits in permutations("0123456789", rules.digits))
    return [number for number in numbers if rules.zero_may_lead or number[0] != "0"]


def plain_fitting(rules, history):
    numbers = all_numbers(rules)
    for guess, clue in history:
        numbers = [number for number in numbers if plain_score(number, guess) == clue]
    return numbers


def play(rules, level, secret, seed):
    """The history of one whole game by a computer level."""
    history = []
    while not history or history[-1][0] != secret:
        guess = next_guess(rules, level, history, seed=seed)
        history.append((guess, plain_score(secret, guess)))
    return history


def seeded_games(rules, level, count):
    secrets = all_numbers(rules)
    return [play(rules, level, Dice(seed, 1).pick(secrets), seed) for seed in range(count)]
