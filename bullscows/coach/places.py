"""Deductions from how many digits of each guess stand in their right place.

Each function yields only what is news to `known`.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations

from bullscows.coach.facts import Fact, Known, cells_in, cells_of, digits_in, ones
from bullscows.coach.lines import Deduction, Line

_PLACES = [cells_in(place) for place in range(5)]


def from_pluses(lines: Sequence[Line], known: Known) -> Iterator[Deduction]:
    """A row has all its digits in place already, or needs all that could be."""
    at, not_at = known.at, known.not_at
    for line in lines:
        right, wrong = line.cells & at, line.cells & not_at
        undecided = line.cells ^ right ^ wrong
        over = right.bit_count() - line.plus
        short = -over - undecided.bit_count()
        if over > 0 or (over == 0 and undecided):
            yield Deduction("plus", Fact("not_at", undecided), Known(at=right), (line,), over > 0)
        elif short > 0 or (short == 0 and undecided):
            yield Deduction("plus", Fact("at", undecided), Known(not_at=wrong), (line,), short > 0)
        if line.plus == line.total:
            yield from _from_exact(line, known)


def _from_exact(line: Line, known: Known) -> Iterator[Deduction]:
    """In a row with no minus, a digit is either in its place or out."""
    for cell in ones(line.cells & ~known.at & ~cells_of(known.outs)):
        digit, here = 1 << cell % 10, 1 << cell
        if known.not_at & here:
            given = Known(known.ins & digit, not_at=here)
            yield Deduction("exact", Fact("out", digit), given, (line,), given.ins > 0)
        elif known.ins & digit:
            yield Deduction("exact", Fact("at", here), Known(digit), (line,))


def from_grid(length: int, known: Known) -> Iterator[Deduction]:
    """A digit has one place left or none, or a place has one digit left or none."""
    grid = (1 << 10 * length) - 1
    free = grid & ~known.not_at
    for digit in ones(known.ins & ~digits_in(known.at)):
        cells = cells_of(1 << digit) & grid
        if (left := cells & free).bit_count() < 2:
            given = Known(1 << digit, not_at=cells ^ left)
            yield Deduction("digit", Fact("at", left), given, (), not left)
    for digit in ones(known.undecided & ~digits_in(free)):
        yield Deduction("digit", Fact("out", 1 << digit), Known(not_at=cells_of(1 << digit) & grid))
    for cells in _PLACES[:length]:
        if (left := cells & free).bit_count() < 2 and not left & known.at:
            yield Deduction("place", Fact("at", left), Known(not_at=cells ^ left), (), not left)


def from_swaps(lines: Sequence[Line], known: Known) -> Iterator[Deduction]:
    """Two guesses that differ in one or two places."""
    for high, low in permutations(lines, 2):
        new, old = high.cells & ~low.cells, low.cells & ~high.cells
        changed, gain = new.bit_count(), high.plus - low.plus
        if changed > 2 or gain < 0:
            continue
        if gain == changed and new & ~known.at:
            yield Deduction("swap", Fact("at", new & ~known.at), lines=(high, low))
        elif (changed == 1 or high.digits == low.digits) and old & ~known.not_at:
            yield Deduction("swap", Fact("not_at", old & ~known.not_at), lines=(high, low))
