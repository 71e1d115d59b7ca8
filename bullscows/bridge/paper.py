"""The paper helper: its stored rows, an edit to them, and advice."""

from typing import Literal, TypedDict

from bullscows.analysis.paper import Advice, advise
from bullscows.bridge.contract import Context, Stored
from bullscows.core.rules import LENGTHS, RowView, Rules, row_view
from bullscows.game.slots import COLOR_SETS, rules_named
from bullscows.saves.entries import Changes, setting_aside
from bullscows.saves.fields import Fields
from bullscows.saves.papers import PAPERS, Paper, StoredPaper


class PaperView(TypedDict):
    digits: int
    symbols: str
    zero_may_lead: bool
    repeats: bool
    guesses_repeat: bool
    rows: list[RowView]


class PaperRequest(Stored):
    #: The board's rules. They choose the paper, and are those of one that was never stored.
    rules: str
    edited: PaperView | None


class Advised(TypedDict):
    changes: Changes
    paper: PaperView
    advice: Advice
    notice: Literal["damaged", "newer"] | None


def advise_paper(request: PaperRequest, context: Context) -> Advised:
    usual, edited = rules_named(request["rules"]), request["edited"]
    stored = StoredPaper(request["entries"], PAPERS[usual.symbols in COLOR_SETS])
    paper = _checked(edited) if edited else stored.paper or Paper(usual)
    rules, rows, guesses_repeat = paper
    return {
        "changes": stored.holding(paper) if edited else setting_aside(stored.damaged),
        "paper": {
            "digits": rules.digits,
            "zero_may_lead": rules.zero_may_lead,
            "symbols": rules.symbols,
            "repeats": rules.repeats,
            "guesses_repeat": guesses_repeat,
            "rows": list(map(row_view, rows)),
        },
        "advice": advise(rules, rows),
        "notice": "damaged" if stored.damaged else "newer" if stored.newer else None,
    }


def _checked(edited: PaperView) -> Paper:
    """Rows that agree on a length decide it, so there is nothing to set first."""
    typed = {sum(map(str.isdecimal, row["guess"])) for row in edited["rows"]}
    rules = Rules(
        typed.pop() if len(typed) == 1 and typed <= set(LENGTHS) else edited["digits"],
        edited["zero_may_lead"],
        symbols=edited["symbols"],
        repeats=edited["repeats"],
    )
    return Paper.checked(rules, map(Fields, edited["rows"]), edited["guesses_repeat"])
