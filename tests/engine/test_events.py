"""What a host is told of a finished game."""

import pytest

from bullscows.bridge import handle
from bullscows.core.rules import Rules
from bullscows.game.clock import seconds_played
from bullscows.game.game import replay
from bullscows.game.moves import Guess
from bullscows.game.setups import Solo
from tests.saved import save_of
from tests.tour import TODAY, Client


@pytest.mark.parametrize(
    ("since", "pauses", "moves", "seconds"),
    [
        (10, [], [30, 50], 40),
        (0, [], [30, 50], 20),
        (40, [], [30, 50], 20),
        (10, [-35, 45], [30, 50], 30),
        (10, [-1, 2, -60, 70], [30, 50], 40),
        (10, [-9, 25], [30, 50], 25),
        (10, [-5], [30, 50], 40),
        (10, [-35], [30, 50, 60], 35),
        (10, [], [30, 90_000], 320),
    ],
)
def test_time_played(since, pauses, moves, seconds):
    guesses = [Guess(at * 1000, f"123{i + 4}") for i, at in enumerate(moves)]
    game = replay("testgame1", Rules(4), Solo("9876"), guesses)
    assert seconds_played(game, since * 1000, [at * 1000 for at in pauses]) == seconds


def finished(client):
    client.act("give_up")
    return client.answer["events"][-1]


def test_it_names_the_rules_and_the_day():
    daily = finished(Client(handle).open(f"daily-3-{TODAY}"))
    assert (daily["day"], daily["game"], daily["hints"]) == (TODAY, "digits", 0)
    colors = finished(Client(handle).open("solo-4rs123456"))
    rules = {"digits": 4, "zero_may_lead": False, "symbols": "123456", "repeats": True}
    assert (colors["day"], colors["game"], colors["rules"]) == (None, "colors", rules)


def test_each_hint_counts_once_and_other_help_as_one():
    aided = Client(handle).open("puzzle-4")
    aided.act("check", number="1234")
    assert finished(aided)["hints"] == 1

    client, keys = Client(handle).open("puzzle-4"), set()
    for _ in range(3):
        client.act("hint")
        key = client.answer["reply"]["hint"]["key"]
        keys.add(key)
        client.act("reveal", key=key)
        client.act("reveal", key=key)
    assert finished(client)["hints"] == len(keys) == 3


def test_a_game_from_the_first_release_is_timed_from_when_it_came_on_the_board(client):
    client.entries = save_of(guesses=["1234", "5678"])
    client.open("solo-4").now += 20_000
    client.miss().now += 30_000
    assert client.solve().answer["events"][-1]["seconds"] == 30
