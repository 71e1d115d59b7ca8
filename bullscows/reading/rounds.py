"""What shows that the first of a row's spaced digits is its round, as in `1 9 5 8 0A0B`."""

import re
from itertools import pairwise, takewhile

from bullscows.core.rules import LENGTHS
from bullscows.reading.accounts import names_number, without_stamps
from bullscows.reading.tables import DELIMITER, cells
from bullscows.reading.words import tokens


def first_number(line: str) -> int:
    return next(map(int, re.findall(r"\d+", without_stamps(line))), 0)


def count_rounds(lines: list[str]) -> bool:
    """Whether their first numbers count up or down by one. From round 1, one may be left out."""
    numbers = list(map(first_number, lines))
    if len(numbers) < 2:
        return False
    if numbers[0] > numbers[-1]:
        numbers.reverse()
    slips = [later - earlier for earlier, later in pairwise(numbers) if later - earlier != 1]
    return not slips or (slips == [2] and numbers[0] == 1 and len(numbers) > 2)


def is_called_round(line: str, heading: str) -> bool:
    """Whether a word like "round" stands before the row's first number, or heads its column."""
    if names_number(re.split(r"\d", without_stamps(line))[0]):
        return True
    names, row = cells(heading), cells(line)
    if not re.search(DELIMITER, heading) or len(names) != len(row):
        return False
    at = next((i for i, cell in enumerate(row[:-1]) if cell.isdecimal()), None)
    # With no name after it, it is a title that was padded to the table's width.
    return at is not None and bool(names[at + 1]) and names_number(names[at])


def places_in(heading: str) -> range:
    """The guess's columns, where they are headed like `d1,d2,d3` or `guess,,,`.

    Columns that run to its end take in the clue as well, and so say nothing.
    """
    names = cells(heading)
    for start in range(len(names)):
        length = _places_from(names[start:])
        if length in LENGTHS and any(names[start + length :]):
            return range(start, start + length)
    return range(0)


def _places_from(names: list[str]) -> int:
    first, *rest = names
    if tokens(first) == ["guess"]:
        return 1 + len(list(takewhile(lambda name: not name, rest)))
    # A spreadsheet calls any column "Column1".
    if re.match(r"col|field|var|unnamed", first):
        return 0
    unsuffixed = [re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", name) for name in names]
    if "1" not in unsuffixed[0]:
        return 0
    are_places = (
        name == unsuffixed[0].replace("1", str(place)) for place, name in enumerate(unsuffixed, 1)
    )
    return len(list(takewhile(bool, are_places)))
