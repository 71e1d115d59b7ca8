"""Looks one guess ahead: how low a set's total could be, and which guesses are worth a search."""

import numpy as np
from numpy.typing import NDArray

from books.compiled import Ints, bit_count, compiled
from books.space import CLUES, Space, clue_number
from books.symmetry import without_twins

#: Up to this size, the number of classes a guess makes says much about its total.
FEW = 100

_GUESS_BITS = 15
_SHORTLIST_BASE, _SHORTLIST_PER_WIDTH = 300, 30
_MIXER = 0x2545F4914F6CDD1D


@compiled
def lower_bound(space: Space, secrets: Ints) -> tuple[int, int]:
    """A total that `secrets` cannot beat, and the guess that comes nearest to it at a glance.

    A class of k takes at least 2k − 1 more guesses. So a guess that splits n secrets into c
    classes totals at least 3n − c, or one less if it could be the secret.
    """
    size, codes = len(secrets), space.codes
    most, best = 0, secrets[0]
    for guess in secrets:
        seen = 0
        for secret in secrets:
            seen |= 1 << clue_number(codes[secret], codes[guess], space.place_bits)
        if bit_count(seen) + 1 > most:
            most, best = bit_count(seen) + 1, guess
        if most > size:
            break
    if most < size:  # Otherwise no outsider can do better, which spares most sets the long pass.
        merits = _merits(space, secrets)
        top = np.uint32(0)
        for guess in range(len(merits)):
            top = max(top, merits[guess])
        if top > most:
            most, best = int(top), 0
            while merits[best] != top:
                best += 1
    return max(3 * size - most, space.floors[size]), best


@compiled
def promising(space: Space, secrets: Ints, path: Ints, limit: int, width: int) -> Ints:
    """Up to `width` guesses that might total under `limit`, best first, each with its own split."""
    size, codes = len(secrets), space.codes
    guesses = without_twins(space, secrets, path, _shortlist(space, secrets, limit, width))
    secret_codes = np.empty(size, np.int64)
    for i in range(size):
        secret_codes[i] = codes[secrets[i]]
    sizes = np.zeros(CLUES, np.int64)
    ranks, count = np.empty(len(guesses), np.int64), 0
    for guess in guesses:
        code = codes[guess]
        for i in range(size):
            sizes[np.uint64(clue_number(secret_codes[i], code, space.place_bits))] += 1
        sizes[space.hit] = 0
        floor, estimate, splits = size, 0, True
        for clue in range(space.hit):
            members = np.uint64(sizes[clue])
            floor += space.floors[members]
            estimate += space.estimates[members]
            splits &= sizes[clue] < size
            sizes[clue] = 0
        if splits and floor < limit:
            ranks[count] = estimate << _GUESS_BITS | guess
            count += 1
    return _first_of_each_split(space, secrets, ranks[:count], width)


@compiled
def _merits(space: Space, secrets: Ints) -> NDArray[np.uint32]:
    """For every guess, its number of classes, plus one if it could be the secret."""
    merits = np.zeros(len(space.codes), np.uint32)
    for secret in secrets:
        clues = space.clues[secret]
        for guess in range(len(merits)):
            merits[guess] |= np.uint32(1) << np.uint32(clues[guess] & 31)
    for guess in range(len(merits)):
        merits[guess] = bit_count(merits[guess])
    for secret in secrets:
        merits[secret] += 1
    return merits


@compiled
def _shortlist(space: Space, secrets: Ints, limit: int, width: int) -> Ints:
    """Guesses with enough classes to beat `limit`; a narrow search takes those with the most."""
    guesses, count = np.empty(len(space.codes), np.int64), 0
    if len(secrets) > FEW:
        for guess in range(len(guesses)):
            guesses[guess] = guess
        return guesses
    merits = _merits(space, secrets)
    tally = np.zeros(CLUES, np.int64)
    for merit in merits:
        tally[merit] += 1
    least, listed = CLUES, 0
    enough = _SHORTLIST_BASE + _SHORTLIST_PER_WIDTH * width
    while least > max(3 * len(secrets) - limit + 1, 0) and listed < enough:
        least -= 1
        listed += tally[least]
    for guess in range(len(merits)):
        if merits[guess] >= least:
            guesses[count] = guess
            count += 1
    return guesses[:count]


@compiled
def _first_of_each_split(space: Space, secrets: Ints, ranks: Ints, width: int) -> Ints:
    """The guesses of the lowest `ranks`. Only the front is wanted, so a heap beats sorting."""
    left = len(ranks)
    for parent in range(left // 2 - 1, -1, -1):
        _sift(ranks, parent, left)
    chosen = np.empty(min(width, left), np.int64)
    splits, class_keys = np.empty(len(chosen), np.int64), np.zeros(CLUES, np.int64)
    count = 0
    while left and count < len(chosen):
        guess = ranks[0] & (1 << _GUESS_BITS) - 1
        left -= 1
        ranks[0] = ranks[left]
        _sift(ranks, 0, left)
        for secret in secrets:
            clue = clue_number(space.codes[secret], space.codes[guess], space.place_bits)
            class_keys[clue] += space.keys[secret]
        class_keys[space.hit] = split = 0
        for clue in range(space.hit):
            key = class_keys[clue] * _MIXER
            split += (key ^ key >> 29) * _MIXER
            class_keys[clue] = 0
        new = True
        for i in range(count):
            new &= splits[i] != split
        if new:
            chosen[count], splits[count] = guess, split
            count += 1
    return chosen[:count]


@compiled
def _sift(heap: Ints, parent: int, end: int) -> None:
    while 2 * parent + 1 < end:
        child = 2 * parent + 1
        if child + 1 < end and heap[child + 1] < heap[child]:
            child += 1
        if heap[parent] <= heap[child]:
            break
        heap[parent], heap[child] = heap[child], heap[parent]
        parent = child
