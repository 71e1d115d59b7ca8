"""Guesses and clues, read from text as people write them. docs/solver.md lists the forms."""

import re
import unicodedata
from typing import NamedTuple

from bullscows.core.rules import LENGTHS, Clue, Row, Rules
from bullscows.errors import BullsCowsError, InvalidClue, InvalidNumber

_DASHES = str.maketrans(dict.fromkeys("−–—‐‑‒", "-") | dict.fromkeys("\"'“”\u200b\ufeff", " "))
_GAP = r"[\s,;:|=]"
_LONGEST_LINE = 200
_GUESS = re.compile(rf"{_GAP}*(?:\d{{1,2}}[.)]\s+)?(\d+)(?:{_GAP}|->|→)*(.*?){_GAP}*")
_TWO_COUNTS = re.compile(rf"(\d){_GAP}+(\d)")
_TERM = re.compile(rf"(?:([+-])\s*(\d)(?!\d)|(\d|no)\s*(bulls?|cows?|[abc])(?![a-z]))({_GAP}|and)*")
_LOOKS_LIKE_A_ROW = re.compile(
    r"^\W*\d+(?![\w./-]*[./-]\d\d)\b(?!(?<!\d{3})[ -]*[^\W\d]{3})|\d{3}.*[+-]\s*\d\b"
)
_COLUMN_ROLES = {
    name: role
    for role, names in [
        ("guess", "guess guesses number tahmin sayı"),
        ("plus", "+ a plus pluses bull bulls artı boğa"),
        ("minus", "- c minus minuses cow cows eksi inek"),
    ]
    for name in names.split()
}
_CLUE_FORMS = "write it like +1 -1, 1A1B, 1 bull 1 cow or 1,1"


class Reading(NamedTuple):
    rules: Rules
    rows: list[Row]
    #: The line that each row stands on, counted from 1.
    lines: list[int]
    notes: list[str]
    errors: list[str]


def read_rows(text: str, digits: int | None, zero_may_lead: bool) -> Reading:
    """Read every line. With `digits` unset, the first row decides the length."""
    rows: list[Row] = []
    errors: list[str] = []
    columns: list[str] = []
    lines, notes = [], []
    for number, raw in enumerate(re.split(r"\r\n?|\n", text), 1):
        line = unicodedata.normalize("NFKC", raw).translate(_DASHES).strip().lower()
        if not re.sub(_GAP, "", line):
            continue
        may_be_heading = line.startswith(("#", "```")) or not (rows or errors)
        if may_be_heading and not _could_be_row(line):
            notes.append(f"line {number}: skipped as a heading: {_quoted(raw)}")
            columns = _columns(line) or columns
            continue
        try:
            guess, clue = _split(_in_usual_order(line, columns))
            if digits is None and len(guess) not in LENGTHS:
                raise InvalidNumber("bad_length", "a guess has 3, 4 or 5 digits")
            digits = digits or len(guess)
            rules = Rules(digits, zero_may_lead)
            rows.append((rules.parse(guess), rules.check_clue(_clue(clue))))
            lines.append(number)
        except BullsCowsError as error:
            advice = " (see --zero-may-lead)" if error.code == "leading_zero" else ""
            errors.append(f"line {number}: {error}{advice}: {_quoted(raw)}")
    return Reading(Rules(digits or 4, zero_may_lead), rows, lines, notes, errors)


def _could_be_row(line: str) -> bool:
    """A mistyped first row must be an error, so only what is plainly not one is a heading."""
    line = line[:_LONGEST_LINE]
    ends_in_clue = re.search(rf"[+-]\d$|\d[ab]$|\d\s*(bull|cow)s?$|\d{_GAP}+\d$|\d\S*\s+0$", line)
    return bool(ends_in_clue or _LOOKS_LIKE_A_ROW.search(line))


def _cells(line: str) -> list[str]:
    cells = re.split(r"[,;|\t]" if re.search(r"[,;|\t]", line) else r"\s+", line)
    return [cell.strip().removesuffix(".0") for cell in cells]


def _columns(heading: str) -> list[str]:
    """What each column holds, if the heading names one for each count."""
    cells = _cells(heading)
    known = _COLUMN_ROLES | {"b": "plus" if "c" in cells else "minus"}
    roles = [known.get(cell, "other") for cell in cells]
    if not roles.count("plus") == roles.count("minus") == 1:
        return []
    if "guess" not in roles and roles.count("other") == 1:
        roles[roles.index("other")] = "guess"
    return roles


def _in_usual_order(line: str, columns: list[str]) -> str:
    """Bare counts mean what their columns' headings say, so cows may come before bulls."""
    cells = _cells(line)
    by_role = dict(zip(columns, cells, strict=False))
    guess, plus, minus = (by_role.get(role, "") for role in ("guess", "plus", "minus"))
    surplus = any(cells[len(columns) :])
    if guess and plus.isdecimal() and minus.isdecimal() and not surplus:
        return f"{guess} +{plus} -{minus}"
    if (
        columns
        and re.fullmatch(rf"(?:\d|{_GAP})+", line)
        and not re.fullmatch(rf"\d+{_GAP}+0", line)
    ):
        raise InvalidClue("columns", "the row does not match the heading's columns")
    return line


def _split(line: str) -> tuple[str, str]:
    match = _GUESS.fullmatch(line) if len(line) <= _LONGEST_LINE else None
    if not match:
        raise InvalidNumber("not_a_row", "expected a guess and then its clue")
    return match[1], match[2]


def _clue(text: str) -> Clue:
    if not text:
        raise InvalidClue("no_clue", f"the clue is missing; {_CLUE_FORMS}")
    if text == "0":
        return Clue(0, 0)
    if counts := _TWO_COUNTS.fullmatch(text):
        return Clue(int(counts[1]), int(counts[2]))
    if text.isdecimal():
        raise InvalidClue("ambiguous", f"the clue {text} is ambiguous; {_CLUE_FORMS}")
    terms = _terms(text)
    if terms.keys() == {"b"}:
        raise InvalidClue("ambiguous", "B alone could mean bulls, or the B of 1A1B")
    # B is the minus of 1A1B, but the plus of 1B1C.
    b_means = "+" if "c" in terms else "-"
    meanings = {"a": "+", "bull": "+", "b": b_means, "c": "-", "cow": "-"}
    signed = {meanings.get(name, name): count for name, count in terms.items()}
    if len(signed) < len(terms):
        raise InvalidClue("repeated", "the clue gives one count twice")
    return Clue(signed.get("+", 0), signed.get("-", 0))


def _terms(text: str) -> dict[str, int]:
    """Each count under the sign, letter or word that it was written with."""
    terms: dict[str, int] = {}
    position = 0
    while position < len(text):
        term = _TERM.match(text, position)
        if not term:
            raise InvalidClue("unreadable", f"cannot read the clue; {_CLUE_FORMS}")
        name, count = term[1] or term[4].removesuffix("s"), term[2] or term[3]
        if name in terms:
            raise InvalidClue("repeated", "the clue gives one count twice")
        terms[name] = 0 if count == "no" else int(count)
        position = term.end()
    return terms


def _quoted(line: str) -> str:
    line = line.strip()
    return repr(line if len(line) <= 60 else line[:60] + "…")
