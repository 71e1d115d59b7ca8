"""The paper helper: advice on its stored rows, and edits to them."""

from typing import Literal, TypedDict

from bullscows.analysis.paper import Advice, Suspect, advise, suspects, turned_to_fit
from bullscows.bridge.contract import Context, Stored
from bullscows.core.rules import LENGTHS, RowView, Rules, row_view
from bullscows.game.slots import COLOR_SETS, rules_named
from bullscows.saves.entries import Changes
from bullscows.saves.papers import PAPERS, Paper, StoredPaper


class PaperView(TypedDict):
    digits: int
    symbols: str
    zero_may_lead: bool
    repeats: bool
    guesses_repeat: bool
    rows: list[RowView]


class RowChange(TypedDict, total=False):
    guess: str
    plus: int
    minus: int


class PaperEdit(TypedDict, total=False):
    """Only what changes, since another tab may have changed the rest."""

    digits: int
    symbols: str
    zero_may_lead: bool
    repeats: bool
    guesses_repeat: bool
    #: Begin again, with no rows and the board's rules.
    clear: bool
    #: Swap plus and minus in the clues, if only then a number fits. So a second tap does nothing.
    swap: bool
    #: At this row, or else at the end: change it, or remove so many rows and add these.
    at: int
    change: RowChange
    remove: int
    add: list[RowView]


class PaperRequest(Stored):
    #: The board's rules. They choose between the papers for digits and colours, and a new paper
    #: begins with them.
    rules: str


class EditPaper(PaperRequest):
    edit: PaperEdit


class Advised(TypedDict):
    paper: PaperView
    advice: Advice
    suspects: list[Suspect]
    #: The rows to check again: the suspects or, if no one clue can be the slip, some that clash.
    doubted: list[int]
    notice: Literal["damaged", "newer"] | None


class Edited(Advised):
    changes: Changes


def advise_paper(request: PaperRequest, context: Context) -> Advised:
    return _advised(*stored_paper(request))


def _advised(stored: StoredPaper, paper: Paper) -> Advised:
    advice = advise(paper.rules, paper.rows)
    suspected = suspects(advice["corrections"], paper.rows)
    return {
        "paper": {
            "digits": paper.rules.digits,
            "zero_may_lead": paper.rules.zero_may_lead,
            "symbols": paper.rules.symbols,
            "repeats": paper.rules.repeats,
            "guesses_repeat": paper.guesses_repeat,
            "rows": list(map(row_view, paper.rows)),
        },
        "advice": advice,
        "suspects": suspected,
        "doubted": sorted(each["row"] for each in suspected) or advice["conflict"],
        "notice": "damaged" if stored.damaged else "newer" if stored.newer else None,
    }


def edit_paper(request: EditPaper, context: Context) -> Edited:
    edit, (stored, before) = request["edit"], stored_paper(request)
    if edit.get("clear"):
        before = Paper(rules_named(request["rules"]))
    old, old_rows, guesses_repeat = before
    rows = list(map(row_view, turned_to_fit(old, old_rows) if edit.get("swap") else old_rows))
    at = edit.get("at", len(rows))
    if "change" in edit and 0 <= at < len(rows):
        rows[at].update(edit["change"])
    rows[at : at + edit.get("remove", 0)] = edit.get("add", [])
    # Rows that agree on a length decide it, so there is nothing to set first.
    lengths = {sum(map(str.isdecimal, row["guess"])) for row in rows}
    rows_agree = len(lengths) == 1 and lengths <= set(LENGTHS)
    rules = Rules(
        lengths.pop() if rows_agree else edit.get("digits", old.digits),
        edit.get("zero_may_lead", old.zero_may_lead),
        symbols=edit.get("symbols", old.symbols),
        repeats=edit.get("repeats", old.repeats),
    )
    paper = Paper.checked(rules, rows, edit.get("guesses_repeat", guesses_repeat))
    return {**_advised(stored, paper), "changes": stored.changes_to_keep(paper)}


def stored_paper(request: PaperRequest) -> tuple[StoredPaper, Paper]:
    usual = rules_named(request["rules"])
    for_digits, for_colors = PAPERS
    name = for_colors if usual.symbols in COLOR_SETS else for_digits
    stored = StoredPaper(request["entries"], name)
    return stored, stored.paper or Paper(usual)
