"""One line: what comes before the guess, the guess, and the text of its clue."""

import re
from contextlib import suppress
from typing import NamedTuple

from bullscows.core.rules import LENGTHS
from bullscows.errors import BullsCowsError, InvalidClue, InvalidNumber
from bullscows.reading.accounts import JOINED, SPACED, is_label, is_spaced, name_in, without_stamps
from bullscows.reading.clues import read_clue
from bullscows.reading.habits import Habits
from bullscows.reading.words import OUT_OF, is_count, tokens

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
    return _without_second_label(parts)


def _around(label: str, guess: str, clue: str) -> Parts:
    """In "one number out of 571 is well placed", the clue starts before the guess."""
    before, colon, sentence = label.rpartition(":")
    start, found = re.subn(OUT_OF, "", sentence)
    number, start = re.findall(r"^(\W*\d+[.)]|)(.*)", start, re.DOTALL)[0]
    if found and any(map(is_count, tokens(start))):
        return Parts(f"{before}{colon}{number} ", guess, f"{start} {clue}")
    return Parts(label, guess, clue)


def _without_second_label(parts: Parts) -> Parts:
    """A second label, as in "1234 Anna: +1", says nothing unless it is a part of the clue."""
    label, colon, rest = parts.clue.partition(":")
    has_name = {"unknown", "title", "vague", "blank"} & set(tokens(label))
    if (
        colon
        and has_name
        and is_label(label)
        and not re.search(r"[\d+●○⚫⚪🟦🔶]|fermi|pico", label)
    ):
        return parts._replace(clue=rest)
    return parts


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
