"""What the other rows of a text show about a sign that has two meanings."""

import re
from typing import NamedTuple

from bullscows.reading.words import Meaning, Token, meaning_of_b, meaning_of_white, tokens


class Habits(NamedTuple):
    b: Meaning
    white: Meaning
    #: Some row has a + with no count, so a dash with none is a minus and not a blank.
    signs_are_marks: bool
    #: The first of a row's spaced digits is its round, and no part of its guess.
    rounds_lead: bool = False

    def tokens(self, clue: str) -> list[Token]:
        """The clue's tokens. Its own signs settle a meaning before the other rows do."""
        b, white = meaning_of_b(clue), meaning_of_white(clue)
        settled: dict[Token, Token] = {
            "b": self.b if b == "b" else b,
            "white": self.white if white == "white" else white,
            "none": 0,
        }
        return [settled.get(token, token) for token in tokens(clue)]


def habits_of(lines: list[str]) -> Habits:
    text = "\n".join(lines)
    return Habits(
        meaning_of_b(" ".join(re.findall(r"\d ?([a-z])(?![a-z])", text))),
        meaning_of_white(text),
        any(re.search(r"(\d{3}|\d\W\d\W\d)[^\w+]*\+\W*$", line) for line in lines),
    )
