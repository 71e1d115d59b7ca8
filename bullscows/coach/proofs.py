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
    """Knows which numbers fit some rows, and which of the rows it takes to rule others out.

    For each number that is to be ruled out, a proof needs a row that the number breaks. So the
    search keeps a few such numbers as witnesses, and tries only the rows that they break.
    """

    def __init__(self, rules: Rules, rows: Rows, most_steps: float = _MOST_STEPS) -> None:
        self._most_steps = most_steps
        self.index = universe(rules)
        self.masks = [fitting_row(rules, row) for row in rows]
        self._steps = 0
        self.possible = self._surviving(self.index.everyone, range(len(rows)))

    def fewest_rows_against(self, numbers: int) -> list[int]:
        """The fewest rows that together rule out all of `numbers`, none of which may be possible.

        Past the limit on work, the answer is a set of rows from which none can be dropped.
        """
        witnesses: list[int] = []
        for size in range(len(self.masks) + 1):
            found = self._extend(numbers, witnesses, chosen=0, tried=0, spare=size)
            if found is not None:
                return list(ones(found))
            if self._steps > self._most_steps:
                return self._irreducible(numbers)
        return []

    def _extend(
        self, numbers: int, witnesses: list[int], chosen: int, tried: int, spare: int
    ) -> int | None:
        """Completes `chosen` with at most `spare` more rows, none of them among `tried`.

        These are sets with a bit for each row. So is a witness: the rows that its number breaks.
        """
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
