"""Rows pasted into the paper helper."""

from dataclasses import replace
from typing import Literal, TypedDict

from bullscows.bridge.contract import Context, Refusal, refusal_of
from bullscows.bridge.paper import PaperRequest, stored_paper
from bullscows.core.rules import RowView, Rules, row_view
from bullscows.errors import BullsCowsError
from bullscows.reading.rows import Line, read_rows
from bullscows.saves.papers import Paper

Doubt = Literal["sums", "names", "fermi"]
Allowing = Literal["zero_may_lead", "guesses_repeat", "zero_used"]

#: For the code of a refusal, the change of rules that would let the row in.
_ALLOWING: dict[str, Allowing] = {
    "leading_zero": "zero_may_lead",
    "repeated_digit": "guesses_repeat",
    "bad_symbol": "zero_used",
}


class PastedRows(PaperRequest):
    text: str


class LineRead(TypedDict):
    """With neither a row nor a refusal, the line was skipped. With both, it breaks a rule."""

    text: str
    row: RowView | None
    refusal: Refusal | None


class PasteRead(TypedDict):
    lines: list[LineRead]
    doubts: list[Doubt]
    #: The rule that would let in the first row that the paper's rules keep out.
    allowing: Allowing | None


def read_pasted(request: PastedRows, context: Context) -> PasteRead:
    """Rows are read as they are written, and then held to the paper's rules."""
    reading = read_rows(request["text"], Rules(zero_may_lead=True, repeats=True), None)
    rows = {row.line: row_view((row.guess, row.clue)) for row in reading.rows}
    refusals = {line: refusal_of(error) for line, error in reading.refused}
    lines: list[Line] = sorted([*rows, *refusals, *reading.skipped])
    _, paper = stored_paper(request)
    kept_out = {n: fault for n, row in rows.items() if (fault := _fault(paper, row["guess"]))}
    refusals |= kept_out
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
        "allowing": next(filter(None, (_ALLOWING.get(f["code"]) for f in kept_out.values())), None),
    }


def _fault(paper: Paper, guess: str) -> Refusal | None:
    """Why the paper cannot take this guess. An empty paper takes its length from its first rows."""
    digits = paper.rules.digits if paper.rows else len(guess)
    try:
        replace(paper.guess_rules, digits=digits).parse(guess)
    except BullsCowsError as error:
        return refusal_of(error)
    return None
