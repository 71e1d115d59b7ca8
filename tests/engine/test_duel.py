"""Two people on one device."""

import json

import pytest

from bullscows.bridge import handle
from tests.tour import Client, Refused


def begun(rules="4", secrets=("5281", "4096"), client=None):
    client = client or Client(handle).open(f"duel-{rules}")
    for secret in secrets:
        client.act("start", number=secret, level="easy", names=[" Ada\u202e ", "<b>" * 20])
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
    assert view["allowed"] == ["guess", "mark", "give_up", "new"]
    client.act("guess", number="1234", count=True)
    assert (client.view["notes"][7], client.view["left"], client.view["assisted"]) == (
        "out",
        None,
        False,
    )
    shown = json.dumps(client.answer | {"save": "", "changes": ""})
    assert not any(secret in shown for secret in ("5281", "4096"))


def test_an_action_delivered_twice_is_not_played_for_the_other_player():
    client = Client(handle).open("duel-4")
    for seat, number in ((0, "5281"), (0, "5281"), (1, "4096"), (1, "4096")):
        client.act("start", number=number, level="easy", seen={"seat": seat})
    for _ in range(2):
        client.act("guess", number="1234", seen={"seat": 0, "round": 0})
    assert (len(client.view["rows"]), client.view["opponent"]["rows"]) == (1, [])
    with pytest.raises(Refused, match="stale"):
        client.act("guess", number="5678", seen={"seat": 0, "round": 0})


def test_secrets_hidden_in_two_tabs_are_never_handed_back():
    one = Client(handle).open("duel-4")
    other = Client(handle, seed=1, entries=one.entries).open("duel-4")
    one.act("start", number="5281", level="easy")
    other.act("start", number="7312", level="easy")
    answer = Client(handle, entries=one.entries | other.entries).open("duel-4").answer
    assert (answer["undone"], answer["view"]["duel"]["turn"]) == ([], 1)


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
    judged = client.call("review_rows", record=record, side="player", start=1)["rows"]
    assert (judged[0]["stakes"], judged[0]["lost"]) == ("must_hit", 1)
    assert client.call("review_summary", record=record, side="computer")["summary"]["takeaway"]

    client.act("rematch")
    begun(client=client).guess("4096", "5281")
    assert client.view["duel"]["score"] == [1, 1, 1]
    (group,) = client.read("statistics")["groups"]
    assert (group["mode"], group["recent"][0]["names"]) == ("duel", ["Ada", "<b>" * 8])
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
    client.act("start", number="5281", level="easy", names=[name, ""])
    client.act("start", number="4096", level="easy")
    record = client.guess("4096", "1234").view["ending"]["record"]
    assert client.call("review_game", record=record)["duel"]["names"] == [name, ""]
