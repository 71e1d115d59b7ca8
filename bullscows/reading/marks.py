"""A clue with a mark for each digit: ++-, ●○○, the shapes that Share writes, or Fermi Pico."""

import re

from bullscows.core.rules import Clue
from bullscows.errors import InvalidClue
from bullscows.reading.habits import Habits
from bullscows.reading.words import MARKS, words


def are_marks(text: str) -> bool:
    said = {word for token, word in words(text) if token != "filler"}
    return bool(said) and said <= MARKS.keys()


def read_marks(text: str, length: int, habits: Habits) -> Clue:
    if re.fullmatch(r"\W*bagels?\W*", text) and "+" not in text:
        return Clue(0, 0)
    if {word for _, word in words(text) if word in MARKS} <= {"+", "-"}:
        _check_dashes(text, habits)
    else:
        text = re.sub(r"^[\s:-]+", "", text)
        if any(word in ("+", "-") for _, word in words(text)):
            raise InvalidClue("unreadable", "the clue mixes signs with other marks")
    said = habits.tokens(text)
    if "white" in said:
        raise InvalidClue("ambiguous", "a white circle alone could be a minus, or a miss")
    if "rest" in said and len(said) != length:
        raise InvalidClue("unreadable", f"with marks for misses, a clue has {length} marks")
    return Clue(said.count("plus"), said.count("minus"))


def _check_dashes(text: str, habits: Habits) -> None:
    if "+" not in text and not habits.signs_are_marks:
        raise InvalidClue("ambiguous", "dashes alone could be minuses, or no clue; write -1 or 0")
    if re.match(r"-|[^+-]*-+\s+[+-]", text):
        raise InvalidClue("ambiguous", "the first dash could be a minus, or only follow the guess")
