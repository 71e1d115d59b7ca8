"""Every digit on a line is accounted for, or the line is refused."""

import random
import re

import pytest

from bullscows.reading.rows import read_rows
from tests.engine.test_reading import ANY, rows_of


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ('A,"1,234",1,0', [("1234", 1, 0)]),
        ('name,guess,cows,bulls\nA,"1,234",1,0', [("1234", 0, 1)]),
        ("One number out of 5 7 1 is correct and well placed", [("571", 1, 0)]),
        ("Hint 2: two digits of 571 are right but misplaced", [("571", 0, 2)]),
        ("1. None of 571 is correct", [("571", 0, 0)]),
        ("Nothing is correct in 571", [("571", 0, 0)]),
        ("Round one: 571 +1", [("571", 1, 0)]),
        ("Round 1 Black: 234 1, none\nUn saludo", [("234", 1, 0)]),
        ("guess;cows;bulls\n1.234;1;0\n5,678;0;1", [("1234", 0, 1), ("5678", 1, 0)]),
        ('note,guess,cows,bulls\n"at 9, maybe",1234,1,0', [("1234", 0, 1)]),
        ("1234.0,1.0,0.0", [("1234", 1, 0)]),
        ("clue,guess\n+1 -2,1234", [("1234", 1, 2)]),
        ("guess,clue,note\n1234,+1,lucky\n5678,+1,-1", [("1234", 1, 0), ("5678", 1, 1)]),
        ("Round 1 234 +1", [("234", 1, 0)]),
        ("Guess 1 234 +1\nGuess 2 567 0", [("234", 1, 0), ("567", 0, 0)]),
        ("Ada,1,234,1,0\nAda,2,567,0,0", [("234", 1, 0), ("567", 0, 0)]),
    ],
)
def test_what_stands_around_the_guess(text, rows):
    assert rows_of(text) == rows


@pytest.mark.parametrize(
    "line",
    [
        "Guess: 1,234 +1",
        "Guess 1.234 +1",
        "Hint 1,234 +1",
        "Hint: 1 234 +1",
        "Guess 1 234 +1",
        "Ada: 1'234 +1",
        "A,1,234,1,0",
        "one bull 234 two cows",
        "Bulls: 1, guess 234, cows: 2",
        "234 one bull Ada: 2 cows",
        "Essai 234 un seul taureau",
        "Ada 2 3 4 trouve deux",
        "Ada: 23 4 one bull",
        "Ada: 234 ++?",
        "Ada: 234 ●○ maybe",
        "Ada: 234 --",
        "Guess: 234",
        "234-1-20",
        "Well, " * 80 + "234 +1",
    ],
    ids=lambda line: line[:30],
)
def test_a_first_line_is_neither_skipped_nor_read_in_part(line):
    reading = read_rows(f"{line}\n567 0", ANY, None)
    assert [where.number for where, _ in reading.refused] == [1]


@pytest.mark.parametrize(
    "title",
    [
        "Game 123",
        "--- Game 123 ---",
        "Puzzle #123 from the paper",
        "Bulls and Cows 123 with Ada",
        "Ada against Can, 357",
        "Spring 2026 league",
        "14.03.2026 12:30",
        "Guess the number",
        "Crack the 3 digit code",
        "A place to start",
        "# Ada thinks of 357 a lot",
        "Our game,,",
        "Ada's game,Monday,",
        "Exported 2026-03-14T12:30:00Z",
    ],
)
@pytest.mark.parametrize("guess", ["123", "1234"])
def test_a_title_s_digits_can_be_accounted_for(title, guess):
    assert rows_of(f"{title}\n{guess},1,2") == [(guess, 1, 2)]


@pytest.mark.parametrize(
    "heading",
    ["try,x,y", "try;X;Y", "a,b,c", "col1,col2,col3", "guess,bulls,x", "Try x y", "try,,"],
)
def test_names_that_say_nothing_are_no_heading_to_obey(heading):
    assert rows_of(f"{heading}\n1234,1,2") == [("1234", 1, 2)]


@pytest.mark.parametrize(
    "text",
    [
        "Code | found no. | pos.\n1234 | 2 | 1",
        "Code, found no., pos.\n1234,2,1",
        "Code found pos\n1234 2 1",
        "Code | chiffres bons | en place\n1234 | 2 | 1",
        "Zahl;gute Ziffern;genau da\n1234;2;1",
        "Essai  vaches  taureaux\n1234 2 1",
        "guess,x,bulls\n1234,2,1",
        "guess,correct,not placed\n1234,2,1",
        "guess,total,misplaced\n1234,2,1",
        "cows,bulls\n1234,2,1",
    ],
)
def test_a_heading_that_may_change_the_counts_is_named(text):
    ((_, error),) = read_rows(text, ANY, None).refused
    heading = text.partition("\n")[0]
    assert (error.code, error.values) == ("columns", {"heading": heading})
    assert heading in str(error)


