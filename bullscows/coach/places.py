"""Deductions from how many digits of each guess stand in their right place.

Each function yields only what `known` does not have yet.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations

from bullscows.coach.facts import ALL_DIGITS, Fact, cells_in, cells_of, digits_in, ones
from bullscows.coach.known import Known, Pool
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
    unplaced = line.cells & ~known.at & ~cells_of(known.outs)
    for cell in ones(unplaced):
        digit = 1 << cell % 10
        own = line.cells & cells_of(digit)
        if own & unplaced & (1 << cell) - 1:  # This digit was handled at an earlier place.
            continue
        wrong, free = own & known.not_at, own & ~known.not_at
        extra = digit << 10 * free.bit_count()
        if wrong and not extra & known.outs:
            given = Known(known.ins & extra, not_at=wrong)
            yield Deduction("exact", Fact("out", extra), given, (line,), given.ins > 0)
        elif known.ins & extra >> 10 and free & unplaced:
            given = Known(extra >> 10, not_at=wrong)
            yield Deduction("exact", Fact("at", free & unplaced), given, (line,))


def from_grid(pool: Pool, known: Known) -> Iterator[Deduction]:
    """A digit has no place to spare, or a place has one digit left or none."""
    grid = pool.cells
    free = grid & ~known.not_at
    for digit in ones(known.ins & (ALL_DIGITS if pool.repeats else ~digits_in(known.at))):
        cells = cells_of(1 << digit) & grid
        left, copies = cells & free, cells & known.ins
        spare = left.bit_count() - copies.bit_count()
        if spare < 0 or (spare == 0 and left & ~known.at):
            given = Known(copies, not_at=cells ^ left)
            yield Deduction("digit", Fact("at", left & ~known.at), given, (), spare < 0)
    for digit in ones(pool.undecided(known) & ALL_DIGITS & ~digits_in(free)):
        yield Deduction("digit", Fact("out", 1 << digit), Known(not_at=cells_of(1 << digit) & grid))
    if pool.repeats:
        yield from _from_copies(pool, known)
    for place in _PLACES[: pool.length]:
        cells = place & grid
        if (left := cells & free).bit_count() < 2 and not left & known.at:
            yield Deduction("place", Fact("at", left), Known(not_at=cells ^ left), (), not left)


def _from_copies(pool: Pool, known: Known) -> Iterator[Deduction]:
    """A placed digit has no copy left for another place, or no place left for another copy."""
    for digit in ones(digits_in(known.at)):
        cells = cells_of(1 << digit) & pool.cells
        right, wrong = cells & known.at, cells & known.not_at
        extra, undecided = 1 << 10 * right.bit_count() + digit, cells ^ right ^ wrong
        too_many = known.outs & extra >> 10 > 0
        if too_many or (undecided and known.outs & extra):
            given = Known(outs=cells & known.outs, at=right)
            yield Deduction("copies", Fact("not_at", undecided), given, (), too_many)
        elif not undecided and extra & pool.undecided(known):
            yield Deduction("digit", Fact("out", extra), Known(not_at=wrong))


def from_swaps(lines: Sequence[Line], pool: Pool, known: Known) -> Iterator[Deduction]:
    """Two guesses that differ in one or two places."""
    for high, low in permutations(lines, 2):
        new, old = high.cells & ~low.cells, low.cells & ~high.cells
        changed, gain = new.bit_count(), high.plus - low.plus
        if changed > 2 or gain < 0:
            continue
        # With repeats, a digit that moves may be right both before and after.
        swapped = high.digits == low.digits and not pool.repeats
        if gain == changed and new & ~known.at:
            yield Deduction("swap", Fact("at", new & ~known.at), lines=(high, low))
        elif (changed == 1 or swapped) and old & ~known.not_at:
            yield Deduction("swap", Fact("not_at", old & ~known.not_at), lines=(high, low))
