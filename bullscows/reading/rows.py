"""A whole text. Every line is read, skipped with a note, or refused: none is lost unseen."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bullscows.core.rules import LENGTHS, Clue, Rules
from bullscows.errors import BullsCowsError, InvalidClue, InvalidNumber, Unreadable
from bullscows.reading.accounts import (
    could_be_row,
    has_digits,
    has_guess,
    hides_guess,
    is_spaced,
    may_be_split,
    numbering_of,
    says_clue,
)
from bullscows.reading.clues import is_bare, read_clue
from bullscows.reading.dashes import unsettled
from bullscows.reading.habits import Habits, habits_of
from bullscows.reading.lines import LONGEST, Parts, parts_of
from bullscows.reading.rounds import Places, count_rounds, first_number, is_called_round, places_in
from bullscows.reading.tables import DELIMITER, Columns, columns_of
from bullscows.reading.words import plain, tokens

_MOST_LINES = 2000
#: Where a guess starts is judged by the writing alone, or a mistyped guess could decide it.
_ANY_GUESS = Rules(zero_may_lead=True, repeats=True)
_SPLIT = "the guess may be split in two; write 1234 for one number, or 1. 234 for row 1"
_LOOSE_DASH = (
    "the dash is ambiguous: it may be a minus, or only set off a count; "
    "write a minus like 1234 -2, and a total as its two counts, like +1 -1"
)
_NO_TITLE = "cannot read the clue; if this is a title, start it with #"
#: Anything else only rules a page: dashes, stars, or more shapes than two clues have.
_WRITTEN = re.compile(r"[^\W_]|\+|^\s*(?:[●○⚫⚪🟦🔶➖]\ufe0f?\s*){1,10}$")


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

    @property
    def may_start_with_round(self) -> bool:
        """One row cannot show whether the 1 of `1 9 5 8` counts the rounds."""
        if len(self.rows) != 1:
            return False
        (row,) = self.rows
        could_be_first = row.guess[0] == "1" and len(row.guess) > min(LENGTHS)
        return could_be_first and is_spaced(row.line.plain) and not has_digits(row.parts.label)

    @property
    def uses_fermi(self) -> bool:
        """Fermi is taken for the plus and Pico for the minus, but some classes swap the two."""
        clues = [row.parts.clue for row in self.rows]
        headings = [line.plain for line in self.skipped if "" in clues]
        return any(
            re.search(r"(?<![a-z])(fermi|pico)s?(?![a-z])", text) for text in clues + headings
        )


def read_rows(text: str, guesses: Rules, digits: int | None) -> Reading:
    """Read guesses that `guesses` allows, at `digits` or else at the length of the first."""
    lines = _lines(text)
    habits = habits_of([line.plain for line in lines])
    reading = _read(lines, guesses, digits, habits)
    if not any(is_spaced(line.plain) for line in lines):
        return reading
    return _with_rounds_settled(reading, lines, guesses, digits, habits)


def _with_rounds_settled(
    reading: Reading, lines: list[Line], guesses: Rules, digits: int | None, habits: Habits
) -> Reading:
    """Spaced digits may start with the round. Read them both ways, and refuse what fits both."""
    heading = _line_over_rows(reading)
    places = places_in(heading)
    length = digits or (places.length if places else None)
    with_rounds = habits._replace(rounds_lead=True)
    whole, numbered = _fullest(lines, length, habits), _fullest(lines, length, with_rounds)
    if not _is_rival(numbered, whole):
        return reading
    if _are_surely_rounds(numbered, whole, heading, places):
        return _read(lines, guesses, numbered.digits, with_rounds)
    if _counts_up_or_down(numbered) or _is_called_round_one(numbered, heading):
        return _refusing(reading, {row.line: _round_or_guess(row) for row in numbered.rows})
    return reading


def _is_rival(numbered: Reading, whole: Reading) -> bool:
    """Whether taking the rounds off gives other guesses, and loses no row."""
    return (
        len(numbered.rows) >= len(whole.rows)
        and [row.guess for row in numbered.rows] != [row.guess for row in whole.rows]
        and any(is_spaced(row.line.plain) for row in numbered.rows)
    )


def _are_surely_rounds(
    numbered: Reading, whole: Reading, heading: str, places: Places | None
) -> bool:
    reads_more = len(numbered.rows) > len(whole.rows)
    if places:
        return reads_more and places.start > 0 and places.length == numbered.digits
    are_called_so = all(is_called_round(row.line.plain, heading) for row in numbered.rows)
    return _counts_up_or_down(numbered) and (reads_more or are_called_so)


def _counts_up_or_down(numbered: Reading) -> bool:
    """A row with a mistyped clue still holds its place in the count."""
    read = [row.line for row in numbered.rows]
    mistyped = [line for line, _ in numbered.refused if is_spaced(line.plain)]
    labels = [row.parts.label for row in numbered.rows]
    if not all(map(has_digits, labels)):
        return False
    return count_rounds(labels) or count_rounds([line.plain for line in sorted(read + mistyped)])


def _is_called_round_one(numbered: Reading, heading: str) -> bool:
    """One row counts nothing, but `Round 1 9 5 8` is in doubt all the same."""
    first, *others = numbered.rows
    is_lone_one = not others and first_number(first.parts.label) == 1
    return is_lone_one and is_called_round(first.line.plain, heading)


def _line_over_rows(reading: Reading) -> str:
    """The last title or heading before the first row, be that row read or refused."""
    rows = [row.line for row in reading.rows] + [line for line, _ in reading.refused]
    first = min((line.number for line in rows), default=0)
    titles = [line.plain for line in reading.skipped if line.number < first]
    return titles[-1] if titles else ""


def _fullest(lines: list[Line], digits: int | None, habits: Habits) -> Reading:
    """The reading with the most rows, at `digits` or else at any length."""
    lengths = [digits] if digits else LENGTHS
    readings = (_read(lines, _ANY_GUESS, length, habits) for length in lengths)
    return max(readings, key=lambda reading: len(reading.rows))


def _round_or_guess(row: ReadRow) -> BullsCowsError:
    number = first_number(row.parts.label)
    return InvalidNumber(
        "round_or_guess",
        "the first digit is ambiguous: it may number the round, or start the guess; "
        f"write {number}. {row.guess} for a round, or {number}{row.guess} for one guess",
    )


def _read(lines: list[Line], guesses: Rules, digits: int | None, habits: Habits) -> Reading:
    lines, reading = list(lines), Reading(digits)
    last_with_digits = max((line.number for line in lines if has_digits(line.plain)), default=0)
    columns = None
    while lines:
        line = lines.pop(0)
        try:
            reading.rows.append(_next_row(line, lines, reading, guesses, columns, habits))
        except BullsCowsError as error:
            if _is_remark(line, line.number > last_with_digits, reading):
                reading.skipped.append(line)
                columns = _heading(columns, columns_of(line.raw[:LONGEST]))
            else:
                reading.refused.append((line, error))
    return _without_loose_dashes(_audited(reading), habits)


def _lines(text: str) -> list[Line]:
    numbered = enumerate(re.split(r"\r\n?|\n", text), 1)
    written = [(number, raw) for number, raw in numbered if _WRITTEN.search(raw)]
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
    habits: Habits,
) -> ReadRow:
    """Read one row. If its clue is on the next line, that line is removed from `later`."""
    cell, counted = (columns and columns.row(line.plain)) or (line.plain, None)
    parts = parts_of(cell, reading.digits, habits)
    if counted and tokens(parts.clue):
        raise InvalidNumber("not_digits", "a number has only digits")
    continues = not (counted or tokens(parts.clue)) and later and not has_guess(later[0].plain)
    if continues:
        parts = parts_of(f"{line.plain} ; {later[0].plain}", reading.digits, habits)
    length = reading.digits or sum(map(str.isdecimal, parts.guess))
    if length not in LENGTHS:
        raise InvalidNumber("bad_length", "a guess has 3, 4 or 5 digits")
    rules = replace(guesses, digits=length)
    guess = _guess(parts, rules)
    if columns and is_bare(parts.clue):
        columns.refuse_bare_counts(line.plain)
    clue = rules.check_clue(counted or read_clue(parts.clue, length, habits))
    if continues:
        later.pop(0)
    reading.digits = length
    return ReadRow(line, guess, clue, parts)


def _guess(parts: Parts, rules: Rules) -> str:
    try:
        return rules.parse(parts.guess)
    except InvalidNumber:
        # What is wrong with 9.012 is not that it starts with 0.
        if len(parts.guess) == 3 and may_be_split(*parts, "all"):
            raise InvalidNumber("not_a_row", _SPLIT) from None
        raise


def _heading(old: Columns | None, new: Columns | None) -> Columns | None:
    """A remark with commas in it does not undo a heading that names the counts."""
    return new if new and (new.names_a_count or not (old and old.names_a_count)) else old


def _is_remark(line: Line, is_past_digits: bool, reading: Reading) -> bool:
    """Whether it is a title, a `#` comment or closing words, and cannot be a mistyped row."""
    if has_guess(line.raw[2 * LONGEST :]):
        return False
    if _is_comment(line) or not (reading.rows or reading.refused):
        return not could_be_row(line.plain)
    return is_past_digits and not says_clue(line.plain)


def _is_comment(line: Line) -> bool:
    return line.plain.lstrip().startswith(("#", "```"))


def _audited(reading: Reading) -> Reading:
    """Refuse the lines with digits that, now that all rows are known, nothing accounts for."""
    numbering = numbering_of([row.parts.label for row in reading.rows])
    split = [row.line for row in reading.rows if may_be_split(*row.parts, numbering)]
    hiding = [line for line in reading.skipped if _hides_row(line, reading)]
    errors: dict[Line, BullsCowsError] = {
        **{line: InvalidNumber("not_a_row", _SPLIT) for line in split},
        **{line: Unreadable("unreadable", _NO_TITLE) for line in hiding},
    }
    return _refusing(reading, errors)


def _without_loose_dashes(reading: Reading, habits: Habits) -> Reading:
    doubted = unsettled([row.parts for row in reading.rows], habits)
    lines = [row.line for row in reading.rows if row.parts in doubted]
    return _refusing(reading, {line: InvalidClue("ambiguous", _LOOSE_DASH) for line in lines})


def _refusing(reading: Reading, errors: dict[Line, BullsCowsError]) -> Reading:
    """The reading with these lines refused, whatever it had made of them."""
    return Reading(
        reading.digits,
        [row for row in reading.rows if row.line not in errors],
        [line for line in reading.skipped if line not in errors],
        sorted((dict(reading.refused) | errors).items(), key=lambda refusal: refusal[0].number),
    )


def _hides_row(line: Line, reading: Reading) -> bool:
    if not reading.rows or _is_comment(line) or not has_guess(line.plain):
        return False
    names = {row.parts.name for row in reading.rows}
    after = next((other.plain for other in reading.skipped if other.number > line.number), "")
    return hides_guess(line.plain, after, len(reading.rows[0].guess), names)