def test_a_remark_does_not_undo_a_heading():
    assert rows_of("guess,cows,bulls\n# try,x,y\n1234,2,1") == [("1234", 1, 2)]


#: Each has two rows, so that the other fixes the length. Between « and », a digit would make
#: another good clue, such as `- 1 2` or "correct, 0 well placed". So would one beside a lone 0.
GOOD = [
    "1234 +1 -2\n5678 «-1»",
    "Guess: 123 +1\nGuess: 456 «-2»",
    "Ada: 123 1A1B\n456 0A1B",
    "Round 1: 1234 1B2C\nRound 2: 5678 0B1C",
    "1. 123 1S 1B\n2. 456 out",
    "[12:30] Ada: 1234 (+1, −2)\n[12:31] Ada: 5678 (+1)",
    "A,123,1,0\nA,456,0,2",
    "1-2-3-4 +1 -2\n5-6-7-8 «-1»",
    "Try 1 2 3 4: 1 bull, 2 cows\n5 6 7 8: no bulls, 1 cow",
    "1234 Bulls: 1, Cows: 2\n5678 Ada: 1 cow",
    "Guess: 1234\nResult: +1 -2\nGuess: 5678\nResult: «-1»",
    "guess,cows,bulls\n1234,2,1\n5678,1,0",
    "Guess Cows Bulls\n1234 2 1\n5678 1 0",
    "| Guess | Wrong place | Right place |\n| 1234 | 2 | 1 |\n| 5678 | 1 | 0 |",
    "guess;correct;placed\n1234;2;1\n5678;1;0",
    "try,x,y\n1234,1,2\n5678,0,1",
    "guess,clue,note\n1234,+1 -2,lucky\n5678,1A0B,",
    "Crack it!\n593 - one righ«t but m»isplaced\n174 - nothing is correct",
    "One number out of 5 7 1 is correc«t and w»ell placed\n809 two are correc«t and w»ell placed",
    "Pista: 593 un número correct«o pero m»al colocado\n174 nada es correcto",
    "Ход: 593 две цифры верн«ы и н»а своих местах\n174 ничего не верно",
    "提示 527 一个号码正«确，位»置不正确\n931 号码都不正确",
    "힌트 527 숫자 하나가 맞«고 위»치도 맞음\n931 모두 틀림",
    "Ada: 1234 ++-\n5678 +-",
    "Ada: 1234 ●○○\n5678 ○○",
    "Ada: 1234 🟦🔶🔶⚪\n5678 ⚪⚪⚪⚪",
    "Ada: 123 Fermi Pico\n456 Bagel",
]
WORDS = ["maybe", "Ada:", "of", "game", "place", "guess", "and", "seven", "peut-être", "也许"]


def unmarked(text):
    return re.sub("[«»]", "", text)


def misread(text, changed):
    """The changed texts that are read without a refusal, but as other rows."""
    readings = {other: read_rows(other, ANY, None) for other in changed}
    rows = rows_of(text)
    return [
        other
        for other, reading in readings.items()
        if not reading.refused and [(row.guess, *row.clue) for row in reading.rows] != rows
    ]


@pytest.mark.thorough
@pytest.mark.parametrize("text", GOOD, ids=range(len(GOOD)))
def test_a_digit_added_anywhere_changes_nothing_or_is_refused(text):
    dice = random.Random(text)
    changed = [
        unmarked(text[:at] + form.format(dice.randrange(10)) + text[at:])
        for at in range(len(text) + 1)
        if text[:at].count("«") == text[:at].count("»")
        for form in ("{}", " {} ", "{},")
    ]
    assert misread(unmarked(text), changed) == []


@pytest.mark.parametrize("text", GOOD, ids=range(len(GOOD)))
def test_a_word_put_in_anywhere_changes_nothing_or_is_refused(text):
    dice, text = random.Random(text), unmarked(text)
    gaps = [gap.start() for gap in re.finditer(r"(?<![^\W\d])|(?![^\W\d])", text)]
    changed = [f"{text[:at]} {word} {text[at:]}" for at in gaps for word in dice.sample(WORDS, 3)]
    assert misread(text, changed) == []
