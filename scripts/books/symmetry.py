"""Guesses that are relabellings of each other cost the same, so only the smallest is tried."""

import numpy as np

from books.compiled import Ints, compiled
from books.space import Space

_DISTINCT, _ABSENT, _UNTRIED = 0, 1, 2


@compiled
def without_twins(space: Space, secrets: Ints, path: Ints, guesses: Ints) -> Ints:
    """`guesses`, less those that a symmetry of `secrets` maps to a smaller number.

    `path` holds the guesses whose clues left `secrets`.
    """
    digits, orders = space.digits, space.place_orders
    kinds = _digit_kinds(space, secrets, path)
    # alike[kind] lists the digits of that kind, ascending.
    alike = np.empty((3, 10), np.int64)
    used = np.zeros(3, np.int64)
    for digit in range(10):
        alike[kinds[digit], used[kinds[digit]]] = digit
        used[kinds[digit]] += 1

    kept, count = guesses.copy(), len(guesses)
    renamed = np.empty(10, np.int64)
    for order in range(len(orders)):
        if not _keeps_path(space, path, orders[order], renamed):
            continue
        before, count = count, 0
        for i in range(before):
            guess, change = kept[i], 0
            used[_ABSENT] = used[_UNTRIED] = 0
            for place in range(digits.shape[1]):
                digit = renamed[digits[guess, orders[order, place]]]
                kind = kinds[digit]
                if kind != _DISTINCT:
                    first = 0
                    while renamed[digits[guess, orders[order, first]]] != digit:
                        first += 1
                    if first < place:  # A repeat keeps the name that its first copy got.
                        digit = digits[guess, first]
                    else:
                        digit = alike[kind, used[kind]]
                        used[kind] += 1
                change = digit - digits[guess, place]
                if change:
                    break
            if change >= 0:
                kept[count] = guess
                count += 1
    return kept[:count]


@compiled
def _digit_kinds(space: Space, secrets: Ints, path: Ints) -> Ints:
    """Digits that no secret has are interchangeable, and so are those that no guess has tried."""
    present = tried = 0
    for secret in secrets:
        present |= space.digit_sets[secret]
    for guess in path:
        tried |= space.digit_sets[guess]
    kinds = np.zeros(10, np.int64)
    for digit in range(10):
        if not space.plain_digits >> digit & 1:
            continue
        if not present >> digit & 1:
            kinds[digit] = _ABSENT
        elif not tried >> digit & 1:
            kinds[digit] = _UNTRIED
    return kinds


@compiled
def _keeps_path(space: Space, path: Ints, order: Ints, renamed: Ints) -> bool:
    """Can digits be renamed so that `order` leaves each guess as it is? Fills in `renamed`."""
    for digit in range(10):
        renamed[digit] = digit
    settled = ~space.plain_digits
    for guess in path:
        for place in range(len(order)):
            old, new = space.digits[guess, order[place]], space.digits[guess, place]
            if settled >> old & 1 and renamed[old] != new:
                return False
            renamed[old] = new
            settled |= 1 << old
    return True
