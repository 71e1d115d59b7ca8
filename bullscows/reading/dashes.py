"""A dash that is not plainly a count's sign: `1234 - 2` is two minuses, or a total of two."""

import re

from bullscows.reading.clues import dash_only_divides
from bullscows.reading.habits import Habits
from bullscows.reading.lines import Parts
from bullscows.reading.marks import are_marks
from bullscows.reading.words import words

#: It touches its count and nothing else that it could belong to, or brackets hold the two together.
_FIRM_MINUS = re.compile(r"[\s,;:|=]-\d|[(\[] *- *\d")


def unsettled(rows: list[Parts], habits: Habits) -> set[Parts]:
    """The rows whose minus rests on a loose dash that their writer's other rows do not explain.

    Only a plus shows a writer of signs, because `5678 -1` may be a total with a space left out.
    One who writes `5678 - +1` puts a dash after the guess, and so settles nothing.
    """
    signing = {row.name for row in rows if _has_signed_plus(row.clue, habits)}
    dividing = {row.name for row in rows if dash_only_divides(row.clue, habits)}
    return {
        row
        for row in rows
        if _has_loose_dash(row.clue, habits)
        and (_may_be_among(row.name, dividing) or not _may_be_among(row.name, signing))
    }


def _may_be_among(name: str, names: set[str]) -> bool:
    """A row with no name may be anyone's."""
    return bool(names & {name, ""} if name else names)


def _has_signed_plus(clue: str, habits: Habits) -> bool:
    return "+" in clue and not are_marks(clue) and not _has_loose_dash(clue, habits)


def _has_loose_dash(clue: str, habits: Habits) -> bool:
    """A count of 0 leaves no doubt: as a minus, a plus or a total, it is the same clue."""
    said = [word if word in "+-" else token for token, word in words(clue) if token != "filler"]
    match said:
        case ["-", 0 | "none"] | [0 | "none", "-"]:
            return False
        case ["-", _] if not are_marks(clue):
            return not _FIRM_MINUS.search(clue)
        case [int(), "-"] | ["-", int(), "-"]:
            # In `1234 2 -`, the dash may stand for an empty second count.
            return not re.search(r"\d-", clue)
        case ["-", int(), "+", int()]:
            return bool(re.search(r"-\s+\d\+\d", clue))
        case ["-", int(), *_] if not dash_only_divides(clue, habits):
            return not _FIRM_MINUS.search(clue)
    return False
