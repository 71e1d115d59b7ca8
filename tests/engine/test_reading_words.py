"""Lock riddles in the game's languages, and clues with a mark for each digit."""

import pytest

from bullscows import Rules
from bullscows.reading.rows import read_rows
from tests.engine.test_reading import ANY, rows_of
from tests.plain import plain_fitting

#: By their clues. The sentences are model-written.
RIDDLES = {
    (1, 0): """
        Bir sayı doğru ve yeri de doğru
        Un número es correcto y está bien colocado
        Un dígito correcto y en la posición correcta
        Una cifra es correcta y está en su lugar.
        Одна цифра верна и стоит на своём месте
        Одно число правильное и на правильном месте
        一个号码正确，位置正确
        1个数字正确且位置也正确
        一個號碼正確，而且位置正確
        숫자 하나가 맞고 위치도 맞음
        한 개의 숫자가 맞고 자리도 맞습니다
        1개 맞음, 제자리
    """,
    (0, 1): """
        Bir rakam doğru ama doğru yerde değil
        Un número es correcto pero está mal ubicado
        Un número correcto, pero no está en el lugar correcto
        Одна цифра верная, но не на своём месте
        Одна цифра угадана, но стоит не там
        一个号码正确，位置不正确
        一個數字正確，但是位置錯誤
        숫자 하나는 맞지만 위치가 틀림
        하나의 숫자가 맞지만 위치가 맞지 않습니다
    """,
    (0, 2): """
        İki rakam doğru fakat yerleri yanlış
        Dos números son correctos pero están en lugares equivocados
        Dos cifras correctas, ambas mal colocadas
        Две цифры верны, но стоят не на своих местах
        两个号码正确，位置都不正确
        兩個號碼正確，但位置都不對
        두 개의 숫자가 맞지만 위치가 모두 틀립니다
    """,
    (1, 1): """
        Dos números correctos, uno bien colocado y el otro mal colocado
        Две цифры верны, но только одна на своём месте
        两个号码正确，只有一个位置正确
        하나는 제자리, 하나는 다른 자리
    """,
    (0, 0): """
        Hiçbir şey doğru değil
        Nada es correcto
        Ningún número es correcto
        Todos los números son incorrectos
        Ничего не верно
        Нет верных цифр
        Все цифры неверны
        号码都不正确
        没有一个号码正确
        沒有號碼正確
        這些數字都沒有
        맞는 숫자가 없음
        모두 틀림
        아무것도 맞지 않습니다
    """,
}


@pytest.mark.parametrize(
    ("sentence", "clue"),
    [(line.strip(), clue) for clue, text in RIDDLES.items() for line in text.strip().splitlines()],
)
def test_a_riddle_s_sentence(sentence, clue):
    assert rows_of(f"593 {sentence}") == rows_of(f"5 9 3 - {sentence}") == [("593", *clue)]


def test_a_whole_riddle():
    text = """527 一个号码正确，位置正确
    548 一个号码正确，位置不正确
    765 两个号码正确，位置都不正确
    931 号码都不正确"""
    rows = [(guess, tuple(clue)) for guess, *clue in rows_of(text)]
    assert plain_fitting(Rules(3), rows) == ["687"]


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("1234 ++-", [(2, 1)]),
        ("1234: + − −\n5678: −\n1357 0", [(1, 2), (0, 1), (0, 0)]),
        ("123 +\n456 --", [(1, 0), (0, 2)]),
        ("1 2 3 4 -+", [(1, 1)]),
        ("1234 ●○○\n5678 - ○", [(1, 2), (0, 1)]),
        ("1234\n●○○\n5678\n2● 1○", [(1, 2), (2, 1)]),
        ("1234 🟦🔶🔶⚪\n5678 ⚪⚪⚪⚪", [(1, 2), (0, 0)]),
        ("1234 ⚫️⚪️⚪️➖\n2143 ⚪⚪⚪⚪\n5566 ➖➖➖➖", [(1, 2), (0, 4), (0, 0)]),
        (
            "Bulls and Cows · Daily · 4 digits\nFound in 2 guesses\n1234 🟦🔶⚪⚪\n1356 🟦🟦🟦🟦\n"
            "https://example.org/?mode=daily&digits=4",
            [(1, 1), (4, 0)],
        ),
        (
            "Pico, Fermi, Bagel\n123 Pico Fermi\n456 - Bagels!\n789 pico, pico",
            [(1, 1), (0, 0), (0, 2)],
        ),
        (
            "123 fermi pico bagel\n456 bagel bagel bagel\n789 1 Fermi, 2 Picos",
            [(1, 1), (0, 0), (1, 2)],
        ),
        (
            "123 1S 2B\n456 out\n789 아웃\n147 2B\n258 1스트라이크 1볼",
            [(1, 2), (0, 0), (0, 0), (0, 2), (1, 1)],
        ),
    ],
)
def test_marks(text, clues):
    assert [row[1:] for row in rows_of(text)] == clues


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("593 两个号码都不正确", "unreadable"),
        ("593 dos números son correctos", "ambiguous"),
        ("593 un número no es correcto", "unreadable"),
        ("593 одна цифра не верна", "unreadable"),
        ("593 숫자 하나가 맞지 않음", "unreadable"),
        ("593 2 out", "unreadable"),
        ("1234 -", "ambiguous"),
        ("1234 - ++", "ambiguous"),
        ("1234-+", "ambiguous"),
        ("1234 ⚪⚪⚪⚪", "ambiguous"),
        ("1234 🟦⚪", "unreadable"),
        ("1234 +++--", "clue_too_big"),
        ("1234 🟦🔶⚪⚪  🔶⚪⚪⚪", "unreadable"),
        ("🟦🔶⚪⚪\n1234 🟦🟦🟦🟦", "not_a_row"),
        ("123 fermi\npico", "not_a_row"),
    ],
)
def test_words_and_marks_that_leave_a_doubt_are_refused(text, code):
    ((_, error),) = read_rows(text, ANY, None).refused
    assert error.code == code


@pytest.mark.parametrize(
    ("text", "doubts"),
    [
        ("123 Fermi\n456 bagel", ["fermi"]),
        ("guess,pico,fermi\n123,2,1", ["fermi"]),
        ("Pico Fermi Bagel\n123 +1\n456 2 picas", []),
    ],
)
def test_the_paste_box_is_told_when_fermi_was_taken_for_the_plus(client, text, doubts):
    assert client.read("read_pasted", rules="4", text=text)["doubts"] == doubts
