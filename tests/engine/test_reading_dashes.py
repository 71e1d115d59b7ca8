"""A dash is a minus only where it cannot be setting off a total."""

import pytest

from bullscows.reading.rows import read_rows
from tests.engine.test_reading import ANY, rows_of


def refusals_of(text):
    return [(line.number, error.code) for line, error in read_rows(text, ANY, None).refused]


@pytest.mark.parametrize("dash", "-−–—―‐‑‒－")
def test_totals_after_any_dash_are_refused(dash):
    text = f"1234 {dash} 2\n5678 {dash} 2\n2753 {dash} 4"
    assert refusals_of(text) == [(1, "ambiguous"), (2, "ambiguous"), (3, "ambiguous")]


@pytest.mark.parametrize(
    "text",
    [
        "1234-2",
        "1234- 2",
        "(1234)-2",
        "1234 :- 2",
        "1234\t-\t2",
        "1234 - two",
        "1234 - 2 digits",
        "1234 score - 2",
        "1 2 3 4 - 2",
        "1-2-3-4-2",
        "1234\n- 2",
        "1234 2 -",
        "1234,2,-",
        "1234 - 1+2",
        "1234 - 1A2",
        "1234 - 2\n5678 - 0",
        "1234 - 2\n5678 -1",
        "1234 - 2\n5678 1A1B",
        "1234 - 2\n5678 ++",
        "1234 - 2\n5678 - +1 -1",
        "1234 - 2\n5678 +1\n9012 - 1A1B",
        "Ada: 1234 - 2\nCan: 5678 +1",
        "1234 - 2\n# + means a bull",
    ],
)
def test_a_loose_dash_that_nothing_settles_is_refused(text):
    assert refusals_of(text) == [(1, "ambiguous")]


def test_a_dash_in_a_cell_of_its_own_is_not_taken_for_a_sign():
    assert refusals_of("guess,cows,bulls\n1234,-,2") == [(2, "ambiguous")]


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("1234 - 2\n5678 + 1 - 2", [(0, 2), (1, 2)]),
        ("5678 +1\n1234 – 2\n9012 - 0", [(1, 0), (0, 2), (0, 0)]),
        ("1234-2\n5678+1-1", [(0, 2), (1, 1)]),
        ("1234 2 -\n5678 1 + 1 -", [(0, 2), (1, 1)]),
        ("Ada: 1234 - 2\nAda: 5678 +1", [(0, 2), (1, 0)]),
        ("Guess: 1234 +1\n5678 - 2", [(1, 0), (0, 2)]),
        ("1234 - 0\n5678-0\n9012 - none", [(0, 0), (0, 0), (0, 0)]),
        ("1234 -2\n5678 –2\n9012:-2\n1357,-2\n2468 (- 2)\n1470 2-", [(0, 2)] * 6),
        ("1234 - -2\n5678 - 2 cows\n9012 - 2-", [(0, 2)] * 3),
        ("1234 - 1A2B\n5678 ― 1 2\n9012 - 1+ 2-", [(1, 2)] * 3),
        ("1234 - 2 + 1\n5678-2+1\n9012 +1 - 2", [(1, 2)] * 3),
    ],
)
def test_a_dash_that_has_one_meaning_is_read(text, clues):
    assert [row[1:] for row in rows_of(text)] == clues
