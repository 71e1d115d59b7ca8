"""A dash that is not plainly a count's sign: `1234 - 2` is two minuses, or a total of two."""

import re

from bullscows.reading.clues import Habits, are_marks, dash_only_divides
from bullscows.reading.lines import Parts
from bullscows.reading.words import meant

#: It touches its count and nothing else that it could belong to, or brackets hold the two together.
_FIRM_MINUS = re.compile(r"[\s,;:|=]-\d|[(\[] *- *\d")


def unsettled(rows: list[Parts], habits: Habits) -> set[Parts]:
    """The rows whose minus rests on a loose dash that their writer's other rows do not explain.

    Only a plus shows a writer of signs, because `5678 -1` may be a total with a space left out.
    One who writes `5678 - +1` puts a dash after the guess, and so settles nothing.
    """
    divided = {row for row in rows if dash_only_divides(row.clue, habits)}
    loose = {row for row in rows if _has_loose_dash(row.clue, row in divided)}
    signed = {row for row in set(rows) - loose if "+" in row.clue and not are_marks(row.clue)}
    return {row for row in loose if _wrote_any(row, divided) or not _wrote_any(row, signed)}


def _wrote_any(row: Parts, others: set[Parts]) -> bool:
    """Whether the row's writer may have written one of these. With no name, a row is anyone's."""
    return any(not row.name or other.name in (row.name, "") for other in others)


def _has_loose_dash(clue: str, only_divides: bool) -> bool:
    """A count of 0 leaves no doubt: as a minus, a plus or a total, it is the same clue."""
    said = [word if word in "+-" else token for token, word in meant(clue)]
    match said:
        case ["-", 0 | "none"] | [0 | "none", "-"]:
            return False
        case [int(), "-"] | ["-", int(), "-"]:
            # In `1234 2 -`, the dash may stand for an empty second count.
            return not re.search(r"\d-", clue)
        case ["-", int(), "+", int()]:
            return bool(re.search(r"-\s+\d\+\d", clue))
        case ["-", int(), *_] if not only_divides:
            return not _FIRM_MINUS.search(clue)
    return False
