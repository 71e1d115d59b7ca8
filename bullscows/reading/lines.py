"""One line: what comes before the guess, the guess, and the text of its clue."""

import re
from contextlib import suppress
from typing import NamedTuple

from bullscows.core.rules import LENGTHS
from bullscows.errors import BullsCowsError, InvalidClue, InvalidNumber
from bullscows.reading.clues import read_clue
from bullscows.reading.words import Meaning, tokens

LONGEST = 200
_CLOCK_OR_DATE = r"\b\d\d?:\d\d\b|\b\d+([./-])\d\d?\1\d\d+\b"
_JOINED = re.compile(r"(?<![^\W_])\d{3,}")
_SPACED = re.compile(r"(?<![^\W_])\d( ?[ ,;|\t-] ?)\d(?:\1\d)+(?!\d)")


class Parts(NamedTuple):
    label: str
    guess: str
    clue: str

    @property
    def name(self) -> str:
        return " ".join(re.findall(r"[^\W\d_]+", self.label))


def parts_of(line: str, digits: int | None, usual_b: Meaning) -> Parts:
    line = re.sub(_CLOCK_OR_DATE, " ", line) if len(line) <= LONGEST else ""
    if match := _JOINED.search(line):
        parts = Parts(line[: match.start()], match[0], line[match.end() :])
    elif match := _SPACED.search(line):
        parts = _spaced(line, match, digits, usual_b)
    elif match := re.match(r"\W*(\d+)(.*)", line):
        parts = Parts("", match[1], match[2])
    if not match or not _is_label(parts):
        raise InvalidNumber("not_a_row", "expected a guess and then its clue")
    # A second label, as in "1234 Anna: +1", says nothing unless it is a word of the clue.
    label, colon, rest = parts.clue.partition(":")
    is_label = colon and "unknown" in tokens(label) and not re.search(r"[\d+]", label)
    return parts._replace(clue=rest) if is_label else parts


def _spaced(line: str, match: re.Match[str], digits: int | None, usual_b: Meaning) -> Parts:
    """Spaced digits run into the counts, so the guess is the one length that leaves a clue."""
    ends = [match.start() + digit.end() for digit in re.finditer(r"\d", match[0])]
    readings = [
        Parts(line[: match.start()], re.sub(r"\D", "", line[match.start() : end]), line[end:])
        for end in ends
    ]
    possible = []
    for parts in readings:
        with suppress(BullsCowsError):
            length = len(parts.guess)
            if length in ([digits] if digits else LENGTHS):
                possible += [parts] * (read_clue(parts.clue, usual_b).total <= length)
    if len(possible) > 1:
        raise InvalidClue("ambiguous", "it is not clear where the guess ends and the clue begins")
    return possible[0] if possible else readings[-1]


def _is_label(parts: Parts) -> bool:
    """A label may number the row. It must not hold a count, or the start of a number like 1,234."""
    label = re.sub(r"^\s*[-+*]\s", "", parts.label)
    return not (
        len(re.findall(r"\d+", label)) > 1
        or re.search(r"(?<!\w)[+-]\d|^\s*#(?!\d)", label)
        or (len(parts.guess) == 3 and re.fullmatch(r"\W*\d+[ ,.]", label))
        or re.search(r"\d\s*(bull|cow|[abc]\b)", label)
    )


def could_be_row(line: str) -> bool:
    """A mistyped first row must be an error, so only what is plainly not one is a heading."""
    line = re.sub(_CLOCK_OR_DATE, " ", line[:LONGEST]).strip()
    starts_with_number = re.match(r"\W*(\d{3}|\d+\b(?![ -]*[^\W\d]{3}))", line)
    ends_in_clue = re.search(r"[+-]\d$|\d[ab]$|\d\s*(bull|cow)s?$|\d[\s,;:|=]+\d$|\d\S*\s+0$", line)
    after = tokens(re.split(r"\d{3,}|$", line, maxsplit=1)[1])
    counts = [isinstance(token, int) for token in after]
    has_term = any(counts) and (counts[0] or bool({"plus", "minus", "right", "b"} & set(after)))
    return bool(starts_with_number or ends_in_clue or has_term)


def has_guess(line: str) -> bool:
    return bool(_JOINED.search(line) or _SPACED.search(line))
