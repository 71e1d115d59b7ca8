"""Two people on one device."""

import json

import pytest

from bullscows.bridge import handle
from tests.tour import Client, Refused


def begun(rules="4", secrets=("5281", "4096"), client=None):
    client = client or Client(handle).open(f"duel-{rules}")
    for secret in secrets:
        client.hide(secret, names=[" Ada\u202e ", "<b>" * 20])
    return client


def test_no_answer_shows_a_secret_and_each_hand_is_its_own():
    client = begun().mark("7", "out").guess("1234").mark("3", "in")
    view = client.view
    assert view["duel"]["names"] == ["Ada", "<b>" * 8]
    assert (view["duel"]["turn"], view["sent"], view["notes"][3], view["notes"][7]) == (
        1,
        [],
        "in",
        "none",
    )
    assert view["allowed"] == ["enter", "mark", "give_up", "new"]
    client.enter("1234", "guess", count=True)
    assert (client.view["notes"][7], client.view["left"], client.view["assisted"]) == (
        "out",
        None,
        False,
    )
    shown = json.dumps(client.answer | {"save": "", "changes": ""})
    assert not any(secret in shown for secret in ("5281", "4096"))


def test_an_action_delivered_twice_is_not_played_for_the_other_player():
    client = Client(handle).open("duel-4")
    for turn, number in ((0, "5281"), (0, "5281"), (1, "4096"), (1, "4096")):
        client.hide(number, seen={"turn": turn})
    for _ in range(2):
        client.enter("1234", "guess", seen={"turn": 2})
    assert (len(client.view["rows"]), client.view["opponent"]["rows"]) == (1, [])
    with pytest.raises(Refused, match="stale"):
        client.enter("5678", "guess", seen={"turn": 2})


def test_a_hit_that_was_typed_before_the_game_was_on_the_board_counts():
    client = begun().guess("1234")
    client.enter("5281", "guess", seen={"game": None, "turn": 0})
    assert client.view["ending"]["outcome"] == "lost"


def test_such_a_guess_delivered_twice_is_not_played_for_the_other_player():
    client = begun()
    for _ in range(2):
        client.enter("1234", "guess", seen={"game": None, "turn": 0})
    assert (len(client.view["rows"]), client.view["opponent"]["rows"]) == (1, [])


def test_secrets_hidden_in_two_tabs_are_never_handed_back():
    one = Client(handle).open("duel-4")
    other = Client(handle, seed=1, entries=one.entries).open("duel-4")
    one.hide("5281")
    other.hide("7312")
    answer = Client(handle, entries=one.entries | other.entries).open("duel-4").answer
    assert (answer["overtaken"], answer["view"]["duel"]["turn"]) == ([], 1)


def test_a_rematch_swaps_who_starts_and_keeps_the_score():
    client = begun().guess("4096")
    assert client.view["duel"]["last_try"]
    client.guess("1234")
    assert (client.view["ending"]["outcome"], client.view["duel"]["score"]) == ("won", [1, 0, 0])

    client.act("rematch")
    begun(client=client).guess("1234", "1234", "5281")
    assert client.view["duel"] | {"resting": None} == {
        "names": ["Ada", "<b>" * 8],
        "turn": 0,
        "starter": 1,
        "score": [1, 0, 0],
        "last_try": True,
        "resting": None,
    }
    record = client.guess("5678").view["ending"]["record"]
    assert (client.view["ending"]["outcome"], client.view["duel"]["score"]) == ("lost", [1, 1, 0])
    last_try = client.review(record)["judged"]["rows"][1]
    assert (last_try["stakes"], last_try["lost"]) == ("must_hit", 1)
    assert client.review(record, "computer")["judged"]["summary"]["takeaway"]

    client.act("rematch")
    begun(client=client).guess("4096", "5281")
    assert client.view["duel"]["score"] == [1, 1, 1]
    latest = client.progress(mode="duel")["kind"]["recent"][0]
    assert (latest["mode"], latest["names"]) == ("duel", ["Ada", "<b>" * 8])
    client.act("new")
    assert client.view["duel"]["score"] == [0, 0, 0]


def won_by(seat, client):
    """Plays one game of a match to its end."""
    client = begun(client=client)
    hits = ["4096", "1234"] if seat == 0 else ["1234", "5281"]
    return client.guess(*hits[:: -1 if client.view["duel"]["starter"] else 1])


def score_of(client):
    return client.open("duel-4").view["duel"]["score"]


def test_giving_up_before_any_guess_gives_the_other_a_point():
    client = begun()
    client.act("give_up")
    assert score_of(client) == [0, 1, 0]


def test_a_rematch_with_no_moves_survives_an_older_export_and_travels_in_a_new_one():
    client = won_by(1, None)
    older = client.export()
    client.act("rematch")
    won_by(0, client).act("rematch")
    assert client.import_(older)["waiting"] == 0
    assert score_of(client) == [1, 1, 0]

    elsewhere = Client(handle, seed=1).open("duel-4")
    elsewhere.import_(client.export())
    assert score_of(elsewhere) == [1, 1, 0]


def test_an_imported_game_waits_behind_a_match_whose_score_it_would_lower():
    client, other = won_by(0, None), begun(client=Client(handle, seed=1).open("duel-4"))
    other.now += 10_000
    assert client.import_(other.guess("1234").export())["waiting"] == 1
    assert score_of(client) == [1, 0, 0]
    client.act("rematch")
    assert score_of(client) == [1, 0, 0]
    client.act("new")
    assert client.view["rows"] == other.view["rows"]


@pytest.mark.parametrize("name", ["山田\u3000花子", "علی\u200cرضا", "Jean\u00a0Luc", "👩\u200d🔬"])
def test_a_name_keeps_its_spaces_and_joiners(name):
    client = Client(handle).open("duel-4")
    client.hide("5281", names=[name, ""])
    client.hide("4096")
    record = client.guess("4096", "1234").view["ending"]["record"]
    assert client.call("review", record=record, side="player")["view"]["duel"]["names"] == [
        name,
        "",
    ]
