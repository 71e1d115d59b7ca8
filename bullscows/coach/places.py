"""Arguments from how many digits of each guess stand in their right place.

Each function yields only facts that are news to `known`. That a digit is not in some place is
worth saying only once the digit is known to be in.
"""

from collections.abc import Iterator

from bullscows.coach.arguments import Argument, Line, premises_of
from bullscows.coach.facts import Fact, Known, cells_in, cells_of, digits_in, ones


def from_grid(length: int, known: Known) -> Iterator[Argument]:
    """A digit has one place left, or a place has one digit left."""
    grid = (1 << 10 * length) - 1
    for digit in ones(known.ins & ~digits_in(known.at)):
        cells = cells_of(1 << digit) & grid
        if (left := cells & ~known.not_at).bit_count() == 1:
            premises = premises_of(1 << digit, not_at=cells ^ left)
            yield Argument("last_place", Fact("at", left), (), premises)
    for cells in map(cells_in, range(length)):
        if (left := cells & ~known.not_at).bit_count() == 1 and not left & known.at:
            yield Argument("last_digit", Fact("at", left), (), premises_of(not_at=cells ^ left))


def from_plus(line: Line, known: Known) -> Iterator[Argument]:
    """One row, less its cells that are already decided."""
    if not (undecided := line.cells & ~(known.at | known.not_at)):
        return
    right, wrong = line.cells & known.at, line.cells & known.not_at
    present = undecided & cells_of(known.ins)
    if line.plus == right.bit_count():
        if present:
            code = "plus_spent" if right else "none_placed"
            yield Argument(code, Fact("not_at", present), [line], premises_of(at=right))
    elif line.plus == line.total and present:
        yield Argument("all_placed", Fact("at", present), [line], premises_of(digits_in(present)))
    elif line.plus == (line.cells ^ wrong).bit_count():
        premises, named = premises_of(not_at=wrong), [digits_in(wrong)]
        yield Argument("plus_needs", Fact("at", undecided), [line], premises, named)


def from_clash(exact: Line, other: Line, known: Known) -> Iterator[Argument]:
    """Whatever `exact` finds is in place, and `other` wants the same digit somewhere else."""
    if not 0 < exact.plus == exact.total or not other.total:
        return
    same_place = digits_in(exact.cells & other.cells)
    if other.plus == 0:
        code, digits = "clash", same_place
    elif other.plus == other.total and exact.row < other.row:
        code, digits = "two_places", exact.digits & other.digits & ~same_place
    else:
        return
    if digits & known.undecided:
        yield Argument(code, Fact("out", digits & known.undecided), [exact, other])


def from_change(high: Line, low: Line, known: Known) -> Iterator[Argument]:
    """Two guesses that differ by a swap, or in one or two places."""
    new, old = high.cells & ~low.cells, low.cells & ~high.cells
    changed, gain = new.bit_count(), high.plus - low.plus
    if changed > 2 or gain < 0:
        return
    swap = changed == 2 and high.digits == low.digits
    cited, named = [high, low], [digits_in(new), digits_in(old)]
    if gain == changed:
        code = "swap_gain" if swap else "change_gain"
        for fact in Fact("in", digits_in(new) & known.undecided), Fact("at", new & ~known.at):
            if fact.bits:
                yield Argument(code, fact, cited, (), named)
    elif changed == 1 and high.plus == high.total == low.total and gain == 0:
        if absent := digits_in(new | old) & known.undecided:
            yield Argument("change_idle", Fact("out", absent), cited, (), named)
    elif (swap or changed == 1) and (wrong := old & cells_of(known.ins) & ~known.not_at):
        code = "swap_no_gain" if swap else "change_no_gain"
        yield Argument(code, Fact("not_at", wrong), cited, (), named)
