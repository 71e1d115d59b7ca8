"""Every argument that some rows allow, those that cite the fewest rows first."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from bullscows.coach import places, totals
from bullscows.coach.arguments import Argument, Line
from bullscows.coach.facts import Known

# Triples grow with the cube of the rows, and a longer game has plenty of pairs to argue from.
_ROWS_FOR_TRIPLES = 10


def arguments(lines: Sequence[Line], length: int, known: Known, citing: int) -> Iterator[Argument]:
    """The arguments that cite exactly `citing` rows, from 0 to 3, the plainest kinds first."""
    if citing == 0:
        yield from totals.from_length(length, known)
        yield from places.from_grid(length, known)
    elif citing == 1:
        for line in lines if known.undecided else ():
            yield from totals.from_total(line, length, known)
        for line in lines if known.undecided else ():
            yield from totals.from_sum([line], length, known)
        for line in lines:
            yield from places.from_plus(line, known)
    elif citing == 2:
        yield from _from_pairs(lines, length, known)
    elif known.undecided:
        yield from _from_triples(lines[:_ROWS_FOR_TRIPLES], length, known)


def _from_pairs(lines: Sequence[Line], length: int, known: Known) -> Iterator[Argument]:
    if known.undecided:
        for pair in combinations(lines, 2):
            if not pair[0].digits & pair[1].digits:
                yield from totals.from_sum(pair, length, known)
        for first, second in permutations(lines, 2):
            if first.total >= second.total:
                yield from totals.from_difference(first, second, known)
            if first.plus == first.total:
                yield from places.from_clash(first, second, known)
        for pair in combinations(lines, 2):
            if pair[0].digits & pair[1].digits:
                yield from totals.from_sum(pair, length, known)
    for first, second in permutations(lines, 2):
        if first.cells & second.cells:
            yield from places.from_change(first, second, known)


def _from_triples(lines: Sequence[Line], length: int, known: Known) -> Iterator[Argument]:
    for triple in combinations(lines, 3):
        yield from totals.from_sum(triple, length, known)
    for first, second in combinations(lines, 2):
        for line in lines:
            if first.total and second.total and line.total >= first.total + second.total:
                yield from totals.from_cover(line, (first, second), known)
