"""The numbers of one set of rules as arrays. The search names a number by its index in them."""

from itertools import permutations
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from books.compiled import Ints, bit_count, compiled
from bullscows import Rules, candidates
from bullscows.strategy.master.relabelling import fixed_digits
from bullscows.strategy.master.search import SLOPES

#: Clues are numbered below this, so that a set of them fits 32 bits.
CLUES = 32

_ESTIMATE_UNIT = 64


class Space(NamedTuple):
    #: digits[number, place]
    digits: Ints
    #: Bit d is set if the number has the digit d.
    digit_sets: Ints
    #: A bit for each digit in each place, which are the `place_bits`, and one for each copy of it.
    codes: Ints
    place_bits: int
    #: clues[secret, guess], for loops over every guess, which the compiler vectorises.
    clues: NDArray[np.uint8]
    hit: int
    #: A random word for each number. A set's key is their sum.
    keys: Ints
    #: By size: a total that no set can beat, and the total that a typical one takes.
    floors: Ints
    estimates: Ints
    #: The orders of places, and the set of digits, that the rules treat alike.
    place_orders: Ints
    plain_digits: int


def make_space(rules: Rules) -> Space:
    length = rules.digits
    digits = np.array([list(map(int, number)) for number in candidates(rules)], np.int64)
    codes = np.array([_code(rules, n) for n in candidates(rules)], np.uint64).view(np.int64)
    place_bits = (1 << length * len(rules.symbols)) - 1
    fixed = fixed_digits(rules)
    orders = [order for order in permutations(range(length)) if not (fixed and order[0])]
    # Every pair of counts but the hit, and the near miss that cannot happen.
    misses = (length + 1) * (length + 2) // 2 - 2
    return Space(
        digits=digits,
        digit_sets=np.bitwise_or.reduce(1 << digits, axis=1),
        codes=codes,
        place_bits=place_bits,
        clues=_all_clues(codes, place_bits),
        hit=5 * length + length,
        keys=np.random.default_rng(0).integers(-(2**63), 2**63, rules.size, np.int64),
        floors=_floors(rules.size, misses),
        estimates=np.array([_estimate(size, SLOPES[length]) for size in range(rules.size + 1)]),
        place_orders=np.array(orders, np.int64),
        plain_digits=sum(1 << int(digit) for digit in rules.symbols if digit not in fixed),
    )


def _code(rules: Rules, number: str) -> int:
    """NumPy refuses it if it takes over 64 bits, which no rules with a book do."""
    return sum(
        1 << row * len(rules.symbols) + rules.symbols.index(digit)
        for place, digit in enumerate(number)
        for row in (place, rules.digits + number.count(digit, 0, place))
    )


@compiled
def clue_number(code: int, other: int, place_bits: int) -> int:
    """5 × plus + total, which differs between any two clues that can happen."""
    shared = code & other
    return 4 * bit_count(shared & place_bits) + bit_count(shared)


@compiled
def _all_clues(codes: Ints, place_bits: int) -> NDArray[np.uint8]:
    clues = np.empty((len(codes), len(codes)), np.uint8)
    for secret in range(len(codes)):
        for guess in range(len(codes)):
            clues[secret, guess] = clue_number(codes[secret], codes[guess], place_bits)
    return clues


def _floors(largest: int, misses: int) -> Ints:
    """At best one secret is hit at once, `misses` by the second guess, `misses`² by the third…"""
    depths: list[int] = []
    depth = 0
    while len(depths) < largest:
        depths += [depth + 1] * min(misses**depth, largest - len(depths))
        depth += 1
    return np.cumsum([0, *depths], dtype=np.int64)


def _estimate(size: int, slope: float) -> int:
    if size <= 1:
        return size * _ESTIMATE_UNIT
    return round(_ESTIMATE_UNIT * size * (1.5 + slope * log(size / 2)))
