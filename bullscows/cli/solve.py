"""`bullscows solve`: advice on a game played elsewhere."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from bullscows.analysis.paper import LISTED_UP_TO, OtherRules, Swapped, advise
from bullscows.core.rules import DIGITS, LENGTHS, Clue, Rules
from bullscows.core.sets import universe
from bullscows.errors import BullsCowsError, Unreadable
from bullscows.reading.rows import Line, Reading, ReadRow, read_rows
from bullscows.saves.text import decode

CONTRADICTION, BAD_INPUT = 1, 2

_MOST_BYTES = 2**20
_MOST_ROWS = 200
_MOST_ERRORS_SHOWN = 20
#: Turkish, Russian, Korean, Japanese and Western Windows, then the Turkish and Russian consoles.
_CODE_PAGES = ("cp1254", "cp1251", "cp949", "cp932", "cp1252", "cp857", "cp866")
_FLAGS = {
    "leading_zero": " (see --zero-may-lead)",
    "repeated_digit": " (see --repeats and --guesses-repeat)",
    "round_or_guess": " (see --digits)",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = "Reads one guess and its clue a line, such as: 1234 +1 -1"
    parser.add_argument("file", nargs="?", metavar="FILE", help="default: standard input")
    parser.add_argument("--digits", type=int, choices=LENGTHS, help="default: as in the rows")
    parser.add_argument("--zero-may-lead", action="store_true", help="numbers may start with 0")
    parser.add_argument(
        "--symbols", default=DIGITS, metavar="DIGITS", help="the digits in use, such as 123456789"
    )
    parser.add_argument("--repeats", action="store_true", help="digits may repeat")
    parser.add_argument(
        "--guesses-repeat", action="store_true", help="digits may repeat, but only in guesses"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    try:
        house = Rules(3, args.zero_may_lead, symbols=args.symbols, repeats=args.repeats)
        guesses = replace(house, repeats=args.repeats or args.guesses_repeat)
        readings = (read_rows(text, guesses, args.digits) for text in _texts(_read(args.file)))
        reading = min(readings, key=lambda reading: (len(reading.refused), -len(reading.rows)))
        rules = replace(house, digits=reading.digits or 4)
    except (BullsCowsError, OSError) as error:
        _tell(str(error))
        return BAD_INPUT
    errors = _errors(reading)
    skipped = [_about(line, "skipped as a heading") for line in reading.skipped]
    _tell(*skipped[:_MOST_ERRORS_SHOWN], *errors[:_MOST_ERRORS_SHOWN])
    if len(errors) > _MOST_ERRORS_SHOWN:
        _tell(f"and {len(errors) - _MOST_ERRORS_SHOWN} more lines")
    if errors:
        return BAD_INPUT
    _tell(*_warnings(reading, args.digits))
    report = _report(rules, reading)
    if args.json:
        # Programs rely on the object as it was released, so this advice goes beside it.
        _tell(*_swapped_words(report.pop("swapped")))
    print(json.dumps(report) if args.json else "\n".join(_words(report, reading)))
    return 0 if report["count"] else CONTRADICTION


def _read(file: str | None) -> bytes:
    if file and file != "-":
        with Path(file).open("rb") as stream:
            data = stream.read(_MOST_BYTES + 1)
    else:
        if sys.stdin.isatty():
            _tell("type one guess and its clue a line, then end the input with Ctrl-D")
        data = sys.stdin.buffer.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise Unreadable("too_big", "the input is over 1 MB, so it is not a list of guesses")
    return data


def _texts(data: bytes) -> Iterator[str]:
    """Nothing in an old file names its code page, so the one that reads best is taken."""
    try:
        yield decode(data)
    except Unreadable:
        if b"\0" in data:
            raise
        for code_page in _CODE_PAGES:
            with suppress(UnicodeDecodeError):
                yield data.decode(code_page)


def _errors(reading: Reading) -> list[str]:
    if reading.refused:
        return [_about(line, f"{why}{_FLAGS.get(why.code, '')}") for line, why in reading.refused]
    if len(reading.rows) > _MOST_ROWS:
        return [f"line {reading.rows[_MOST_ROWS].line.number}: more than {_MOST_ROWS} rows"]
    return ["no line holds a guess and a clue"] if reading.skipped and not reading.rows else []


def _about(line: Line, message: str) -> str:
    quoted = line.raw if len(line.raw) <= 60 else line.raw[:60] + "…"
    return f"line {line.number}: {message}: {quoted!r}"


def _warnings(reading: Reading, digits: int | None) -> Iterator[str]:
    if not reading.rows:
        yield "the input is empty, so every number fits"
    if reading.may_be_sums:
        yield "warning: no row has a plus; a spreadsheet may have worked +1 -2 out to -1"
    if reading.names_differ:
        yield "warning: the rows have different names, and were all read as guesses at one secret"
    if reading.may_start_with_round and not digits:
        yield "the first 1 was read as a part of the guess; if it numbers the round, write it as 1."
    if reading.uses_fermi:
        yield "Fermi was read as in place (+) and Pico as elsewhere (-); some classes swap the two"


def _report(rules: Rules, reading: Reading) -> dict[str, Any]:
    """The advice, with every candidate, and with line numbers in place of rows."""
    rows = [(row.guess, row.clue) for row in reading.rows]
    lines = [row.line.number for row in reading.rows]
    advice, index = advise(rules, rows), universe(rules)
    return {
        **{name: value for name, value in advice.items() if value or name != "other_rules"},
        "digits": rules.digits,
        "candidates": list(index.members(index.fitting(rows))),
        "conflict": [lines[row] for row in advice["conflict"]],
        "corrections": [
            {
                "line": lines[fix["row"]],
                "plus": fix["plus"],
                "minus": fix["minus"],
                "count": fix["count"],
            }
            for fix in advice["corrections"]
        ],
    }


def _words(report: dict[str, Any], reading: Reading) -> Iterator[str]:
    rows = {row.line.number: row for row in reading.rows}
    yield from _fitting_words(report) if report["count"] else _conflict_words(report, rows)
    if rows:
        yield "The rows were read as:"
        yield from (_row_words(row, row.clue) for row in reading.rows)


def _fitting_words(report: dict[str, Any]) -> Iterator[str]:
    count, guess = report["count"], report["guess"]
    if count == 1:
        yield f"1 number fits: {guess}"
        return
    listed = ": " + " ".join(report["candidates"]) if count <= LISTED_UP_TO else "."
    yield f"{count} numbers fit{listed}"
    for place, digits in enumerate(report["places"], 1):
        yield f"Place {place}: {' '.join(digits)}"
    aside = "" if report["guess_fits"] else " (it cannot be the secret, but it tells the most)"
    yield f"Best next guess: {guess}{aside}"


def _conflict_words(report: dict[str, Any], rows: dict[int, ReadRow]) -> Iterator[str]:
    others = report.get("other_rules", [])
    for other in others:
        flags = [f"--{name.replace('_', '-')}" for name in other if other[name] is True]
        yield f"With {' '.join(flags)}, {_what_fits(other)}"
    yield from _swapped_words(report["swapped"])
    lead = "Under the rules given, no number fits." if others else "No number fits."
    if report["swapped"] and not others:
        lead = "No number fits the rows as read."
    alone = len(report["conflict"]) == 1
    yield f"{lead} {'This clue is impossible' if alone else 'These clues conflict'}:"
    yield from (_row_words(rows[line], rows[line].clue) for line in report["conflict"])
    if not report["corrections"]:
        yield "No change to a single clue mends it."
        return
    yield "Any one of these changes would mend it:"
    for fix in report["corrections"]:
        mended = _row_words(rows[fix["line"]], Clue(fix["plus"], fix["minus"]))
        yield f"{mended} (leaves {fix['count']})"


def _swapped_words(swapped: Swapped | None) -> Iterator[str]:
    if swapped:
        yield f"With bulls (+) and cows (-) swapped, {_what_fits(swapped)}"
        yield "Some programs call a placed digit a cow."


def _what_fits(found: Swapped | OtherRules) -> str:
    fit = "1 number fits" if found["count"] == 1 else f"{found['count']} numbers fit"
    return f"{fit}: {' '.join(found['candidates'])}" if found["candidates"] else f"{fit}."


def _row_words(row: ReadRow, clue: Clue) -> str:
    """Not every terminal can print U+2212."""
    return f"  line {row.line.number}: {row.guess} {clue}".replace("−", "-")


def _tell(*messages: str) -> None:
    for message in messages:
        print(f"bullscows: {message}", file=sys.stderr)
