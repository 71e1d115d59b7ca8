"""A judged game in brief: what the choices cost, what luck gave, and one thing to take away."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from bullscows.analysis.review import ReviewRow, Stakes, judged
from bullscows.core.rules import Rows, Rules

#: The help advises these, so they are never held against a player.
_ADVISED_OPENING = ["1234", "5678"]


class Takeaway(TypedDict):
    """The one thing to learn from a game.

    "no_shot": only a hit could help, and the last guess did not fit the clues.
    "missed": one number was left, and the guess was another.
    "slip": the guess that cost most.
    "unclaimed": one number was left, and the game ended before it was guessed.
    "clean": none of these.
    """

    code: Literal["no_shot", "missed", "slip", "unclaimed", "clean"]
    #: How many rows came before it. With "unclaimed", that is all of them.
    row: int | None


class ReviewSummary(TypedDict):
    lost: float
    luck: float
    takeaway: Takeaway


def summary(rules: Rules, rows: Rows, ending: Stakes = "open") -> ReviewSummary:
    return summary_of(list(judged(rules, rows, ending)))


def summary_of(guesses: Sequence[ReviewRow]) -> ReviewSummary:
    return {
        "lost": lost_in_all(guesses),
        "luck": round(sum(row["luck"] for row in guesses), 2),
        "takeaway": _takeaway(guesses),
    }


def lost_in_all(rows: Sequence[ReviewRow]) -> float:
    return round(sum(row["lost"] for row in rows), 2)


def _takeaway(rows: Sequence[ReviewRow]) -> Takeaway:
    """The mistake that decided a race, else the costliest. Luck is nothing to learn from."""
    last, guesses = rows[-1], [row["guess"] for row in rows]
    if last["stakes"] == "must_hit" and not last["fits"]:
        return {"code": "no_shot", "row": len(rows) - 1}
    advised = len(_ADVISED_OPENING) if guesses[:2] == _ADVISED_OPENING else 0
    slips = [i for i in range(advised, len(rows)) if rows[i]["verdict"] in ("loose", "costly")]
    if slips:
        worst = max(slips, key=lambda i: (rows[i]["before"] == 1, rows[i]["lost"]))
        return {"code": "missed" if rows[worst]["before"] == 1 else "slip", "row": worst}
    if last["verdict"] != "hit" and last["after"] == 1 and last["stakes"] == "open":
        return {"code": "unclaimed", "row": len(rows)}
    return {"code": "clean", "row": None}
