"""One clue: signs, letters, words, marks, a riddle's sentence, or two bare counts."""

import re
from collections.abc import Iterator

from bullscows.core.rules import Clue
from bullscows.errors import InvalidClue
from bullscows.reading.habits import Habits
from bullscows.reading.marks import are_marks, read_marks
from bullscows.reading.words import TERMS, Token, words

_FORMS = "write it like +1 -1, 1A1B, 1 bull 1 cow or 1,1"


def read_clue(text: str, length: int, habits: Habits) -> Clue:
    """Every count in `text` goes into the clue, or the text is refused."""
    if are_marks(text):
        return read_marks(text, length, habits)
    said = habits.tokens(text)
    if dash_only_divides(text, habits):
        said = said[1 + bool(re.match(r"[^\w+-]*--", text)) :]
    return _clue(said, text)


def dash_only_divides(text: str, habits: Habits) -> bool:
    """Whether a leading dash can be no minus, and so follows the guess. `-2 1` stays ambiguous."""
    if not re.match(r"[^\w+-]*-(\s|-|\d?[^\W\d])", text):
        return False
    try:
        _clue(habits.tokens(text), text)
    except InvalidClue:
        return True
    return False


def is_bare(text: str) -> bool:
    """Whether it is two counts, written alike, which only their order tells apart."""
    said = [pair for pair in words(re.sub(r"^[^\w+]+", "", text)) if pair[0] != "filler"]
    counts = [(token, word) for token, word in said if word not in ("zero", "none")]
    kinds = {word.isdecimal() if isinstance(token, int) else None for token, word in counts}
    return len(said) == 2 and len(kinds) <= 1 and None not in kinds


def _clue(said: list[Token], text: str) -> Clue:
    match said:
        case []:
            raise InvalidClue("no_clue", f"the clue is missing; {_FORMS}")
        case [0]:
            return Clue(0, 0)
        case [int(plus), int(minus)] if is_bare(text):
            return Clue(plus, minus)
    if len(said) == 1 and (number := re.search(r"\d+", text)):
        raise InvalidClue("ambiguous", f"the clue {number[0]} is ambiguous; {_FORMS}")
    terms = list(_terms(said))
    if len(dict(terms)) < len(terms):
        raise InvalidClue("unreadable", "the clue gives one count twice")
    return clue_from_counts(dict(terms))


def _terms(said: list[Token]) -> Iterator[tuple[str, int]]:
    """Each count with its name, whichever of the two comes first."""
    while said:
        match said:
            case (
                [int(count), "right", "plus" | "minus" as name, *said]
                | [int(count), str(name), *said]
                | [str(name), int(count), *said]
            ) if name in TERMS:
                yield name, count
            case _:
                raise InvalidClue("unreadable", f"cannot read the clue; {_FORMS}")


def clue_from_counts(counts: dict[str, int]) -> Clue:
    """The clue that these named counts make."""
    if "b" in counts:
        raise InvalidClue("ambiguous", "B alone could mean bulls, or the B of 1A1B")
    plus, minus, right = counts.get("plus", 0), counts.get("minus", 0), counts.get("right")
    if right is None:
        return Clue(plus, minus)
    if "plus" not in counts and (right or minus):
        raise InvalidClue("ambiguous", "it does not say how many of the right digits are in place")
    if right < plus or counts.get("minus", right - plus) != right - plus:
        raise InvalidClue("unreadable", "the counts do not add up to the right digits")
    return Clue(plus, right - plus)
