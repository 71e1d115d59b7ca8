"""One row: what comes before the guess, the guess, and the text of its clue."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from bullscows.core.rules import LENGTHS
from bullscows.errors import BullsCowsError, InvalidClue, InvalidNumber
from bullscows.reading.accounts import JOINED, SPACED, is_label, is_spaced, name_in, without_stamps
from bullscows.reading.clues import Habits, are_marks, read_clue
from bullscows.reading.words import OUT_OF, OUTS, TERMS, has_count, tokens

LONGEST = 200
#: A line's first number, where the digits of a guess follow it.
_ROUND = re.compile(r"^(\D*\d\d?)[ ,;|\t-]+(?=\d)")


class Parts(NamedTuple):
    label: str
    guess: str
    clue: str

    @property
    def name(self) -> str:
        return name_in(self.label)


def parts_of(line: str, digits: int | None, habits: Habits) -> Parts:
    line = without_stamps(line) if len(line) <= LONGEST else ""
    if habits.rounds_lead and is_spaced(line):
        line = _ROUND.sub(r"\1: ", line)
    if match := JOINED.search(line):
        parts = _around(line[: match.start()], match[0], line[match.end() :])
    elif match := SPACED.search(line):
        parts = _spaced(line, match, digits, habits)
    elif match := re.match(r"\W*(\d+)(.*)", line):
        parts = Parts("", match[1], match[2])
    if not match or not is_label(parts.label):
        raise InvalidNumber("not_a_row", "expected a guess and then its clue")
    return parts._replace(clue=_without_label(parts.clue))


def clue_below(clue: str, below: Iterable[str], habits: Habits) -> list[str]:
    """What the lines under a guess add to its clue: a start, and then one count or marks a line."""
    added: list[str] = []
    for line in below:
        more, so_far = _without_label(without_stamps(line)), " ".join([clue, *added])
        said = habits.tokens(more)
        is_named_count = len(said) == 2 and has_count(more) and bool({*TERMS} & {*said})
        # Under `1234 +1`, a lone -2 or Pico may be a row that has lost its guess.
        may_be_lost = tokens(clue) and not re.fullmatch(r"[^+-]*\d[^+-]*", clue + more)
        goes_on = (is_named_count or are_marks(more)) and not may_be_lost
        if len(so_far + line) > LONGEST or (tokens(so_far) and not goes_on):
            break
        added.append(more)
    return added


def _around(label: str, guess: str, clue: str) -> Parts:
    """In "one number out of 571 is well placed", the clue starts before the guess."""
    before, colon, sentence = label.rpartition(":")
    start, found = re.subn(OUT_OF, "", sentence)
    number, start = re.findall(r"^(\W*\d+[.)]|)(.*)", start, re.DOTALL)[0]
    if found and has_count(start):
        return Parts(f"{before}{colon}{number} ", guess, f"{start} {clue}")
    return Parts(label, guess, clue)


def _without_label(clue: str) -> str:
    """A label, as in "1234 Anna: +1", says nothing unless it is a part of the clue."""
    label, colon, rest = clue.partition(":")
    has_name = {"unknown", "title", "vague", "blank"} & set(tokens(label))
    has_score = re.search(r"[\d+●○⚫⚪🟦🔶]|fermi|pico", label) or label.strip() in OUTS
    return rest if colon and has_name and is_label(label) and not has_score else clue


def _spaced(line: str, match: re.Match[str], digits: int | None, habits: Habits) -> Parts:
    """Spaced digits run into the counts, so the guess is the one length that leaves a clue."""
    ends = [match.start() + digit.end() for digit in re.finditer(r"\d", match[0])]
    readings = [
        _around(line[: match.start()], re.sub(r"\D", "", line[match.start() : end]), line[end:])
        for end in ends
    ]
    possible = []
    for parts in readings:
        with suppress(BullsCowsError):
            length = len(parts.guess)
            if length in ([digits] if digits else LENGTHS):
                possible += [parts] * (read_clue(parts.clue, length, habits).total <= length)
    if len(possible) > 1:
        raise InvalidClue("ambiguous", "it is not clear where the guess ends and the clue begins")
    return possible[0] if possible else readings[-1]
