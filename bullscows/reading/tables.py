"""A heading that names columns, and the rows under it."""

import re
from typing import NamedTuple

from bullscows.core.rules import Clue
from bullscows.errors import InvalidClue
from bullscows.reading.clues import clue_from_counts
from bullscows.reading.words import Meaning, meaning_of_b, tokens, words

DELIMITER = r"[,;|\t]"
_COUNTS = {"plus", "minus", "right"}


class Columns(NamedTuple):
    meanings: tuple[Meaning, ...]

    @property
    def are_known(self) -> bool:
        named = [meaning for meaning in self.meanings if meaning in {"guess", *_COUNTS}]
        return len(named) == len(set(named)) >= 3 and {"guess", "plus"} <= set(named)

    def row(self, line: str) -> tuple[str, Clue] | None:
        """The row that the cells of `line` make, if they are what the columns promise."""
        found = cells(line)
        named = dict(zip(self.meanings, found, strict=False))
        signs = {"plus": "+", "minus": "-", "right": ""}
        counts = {
            name: named.get(name, "").removeprefix(sign)
            for name, sign in signs.items()
            if name in self.meanings
        }
        whole = all(re.fullmatch(r"\d", count) for count in counts.values())
        if not (self.are_known and whole and named.get("guess")) or any(
            found[len(self.meanings) :]
        ):
            return None
        return named["guess"], clue_from_counts(
            {name: int(count) for name, count in counts.items()}
        )

    def refuse_bare_counts(self, line: str) -> None:
        """Raise for counts that `row` could not read, if the heading puts their order in doubt."""
        has_hole = re.search(rf"\d *({DELIMITER}) *\1.*\d", line)
        if "guess plus minus" in " ".join(self.meanings) and not has_hole:
            return
        if self.are_known:
            raise InvalidClue("columns", "the row does not match the heading's columns")
        if _COUNTS & set(self.meanings) or len(self.meanings) == len(cells(line)):
            raise InvalidClue("columns", "name the heading's columns guess, plus and minus")


def cells(line: str) -> list[str]:
    parts = re.split(DELIMITER if re.search(DELIMITER, line) else r"\s+", line.strip(" "))
    return [part.strip().removesuffix(".0") for part in parts]


def columns_of(heading: str) -> Columns | None:
    """What each column holds, or None if the heading is only a title."""
    is_delimited = re.search(DELIMITER, heading)
    spaced = [word for _, word in words(heading.lstrip("# ")) if word != "count"]
    names = cells(heading.lstrip("# ")) if is_delimited else spaced
    meanings = [_meaning(name, meaning_of_b(heading)) for name in names]
    known = [meaning for meaning in meanings if meaning in {"guess", *_COUNTS}]
    if is_delimited:
        is_title = not known and any(" " in name for name in names)
    else:
        is_title = bool({"and", "ve"} & set(names)) or (
            len(known) < 2 and meanings[:1] != ["guess"]
        )
    if is_title or len(names) < 3 or any(name.isdecimal() for name in names):
        return None
    if "plus" not in meanings and "minus" in meanings:  # As in "correct, misplaced".
        meanings = ["plus" if meaning == "right" else meaning for meaning in meanings]
    if "guess" not in meanings and meanings.count("unknown") == 1:
        meanings[meanings.index("unknown")] = "guess"
    return Columns(tuple(meanings))


def _meaning(name: str, b_means: Meaning) -> Meaning:
    said = [b_means if token == "b" else token for token in tokens(name)]
    if name in ("number", "sayi"):
        return "guess"
    found: list[Meaning] = [m for m in ("plus", "minus", "right", "guess") if m in said]
    if found[:2] == ["plus", "minus"] or not found:
        return "unknown" if name else "filler"
    return found[0]
