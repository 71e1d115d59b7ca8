"""A judged game in brief: its skill, its luck, and the one or two moments that mattered."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal, TypedDict

from bullscows.analysis.review import NO_MISTAKE, ReviewRow, Stakes, judged
from bullscows.core.rules import Rows, Rules

MomentCode = Literal[
    "missed", "no_shot", "slip", "shot", "lucky_clue", "lucky_hit", "cut", "unclaimed", "unfinished"
]

_MOST_MOMENTS = 2
_UNUSUAL_LUCK = 85


class Moment(TypedDict):
    code: MomentCode
    #: How many rows came before it. Where a hunt was cut short, that is all of them.
    row: int


class ReviewSummary(TypedDict):
    skill: int
    luck: int
    moments: list[Moment]


def summary(rules: Rules, rows: Rows, ending: Stakes = "open") -> ReviewSummary:
    guesses = list(judged(rules, rows, ending))
    return {
        "skill": round(sum(row["skill"] for row in guesses) / len(guesses)),
        "luck": round(sum(row["luck"] for row in guesses) / len(guesses)),
        "moments": _moments(guesses),
    }


def _moments(rows: Sequence[ReviewRow]) -> list[Moment]:
    """The worst mistakes or else a highlight, in order; and the end of a hunt cut short."""
    end: list[Moment] = []
    if not _is_hit(rows[-1]):
        end = [{"code": "unclaimed" if rows[-1]["after"] == 1 else "unfinished", "row": len(rows)}]
    chosen = list(islice(_mistakes(rows), _MOST_MOMENTS - len(end))) or [_highlight(rows)]
    return sorted(chosen, key=lambda moment: moment["row"]) + end


def _mistakes(rows: Sequence[ReviewRow]) -> Iterator[Moment]:
    """The costliest first. Missing the only number again is the same mistake."""
    verdicts = [row["verdict"] for row in rows]
    if "missed" in verdicts:
        yield {"code": "missed", "row": verdicts.index("missed")}
    if "no_shot" in verdicts:
        yield {"code": "no_shot", "row": len(rows) - 1}
    for index in sorted(_searching(rows), key=lambda index: rows[index]["skill"]):
        if rows[index]["skill"] < NO_MISTAKE:
            yield {"code": "slip", "row": index}


def _highlight(rows: Sequence[ReviewRow]) -> Moment:
    final, searching = len(rows) - 1, _searching(rows)
    if rows[final]["last_round"] and not _is_hit(rows[final]):
        return {"code": "shot" if rows[final]["fits"] else "no_shot", "row": final}
    if not searching or (_is_hit(rows[final]) and rows[final]["luck"] >= _UNUSUAL_LUCK):
        return {"code": "lucky_hit", "row": final}
    luckiest = max(searching, key=lambda index: rows[index]["luck"])
    if rows[luckiest]["luck"] >= _UNUSUAL_LUCK:
        return {"code": "lucky_clue", "row": luckiest}
    # Before the first guess nothing could be known, so a later row has more to teach.
    deepest = max(searching[1:] or searching, key=lambda i: rows[i]["before"] / rows[i]["after"])
    return {"code": "cut", "row": deepest}


def _searching(rows: Sequence[ReviewRow]) -> list[int]:
    """The rows whose clue was needed, and came in time to be used."""
    return [
        i for i, r in enumerate(rows) if r["before"] > 1 and not (r["last_round"] or _is_hit(r))
    ]


def _is_hit(row: ReviewRow) -> bool:
    return row["plus"] == len(row["guess"])
