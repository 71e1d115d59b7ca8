"""A whole text. Every line is read, skipped with a note, or refused: none is lost unseen."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

from bullscows.core.rules import LENGTHS, Clue, Rules
from bullscows.errors import BullsCowsError, InvalidNumber, Unreadable
from bullscows.reading.clues import is_bare, read_clue
from bullscows.reading.lines import LONGEST, Parts, could_be_row, has_guess, parts_of
from bullscows.reading.tables import DELIMITER, Columns, columns_of
from bullscows.reading.words import Meaning, meaning_of_b, plain, tokens

_MOST_LINES = 2000


class Line(NamedTuple):
    #: Counted from 1.
    number: int
    raw: str
    plain: str


class ReadRow(NamedTuple):
    line: Line
    guess: str
    clue: Clue
    #: How the line wrote it.
    parts: Parts


@dataclass
class Reading:
    digits: int | None
    rows: list[ReadRow] = field(default_factory=list)
    skipped: list[Line] = field(default_factory=list)
    refused: list[tuple[Line, BullsCowsError]] = field(default_factory=list)

    @property
    def names_differ(self) -> bool:
        """If so, the rows may be two players' guesses at two secrets."""
        return len({row.parts.name for row in self.rows} - {""}) > 1

    @property
    def may_be_sums(self) -> bool:
        """A spreadsheet takes +1 -2 for a sum, and keeps -1."""
        clues = [row.parts.clue for row in self.rows]
        is_table = len(clues) > 2 or any(re.match(DELIMITER, clue) for clue in clues)
        return is_table and all(re.fullmatch(r"[^\w+]*(-\d|0)\W*", clue) for clue in clues)


def read_rows(text: str, guesses: Rules, digits: int | None) -> Reading:
    """Read guesses that `guesses` allows, at `digits` or else at the length of the first."""
    lines, reading = _lines(text), Reading(digits)
    letters = (re.findall(r"\d ?([a-z])(?![a-z])", line.plain) for line in lines)
    usual_b = meaning_of_b(" ".join(chain.from_iterable(letters)))
    columns = None
    while lines:
        line = lines.pop(0)
        try:
            reading.rows.append(_next_row(line, lines, reading, guesses, columns, usual_b))
        except BullsCowsError as error:
            if _is_remark(line, lines, reading):
                reading.skipped.append(line)
                columns = columns_of(line.plain[:LONGEST]) or columns
            else:
                reading.refused.append((line, error))
    return _without_false_headings(reading)


def _lines(text: str) -> list[Line]:
    numbered = enumerate(re.split(r"\r\n?|\n", text), 1)
    written = [(number, raw) for number, raw in numbered if re.search(r"[^\W_]|\+", raw)]
    if len(written) > _MOST_LINES:
        raise Unreadable("too_many_lines", f"more than {_MOST_LINES} lines", limit=_MOST_LINES)
    return [
        Line(number, raw.strip(), plain(raw.rstrip()[: 2 * LONGEST])) for number, raw in written
    ]


def _next_row(
    line: Line,
    later: list[Line],
    reading: Reading,
    guesses: Rules,
    columns: Columns | None,
    usual_b: Meaning,
) -> ReadRow:
    """Read one row. If its clue is on the next line, that line is removed from `later`."""
    cell, counted = (columns and columns.row(line.plain)) or (line.plain, None)
    parts = parts_of(cell, reading.digits, usual_b)
    if counted and tokens(parts.clue):
        raise InvalidNumber("not_digits", "a number has only digits")
    continues = not (counted or tokens(parts.clue)) and later and not has_guess(later[0].plain)
    if continues:
        parts = parts_of(f"{line.plain} ; {later[0].plain}", reading.digits, usual_b)
    length = reading.digits or sum(map(str.isdecimal, parts.guess))
    if length not in LENGTHS:
        raise InvalidNumber("bad_length", "a guess has 3, 4 or 5 digits")
    rules = replace(guesses, digits=length)
    guess = rules.parse(parts.guess)
    if columns and is_bare(parts.clue):
        columns.refuse_bare_counts(line.plain)
    clue = rules.check_clue(counted or read_clue(parts.clue, usual_b))
    if continues:
        later.pop(0)
    reading.digits = length
    return ReadRow(line, guess, clue, parts)


def _is_remark(line: Line, later: list[Line], reading: Reading) -> bool:
    """Whether it is a title, a `#` comment or closing words, and cannot be a mistyped row."""
    if line.plain.lstrip().startswith(("#", "```")) or not (reading.rows or reading.refused):
        return not could_be_row(line.plain)
    has_count = any(isinstance(token, int) for token in tokens(line.plain))
    return not (has_count or any(re.search(r"\d", other.plain) for other in (line, *later)))


def _without_false_headings(reading: Reading) -> Reading:
    """Refuse, rather than skip, a line that starts with the rows' label and a guess."""
    names = {row.parts.name for row in reading.rows} - {""}
    for line in reading.skipped[:]:
        with suppress(BullsCowsError):
            parts = parts_of(line.plain, reading.digits, "b")
            if parts.name in names and len(parts.guess) == reading.digits:
                reading.skipped.remove(line)
                reading.refused.insert(0, (line, Unreadable("unreadable", "cannot read the clue")))
    return reading
