"""Deductions from how many digits each guess finds, wherever they stand.

Each function yields only what is news to `known`.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from bullscows.coach.facts import ALL_DIGITS, Fact, Known
from bullscows.coach.lines import Deduction, Line, Rule

# A count about more digits than this tells a person little.
_LARGEST_GROUP = 4


class Sum(NamedTuple):
    """Rows that account for some digits of a whole: of the first row, or of the secret."""

    rule: Rule
    lines: tuple[Line, ...]
    #: Digits that the parts count but the whole does not, or that they count twice.
    extra: int
    #: Digits of the whole that no part has.
    rest: int
    #: The parts' totals less the whole's.
    excess: int


def sums_of(lines: Sequence[Line], length: int) -> list[Sum]:
    """Every way to compare two rows or add up to three, the plainest first."""
    added = []
    for size in (1, 2, 3):
        for parts in combinations(lines, size):
            seen = twice = total = 0
            for line in parts:
                twice |= seen & line.digits
                seen |= line.digits
                total += line.total
            # Three rows are too many to hold in mind if they overlap much.
            if size < 3 or seen.bit_count() >= 3 * length - 1:
                added.append(Sum("add", parts, twice, ALL_DIGITS ^ seen, total - length))
    compared = [
        Sum("compare", (a, b), b.digits & ~a.digits, a.digits & ~b.digits, b.total - a.total)
        for a, b in permutations(lines, 2)
        if (a.digits & b.digits).bit_count() > 1
    ]
    return sorted(added + compared, key=lambda way: (len(way.lines), way.extra.bit_count()))


def from_totals(lines: Sequence[Line], length: int, known: Known) -> Iterator[Deduction]:
    """A row, or the secret, has all its right digits already, or needs all that it has left."""
    ins, outs, undecided = known.ins, known.outs, known.undecided
    for line in lines:
        digits = line.digits
        left = digits & undecided
        over = (digits & ins).bit_count() - line.total
        short = -over - left.bit_count()
        if over > 0 or (over == 0 and left):
            yield Deduction("total", Fact("out", left), Known(digits & ins), (line,), over > 0)
        elif short > 0 or (short == 0 and left):
            yield Deduction("total", Fact("in", left), Known(0, digits & outs), (line,), short > 0)
    over, short = ins.bit_count() - length, outs.bit_count() + length - 10
    if over > 0 or (over == 0 and undecided):
        yield Deduction("length", Fact("out", undecided), Known(ins), (), over > 0)
    elif short > 0 or (short == 0 and undecided):
        yield Deduction("length", Fact("in", undecided), Known(0, outs), (), short > 0)


def from_sums(sums: Sequence[Sum], known: Known) -> Iterator[Deduction]:
    """The parts fill the whole even at their least, or need all the rest even at their most."""
    ins, outs, undecided = known.ins, known.outs, known.undecided
    maybe = ins | undecided
    for rule, lines, extra, rest, excess in sums if undecided else ():
        over = excess - (extra & maybe).bit_count() + (rest & ins).bit_count()
        if over > 0 or (over == 0 and rest & undecided):
            given = Known(rest & ins, extra & outs)
            yield Deduction(rule, Fact("out", rest & undecided), given, lines, over > 0)
            continue
        short = (extra & ins).bit_count() - excess - (rest & maybe).bit_count()
        if short > 0 or (short == 0 and rest & undecided):
            given = Known(extra & ins, rest & outs)
            yield Deduction(rule, Fact("in", rest & undecided), given, lines, short > 0)


def shares(lines: Sequence[Line], sums: Sequence[Sum], known: Known) -> Iterator[Deduction]:
    """Exactly so many of a few digits: those that a row has left, or that some rows leave out."""
    groups: list[tuple[Rule, tuple[Line, ...], int, int]] = [
        ("total", (line,), line.digits, line.total)
        for line in lines
        if line.digits & ~known.undecided
    ]
    groups += [
        ("add", way.lines, way.rest, -way.excess)
        for way in sums
        if way.rule == "add" and not way.extra and way.rest.bit_count() <= _LARGEST_GROUP
    ]
    for rule, cited, digits, total in groups:
        given = Known(digits & known.ins, digits & known.outs)
        fact = Fact("count", digits & known.undecided, total - given.ins.bit_count())
        if 0 < fact.amount < fact.bits.bit_count():
            yield Deduction(rule, fact, given, cited)
