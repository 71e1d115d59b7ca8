"""The rule that every digit on a line is accounted for, or the line is refused.

A row is cut into a label, a guess and a clue. The guess and the clue use all their digits or
fail, and a heading accounts for its other columns. That leaves the digits that are passed over,
and only these may be: those of a stamp, a label's one number, and a title's that can be no guess.
"""

import re
from typing import Literal

from bullscows.core.rules import LENGTHS
from bullscows.reading.words import TERMS, has_count, has_mark, is_count, tokens, words

#: Which rows have a number in their labels.
Numbering = Literal["some", "all", "all, from 1"]

JOINED = re.compile(r"(?<![^\W_])\d{3,}")
SPACED = re.compile(r"(?<![^\W_])\d( ?[ ,;|\t-] ?)\d(?:\1\d)+(?!\d)")
#: A time, a date or a link. `1234-1-20` is none of them.
_STAMP = re.compile(
    r"(?<!\+)\b\d\d?:\d\d\b|https?://\S+"
    r"|\b(?:19|20)\d\d([./-])\d\d?\1\d\d(?:t[\d:.]+z?)?\b|\b\d\d?([./-])\d\d?\2(?:\d\d){1,2}\b"
)
_CLUE_S_END = r"[+-]\d|\d[ab]|\d\s*(bull|cow)s?|\d[\s,;:|=]+\d|\d\S*\s+0"
#: Digits that may be one number, however they are divided.
_NUMBER = re.compile(r"\d(?:[\W_]{0,3}\d)*")


def without_stamps(line: str) -> str:
    return _STAMP.sub(" ", line)


def has_digits(line: str) -> bool:
    return bool(re.search(r"\d", re.sub(r"https?://\S+", " ", line)))


def has_guess(line: str) -> bool:
    return bool(JOINED.search(line) or SPACED.search(line))


def is_spaced(line: str) -> bool:
    """Whether its guess is written one digit at a time."""
    line = without_stamps(line)
    return bool(SPACED.search(line)) and not JOINED.search(line)


def name_in(label: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", label))


def is_label(text: str) -> bool:
    """A label may name the row and number it once. It must not hold a count."""
    label = re.sub(r"^\s*[-+*]\s", "", text)
    before, *rest = re.split(r"\d+", label)
    if len(rest) > 1 or re.search(r"(?<!\w)[+-]\d|^\s*#(?!\d)|\d\s*[abc]\b|\d[hswiбк]\b", label):
        return False
    is_numbered = rest and (rest[0].startswith((".", ")", ":")) or names_number(before))
    return not _counts_something(f"{before} {rest[0]}" if is_numbered else label)


def numbering_of(labels: list[str]) -> Numbering:
    numbers = [int(number) for label in labels for number in re.findall(r"\d+", label)]
    if len(numbers) < len(labels):
        return "some"
    return "all, from 1" if numbers[1:] and numbers == [*range(1, len(labels) + 1)] else "all"


def may_be_split(label: str, guess: str, clue: str, numbering: Numbering) -> bool:
    """Whether the label's number may be the start of the guess, as in 1,234.

    Punctuation or a word like "round" makes it a row's number. So may the other rows.
    """
    found = re.fullmatch(r"(\D*)\d\d?([ ,\t-]+|[^\w:)\]]|_)", label)
    if not found:
        return False
    before, gap = found.groups()
    is_grouping = len(guess) == 3 and gap in " ,."
    if is_grouping and gap != " " and not clue.startswith(gap):
        return True
    if names_number(before) or before[-1:].isalpha():  # "Round 1 234", or "Ada7 234".
        return False
    if numbering == "some" or (is_grouping and (not name_in(before) or ":" in before[-2:])):
        return True
    return len(guess) == 3 and len(gap) == 1 and gap not in ";|\t" and numbering == "all"


def names_number(before: str) -> bool:
    """Whether the number that comes next is a game's or a row's: "game 12", "no. 12" or "#12"."""
    token, word = ([pair for pair in words(before) if pair[1] != "-"] or [("filler", "")])[-1]
    return ":" not in before[-2:] and (token == "title" or word in ("#", "no"))


def says_clue(line: str) -> bool:
    """Whether it has a clue, or is a part of one, as closing words are not."""
    line = without_stamps(line)
    is_only_counts = has_count(line) and all(map(is_count, tokens(line)))
    return is_only_counts or _counts_something(line) or has_mark(line)


def could_be_row(line: str) -> bool:
    """A mistyped first row must be an error, so only what is plainly not one is a title."""
    has_room_for_guess = sum(map(str.isdecimal, line)) >= min(LENGTHS)
    line = _unframed(line)
    starts_with_number = re.match(r"\W*(\d{3}|\d+\b(?![ -]*[^\W\d]{3}))", line)
    is_only_shapes = not re.search(r"\w", line) and says_clue(line)
    if starts_with_number or is_only_shapes or re.search(f"({_CLUE_S_END})$", line):
        return True
    return has_room_for_guess and _has_some_clue(line)


def _has_some_clue(line: str) -> bool:
    after = tokens(re.split(r"\d{3,}|$", line, maxsplit=1)[1])
    has_term = any(map(is_count, after)) and (is_count(after[0]) or bool({*TERMS} & {*after}))
    # The first is the game's name, and the second a bullet.
    body = re.sub(r"pico\W+fermi\W+bagels?(?=.*\d)|^\W+", "", line)
    return (
        has_term
        or bool(re.search(rf"({_CLUE_S_END}|\d[chsw]|\+|\d\W*-)\W*$|(?<!\w)\+\d\b", line))
        or has_mark(body)
        or _counts_something(re.sub(r"\d{2,}", " ", line))
    )


def _unframed(line: str) -> str:
    """Without stamps, or a frame like that of "--- Game 12 ---"."""
    line = line.strip()
    is_framed = re.match(r"[^\w\s].*\w", line) and line[0] == line[-1]
    return without_stamps(line.strip(line[0]) if is_framed else line).strip()


def hides_guess(line: str, after: str, length: int, names: set[str]) -> bool:
    """Whether a line that passed for a title has a number as long as the rows' guesses.

    Such a number is accounted for as a year, by a word like "game" before it, or by ending a line
    where nothing speaks of a clue. `after` is the next title, and `names` are the rows' labels.
    """
    line = _unframed(line)
    for number in _NUMBER.finditer(line):
        before, rest = line[: number.start()], line[number.end() :]
        if length not in (len(re.sub(r"\D", "", number[0])), *map(len, re.split(r"\D", number[0]))):
            continue
        said = [(token, word) for token, word in words(before) if word[0].isalpha()]
        is_year = re.search(r"\b(19|20)\d\d$", number[0])
        speaks_of_clue = any(is_count(t) or (t in (*TERMS, "guess") and w[1:]) for t, w in said)
        is_last = not (words(rest) or speaks_of_clue or has_count(after))
        if name_in(before) in names - {""} or not (names_number(before) or is_year or is_last):
            return True
    return False


def _counts_something(text: str) -> bool:
    """Whether it has a count and a word for what is counted. A letter or a dash is no proof."""
    has_term = any(t in TERMS and (word[1:] or not word.isascii()) for t, word in words(text))
    return has_term and has_count(text)
