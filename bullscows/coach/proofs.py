"""The smallest set of rows that rules out some numbers."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from bullscows.coach.facts import ones
from bullscows.core.rules import Row, Rows, Rules
from bullscows.core.sets import by_count, universe

# Games as people play them need a few hundred steps. The limit is for contrived, very long ones.
_MOST_STEPS = 20_000


@lru_cache(maxsize=256)
def fitting_row(rules: Rules, row: Row) -> int:
    """The numbers that fit one row, as a mask of the rules' universe."""
    return universe(rules).fitting([row])


class Prover:
    """Finds proofs in one position.

    A proof must hold, for each number to be ruled out, a row which that number breaks. So the
    search keeps a few such numbers as witnesses and branches only on the rows they break.
    """

    def __init__(self, rules: Rules, rows: Rows, most_steps: float = _MOST_STEPS) -> None:
        self._most_steps = most_steps
        self.index = universe(rules)
        self.masks = [fitting_row(rules, row) for row in rows]
        self._witnesses: dict[int, list[int]] = {}
        self._steps = 0
        self.possible = self._surviving(self.index.everyone, range(len(rows)))

    def smallest(self, numbers: int, at_most: int | None = None) -> list[int] | None:
        """The fewest rows that none of `numbers` fits, or None if that takes over `at_most`.

        Past the limit on work, the answer is a set of rows from which none can be dropped.
        """
        limit = len(self.masks) if at_most is None else at_most
        for size in range(limit + 1):
            rows = self.including(numbers, (), size)
            if rows is not None:
                return rows
            if self._steps > self._most_steps:
                rows = self._irreducible(numbers)
                return rows if len(rows) <= limit else None
        return None

    def including(self, numbers: int, rows: Iterable[int], size: int) -> list[int] | None:
        """At most `size` rows, `rows` among them, that none of `numbers` fits."""
        chosen = sum(1 << row for row in rows)
        spare = size - chosen.bit_count()
        if spare < 0:
            return None
        found = self._extend(numbers, self._witnesses.setdefault(numbers, []), chosen, 0, spare)
        return None if found is None else list(ones(found))

    def _extend(
        self, numbers: int, witnesses: list[int], chosen: int, tried: int, spare: int
    ) -> int | None:
        self._steps += 1
        pending = [broken & ~tried for broken in witnesses if not broken & chosen]
        if not pending:
            left = self._surviving(numbers, ones(chosen))
            if not left:
                return chosen
            witnesses.append(self._rows_broken_by_one_of(left))
            pending = [witnesses[-1] & ~tried]
        if spare == 0 or self._steps > self._most_steps:
            return None
        choices = min(pending, key=int.bit_count)
        if spare == 1:
            for broken in pending:
                choices &= broken
        for row in ones(choices):
            found = self._extend(numbers, witnesses, chosen | 1 << row, tried, spare - 1)
            if found is not None:
                return found
            tried |= 1 << row
        return None

    def _surviving(self, numbers: int, rows: Iterable[int]) -> int:
        for row in rows:
            numbers &= self.masks[row]
        return numbers

    @cached_property
    def _by_rows_broken(self) -> list[int]:
        return [layer for layer in reversed(by_count(self.masks, self.index.everyone)) if layer]

    def _rows_broken_by_one_of(self, numbers: int) -> int:
        """Take the number that breaks the fewest rows, since it leaves the fewest branches."""
        closest = next(filter(None, (numbers & layer for layer in self._by_rows_broken)))
        witness = 1 << closest.bit_length() - 1
        return sum(1 << row for row, mask in enumerate(self.masks) if not mask & witness)

    def _irreducible(self, numbers: int) -> list[int]:
        rows: list[int] = []
        left = numbers
        while left:
            sizes = [(left & mask).bit_count() for mask in self.masks]
            rows.append(sizes.index(min(sizes)))
            left &= self.masks[rows[-1]]
        for row in tuple(rows):
            if not self._surviving(numbers, (other for other in rows if other != row)):
                rows.remove(row)
        return sorted(rows)
