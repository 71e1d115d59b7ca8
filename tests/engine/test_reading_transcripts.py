"""What other programs print: a row may be spread over lines, with labels before any of them."""

import pytest

from bullscows.reading.rows import read_rows
from tests.engine.test_reading import ANY, rows_of

FOUR = [("1234", 0, 2), ("5678", 0, 2), ("9012", 1, 0), ("2753", 1, 3)]
THREE = [("158", 0, 0), ("963", 0, 0), ("247", 0, 3), ("402", 2, 0)]

GRADED = """Turn 1. Answer:
1234
Grade: 2 cows.

Turn 2. Answer:
5678
Grade: 2 cows.

Turn 3. Answer:
9012
Grade: 1 bull.

Turn 4. Answer:
2753
Grade: 1 bull and 3 cows.
"""
BAGELS = """Guess #1:
> 158
Bagels
Guess #2:
> 963
Bagels
Guess #3:
> 247
Pico Pico Pico
Guess #4:
> 402
Fermi Fermi
"""


def printed(form, rows=FOUR):
    return "\n".join(form.format(turn, *row) for turn, row in enumerate(rows, 1)) + "\n"


RUSSIAN = printed("Число: {1}\nБыки: {2}\nКоровы: {3}")
#: The examples in it have as many digits as a guess.
RULES_FIRST = """Bagels
My number has 3 digits.
  Pico     A digit is right, but in the wrong place.
  Fermi    A digit is right, and in the right place.
Say that the secret was 248 and your guess was 843, the
clues would then be Fermi Pico.
"""
SET_UP_FIRST = "Length of the code:\n> 4\nHow many symbols:\n> 10\nReady: **** (0-9).\n"


def refusals_of(text):
    return {line.number: str(error) for line, error in read_rows(text, ANY, None).refused}


@pytest.mark.parametrize(("text", "rows"), [(GRADED, FOUR), (BAGELS, THREE), (RUSSIAN, FOUR)])
def test_a_transcript_is_read_with_no_line_skipped(text, rows):
    assert rows_of(text) == rows
    assert read_rows(text, ANY, None).skipped == []


@pytest.mark.parametrize(
    "form",
    [
        "Guess # {0}\n{1}\n{2}A{3}B",
        "Round {0}\nYour guess:\n>>> {1}\nResult:\n+{2} -{3}",
        "Attempt {0}\nYour guess: {1}\nCows: {3}\nBulls: {2}",
        "Enter a 4-digit number:\n{1}\n{2} bull(s) and {3} cow(s).",
        "{0}번째 시도\n{1}\nS: {2}\nB: {3}",
        "{0}th try:\n{1} {2} {3}",
        "\x1b[1;34mTurn {0}:\x1b[0m\n{1}\n\x1b[32m{2} bulls, {3} cows\x1b[0m",
        "Tahmin: {1}\n+{2}\n-{3}",
        "{1} Bulls: {2}\nCows: {3}",
    ],
)
def test_labels_before_any_line(form):
    assert rows_of(printed(form)) == FOUR


def test_marks_one_a_line():
    assert rows_of("427\nFermi\nPico\nPico\n158\nBagels") == [("427", 1, 2), ("158", 0, 0)]


