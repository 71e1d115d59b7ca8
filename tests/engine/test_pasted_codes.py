"""A code or a link is found in a message as chats and mail programs pass it on."""

from urllib.parse import quote, urlencode

import pytest

from bullscows.errors import Unreadable
from bullscows.game.codes import value_in
from tests.saved import released
from tests.tour import Refused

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


DAY = {"mode": "daily", "digits": "4", "day": "2026-03-13"}
DAY_LINK = f"https://games.example/?{urlencode(DAY)}"


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (f"Bulls and Cows · Daily\n★★★\n{DAY_LINK}", DAY),
        (f"> ({DAY_LINK}).", DAY),
        (DAY_LINK.replace("&", "&amp;"), DAY),
        (f"https://out.example/?u={quote(DAY_LINK, safe='')}&h=1", DAY),
        (f"https://out.example/?u={quote(quote(DAY_LINK, safe=''))}", DAY),
        (
            "https://portal.example/?room=lobby&mode=x&bc-mode=daily&bc-digits=4&bc-day=2026-03-13",
            DAY,
        ),
        ("https://portal.example/g/bulls?gdbc-mode=daily&gdbc-digits=4&gdbc-day=2026-03-13", DAY),
        ("and enter Daily-4-2026-03-13", DAY),
        ("https://games.example/?mode=path&stop=12", {"mode": "path", "stop": "12"}),
        ("path-12", {"mode": "path", "stop": "12"}),
    ],
)
def test_a_link_to_a_day_or_a_stop_opens(client, text, address):
    assert client.read("open_message", text=text)["address"] == address


def test_a_link_that_passes_for_a_newer_code_opens(client):
    with pytest.raises(Unreadable, match="newer code"):
        value_in("?room=class4285")
    assert client.read("open_message", text="?room=class4285")["slot"] == "room-class4285_1"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"https://portal.example/?mode=daily&challenge={NEW[:-1]}", "bad_code"),
        (f"Bulls and Cows · 4 digits\nOf 4 digits. Press “Friends”, enter {NEW[:-1]}", "bad_code"),
        (f"https://school.example/learning-path-2/?challenge={NEW[:-1]}", "bad_code"),
        (f"{DAY_LINK} or https://games.example/?room=tiger", "two_codes"),
    ],
)
def test_a_damaged_code_or_a_second_link_opens_nothing_else(client, text, cause):
    with pytest.raises(Refused, match=cause):
        client.read("open_message", text=text)
