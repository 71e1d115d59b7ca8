"""A code is found in a message as chats and mail programs pass it on."""

from urllib.parse import quote

import pytest

from bullscows.errors import Unreadable
from bullscows.game.codes import value_in
from tests.saved import released

OLD, NEW = "BCV-J1N-JGT", "BP0Q-RDYK"
LETTER = max(released("letters", 2), key=len)
LINK = f"https://games.example/?challenge={NEW}&lang=tr"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (f"挑战码是{NEW}吗", NEW),
        ("Try BP0Q–RDYK", NEW),
        (f"_{NEW}_", NEW),
        (f"https://out.example/?u={quote(LINK, safe='')}&h=AT0", NEW),
        (f"https://out.example/?u={quote(quote(LINK, safe=''))}", NEW),
        (f"> https://games.example/?challenge={OLD}\nNew one: {NEW}", NEW),
        (f"> Here: {OLD}\nIs this the one?", OLD),
        ("Ada wrote:\r\n> > " + LETTER.replace("-", "-\r\n> > ") + "\r\nThanks", LETTER),
    ],
)
def test_it_opens(text, code):
    assert value_in(text) == value_in(code)


def test_two_codes_bring_a_question_and_one_code_twice_does_not():
    assert value_in(f"{LINK}\nor type {NEW.lower()}") == value_in(NEW)
    with pytest.raises(Unreadable, match="two codes"):
        value_in(f"{OLD} or {LINK}")
