"""Advice for positions in which nothing new is proved."""

from collections.abc import Iterator

from bullscows.coach.facts import spelled
from bullscows.coach.position import Position


def nudges(position: Position) -> Iterator[tuple[str, str, int, list[int]]]:
    """The code, digits, count and rows of each nudge that fits, the most useful first."""
    proved, lines = position.proved, position.lines
    possible = position.prover.possible.bit_count()
    if not lines:
        yield "start", "", possible, []
        return
    if possible == 1:
        yield "one_left", "", possible, []
        return

    untested = proved.undecided
    for line in lines:
        untested &= ~line.digits
    if untested:
        yield "untested", spelled(untested), untested.bit_count(), []
    if not proved.undecided:
        yield "arrange", spelled(proved.ins), possible, []
    elif mixed := [line for line in lines if line.digits & proved.undecided]:
        line = max(reversed(mixed), key=lambda line: line.total)
        missing = line.total - (line.digits & proved.ins).bit_count()
        yield "narrow", spelled(line.digits & proved.undecided), missing, [line.row]
    yield "fit", "", possible, []
