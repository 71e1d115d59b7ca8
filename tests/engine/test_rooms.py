"""Everyone at once."""

from urllib.parse import urlencode

import pytest

from bullscows.bridge import handle
from bullscows.game.rooms import room_secrets, room_word
from tests.tour import Client, Refused


def played(seed, counts, word="Tiger 42", start=0):
    """A count of 0 gives up."""
    client = Client(handle, seed)
    client.now += start
    for count in counts:
        client.open(client.read("show_room", word=word, name="")["slot"])
        client.solve(misses=count - 1) if count else client.act("give_up")
    return client


def card_of(client, name):
    return client.read("show_room", word="tiger42", name=name)["code"]


def test_a_word_s_secrets_never_change():
    assert list(room_secrets("tiger42").values()) == ["5297", "2195", "1028", "5123", "8153"]
    assert list(room_secrets("老虎").values()) == ["1793", "6851", "2913", "1279", "4786"]


@pytest.mark.parametrize(
    ("word", "spellings"),
    [
        ("cilgin", ["Çılgın", "ÇILGIN", "c\u0327İlgin", " cil gin\u00a0"]),
        ("strasse7", ["Straße-7", "ＳＴＲＡＳＳＥ\u3000７"]),
        ("елка", ["Ёлка"]),
        ("lodz", ["Łódź"]),
        ("한글", ["한 글"]),
    ],
)
def test_case_accents_and_spaces_do_not_matter(word, spellings):
    assert {room_word(typed) for typed in (word, *spellings)} == {word}


@pytest.mark.parametrize("typed", ["", " ?! ", "🦊", "a" * 33])
def test_a_room_needs_a_word(client, typed):
    with pytest.raises(Refused, match="bad_word"):
        client.read("show_room", word=typed, name="")


def test_a_secret_given_up_counts_as_twelve_and_none_as_more():
    client = played(1, [1, 0, 14, 5])
    room = client.read("show_room", word="TIGER42", name="Ada")
    assert (room["counts"], room["code"], room["table"]) == ([1, 12, 12, 5, None], None, [])
    client.open(room["slot"]).solve().read("tidy", keep=[])
    (listed,) = client.read("list_friends")["rooms"]
    assert listed.items() >= {"word": "tiger42", "counts": [1, 12, 12, 5, 1], "total": 31}.items()


def test_a_class_s_results_gather_in_one_table_each_player_once():
    pupils = [played(seed, [1, 1, 1, 1, 1 + seed % 3]) for seed in range(25)]
    names = ["Ada", "Ada", *(f"Pupil {n}" for n in range(2, 25))]
    links = [
        f"https://games.example/?challenge={card_of(*pair)}"
        for pair in zip(pupils, names, strict=True)
    ]
    teacher = pupils[0]
    for text in ("\nMy guesses: 1 + 2 = 3\n".join(links), links[3], card_of(pupils[2], "Can")):
        opened = teacher.read("open_message", text=text)
        assert (opened["room"]["word"], opened["cards"]) == ("tiger42", "whole")
    table = teacher.read("show_room", word="tiger42", name="Miss")["table"]
    assert sorted(row["name"] for row in table) == sorted(["Miss", "Ada", "Can", *names[3:]])
    assert [(row["place"], row["total"]) for row in table] == [(1, 5)] * 9 + [(10, 6)] * 8 + [
        (18, 7)
    ] * 8
    assert [row["name"] for row in table if row["own"]] == ["Miss"]
    moved = Client(handle, 99)
    moved.import_(teacher.export())
    assert moved.read("show_room", word="tiger42", name="Miss")["table"] == table


@pytest.mark.parametrize(
    "text",
    [
        "Join: https://games.example/?lang=tr&room=%C3%87ay+7&x=1 now",
        "https://out.example/?u=https%3A%2F%2Fgames.example%2F%3Froom%3D%25C3%25A7ay7%26x%3D1&h=2",
        "(games.example/?room=çay7).",
        "https://school.example/learning-path-2/?room=cay7，快点",
        "https://portal.example/play?room=lobby&bc-room=%C3%A7ay%267",
        "https://portal.example/en/g/bulls?gdbc-room=%C3%A7ay%267",
    ],
)
def test_a_room_s_link_leads_to_its_first_open_secret(text):
    assert played(1, [1], "cay7").read("open_message", text=text)["slot"] == "room-cay7_2"


