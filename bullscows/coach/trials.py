"""Arguments that suppose the opposite of a fact, and follow the totals until one breaks."""

from collections.abc import Iterator, Sequence

from bullscows.coach.arguments import Argument, Line, premises_of
from bullscows.coach.facts import Fact, Known
from bullscows.coach.notes import opposite

_MOST_PREMISE_DIGITS = 3
_LATEST_ROWS = 10

#: Rows in the order in which they are read, each with what it would force.
_Chain = tuple[tuple[Line, Fact], ...]


def trials(
    facts: Sequence[Fact], lines: Sequence[Line], length: int, known: Known, citing: int
) -> Iterator[Argument]:
    """Those that cite exactly `citing` rows. Each of `facts` puts one digit in or out."""
    lines = lines[-_LATEST_ROWS:]
    for fact in facts:
        for chain, supposed in _chains((), known.learn(opposite(fact)), lines, citing):
            read, steps = [line for line, _ in chain], [step for _, step in chain]
            for code, last, counted in _breaks(supposed, lines, length):
                cited = [*read, *last]
                for line in read:
                    counted |= line.digits
                used = counted & ~known.undecided
                if (
                    len(set(cited)) == len(cited) == citing
                    and used.bit_count() <= _MOST_PREMISE_DIGITS
                ):
                    premises = premises_of(used & known.ins, used & known.outs)
                    yield Argument(code, fact, cited, premises, steps=steps)


def _chains(
    chain: _Chain, known: Known, lines: Sequence[Line], longest: int
) -> Iterator[tuple[_Chain, Known]]:
    if chain:  # With no step between, there is a direct argument.
        yield chain, known
    if len(chain) == longest:
        return
    for line in lines:
        undecided = line.digits & known.undecided
        missing = line.total - (line.digits & known.ins).bit_count()
        if undecided and missing in (0, undecided.bit_count()):
            step = Fact("in" if missing else "out", undecided)
            yield from _chains((*chain, (line, step)), known.learn(step), lines, longest)


def _breaks(
    known: Known, lines: Sequence[Line], length: int
) -> Iterator[tuple[str, list[Line], int]]:
    """Each way in which `known` is impossible: its code, its row if any, and the digits counted."""
    for line in lines:
        if (present := line.digits & known.ins).bit_count() > line.total:
            yield "trial_more", [line], present
        elif length - (absent := line.digits & known.outs).bit_count() < line.total:
            yield "trial_fewer", [line], absent
    if known.ins.bit_count() > length:
        yield "trial_long", [], known.ins
    if known.outs.bit_count() > 10 - length:
        yield "trial_short", [], known.outs
