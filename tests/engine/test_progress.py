"""Firsts, the trend in guesses lost, and the idea that games miss most."""

import pytest

from bullscows.bridge import handle
from bullscows.saves.firsts import FIRSTS
from tests.saved import played
from tests.tour import Client


def finding(client, colors=False):
    records = client.read("recent_games", colors=colors)["records"]
    return client.call("sum_up", studies=[client.call("study_game", record=r) for r in records])


def with_games(*games):
    """Each is a secret's misses; the secret is 4096."""
    client = Client(handle)
    for number, misses in enumerate(games):
        save = played("solo-4", "4096", *misses)["game:solo-4"]
        own = Client(handle, entries={"game:solo-4": save.replace("tests", f"game{number}")})
        own.now -= 10**6 - number * 1000
        (client.entries[f"history:games@{number}"],) = own.open("solo-4").solve().records
    return client


def test_a_first_is_marked_once_and_help_keeps_a_puzzle_from_being_one(client):
    def marked():
        return client.career()["appraisal"]["firsts"]

    told = []
    for level in ("easy", "easy", "master"):
        client.open("race-3").act("start", number="528", level=level)
        client.solve()
        told.append(marked())
        client.act("new")
    assert told == [["easy"], [], ["master"]]
    client.open("puzzle-4", grade="hard").hint()
    client.solve()
    assert marked() == ["puzzle"]
    client.open("puzzle-3", grade="hard").solve()
    assert marked() == ["hard_puzzle"]
    client.open("solo-5").solve(misses=5)
    assert marked() == ["five"]
    assert client.career()["firsts"] == ["puzzle", "five", "easy", "hard_puzzle", "master"]
    assert len(FIRSTS) == 12


#: After 1235 gets 0, a 1 is tried again. And 1234 and 5678 leave 9 and 0, which are never tried.
IGNORES_A_ZERO = ("1235", "4678", "1234", "1237")
IGNORES_A_SUM = ("1234", "5678", "2165")
CLEAN = ()


@pytest.mark.parametrize(
    ("games", "code"),
    [
        ([IGNORES_A_ZERO] * 2 + [CLEAN] * 2, "better"),
        ([CLEAN] * 2 + [IGNORES_A_ZERO] * 2, "worse"),
        ([IGNORES_A_ZERO] * 4, "steady"),
        ([IGNORES_A_ZERO] * 3, None),
    ],
)
def test_the_trend_sets_the_newer_half_against_the_older(games, code):
    trend = finding(with_games(*games))["trend"]
    assert (trend and trend["code"]) == code


def test_the_idea_missed_in_most_games_comes_with_the_latest_position_to_play_on_from():
    client = with_games(IGNORES_A_SUM, IGNORES_A_SUM, IGNORES_A_ZERO, CLEAN)
    weakest = finding(client)["weakest"]
    assert (weakest["topic"], weakest["record"][:5], weakest["start"]) == ("add", "game1", 2)
    client.read("play_on", record=weakest["record"], side="player", start=weakest["start"])
    assert [row["guess"] for row in client.open("practice-4").view["rows"]] == ["1234", "5678"]
    assert finding(with_games(IGNORES_A_ZERO))["weakest"]["topic"] == "clue"
    assert finding(with_games(CLEAN))["weakest"] is None


def test_a_wrong_answer_to_a_puzzle_misses_an_idea_but_has_no_position(client):
    client.open("path-puzzle-2").guess("680").solve()
    weakest = finding(client)["weakest"]
    assert (weakest["topic"], weakest["start"]) == ("clue", None)
    assert finding(client, colors=True) == {"trend": None, "weakest": None}


def test_giving_up_early_is_no_improvement():
    client = with_games(IGNORES_A_ZERO, IGNORES_A_ZERO)
    for _ in range(2):
        client.open("solo-4").miss().act("new")
    assert finding(client)["trend"] is None
