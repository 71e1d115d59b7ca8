"""`bullscows solve`: advice on a game played elsewhere."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bullscows.analysis.paper import LISTED_UP_TO, advise
from bullscows.cli.rows import Reading, read_rows
from bullscows.core.rules import LENGTHS, Clue
from bullscows.core.sets import candidates
from bullscows.errors import Unreadable
from bullscows.saves.text import decode

CONTRADICTION, BAD_INPUT = 1, 2

_MOST_BYTES = 2**20
_MOST_ROWS = 200
_MOST_ERRORS_SHOWN = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = "Reads one guess and its clue a line, such as: 1234 +1 -1"
    parser.add_argument("file", nargs="?", metavar="FILE", help="default: standard input")
    parser.add_argument("--digits", type=int, choices=LENGTHS, help="default: as in the rows")
    parser.add_argument("--zero-may-lead", action="store_true", help="numbers may start with 0")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    try:
        reading = read_rows(_read(args.file), args.digits, args.zero_may_lead)
    except (Unreadable, OSError) as error:
        _tell(str(error))
        return BAD_INPUT
    errors = reading.errors or _shape_errors(reading)
    _tell(*reading.notes[:_MOST_ERRORS_SHOWN], *errors[:_MOST_ERRORS_SHOWN])
    if len(errors) > _MOST_ERRORS_SHOWN:
        _tell(f"and {len(errors) - _MOST_ERRORS_SHOWN} more lines")
    if errors:
        return BAD_INPUT
    if not reading.rows:
        _tell("the input is empty, so every number fits")
    report = _report(reading)
    words = _fitting_words(report) if report["count"] else _conflict_words(report, reading)
    print(json.dumps(report) if args.json else "\n".join(words))
    return 0 if report["count"] else CONTRADICTION


def _read(file: str | None) -> str:
    if file and file != "-":
        with Path(file).open("rb") as stream:
            data = stream.read(_MOST_BYTES + 1)
    else:
        if sys.stdin.isatty():
            _tell("type one guess and its clue a line, then end the input with Ctrl-D")
        data = sys.stdin.buffer.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise Unreadable("too_big", "the input is over 1 MB, so it is not a list of guesses")
    return decode(data)


def _shape_errors(reading: Reading) -> list[str]:
    if len(reading.rows) > _MOST_ROWS:
        return [f"line {reading.lines[_MOST_ROWS]}: more than {_MOST_ROWS} rows"]
    return ["no line holds a guess and a clue"] if reading.notes and not reading.rows else []


def _report(reading: Reading) -> dict[str, Any]:
    """The advice, with every candidate, and with line numbers in place of rows."""
    rules, rows, lines = reading.rules, reading.rows, reading.lines
    advice = advise(rules, rows)
    return {
        **advice,
        "digits": rules.digits,
        "candidates": list(candidates(rules, rows)),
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


def _conflict_words(report: dict[str, Any], reading: Reading) -> Iterator[str]:
    rows = dict(zip(reading.lines, reading.rows, strict=True))
    alone = len(report["conflict"]) == 1
    yield f"No number fits. {'This clue is impossible' if alone else 'These clues conflict'}:"
    for line in report["conflict"]:
        yield f"  line {line}: {rows[line][0]} {_plain(rows[line][1])}"
    if not report["corrections"]:
        yield "No change to a single clue mends it."
        return
    yield "Any one of these changes would mend it:"
    for fix in report["corrections"]:
        clue = _plain(Clue(fix["plus"], fix["minus"]))
        yield f"  line {fix['line']}: {rows[fix['line']][0]} {clue} (leaves {fix['count']})"


def _plain(clue: Clue) -> str:
    """Not every terminal can print U+2212."""
    return str(clue).replace("−", "-")


def _tell(*messages: str) -> None:
    for message in messages:
        print(f"bullscows: {message}", file=sys.stderr)
