"""A round's number is never joined to a guess that is written one digit at a time."""

import pytest

from bullscows import Rules
from bullscows.reading.rows import read_rows
from tests.engine.test_reading import ANY

GAME = "1 9 5 8 0A0B\n2 6 3 4 0A1B\n3 7 0 2 1A1B"
SHORT, LONG = ["958", "634", "702"], ["1958", "2634", "3702"]
DIVIDERS = [" ", ",", ";", "\t", " | ", ", "]


def guesses_of(text, digits=None):
    reading = read_rows(text, ANY, digits)
    assert not reading.refused
    return [row.guess for row in reading.rows]


def assert_all_in_doubt(text, rules=ANY, digits=None):
    reading = read_rows(text, rules, digits)
    assert not reading.rows
    assert {error.code for _, error in reading.refused} == {"round_or_guess"}


@pytest.mark.parametrize("divider", DIVIDERS)
@pytest.mark.parametrize("title", ["", "Our game\n", "col1 col2 col3 col4 col5\n"])
def test_first_digits_that_count_the_rows_are_refused(divider, title):
    assert_all_in_doubt((title + GAME).replace(" ", divider))


@pytest.mark.parametrize(
    "text",
    [
        "1 9 5 8 0A0B\n2 6 3 4 0A1B",
        "3 7 0 2 1A1B\n2 6 3 4 0A1B\n1 9 5 8 0A0B",
        "0 9 5 8 0A0B\n1 6 3 4 0A1B",
        "5 9 1 8 0A0B\n6 2 3 4 0A1B\n7 4 0 2 1A1B",
        "1 9 5 8 0A0B\n2 6 3 4 0A1B\n4 7 0 2 1A1B",
        "1 9 5 8 7 0A0B\n2 6 3 4 0 0A1B",
        "1,9,5,8,0,1\n2,6,3,4,1,1",
        "1,9,5,8,7,0,0\n2,6,3,4,0,1,0",
        "1-9-5-8 +1\n2-6-3-4 -1",
        "Ada: 1 9 5 8 +1\nAda: 2 6 3 4 -1",
        "1 9 5 8\n0A0B\n2 6 3 4\n0A1B",
        "Ada's game,,,,\n1,9,5,8,0A0B\n2,6,3,4,0A1B",
        "d1,d2,d3,last,clue\n1,9,5,8,0A0B\n2,6,3,4,0A1B",
        "Round 1 9 5 8 0A0B",
        "round,a,b,c,clue\n1,9,5,8,0A0B",
    ],
)
def test_other_counts_that_fit_both_ways_are_refused(text):
    assert_all_in_doubt(text)


def test_a_broken_rule_does_not_decide_it():
    assert_all_in_doubt("1 9 5 1 0A0B\n2 6 3 4 0A1B", Rules())
    assert_all_in_doubt("1 0 5 8 0A0B\n2 6 3 4 0A1B", Rules())


def test_a_mistyped_row_leaves_the_others_in_doubt():
    reading = read_rows(GAME.replace("0A1B", "0A1X"), ANY, None)
    in_doubt = [line.number for line, error in reading.refused if error.code == "round_or_guess"]
    assert (reading.rows, in_doubt) == ([], [1, 3])


@pytest.mark.parametrize("divider", DIVIDERS)
def test_a_given_length_settles_it(divider):
    assert guesses_of(GAME.replace(" ", divider), 3) == SHORT
    assert guesses_of(GAME.replace(" ", divider), 4) == LONG


def test_a_given_length_does_not_cut_off_digits_that_count_nothing():
    assert not read_rows("1 9 5 8 0A0B\n7 6 3 4 0A1B", ANY, 3).rows


def test_a_given_length_that_fits_both_ways_does_not():
    assert_all_in_doubt("1 9 5 2 0\n2 6 3 1 0", digits=3)


@pytest.mark.parametrize("divider", [",", ";", "\t"])
@pytest.mark.parametrize(
    ("heading", "guesses"),
    [
        ("round,d1,d2,d3,clue", SHORT),
        ("Round,1,2,3,result", SHORT),
        (",Digit 1,Digit 2,Digit 3,Clue", SHORT),
        ("round,guess,,,clue", SHORT),
        ("Round,hundreds,tens,ones,clue", SHORT),
        ("d1,d2,d3,d4,clue", LONG),
        ("1st,2nd,3rd,4th,clue", LONG),
        ("guess,,,,clue", LONG),
    ],
)
def test_a_heading_settles_it(heading, guesses, divider):
    assert guesses_of(heading.replace(",", divider) + "\n" + GAME.replace(" ", divider)) == guesses


@pytest.mark.parametrize(
    ("text", "guesses"),
    [
        ("Round 1 9 5 8 0A0B\nRound 2 6 3 4 0A1B", ["958", "634"]),
        ("8 9 5 8 0A0B\n9 6 3 4 0A1B\n10 7 0 2 1A1B", SHORT),
        ("11,9,5,8,0A0B\n10,6,3,4,0A1B\n9,7,0,2,1A1B", SHORT),
        ("9 1 9 5 8 +1\n10 2 6 3 4 -1", ["1958", "2634"]),
        ("1 9 5 8 7 6 0A0B\n2 6 3 4 0 1 0A1B", ["95876", "63401"]),
        ("round,d1,d2,d3,clue\n1,9,5,8,0A0B", ["958"]),
        ("round,d1,d2,d3,clue\n2,9,5,8,0A0B\n7,6,3,4,0A1B", ["958", "634"]),
        ("round,d1,d2,d3,A,B\n1,9,5,8,0,0\n2,6,3,4,0,1", ["958", "634"]),
    ],
)
def test_what_can_only_be_a_round_is_left_out(text, guesses):
    assert guesses_of(text) == guesses


@pytest.mark.parametrize(
    ("text", "guesses"),
    [
        ("1958 0A0B\n2634 0A1B\n3702 1A1B", LONG),
        ("1958 0A0B\n2 6 3 4 0A1B\n3 7 0 2 1A1B", LONG),
        ("1. 1 9 5 8 0A0B\n2. 2 6 3 4 0A1B\n3. 3 7 0 2 1A1B", LONG),
        ("1 9 5 8 0A0B\n2 6 3 4 0A1B\n3 7 0 2 2A2B", LONG),
        ("1 9 5 8 0A0B", ["1958"]),
        ("1 2 3 4 +1\n5 6 7 8 -1\n9 0 1 2 0", ["1234", "5678", "9012"]),
        ("1 2 3 4 +1\n2 3 4 5 -1\n7 8 9 0 0", ["1234", "2345", "7890"]),
        ("Hint 5 6 7 8 +1\nHint 1 2 3 4 -1", ["5678", "1234"]),
        ("1 9 5 0A0B\n2 6 3 0A1B\n3 7 0 1A1B", ["195", "263", "370"]),
        ("1,9,5,0,1\n2,6,3,1,1", ["195", "263"]),
    ],
)
def test_what_is_no_round_stays_in_the_guess(text, guesses):
    assert guesses_of(text) == guesses


def test_the_paste_box_is_given_the_cause(client):
    lines = client.read("read_pasted", rules="4", text=GAME)["lines"]
    assert [(line["row"], line["refusal"]["code"]) for line in lines] == [
        (None, "round_or_guess")
    ] * 3
