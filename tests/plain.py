"""The rules written the slow, obvious way, for the engine to be checked against."""

from functools import cache
from itertools import product

from bullscows import Clue, Rules, next_guess
from bullscows.core.dice import Dice

#: Some of every kind of rules.
ANY_RULES = [
    Rules(3),
    Rules(5),
    Rules(4, zero_may_lead=True),
    Rules(3, symbols="123456789"),
    Rules(3, repeats=True),
    Rules(5, zero_may_lead=True, repeats=True),
    Rules(4, symbols="123456"),
    Rules(4, symbols="123456", repeats=True),
    Rules(5, symbols="12345678", repeats=True),
]


def plain_score(secret, guess):
    plus = sum(a == b for a, b in zip(secret, guess, strict=True))
    if len(set(guess)) == len(guess):
        return Clue(plus, sum(digit in secret for digit in guess) - plus)
    return Clue(plus, sum(min(secret.count(d), guess.count(d)) for d in set(guess)) - plus)


@cache
def all_numbers(rules):
    numbers = map("".join, product(rules.symbols, repeat=rules.digits))
    return [
        number
        for number in numbers
        if (rules.zero_may_lead or number[0] != "0")
        and (rules.repeats or len(set(number)) == rules.digits)
    ]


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
