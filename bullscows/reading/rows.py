"""A whole text. Every line is read, skipped with a note, or refused: none is lost unseen."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from bullscows.core.rules import LENGTHS, Clue, Rules
from bullscows.errors import BullsCowsError, InvalidClue, InvalidNumber, Unreadable
from bullscows.reading.accounts import (
    could_be_row,
    has_digits,
    has_guess,
    hides_guess,
    is_label,
    is_spaced,
    may_be_split,
    numbering_of,
    says_clue,
)
from bullscows.reading.clues import Habits, habits_of, is_bare, read_clue
from bullscows.reading.dashes import unsettled
from bullscows.reading.lines import LONGEST, Parts, clue_below, parts_of
from bullscows.reading.rounds import count_rounds, first_number, is_called_round, places_in
from bullscows.reading.tables import DELIMITER, Columns, columns_of
from bullscows.reading.words import plain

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
    #: The lines that are no part of a row: why each is refused, or None if it is skipped.
    unread: dict[Line, BullsCowsError | None] = field(default_factory=dict)
    #: The last title before the first row, be that row read or refused.
    heading: str = ""
    columns: Columns | None = None
    #: One row cannot show whether the 1 of `1 9 5 8` counts the rounds.
    may_start_with_round: bool = False

    @property
    def skipped(self) -> list[Line]:
        return [line for line, error in self.unread.items() if not error]

    @property
    def refused(self) -> list[tuple[Line, BullsCowsError]]:
        return sorted((line, error) for line, error in self.unread.items() if error)

    def refuse(self, line: Line, error: BullsCowsError) -> None:
        self.unread[line] = error
        self.rows = [row for row in self.rows if row.line != line]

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
    def uses_fermi(self) -> bool:
        """Fermi is taken for the plus and Pico for the minus, but some classes swap the two."""
        texts = [row.parts.clue for row in self.rows]
        if self.columns and any(self.columns.row(row.line.plain) for row in self.rows):
            texts.append(plain(self.columns.heading))
        return any(re.search(r"(?<![a-z])(fermi|pico)s?(?![a-z])", text) for text in texts)


def read_rows(text: str, guesses: Rules, digits: int | None) -> Reading:
    """Read guesses that `guesses` allows, at `digits` or else at the length of the first."""
    lines = _lines(text)
    habits = habits_of("\n".join(line.plain for line in lines))
    reading = _read(lines, guesses, digits, habits)
    if not any(is_spaced(line.plain) for line in lines):
        return reading
    # Spaced digits may start with the round. Read them both ways, and refuse what fits both.
    places = places_in(reading.heading)
    length = digits or len(places)
    with_rounds = habits._replace(rounds_lead=True)
    whole, numbered = _fullest(lines, length, habits), _fullest(lines, length, with_rounds)
    if not _is_rival(numbered, whole):
        return reading
    reads_more = len(numbered.rows) > len(whole.rows)
    are_called_so = all(is_called_round(row.line.plain, reading.heading) for row in numbered.rows)
    do_count = _counts_up_or_down(numbered)
    is_headed_so = reads_more and places.start > 0 and len(places) == numbered.digits
    if is_headed_so if places else do_count and (reads_more or are_called_so):
        return _read(lines, guesses, numbered.digits, with_rounds)
    reading.may_start_with_round = [first_number(row.parts.label) for row in numbered.rows] == [1]
    if do_count or (reading.may_start_with_round and are_called_so):
        for row in numbered.rows:
            reading.refuse(row.line, _round_or_guess(row))
    return reading


def _is_rival(numbered: Reading, whole: Reading) -> bool:
    """Whether taking the rounds off gives other guesses, and loses no row."""
    return (
        len(numbered.rows) >= len(whole.rows)
        and [row.guess for row in numbered.rows] != [row.guess for row in whole.rows]
        and any(is_spaced(row.line.plain) for row in numbered.rows)
    )


def _counts_up_or_down(numbered: Reading) -> bool:
    """A row with a mistyped clue still holds its place in the count."""
    read = [row.line for row in numbered.rows]
    mistyped = [line for line, _ in numbered.refused if is_spaced(line.plain)]
    labels = [row.parts.label for row in numbered.rows]
    if not all(map(has_digits, labels)):
        return False
    return count_rounds(labels) or count_rounds([line.plain for line in sorted(read + mistyped)])


def _fullest(lines: list[Line], digits: int, habits: Habits) -> Reading:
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
    while lines:
        line = lines.pop(0)
        try:
            reading.rows.append(_next_row(line, lines, reading, guesses, habits))
        except BullsCowsError as error:
            reading.unread[line] = error
            if (_is_comment(line) or not reading.rows) and not could_be_row(line.plain):
                reading.unread[line] = None
                reading.columns = _columns(reading.columns, columns_of(line.raw[:LONGEST]))
                if not (reading.rows or any(reading.unread.values())):
                    reading.heading = line.plain
    if reading.rows:
        _audit(reading, habits)
    return reading


def _lines(text: str) -> list[Line]:
    numbered = enumerate(re.split(r"\r\n?|\n", text), 1)
    written = [(number, raw) for number, raw in numbered if _WRITTEN.search(raw)]
    if len(written) > _MOST_LINES:
        raise Unreadable("too_many_lines", f"more than {_MOST_LINES} lines", limit=_MOST_LINES)
    return [
        Line(number, raw.strip(), plain(raw.rstrip()[: 2 * LONGEST])) for number, raw in written
    ]


def _next_row(
    line: Line, later: list[Line], reading: Reading, guesses: Rules, habits: Habits
) -> ReadRow:
    """Read one row. The lines below that hold its clue are removed from `later`."""
    columns = reading.columns
    parts = parts_of((columns and columns.row(line.plain)) or line.plain, reading.digits, habits)
    below = takewhile(lambda text: not has_guess(text), (other.plain for other in later))
    added = clue_below(parts.clue, below, habits)
    parts = parts._replace(clue=" ; ".join([parts.clue, *added]))
    length = reading.digits or sum(map(str.isdecimal, parts.guess))
    if length not in LENGTHS:
        raise InvalidNumber("bad_length", "a guess has 3, 4 or 5 digits")
    rules = replace(guesses, digits=length)
    guess = _guess(parts, rules)
    if columns and is_bare(parts.clue):
        columns.refuse_bare_counts(line.plain)
    clue = rules.check_clue(read_clue(parts.clue, length, habits))
    del later[: len(added)]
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


def _columns(old: Columns | None, new: Columns | None) -> Columns | None:
    """A remark with commas in it does not undo a heading that names the counts."""
    return new if new and (new.names_a_count or not (old and old.names_a_count)) else old


def _is_comment(line: Line) -> bool:
    return line.plain.lstrip().startswith(("#", "```"))


def _audit(reading: Reading, habits: Habits) -> None:
    """Now that all rows are known, refuse the digits that nothing accounts for."""
    rows = reading.rows
    starts_at_one = _take_prompts(reading)
    is_won = rows[-1].clue.plus == reading.digits
    for line, error in reading.unread.items():
        is_closing = line > rows[-1].line
        # No row comes before round 1, or after a win.
        if (starts_at_one and line < rows[0].line) or (is_won and is_closing):
            is_remark = not (has_guess(line.plain) and could_be_row(line.plain))
        elif error:
            is_remark = is_closing and not (has_digits(line.plain) or says_clue(line.plain))
        else:
            is_remark = not _hides_row(line, reading)
        is_remark = is_remark and not has_guess(line.raw[2 * LONGEST :])
        reading.unread[line] = None if is_remark else error or Unreadable("unreadable", _NO_TITLE)
    numbering = numbering_of([row.parts.label for row in rows])
    loose = unsettled([row.parts for row in rows], habits)
    for row in rows:
        if may_be_split(*row.parts, numbering):
            reading.refuse(row.line, InvalidNumber("not_a_row", _SPLIT))
        elif row.parts in loose:
            reading.refuse(row.line, InvalidClue("ambiguous", _LOOSE_DASH))


def _take_prompts(reading: Reading) -> bool:
    """Drop a label that stands over every row, and tell whether it counts them from 1.

    A program prompts for every guess. A line over only some rows may start another game.
    """
    lines = sorted([*reading.unread, *(row.line for row in reading.rows)])
    above = {line: over.plain for over, line in pairwise(lines) if over in reading.unread}
    labels = [above.get(row.line, "") for row in reading.rows]
    label, *others = set(map(_wording, labels))
    prompts = [line for line in reading.unread if _wording(line.plain) == label]
    if others or len(prompts) < 2 or has_guess(label) or says_clue(label) or not is_label(label):
        return False
    for line in prompts:
        del reading.unread[line]
    # A prompt may take several lines.
    return _take_prompts(reading) or numbering_of(labels) == "all, from 1"


def _wording(line: str) -> str:
    return re.sub(r"(?<!\d)\d\d?(?!\d)(st|nd|rd|th)?", "1", line.strip())


def _hides_row(line: Line, reading: Reading) -> bool:
    if _is_comment(line) or not has_guess(line.plain):
        return False
    names = {row.parts.name for row in reading.rows}
    after = next((other.plain for other in reading.skipped if other > line), "")
    return hides_guess(line.plain, after, len(reading.rows[0].guess), names)
