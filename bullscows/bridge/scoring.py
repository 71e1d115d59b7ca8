"""What the board shows to a player who gives the clues."""

from math import log
from typing import Literal, TypedDict

from bullscows.core.rules import Rows, RowView, Rules, first_conflict, row_view
from bullscows.core.sets import candidates, universe
from bullscows.game.game import Game
from bullscows.strategy.levels import Level

#: So many stand for all the numbers at the start.
_MOST_SHOWN = 48


Counted = Literal["plus", "minus", "none"]


class Shown(TypedDict):
    number: str
    #: Whether the latest clue has ruled it out.
    gone: bool


class Rescored(RowView):
    row: int
    #: What each digit of the guess counts as.
    counts: list[Counted]


class Scoring(TypedDict):
    #: The computer's.
    seat: Literal[0, 1]
    level: Level | None
    #: The guess that awaits a clue, and each plus and minus that some number would give it.
    asked: str | None
    clues: list[list[int]]
    #: Whether the player has just found the secret, so that this guess is the last.
    is_last: bool
    #: How many numbers fit at the start, and after each clue; and some of them.
    left: list[int]
    numbers: list[Shown]
    #: Whether no number fits. Once the player has told theirs, the rows that were scored wrongly.
    stuck: bool
    told: str | None
    corrections: list[Rescored]


def scoring_view(game: Game) -> Scoring | None:
    seat, index = game.seats[-1], universe(game.rules)
    if seat.answers is None:
        return None
    rows = seat.rows
    asked = seat.guesses[-1] if seat.awaits_answer and not game.outcome else None
    clues = sorted(index.split(asked, index.everyone)) if asked else []
    kept = _sample(game.rules, rows)
    gone = [n for n in _sample(game.rules, rows[:-1]) if first_conflict(n, rows) is not None]
    return {
        "seat": 1 if game.opponent else 0,
        "level": seat.level,
        "asked": asked,
        "clues": [list(clue) for clue in clues],
        "is_last": asked is not None and game.player.found,
        "left": [index.fitting(rows[:n]).bit_count() for n in range(len(rows) + 1)],
        "numbers": [
            {"number": number, "gone": number in gone} for number in sorted([*kept, *gone])
        ],
        "stuck": seat.stuck,
        "told": seat.told,
        "corrections": [
            {
                "row": row,
                "counts": _counts(seat.told or "", rows[row][0]),
                **row_view((rows[row][0], clue)),
            }
            for row, clue in seat.corrections.items()
        ],
    }


def _counts(secret: str, guess: str) -> list[Counted]:
    """Of equal digits in the wrong places, the first ones count."""
    unmatched = [own for own, other in zip(secret, guess, strict=True) if own != other]
    counts: list[Counted] = []
    for own, digit in zip(secret, guess, strict=True):
        counts.append("plus" if own == digit else "minus" if digit in unmatched else "none")
        if counts[-1] == "minus":
            unmatched.remove(digit)
    return counts


def _sample(rules: Rules, rows: Rows) -> list[str]:
    """Fewer with every clue, and at last all that are left."""
    left = candidates(rules, rows)
    count = min(len(left), round(_MOST_SHOWN * log(len(left) + 1) / log(rules.size + 1)))
    return [left[(2 * i + 1) * len(left) // (2 * count)] for i in range(count)]
