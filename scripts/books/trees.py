"""Turns solved sets into decision trees, and prefers the shallowest among equal totals."""

from collections.abc import Iterator

import numpy as np

from books.compiled import Ints
from books.ranking import promising
from books.search import NO_LIMIT, cheapest, key_of, new_table
from books.space import Space
from bullscows import Clue
from bullscows.core.rules import clue_for
from bullscows.strategy.master.book import Tree


def spell(space: Space, number: int) -> str:
    return "".join(map(str, space.digits[number]))


def classes(space: Space, secrets: Ints, guess: int) -> dict[Clue, Ints]:
    """The secrets that `guess` misses, by their clue, largest class first."""
    clues = space.clues[guess][secrets]
    groups = [secrets[clues == clue] for clue in set(clues.tolist()) - {space.hit}]
    groups.sort(key=lambda group: (-len(group), group[0]))
    return {clue_for(spell(space, group[0]), spell(space, guess)): group for group in groups}


class Solver:
    """One search at one width, with the table of sets that it has solved."""

    def __init__(self, space: Space, width: int) -> None:
        self._space = space
        self._width = width
        self._table = new_table()

    def total(self, secrets: Ints, path: Ints, guess: int, limit: int = NO_LIMIT) -> int:
        """The guesses that all `secrets` take from `guess` on, or `limit` if that is lower."""
        guesses = np.array([guess])
        return cheapest(self._space, self._table, secrets, path, guesses, limit, self._width)[0]

    def shallowest(self, secrets: Ints, path: Ints, guess: int) -> tuple[Tree, int]:
        """The tree for a guess whose `total` was found, and its worst case."""
        worst = 2
        while (tree := self._tree(secrets, path, guess, worst)) is None:
            worst += 1
        return tree, worst

    def _tree(self, secrets: Ints, path: Ints, guess: int, worst: int) -> Tree | None:
        """A cheapest tree from `guess` that never needs more than `worst` guesses."""
        onward = np.append(path, guess)
        branches = {}
        for clue, members in classes(self._space, secrets, guess).items():
            if len(members) <= 2:
                if len(members) >= worst:
                    return None
                continue
            if worst <= 2:
                return None
            replies = self._equally_cheap(members, onward)
            trees = (self._tree(members, onward, reply, worst - 1) for reply in replies)
            if (branch := next(filter(None, trees), None)) is None:
                return None
            branches[clue] = branch
        return Tree(spell(self._space, guess), branches)

    def _equally_cheap(self, secrets: Ints, path: Ints) -> Iterator[int]:
        total, known, _ = self._table[key_of(self._space, secrets)]
        yield known
        for guess in promising(self._space, secrets, path, total + 1, self._width):
            if guess != known and self.total(secrets, path, guess, total + 1) <= total:
                yield guess
