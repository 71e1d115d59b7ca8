"""Branch and bound on the total number of guesses that a set of secrets takes."""

import numpy as np

from books.compiled import Ints, compiled
from books.ranking import FEW, lower_bound, promising
from books.space import CLUES, Space, clue_number

#: By a set's key: (total, guess, solved). Until it is solved, these are a bound and a hint.
Table = dict[int, tuple[int, int, int]]

NO_GUESS = -1
NO_LIMIT = 10**9

# Up to this size the hint usually meets the bound, which ends the search of that set at once.
_HINT_FIRST = 24


@compiled
def new_table() -> Table:
    return {0: (0, NO_GUESS, 1)}  # The empty set, which also tells Numba the types.


@compiled
def key_of(space: Space, secrets: Ints) -> int:
    key = 0
    for secret in secrets:
        key += space.keys[secret]
    return key


@compiled
def cheapest(
    space: Space, table: Table, secrets: Ints, path: Ints, guesses: Ints, limit: int, width: int
) -> tuple[int, int]:
    """The lowest total under `limit` that starts with one of `guesses`, and that guess.

    Gives (`limit`, NO_GUESS) if there is none. Later turns try `width` guesses each. On success
    `table` holds the solution of every class of three or more below the guess.
    """
    choice = NO_GUESS
    onward = np.empty(len(path) + 1, np.int64)
    for turn in range(len(path)):
        onward[turn] = path[turn]
    grouped, hints = np.empty(len(secrets), np.int64), np.empty(1, np.int64)
    spans, bounds = np.empty((CLUES, 2), np.int64), np.empty(CLUES, np.int64)
    for guess in guesses:
        onward[-1] = guess
        classes = _group(space, secrets, guess, grouped, spans)
        total = len(secrets)
        for i in range(classes):
            bounds[i] = space.floors[spans[i, 1] - spans[i, 0]]
            total += bounds[i]
        while classes and spans[classes - 1, 1] - spans[classes - 1, 0] <= 2:
            classes -= 1  # Their floors are exact.

        # Cheap bounds on all classes first: they often refute the guess with no search.
        for i in range(classes):
            if total >= limit:
                break
            bound = _entry(space, table, grouped[spans[i, 0] : spans[i, 1]])[0]
            total += bound - bounds[i]
            bounds[i] = bound

        for i in range(classes):
            if total >= limit:
                break
            members = grouped[spans[i, 0] : spans[i, 1]]
            bound, hints[0], solved = _entry(space, table, members)
            room = limit - total + bounds[i]
            if not solved and bound < room:
                best, reply = room, NO_GUESS
                if len(members) <= _HINT_FIRST:
                    best, reply = cheapest(space, table, members, onward, hints, best, width)
                if best > bound:
                    replies = promising(space, members, onward, best, width)
                    best, better = cheapest(space, table, members, onward, replies, best, width)
                    reply = reply if better == NO_GUESS else better
                found = reply != NO_GUESS
                table[key_of(space, members)] = (best, reply if found else hints[0], int(found))
                bound = best
            total += bound - bounds[i]

        if total < limit:
            limit, choice = total, guess
    return limit, choice


@compiled
def _entry(space: Space, table: Table, secrets: Ints) -> tuple[int, int, int]:
    key = key_of(space, secrets)
    if key not in table:
        bound, hint = space.floors[len(secrets)], NO_GUESS
        if len(secrets) <= FEW:
            bound, hint = lower_bound(space, secrets)
        table[key] = (bound, hint, 0)
    return table[key]


@compiled
def _group(space: Space, secrets: Ints, guess: int, grouped: Ints, spans: Ints) -> int:
    """Sort the secrets that `guess` misses into `grouped` by clue, and count the classes.

    `spans` gets the start and end of each class, largest first.
    """
    code, cursors = space.codes[guess], np.zeros(CLUES, np.int64)
    for secret in secrets:
        cursors[clue_number(space.codes[secret], code, space.place_bits)] += 1
    start = classes = 0
    for clue in range(space.hit + 1):
        size, cursors[clue] = cursors[clue], start
        if size and clue != space.hit:
            i = classes
            while i and spans[i - 1, 1] - spans[i - 1, 0] < size:
                spans[i, 0], spans[i, 1] = spans[i - 1, 0], spans[i - 1, 1]
                i -= 1
            spans[i, 0], spans[i, 1] = start, start + size
            classes += 1
        start += size
    for secret in secrets:
        clue = clue_number(space.codes[secret], code, space.place_bits)
        grouped[cursors[clue]] = secret
        cursors[clue] += 1
    return classes
