"""Deductions from how many digits each guess finds, wherever they stand.

Each function yields only what `known` does not have yet.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from bullscows.coach.facts import ALL_DIGITS, Fact, cells_of, digits_in, ones, outs_about
from bullscows.coach.known import Known, Pool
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


def sums_of(lines: Sequence[Line], pool: Pool) -> list[Sum]:
    """Every way to compare two rows or add up to three, the plainest first."""
    added, length = [], pool.length
    for size in (1, 2, 3):
        for parts in combinations(lines, size):
            seen = twice = total = 0
            for line in parts:
                twice |= seen & line.digits
                seen |= line.digits
                total += line.total
            # Three rows are too many to hold in mind if they overlap much.
            if size < 3 or seen.bit_count() >= 3 * length - 1:
                added.append(Sum("add", parts, twice, pool.digits ^ seen, total - length))
    compared = [
        Sum("compare", (a, b), b.digits & ~a.digits, a.digits & ~b.digits, b.total - a.total)
        for a, b in permutations(lines, 2)
        if (a.digits & b.digits).bit_count() > 1
    ]
    return sorted(added + compared, key=lambda way: (len(way.lines), way.extra.bit_count()))


def from_totals(lines: Sequence[Line], pool: Pool, known: Known) -> Iterator[Deduction]:
    """A row, or the secret, has all its right digits already, or needs all that it has left."""
    ins, outs, undecided = known.ins, known.outs, pool.undecided(known)
    for line in lines:
        digits = line.digits
        left = digits & undecided
        over = (digits & ins).bit_count() - line.total
        short = -over - left.bit_count()
        if over > 0 or (over == 0 and left):
            yield Deduction("total", Fact("out", left), Known(digits & ins), (line,), over > 0)
        elif short > 0 or (short == 0 and left):
            yield Deduction("total", Fact("in", left), Known(0, digits & outs), (line,), short > 0)
        elif left > ALL_DIGITS:
            if copies := left & left << 10 * -over:
                yield from _surplus_copies(line, copies, known)
            if copies := left & left >> 10 * -short:
                yield from _needed_copies("total", (line,), copies, digits & outs)
    over = ins.bit_count() - pool.length
    short = pool.length - (pool.digits ^ outs).bit_count()
    if over > 0 or (over == 0 and undecided):
        yield Deduction("length", Fact("out", undecided), Known(ins), (), over > 0)
    elif short > 0 or (short == 0 and undecided):
        yield Deduction("length", Fact("in", undecided), Known(0, outs), (), short > 0)
    elif copies := undecided & undecided >> 10 * -short:
        yield from _needed_copies("length", (), copies, outs)


def _surplus_copies(line: Line, copies: int, known: Known) -> Iterator[Deduction]:
    """Copies that, with the earlier ones of their digit, would be too many."""
    for digit in ones(digits_in(copies)):
        own = cells_of(1 << digit)
        given = Known(line.digits & known.ins & ~own)
        yield Deduction("total", Fact("out", copies & own), given, (line,))


def _needed_copies(
    rule: Rule, lines: tuple[Line, ...], copies: int, outs: int
) -> Iterator[Deduction]:
    """Copies that must be in: without them and their digit's later ones, too few are left."""
    for digit in ones(digits_in(copies)):
        own = cells_of(1 << digit)
        yield Deduction(rule, Fact("in", copies & own), Known(0, outs & ~own), lines)


def from_sums(sums: Sequence[Sum], pool: Pool, known: Known) -> Iterator[Deduction]:
    """Settle the digits of a whole that are in none of its parts.

    They are out if the parts alone must reach its total, and in if it cannot be reached otherwise.
    """
    ins, outs, undecided = known.ins, known.outs, pool.undecided(known)
    maybe = ins | undecided
    for rule, lines, extra, rest, excess in sums if undecided else ():
        over = excess - (extra & maybe).bit_count() + (rest & ins).bit_count()
        if over > 0 or (over == 0 and rest & undecided):
            given = Known(rest & ins, outs_about(extra & outs, outs))
            yield Deduction(rule, Fact("out", rest & undecided), given, lines, over > 0)
            continue
        short = (extra & ins).bit_count() - excess - (rest & maybe).bit_count()
        if short > 0 or (short == 0 and rest & undecided):
            given = Known(extra & ins, outs_about(rest & outs, outs))
            yield Deduction(rule, Fact("in", rest & undecided), given, lines, short > 0)


def group_counts(
    lines: Sequence[Line], sums: Sequence[Sum], pool: Pool, known: Known
) -> Iterator[Deduction]:
    """Exactly so many of a few digits: those that a row has left, or that some rows leave out."""
    undecided = pool.undecided(known)
    groups: list[tuple[Rule, tuple[Line, ...], int, int]] = [
        ("total", (line,), line.digits, line.total) for line in lines if line.digits & ~undecided
    ]
    yield from _one_of_repeated(lines, known, undecided)
    groups += [
        ("add", way.lines, way.rest, -way.excess)
        for way in sums
        if way.rule == "add" and not way.extra and way.rest.bit_count() <= _LARGEST_GROUP
    ]
    for rule, cited, digits, total in groups:
        given = Known(digits & known.ins, digits & known.outs)
        fact = Fact("count", digits & undecided, total - given.ins.bit_count())
        if 0 < fact.amount < fact.bits.bit_count() and fact.bits <= ALL_DIGITS:
            yield Deduction(rule, fact, given, cited)


def _one_of_repeated(lines: Sequence[Line], known: Known, undecided: int) -> Iterator[Deduction]:
    """If 1122 has one of the secret's digits, exactly one of 1 and 2 is in."""
    for line in lines:
        left = line.digits & undecided
        firsts, ins = left & ALL_DIGITS, line.digits & known.ins
        is_open = left > ALL_DIGITS and digits_in(left) == firsts and firsts.bit_count() > 1
        if is_open and line.total - ins.bit_count() == 1:
            given = Known(ins, line.digits & known.outs)
            yield Deduction("total", Fact("count", firsts, 1), given, (line,))
