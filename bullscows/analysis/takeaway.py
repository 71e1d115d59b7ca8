"""A judged game in brief: its figure for skill, whether luck decided it, and one thing to learn."""

import math
from collections.abc import Sequence
from typing import Literal, TypedDict

from bullscows.analysis.review import ReviewRow, Stakes, judged
from bullscows.core.rules import Rows, Rules

#: The share of the figure for skill that is kept with each whole guess lost.
_KEPT = 0.7
#: Luck that is worth fewer guesses than this decides nothing.
_DECISIVE = 1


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
    #: None if the game was given up: one that is cut short would pass for a good one.
    skill: int | None
    #: None unless it decided the game.
    luck: Literal["good", "bad"] | None
    takeaway: Takeaway


def summary(rules: Rules, rows: Rows, ending: Stakes = "open") -> ReviewSummary:
    return summary_of(list(judged(rules, rows, ending)))


def summary_of(rows: Sequence[ReviewRow]) -> ReviewSummary:
    lost = round(sum(row["lost"] for row in rows), 2)
    was_played_out = rows[-1]["verdict"] == "hit" or rows[-1]["stakes"] != "open"
    return {
        "lost": lost,
        "skill": skill_for(lost) if was_played_out else None,
        "luck": _deciding_luck(rows, lost) if was_played_out else None,
        "takeaway": _takeaway(rows),
    }


def skill_for(lost: float) -> int:
    """From 100, for a game that lost no guess, down towards 0."""
    return round(100 * math.pow(_KEPT, lost))


def _deciding_luck(rows: Sequence[ReviewRow], lost: float) -> Literal["good", "bad"] | None:
    """It decided if it outweighed the player's choices, and the game went its way."""
    luck, last = sum(row["luck"] for row in rows), rows[-1]
    if abs(luck) < max(_DECISIVE, lost):
        return None
    if luck > 0:
        return "good" if last["verdict"] == "hit" else None
    was_in_time = last["verdict"] == "hit" and last["stakes"] != "open"
    return None if was_in_time else "bad"


def _takeaway(rows: Sequence[ReviewRow]) -> Takeaway:
    """The mistake that decided a race, else the costliest. Luck is nothing to learn from."""
    last = rows[-1]
    if last["stakes"] == "must_hit" and last["better"]:
        return {"code": "no_shot", "row": len(rows) - 1}
    if slips := [i for i, row in enumerate(rows) if row["better"]]:
        worst = max(slips, key=lambda i: (rows[i]["before"] == 1, rows[i]["lost"]))
        return {"code": "missed" if rows[worst]["before"] == 1 else "slip", "row": worst}
    if last["verdict"] != "hit" and last["after"] == 1 and last["stakes"] == "open":
        return {"code": "unclaimed", "row": len(rows)}
    return {"code": "clean", "row": None}
