"""A heading that names columns, and the rows under it."""

import re
from typing import NamedTuple

from bullscows.errors import InvalidClue
from bullscows.reading.accounts import says_clue
from bullscows.reading.words import Meaning, Token, plain, settled, tokens, words

DELIMITER = r"[,;|\t]"
_SIGNS: dict[Meaning, str] = {"plus": "+", "minus": "-", "right": ""}
_COUNTS = set(_SIGNS)
_WHOLE_CLUE = ("clue", "result", "ipucu", "sonuc")
_AND = ("and", "ve", "и", "&")


class Columns(NamedTuple):
    meanings: tuple[Meaning, ...]
    #: As it was written.
    heading: str
    #: It reads like a title, so it is a heading only over rows that are divided as it is.
    is_prose: bool

    @property
    def names_a_count(self) -> bool:
        return bool({"vague", *_COUNTS} & set(self.meanings))

    @property
    def are_known(self) -> bool:
        named = [meaning for meaning in self.meanings if meaning in {"guess", *_COUNTS}]
        return len(named) == len(set(named)) >= 3 and {"guess", "plus"} <= set(named)

    def row(self, line: str) -> str | None:
        """The row as it would be written with no heading, if it has what the columns promise."""
        found = self._cells(line)
        # A cell that was split pushes the last one out, or under the name that a closing | leaves.
        width = len(self.meanings)
        surplus = found[width - (self.meanings[-1] == "blank") :] if len(found) > width else []
        named = dict(zip(self.meanings, found, strict=False))
        if any(surplus) or not named.get("guess"):
            return None
        guess = re.sub(r"^(\d\d?)[,. ](\d{3})$", r"\1\2", named["guess"])
        if not self.are_known:
            return self._with_whole_clue(found, guess)
        counts = {
            name: named.get(name, "").removeprefix(sign)
            for name, sign in _SIGNS.items()
            if name in self.meanings
        }
        if not all(re.fullmatch(r"\d", count) for count in counts.values()):
            return None
        return ";".join([guess, *(f"{name} {count}" for name, count in counts.items())])

    def _cells(self, line: str) -> list[str]:
        """Where the heading's delimiter divides a row, a comma does not."""
        divider = _divider(plain(self.heading))
        return cells(line, re.escape(divider) if divider in ";|\t" and divider in line else None)

    def _with_whole_clue(self, found: list[str], guess: str) -> str | None:
        """Label, guess and clue in the usual order, unless another cell may be a part of them."""
        once = self.meanings.count("clue") == self.meanings.count("guess") == 1
        if self.names_a_count or not once or len(found) != len(self.meanings):
            return None
        at, clue_at = self.meanings.index("guess"), self.meanings.index("clue")
        label = [cell for i, cell in enumerate(found[:at]) if i != clue_at]
        notes = " ".join(cell for i, cell in enumerate(found) if i > at and i != clue_at)
        if re.search(r"[\d+-]", notes) or says_clue(notes):
            return None
        return ";".join([*label, guess, found[clue_at]])

    def refuse_bare_counts(self, line: str) -> None:
        """Raise for counts that `row` could not read, if the heading puts their order in doubt."""
        has_hole = re.search(rf"\d *({DELIMITER}) *\1.*\d", line)
        if self.are_known:
            if "guess plus minus" in " ".join(self.meanings) and not has_hole:
                return
            cause = "the row does not match the columns of the heading {!r}"
        elif self._leaves_order_open(line) or (has_hole and self.names_a_count):
            cause = "the heading {!r} does not say which count is which; write guess, plus, minus"
        else:
            return
        raise InvalidClue("columns", cause.format(self.heading), heading=self.heading)

    def _leaves_order_open(self, line: str) -> bool:
        """Bare counts come plus first, unless names stand over them that may say otherwise."""
        if [m for m in self.meanings if m in {"vague", *_COUNTS}] == ["plus", "minus"]:
            return False
        found = cells(line)
        over = [meaning for meaning, cell in zip(self.meanings, found, strict=False) if cell]
        if len(found) > len(self.meanings) or len(over) < 3:
            return self.names_a_count
        if over[-2] in ("plus", "blank") and over[-1] in ("minus", "blank"):
            return any(self.meanings.count(name) > over[-2:].count(name) for name in _COUNTS)
        if self.is_prose or len(found) < len(self.meanings):
            return self.names_a_count or _divider(line) == _divider(plain(self.heading))
        return True


