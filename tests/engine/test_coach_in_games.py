"""The coach through the bridge: blind to the secret, and the same in a game as in its review."""

import pytest

from bullscows import Rules
from bullscows.bridge import handle
from tests.plain import plain_fitting
from tests.saved import save_of
from tests.tour import Client, Refused


def test_two_secrets_with_the_same_clues_get_the_same_hints():
    history = [("1234", (0, 1)), ("5678", (0, 1)), ("9012", (1, 1))]
    replies = []
    for secret in plain_fitting(Rules(4), history)[:2]:
        client = Client(handle, entries=save_of(secret, [guess for guess, _ in history]))
        client.open("solo-4")
        replies.append([*(client.hint() for _ in range(6)), client.act("suggest")])
    assert replies[0] == replies[1]


def test_the_bridge_coaches_and_explains_a_puzzle_with_repeats():
    client = Client(handle)
    client.open("puzzle-4rs123456")
    facts = []
    while (step := client.hint())["kind"] == "fact":
        facts.append(step["fact"])
    assert (step["code"], [item["fact"] for item in client.view["learned"]]) == ("one_left", facts)
    client.act("give_up")
    steps = client.review(client.view["ending"]["record"])["solution"]
    assert [step["fact"] for step in steps] == facts


def test_a_game_s_hints_are_short_and_the_long_proof_comes_when_asked_for():
    client = Client(handle, entries=save_of("7581", ["2168", "6804", "1742"])).open("solo-4")
    while (hint := client.hint())["kind"] == "fact":
        assert len(hint["steps"]) <= 4
    assert (hint["code"], hint["longer"]) == ("try", True)
    assert len(client.act("prove")["hint"]["steps"]) > 4


def test_a_fact_keeps_its_argument_through_later_notes_and_guesses():
    client = Client(handle, entries=save_of(guesses=["1234", "5678"])).open("solo-4")
    first = client.hint()
    client.mark("9", "in").mark("0", "in").guess("9012").hint()
    assert client.open("solo-4").act("explain", key=first["key"])["hint"] == first
    with pytest.raises(Refused, match="stale"):
        client.act("explain", key="i4")


@pytest.mark.parametrize(("level", "cornered"), [("medium", True), ("easy", False)])
def test_advice_knows_when_only_a_hit_can_save_the_race(level, cornered):
    race = {"mode": "race", "own_secret": "5281", "level": level}
    rounds = {"guesses": ["9147", "4716", "1284"], "replies": ["5280", "1285", "5218"]}
    client = Client(handle, entries=save_of(**rounds, **race)).open("race-4")
    reply = client.act("suggest")
    assert reply["must_hit"] == client.act("hint")["must_hit"] == cornered
    assert reply["suggestion"]["fits"] == cornered
