"""One clue: signs, letters, words, marks, a riddle's sentence, or two bare counts."""

import re
from typing import NamedTuple

from bullscows.core.rules import Clue
from bullscows.errors import InvalidClue
from bullscows.reading.words import MARKS, OUTS, TERMS, WON, Token, has_mark, meant, settled

_FORMS = "write it like +1 -1, 1A1B, 1 bull 1 cow or 1,1"


class Habits(NamedTuple):
    """What the other rows of a text show about a sign that has two meanings."""

    #: The letters and shapes of all its clues.
    partners: str
    #: Some row has a + with no count, so a dash with none is a minus and not a blank.
    signs_are_marks: bool
    #: The first of a row's spaced digits is its round, and no part of its guess.
    rounds_lead: bool = False

    def tokens(self, clue: str) -> list[Token]:
        """The clue's tokens. Its own signs settle a meaning before the other rows do."""
        outs = OUTS if re.search(r"\d", clue) else ()
        said = ["out" if word in outs else token for token, word in meant(clue)]
        return [0 if t == "none" else settled(settled(t, clue), self.partners) for t in said]


def habits_of(text: str) -> Habits:
    # An O is left out, since it may end a row's number, as in 1º.
    partners = re.findall(r"(?:(?<=\d)|(?<=\d ))[a-np-z](?![a-z])|[🟦🔶⚫➖]", text)
    has_bare_plus = re.search(r"(\d{3}|\d\W\d\W\d)[^\w+\n]*\+\W*$", text, re.MULTILINE)
    return Habits(" ".join(set(partners)), bool(has_bare_plus))


def read_clue(text: str, length: int, habits: Habits) -> Clue:
    """Every count in `text` goes into the clue, or the text is refused."""
    if re.fullmatch(rf"[^\w+]*({WON})[^\w+-]*", text):
        return Clue(length, 0)
    if are_marks(text):
        return _from_marks(text, length, habits)
    said = habits.tokens(text)
    if dash_only_divides(text, habits):
        said = said[1 + bool(re.match(r"[^\w+-]*--", text)) :]
    counts = _counts(said, text)
    clue = _from_counts(counts)
    if "out" in counts and clue.total + counts["out"] != length:
        raise InvalidClue("unreadable", f"strikes, balls and outs do not add up to {length} digits")
    return clue


def are_marks(text: str) -> bool:
    """Whether it has a mark for each digit: ++-, ●○○, the shapes of Share, or Fermi Pico."""
    said = {word for _, word in meant(text)}
    return bool(said) and said <= MARKS.keys()


def _from_marks(text: str, length: int, habits: Habits) -> Clue:
    if re.fullmatch(r"\W*bagels?\W*", text) and "+" not in text:
        return Clue(0, 0)
    if has_mark(text):
        text = re.sub(r"^[\s:-]+", "", text)
        if any(word in "+-" for _, word in meant(text)):
            raise InvalidClue("unreadable", "the clue mixes signs with other marks")
    elif "+" not in text and not habits.signs_are_marks:
        raise InvalidClue("ambiguous", "dashes alone could be minuses, or no clue; write -1 or 0")
    elif re.match(r"-|[^+-]*-+\s+[+-]", text):
        raise InvalidClue("ambiguous", "the first dash could be a minus, or only follow the guess")
    said = habits.tokens(text)
    if "white" in said:
        raise InvalidClue("ambiguous", "a white circle alone could be a minus, or a miss")
    if "rest" in said and len(said) != length:
        raise InvalidClue("unreadable", f"with marks for misses, a clue has {length} marks")
    return Clue(said.count("plus"), said.count("minus"))


def dash_only_divides(text: str, habits: Habits) -> bool:
    """Whether a leading dash can be no minus, and so follows the guess. `-2 1` stays ambiguous."""
    if not re.match(r"[^\w+-]*-(\s|-|\d?[^\W\d])", text):
        return False
    try:
        _from_counts(_counts(habits.tokens(text), text))
    except InvalidClue:
        return True
    return False


def is_bare(text: str) -> bool:
    """Whether it is two counts, written alike, which only their order tells apart."""
    said = meant(re.sub(r"^[^\w+]+", "", text))
    counts = [(token, word) for token, word in said if word not in ("zero", "none")]
    kinds = {word.isdecimal() if isinstance(token, int) else None for token, word in counts}
    return len(said) == 2 and len(kinds) <= 1 and None not in kinds


def _counts(said: list[Token], text: str) -> dict[str, int]:
    """Each count by its name, whichever of the two comes first."""
    match said:
        case []:
            raise InvalidClue("no_clue", f"the clue is missing; {_FORMS}")
        case [0]:
            return {}
        case [int(plus), int(minus)] if is_bare(text):
            return {"plus": plus, "minus": minus}
    if len(said) == 1 and (number := re.search(r"\d+", text)):
        raise InvalidClue("ambiguous", f"the clue {number[0]} is ambiguous; {_FORMS}")
    counts: dict[str, int] = {}
    while said:
        match said:
            case (
                [int(count), "right", "plus" | "minus" as name, *said]
                | [int(count), str(name), *said]
                | [str(name), int(count), *said]
            ) if name in TERMS:
                if name in counts:
                    raise InvalidClue("unreadable", "the clue gives one count twice")
                counts[name] = count
            case _:
                raise InvalidClue("unreadable", f"cannot read the clue; {_FORMS}")
    return counts


def _from_counts(counts: dict[str, int]) -> Clue:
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