def cells(line: str, divider: str | None = None) -> list[str]:
    divider = divider or (DELIMITER if re.search(DELIMITER, line) else r"\s+")
    parts = re.split(divider, line.strip(" "))
    return [part.strip().removesuffix(".0") for part in parts]


def _divider(line: str) -> str:
    """A comma with a space after it counts as another divider, because prose has it too."""
    found = re.search(rf", |{DELIMITER}", line)
    return found[0] if found else " "


def columns_of(written: str) -> Columns | None:
    """What each column holds, or None if the line is only a title."""
    heading = plain(re.sub(r"['’]s\b", "", written)).lstrip("# ")
    is_delimited = len(re.findall(DELIMITER, heading)) > 1
    names = cells(heading) if is_delimited else _spaced_names(heading)
    b_means = settled("b", heading)
    meanings = [_meaning(name, b_means) for name in names]
    has_number = any(re.match(r"\W*\d+\b", name) for name in names)
    is_clear = _worded_counts(names) + (meanings[:1] == ["guess"] and len(names) > 2) >= 2
    is_pair = len(names) == 2 and {"guess", "clue"} == set(meanings)
    if (len(names) < 3 or has_number) and not (is_clear or is_pair):
        return None
    if "".join(names) in "abcdefghijklmnopqrstuvwxyz":
        return None
    # In "correct, misplaced" the first is the plus. In "total, misplaced" it is not.
    if "plus" not in meanings and "minus" in meanings and not re.search("total|toplam", heading):
        meanings = ["plus" if meaning == "right" else meaning for meaning in meanings]
    is_prose = set(meanings) <= {"unknown", "blank", "clue"} and any(" " in name for name in names)
    if is_prose and len(list(filter(None, names))) < 3:  # A title, padded to the table's width.
        return None
    if "guess" not in meanings:
        others = [i for i, meaning in enumerate(meanings) if meaning not in _COUNTS and names[i]]
        if len(others) == 1:
            meanings[others[0]] = "guess"
    return Columns(tuple(meanings), written[:60], is_prose)


def _spaced_names(heading: str) -> list[str]:
    """With no delimiter, only the words or their wide gaps tell a heading from a title."""
    said = [(token, word) for token, word in words(heading) if word != "count"]
    names = [word for _, word in said if word not in _AND]
    meanings = [_meaning(name, "plus") for name in names]
    starts_with_guess = meanings[:1] == ["guess"]
    if len(names) < len(said):
        return names if starts_with_guess and set(meanings[1:]) <= _COUNTS else []
    if (
        len({"guess", *_COUNTS} & set(meanings)) >= 2
        or _worded_counts(names) >= 2
        or (starts_with_guess and all(token in ("unknown", "vague") for token, _ in said[1:]))
    ):
        return names
    return re.split(rf" {{2,}}| ?{DELIMITER} ?", heading.strip())


def _worded_counts(names: list[str]) -> int:
    """How many of the names speak of a count in words. Any title may have an A or a dash."""
    return sum(len(name) > 1 and _meaning(name, "b") in {"vague", *_COUNTS} for name in names)


def _meaning(name: str, b_means: Token) -> Meaning:
    said = [b_means if token == "b" else token for token in tokens(name)]
    if name in ("number", "sayi"):
        return "guess"
    if name in _WHOLE_CLUE:
        return "clue"
    found: list[Meaning] = [m for m in ("plus", "minus", "right", "guess", "vague") if m in said]
    if found[:2] == ["plus", "minus"]:
        return "unknown"
    if found and found[0] != "guess" and re.search(r"\d\W*[^\W\d]", name):
        return "vague"  # A name's digit can only be accounted for at its end, as in "bulls 1".
    if found:
        return "vague" if "not" in said and found[0] in ("plus", "right") else found[0]
    return "blank" if all(t == "blank" or isinstance(t, int) for t in said) else "unknown"
