"""Rows pasted into the paper helper."""

from typing import Literal, TypedDict

from bullscows.bridge.contract import Context, Refusal, refusal_of
from bullscows.core.rules import RowView, Rules, row_view
from bullscows.reading.rows import Line, read_rows

Doubt = Literal["sums", "names", "fermi"]


class PastedRows(TypedDict):
    text: str


class LineRead(TypedDict):
    """With neither a row nor a refusal, the line was skipped."""

    text: str
    row: RowView | None
    refusal: Refusal | None


class PasteRead(TypedDict):
    lines: list[LineRead]
    doubts: list[Doubt]


def read_pasted(request: PastedRows, context: Context) -> PasteRead:
    """Any number will do here: the sheet's rules are applied when the rows are added to it."""
    reading = read_rows(request["text"], Rules(zero_may_lead=True, repeats=True), None)
    rows = {row.line: row_view((row.guess, row.clue)) for row in reading.rows}
    refusals = {line: refusal_of(error) for line, error in reading.refused}
    lines: list[Line] = sorted([*rows, *refusals, *reading.skipped])
    doubts: dict[Doubt, bool] = {
        "sums": reading.may_be_sums,
        "names": reading.names_differ,
        "fermi": reading.uses_fermi,
    }
    return {
        "lines": [
            {"text": line.raw[:80], "row": rows.get(line), "refusal": refusals.get(line)}
            for line in lines
        ],
        "doubts": [doubt for doubt, holds in doubts.items() if holds],
    }
