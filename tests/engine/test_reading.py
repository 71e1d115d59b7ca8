"""Rows as people really write them are read rightly, or refused."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows import Rules
from bullscows.reading.rows import read_rows

ANY = Rules(zero_may_lead=True, repeats=True)

# Not through the builder, which cannot be imported inside Pyodide.
FOLDER = Path(__file__).parents[2] / "web" / "locales"
LOCALES = {path.stem: json.loads(path.read_bytes()) for path in sorted(FOLDER.glob("*.json"))}


def rows_of(text):
    reading = read_rows(text, ANY, None)
    assert not reading.refused
    return [(row.guess, *row.clue) for row in reading.rows]


ONE_AND_TWO = """
Tahmin : 1234 +1 -2
*1234 -->-2, +1
Try: 1234 - Result: 1 Bulls, 2 Cows.
Round 12: 1234 1B2C
[12:30] Ayşe: 1234 (+1, −2)
• 1234 ⇒ 1+ 2-
- 1234 - 1 bull, 2 cows
#3 1234 Bulls: 1, Cows: 2
1234 Bob: 1A2B
1234-1A2B
1234 - 1 2
7,1234,1,2
1 2 3 4 1A2B
1-2-3-4 +1 -2
1,2,3,4,1,2
1234 1H2B
1234 2 blows 1 hit
1234 1S 2B
1234 2볼 1스트라이크
1234 1ヒット2ブロー
1234 1Б2К
1234 1 бык и 2 коровы
1234 1 BOĞA 2 İNEK
1234 bir artı iki eksi
1234 1B2W
1234 one black peg, two white pegs
1234 three digits are correct, but only one is in the right place
1234 one correct and well placed, two correct but misplaced
Hint 1: [1][2][3][4] +1 -2
1️⃣2️⃣3️⃣4️⃣ +1 -2
١٢٣٤ +١ -٢
"""


@pytest.mark.parametrize("line", ONE_AND_TWO.strip().splitlines())
def test_one_row_in_many_hands(line):
    assert rows_of(line) == [("1234", 1, 2)]


@pytest.mark.parametrize(
    ("sentence", "clue"),
    [
        ("one right but misplaced", (0, 1)),
        ("one digit is correct and well placed", (1, 0)),
        ("One number is correct and well-placed.", (1, 0)),
        ("One digit is right and in its place", (1, 0)),
        ("Two numbers are correct but wrongly placed", (0, 2)),
        ("two digits are right, but both are in the wrong place", (0, 2)),
        ("one correct digit, but not in the right position", (0, 1)),
        ("two are correct but neither is in the right spot", (0, 2)),
        ("nothing is correct", (0, 0)),
        ("None of the digits are correct", (0, 0)),
        ("two digits correct, one well placed and the other wrongly placed", (1, 1)),
        ("All digits are wrong", (0, 0)),
        ("Bir rakam doğru ama yanlış yerde", (0, 1)),
        ("Hiçbiri doğru değil", (0, 0)),
    ],
)
def test_lock_riddles(sentence, clue):
    assert rows_of(f"Crack it!\n593 - {sentence}\nWhat is the code?") == [("593", *clue)]


@pytest.mark.parametrize("messages", LOCALES.values(), ids=LOCALES)
def test_the_paste_box_s_example_can_be_read(messages):
    assert rows_of(messages["paste.example"]) == [("593", 1, 1), ("562", 1, 0), ("174", 0, 0)]


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("intento, picas, fijas\n1234,2,0", [(0, 2)]),
        ("ход, коровы, быки\n1234,2,0", [(0, 2)]),
        ("猜测, B, A\n1234,2,0", [(0, 2)]),
        ("TAHMİN;EKSİ;ARTI\n1234;2;0", [(0, 2)]),
        ("Guess;Cow count;Bull count\n1234;2;0", [(0, 2)]),
        ("Guess Cow count Bull count\n1234 2 0", [(0, 2)]),
        ("guess correct placed\n1235 1 0\n5678 2 1", [(0, 1), (1, 1)]),
        ("guess,correct,misplaced\n1234,1,2", [(1, 2)]),
        ("| Guess | Wrong place | Right place |\n|--|--|--|\n| 1234 | 2 | 1 |", [(1, 2)]),
        ("Ход\tКоровы\tБыки\n1234\t2\t1", [(1, 2)]),
        ("guess,cows,bulls\n1. 1234,2,1\n5678: +1 -2", [(1, 2), (1, 2)]),
        ("Monday, at home, with Ada\n1234,1,2", [(1, 2)]),
        ("My best guess\n1234 1 2", [(1, 2)]),
        ("Bulls and Cows\n1234 1 2", [(1, 2)]),
        ("Round 1: 1234 1B2C\n5678 0B1C", [(1, 2), (0, 1)]),
        ("Guess: 1234\nResult: +1 -2\n\n5678\n0\n1 3 5 7\n1A", [(1, 2), (0, 0), (1, 0)]),
        ("1234 1S 2B\n5678 1B", [(1, 2), (0, 1)]),
    ],
)
def test_whole_texts(text, clues):
    assert [row[1:] for row in rows_of(text)] == clues


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ("593 two digits are correct", 1, "ambiguous"),
        ("593 two correct, one misplaced", 1, "ambiguous"),
        ("593 one is not correct", 1, "unreadable"),
        ("593 one correct, two well placed", 1, "unreadable"),
        ("1 2 3 1 0", 1, "ambiguous"),
        ("1234 2🟡 1🟢", 1, "unreadable"),
        ("1234 1.2", 1, "ambiguous"),
        ("1234 -2 1", 1, "unreadable"),
        ("1,234,1,1", 1, "not_a_row"),
        ("+1 1234 -1", 1, "not_a_row"),
        ("# 1234 +1\n5678 0", 1, "not_a_row"),
        ("1234 +1 5678 -1", 1, "unreadable"),
        ("Guess 1234: one bul\n5678 0", 1, "unreadable"),
        ("Essai 1234: un taureau\nEssai 5678: 0", 1, "unreadable"),
        ("guess,bulls,cows,left\n1234,,1,2", 2, "columns"),
        ("essai;vaches;taureaux\n1234;2;1", 2, "columns"),
        ("1234 1A1B\n5678 1B1C\n9012 2B", 3, "ambiguous"),
        ("1234 +1\nNew game\n5678 -1", 2, "not_a_row"),
        ("1234 +1\nnothing is correct", 2, "not_a_row"),
    ],
)
def test_what_is_unsure_is_refused(text, line, code):
    ((where, error),) = read_rows(text, ANY, None).refused
    assert (where.number, error.code) == (line, code)


def test_doubts():
    def doubts(text):
        reading = read_rows(text, ANY, None)
        return reading.may_be_sums, reading.names_differ

    assert doubts("guess,clue\n1234,-1\n5678,0") == (True, False)
    assert doubts("guess,clue\n1234,-1\n5678,+1") == doubts("1234 -1") == (False, False)
    assert doubts("Me: 1234 +1\nAda: 5678 -1") == (False, True)


PIECES = st.sampled_from([*"0123 +-,:;#\n\n\t", "1234", "567", "bull", "b", "a", "right", "guess"])


@given(st.lists(PIECES, max_size=30).map("".join))
def test_a_line_with_a_guess_is_never_lost_unseen(text):
    reading = read_rows(text, ANY, None)
    seen = [row.line for row in reading.rows] + reading.skipped + [at for at, _ in reading.refused]
    with_guess = {number for number, line in enumerate(text.split("\n"), 1) if "1234" in line}
    assert with_guess <= {line.number for line in seen}