@pytest.mark.parametrize("typed", ["パンダ", "чайка", "año", "Tiger 42", "a&b 100%"])
def test_a_word_is_shown_as_it_was_typed_also_to_whoever_gets_the_card(client, typed):
    room = played(1, [1] * 5, typed).read("show_room", word=f" {typed}\n", name="")
    assert (room["typed"], room["word"]) == (typed, room_word(typed))
    for text in (room["code"], f"https://games.example/?{urlencode({'room': typed})}"):
        assert client.read("open_message", text=text)["room"]["typed"] == typed


def test_a_spelling_too_long_for_a_card_still_names_its_room(client):
    typed = " - ".join("老" * 32)
    code = played(1, [1] * 5, typed).read("show_room", word=typed, name="")["code"]
    assert client.read("open_message", text=code)["room"]["word"] == "老" * 32


def test_a_finished_room_says_when_it_was_played():
    assert played(1, [1] * 4).read("show_room", word="tiger42", name="")["finished"] is None
    client = played(1, [1] * 5)
    finished = client.read("show_room", word="tiger42", name="")["finished"]
    assert client.now - 50 < finished < client.now


@pytest.mark.parametrize("first", ["given up", "solved"])
def test_a_room_played_on_two_devices_has_the_better_card_once(first):
    devices = {"given up": played(1, [0, 0, 2, 2, 2]), "solved": played(2, [2] * 5)}
    if first == "solved":
        devices["given up"] = played(1, [0, 0, 2, 2, 2], start=10_000)
    cards = [card_of(device, "Ada") for device in devices.values()]
    exports = [device.export() for device in devices.values()]
    for device, export in zip(devices.values(), reversed(exports), strict=True):
        device.read("open_message", text=" ".join(cards))
        device.import_(export)
        table = device.read("show_room", word="tiger42", name="Ada")["table"]
        assert [(row["total"], row["own"]) for row in table] == [(10, True)]


def test_a_card_without_a_name_leaves_the_name(client):
    can = played(1, [1] * 5)
    for name in ("Can", ""):
        client.read("open_message", text=card_of(can, name))
    assert [row["name"] for row in client.read("show_room", word="tiger42", name="")["table"]] == [
        "Can"
    ]


@pytest.mark.parametrize("lead", ["", "https://games.example/?challenge="])
@pytest.mark.parametrize(
    "damage",
    [lambda code: code[:-2], lambda code: code[1:], lambda code: code[:12] + code[13:]],
    ids=["cut", "headless", "gap"],
)
def test_a_damaged_card_among_whole_ones_is_told_of(client, lead, damage):
    whole, other = (lead + card_of(played(seed, [1] * 5), "Ada") for seed in (1, 2))
    wrapped = other.replace("-", "-\n", 1)
    assert client.read("open_message", text=f"{whole}\n{wrapped}")["cards"] == "whole"
    damaged = lead + damage(other.removeprefix(lead))
    assert client.read("open_message", text=f"{whole}\n{damaged}")["cards"] == "damaged"


@pytest.mark.parametrize("start", [-10_000, 10_000])
def test_a_card_shared_again_after_an_import_takes_the_first_one_s_place(client, start):
    phone = played(1, [4, 2, 2, 2, 2])
    for _ in range(2):
        phone.read("note_shared", text=(card := card_of(phone, "Ada")))
        client.read("open_message", text=card)
        phone.import_(played(2, [3], start=start).export())
    table = client.read("show_room", word="tiger42", name="")["table"]
    assert [(row["name"], row["total"]) for row in table] == [("Ada", 11)]


def test_words_beside_a_card_and_quoted_cards_are_not_taken_for_damage(client):
    one, other = (card_of(played(seed, [1] * 5), "Ada") for seed in (1, 2))
    text = f"Room BIOLOGY-101, 20270105-20270106, ANNELIES-M\n{one}\n> {other}"
    assert client.read("open_message", text=text)["cards"] == "whole"
    assert len(client.read("show_room", word="tiger42", name="")["table"]) == 2


@pytest.mark.parametrize("start", [-10_000, 10_000])
def test_a_player_who_shared_from_two_devices_is_there_once_when_those_are_merged(client, start):
    phone, tablet = played(1, [0, 5, 4, 5, 7]), played(2, [2] * 5, start=start)
    for device in (phone, tablet):
        device.read("note_shared", text=(card := card_of(device, "Eve")))
        client.read("open_message", text=card)
    phone.import_(tablet.export())
    client.read("open_message", text=card_of(phone, "Eve"))
    table = client.read("show_room", word="tiger42", name="")["table"]
    assert [(row["name"], row["total"]) for row in table] == [("Eve", 10)]