def test_a_prompt_s_number_is_no_round_in_a_spaced_guess():
    assert rows_of("Turn 1:\n5 6 7 8 -2\nTurn 2:\n9 0 1 2 +1") == FOUR[1:3]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (f"{BAGELS}Guess #5:\n> ", THREE),
        ("Guess #1:\n> 158\nBagels\nGuess #2:", THREE[:1]),
        (
            f"{RULES_FIRST}{BAGELS}Guess #5:\n> 472\nYou got it!\nPlay again? (yes or no)\n> no",
            [*THREE, ("472", 3, 0)],
        ),
        (
            f"{SET_UP_FIRST}{GRADED}Turn 5. Answer:\n7352\nGrade: 4 bulls.\nThe code is 7352.",
            [*FOUR, ("7352", 4, 0)],
        ),
        (f"{RUSSIAN}Число: 7352\nВы выиграли!\nКоличество ходов: 5", [*FOUR, ("7352", 4, 0)]),
        (
            "숫자 : 158\n낫싱\n숫자 : 472\n3스트라이크\n3개 다 맞혔어요\n다시 1, 끝 2\n2",
            [THREE[0], ("472", 3, 0)],
        ),
    ],
    ids=range(6),
)
def test_a_whole_run_with_what_comes_before_and_after(text, rows):
    assert rows_of(text) == rows


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("1234\nБыки: 0\nКоровы: 2\nБыки: 1", 1, "twice"),
        ("1234\n1\n2", 1, "ambiguous"),
        ("1234\nNumber of cows: 2\nNumber of bulls: 1", 1, "ambiguous"),
        ("1234 +1\n-2", 2, "too short"),
        ("1234 +1\n- 2", 2, "too short"),
        ("1234 - none\n1A", 2, "too short"),
        ("1234\n1 bull\n" + "and " * 60 + "2 cows", 3, "expected a guess"),
        ("Game 1:\n1234 +1\n5678 -1\nGame 2:\n9012 -1", 4, "expected a guess"),
        ("Ada:\n1234 +1\nCan:\n5678 -1", 3, "expected a guess"),
        ("Pico\n123 Fermi\nPico\n456 Fermi", 3, "expected a guess"),
        ("1 of 9:\n123 +1\n2 of 9:\n456 +1", 3, "too short"),
        (f"{BAGELS}Guess #5:\n> 472", 14, "missing"),
        (f"{BAGELS}The answer was 472.", 13, "missing"),
        (f"> 586 Fremi\n{BAGELS}", 1, "cannot read"),
        (RULES_FIRST + BAGELS.partition("Bagels\n")[2], 5, "if this is a title"),
        ("472\nYou got it!\nPlay again?\n158\nBagels", 3, "expected a guess"),
        ("472 +3\n158 Bagle", 2, "cannot read"),
        ("472 You got it -1", 1, "cannot read"),
    ],
    ids=range(18),
)
def test_what_is_no_part_of_a_row_is_refused(text, line, cause):
    assert cause in refusals_of(text)[line]


@pytest.mark.parametrize(
    ("clue", "counts"),
    [
        ("2 스트라이크, 0 볼, 1 아웃", (2, 0)),
        ("2S 0B 1O", (2, 0)),
        ("3아웃", (0, 0)),
        (": 1s 1b 1OUT", (1, 1)),
        ("1B 2O", (0, 1)),
        ("1 strike, 2 outs", (1, 0)),
        ("S: 2 B: 0 O: 1", (2, 0)),
        ("\nS: 1\nB: 0\nO: 2", (1, 0)),
        ("\nStrikes: 0\nBalls: 1\nOuts: 2", (0, 1)),
    ],
)
def test_baseball_s_third_count(clue, counts):
    assert rows_of(f"402 {clue}") == [("402", *counts)]


@pytest.mark.parametrize("row", ["402 2S 0B 2O", "402 2S 1B 1O", "402 1아웃", "4021 3아웃"])
def test_the_third_count_must_add_up(row):
    assert "do not add up" in refusals_of(row)[1]


def test_outs_may_be_the_last_digit_of_a_spaced_guess():
    assert "where the guess ends" in refusals_of("4 0 2 3아웃")[1]
    assert rows_of("4 0 2 2S 0B 1O\n1 5 8 3아웃") == [("402", 2, 0), ("158", 0, 0)]


def test_an_o_elsewhere_says_nothing():
    assert "cannot read" in refusals_of("402 O")[1]
    assert "B alone" in refusals_of("1º 402 2B")[1]


@pytest.mark.parametrize(
    ("sentence", "counts"),
    [
        ("Un dígito de esta serie es correcto y está bien ubicado", (1, 0)),
        ("Dos dígitos de esta serie forman parte de la clave, pero mal colocados", (0, 2)),
        ("Ningún número es correcto en esta combinación", (0, 0)),
        ("Hay un dígito correcto, aunque no en la posición correcta", (0, 1)),
        ("全部号码都不对", (0, 0)),
        ("全部號碼都不對", (0, 0)),
        ("所有数字都不正确", (0, 0)),
        ("没有这三个数字", (0, 0)),
        ("只有一个号码正确，而且它的位置正确", (1, 0)),
        ("有两个号码正确，但是它们的位置都不正确", (0, 2)),
        ("对了一个数字，位置也对", (1, 0)),
        ("只对了一个数字，但位置不对", (0, 1)),
    ],
)
def test_other_wordings_of_the_lock_riddle(sentence, counts):
    assert rows_of(f"571 {sentence}") == [("571", *counts)]


@pytest.mark.parametrize(
    "sentence",
    ["Un dígito de esta serie no es correcto", "对了两个数字", "全部号码都对", "两个号码全部不对"],
)
def test_wordings_that_leave_a_doubt(sentence):
    assert list(refusals_of(f"571 {sentence}")) == [1]
