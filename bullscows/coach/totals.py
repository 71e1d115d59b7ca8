"""Arguments from how many digits each guess finds, wherever they stand.

Each function yields only facts that are news to `known`.
"""

from collections.abc import Iterator, Sequence

from bullscows.coach.arguments import Argument, Line, premises_of
from bullscows.coach.facts import ALL_DIGITS, Fact, Known

# More than this is too much to hold in mind while reading a sentence about several rows.
_MOST_PREMISE_DIGITS = 3
_LARGEST_GROUP = 4


def from_length(length: int, known: Known) -> Iterator[Argument]:
    """The secret has just so many digits."""
    if not (undecided := known.undecided):
        return
    if known.ins.bit_count() == length:
        yield Argument("all_known", Fact("out", undecided), (), premises_of(known.ins))
    elif known.outs.bit_count() == 10 - length:
        yield Argument("last_digits", Fact("in", undecided), (), premises_of(outs=known.outs))


def from_counts(counts: Sequence[Fact], known: Known) -> Iterator[Argument]:
    """An earlier "exactly so many of these", less its digits that have since been decided."""
    for count in counts:
        undecided, ins, outs = (count.bits & s for s in (known.undecided, known.ins, known.outs))
        missing = count.amount - ins.bit_count()
        if undecided and missing == 0:
            yield Argument("counted", Fact("out", undecided), (), [count, *premises_of(ins)])
        elif undecided and missing == undecided.bit_count():
            yield Argument("counted", Fact("in", undecided), (), [count, *premises_of(outs=outs)])


def from_total(line: Line, length: int, known: Known) -> Iterator[Argument]:
    """One row, less its digits that are already decided."""
    if not (undecided := line.digits & known.undecided):
        return
    ins, outs = line.digits & known.ins, line.digits & known.outs
    missing = line.total - ins.bit_count()
    if line.total == 0:
        yield Argument("zero", Fact("out", undecided), [line])
    elif line.total == length:
        yield Argument("all_found", Fact("in", undecided), [line])
    elif missing == 0:
        yield Argument("row_spent", Fact("out", undecided), [line], premises_of(ins))
    elif missing == undecided.bit_count():
        yield Argument("row_needs", Fact("in", undecided), [line], premises_of(outs=outs))
    elif ins or outs:
        yield Argument(
            "row_share", Fact("count", undecided, missing), [line], premises_of(ins, outs)
        )


def from_sum(lines: Sequence[Line], length: int, known: Known) -> Iterator[Argument]:
    """Totals add up to the length, plus the digits counted twice, less the digits left out."""
    seen = twice = thrice = found = 0
    for line in lines:
        thrice |= twice & line.digits
        twice |= seen & line.digits
        seen |= line.digits
        found += line.total
    ins, outs, undecided = known.ins, known.outs, known.undecided
    if thrice & ~outs:
        return
    shared, rest = twice & ~outs, ALL_DIGITS & ~seen
    spare = length - (found - shared.bit_count()) - (rest & ins).bit_count()
    short = length - found

    if spare == 0 and (rest & ins | twice & outs).bit_count() <= _MOST_PREMISE_DIGITS:
        premises = premises_of(rest & ins, twice & outs)
        if shared & undecided:
            yield Argument("sum_over", Fact("in", shared & undecided), lines, premises, [shared])
        if rest & undecided:
            code = "sum_all_shared" if shared else "sum_all"
            yield Argument(code, Fact("out", rest & undecided), lines, premises, [shared])
    elif short == (rest & ~outs).bit_count():
        if len(lines) > 1 and (rest & outs).bit_count() > _MOST_PREMISE_DIGITS:
            return
        premises, left = premises_of(outs=rest & outs), rest & ~outs
        if left & undecided:
            yield Argument("sum_short", Fact("in", left & undecided), lines, premises, [left])
        if shared & undecided:
            code = "sum_once_rest" if left else "sum_once"
            yield Argument(code, Fact("out", shared & undecided), lines, premises, [left])
    elif len(lines) > 1 and not twice and rest.bit_count() <= _LARGEST_GROUP:
        fact = Fact("count", rest & undecided, spare)
        if 0 < spare < fact.bits.bit_count():
            yield Argument("sum_rest", fact, lines, premises_of(rest & ins, rest & outs))


def from_difference(high: Line, low: Line, known: Known) -> Iterator[Argument]:
    """`high` finds so much more than `low` that each new digit is in and each dropped one out."""
    added, dropped = high.digits & ~low.digits, low.digits & ~high.digits
    ins, outs = dropped & known.ins, added & known.outs
    gain = high.total - low.total
    if gain < 0 or gain != (added ^ outs).bit_count() - ins.bit_count():
        return
    if (ins | outs).bit_count() > 2:
        return
    for fact in Fact("in", added & known.undecided), Fact("out", dropped & known.undecided):
        if fact.bits:
            code = "gain" if gain else "no_gain"
            yield Argument(code, fact, [high, low], premises_of(ins, outs), [added, dropped])


def from_cover(line: Line, covers: Sequence[Line], known: Known) -> Iterator[Argument]:
    """Two rows find too little to explain the total of a third, whose digits they share."""
    first, second = covers
    covered = first.digits | second.digits
    own = line.digits & ~covered
    if line.total - first.total - second.total != own.bit_count():
        return
    cited, named = [line, first, second], [line.digits & covered, own]
    if own & known.undecided:
        yield Argument("cover_in", Fact("in", own & known.undecided), cited, (), named)
    if others := covered & ~line.digits & known.undecided:
        yield Argument("cover_out", Fact("out", others), cited, (), named)
