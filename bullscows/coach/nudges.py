"""Advice for positions in which nothing new is proved."""

from collections.abc import Iterator

from bullscows.coach.facts import ALL_DIGITS, spelled
from bullscows.coach.position import Position


def nudges(position: Position) -> Iterator[tuple[str, str, int, list[int]]]:
    """The code, digits, count and rows of each nudge that fits, the most useful first."""
    proved, lines = position.proved, position.lines
    possible = position.prover.possible.bit_count()
    undecided = position.pool.undecided(proved)
    if not lines and position.pool.repeats:
        yield "start_mixed", "", possible, []
        return
    if not lines:
        yield "start", "", possible, []
        return
    if possible == 1:
        yield "one_left", "", possible, []
        return

    untested = undecided & ALL_DIGITS
    for line in lines:
        untested &= ~line.digits
    if untested:
        yield "untested", spelled(untested), untested.bit_count(), []
    if not undecided:
        yield "arrange", spelled(proved.ins), possible, []
    elif not undecided & ALL_DIGITS:
        yield "how_many", spelled(proved.ins & ALL_DIGITS), possible, []
    elif mixed := [line for line in lines if 0 < line.digits & undecided <= ALL_DIGITS]:
        line = max(reversed(mixed), key=lambda line: line.total)
        missing = line.total - (line.digits & proved.ins).bit_count()
        yield "narrow", spelled(line.digits & undecided), missing, [line.row]
    yield "fit", "", possible, []
