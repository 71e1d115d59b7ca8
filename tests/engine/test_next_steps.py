"""Where a final screen leads: to the game's own next step, or to one suggestion."""

import pytest

from bullscows.game.offers import EVERYTHING
from tests.friend import Friend
from tests.tour import TODAY


def suggestion(client, offered=EVERYTHING, lessons=()):
    record = client.view["ending"]["record"]
    career = client.read("appraise", record=record, lessons=list(lessons), offered=offered)
    return career["appraisal"]["suggestion"]


def after_five_wins(client, slot="solo-4", **options):
    """The kind of each game's suggestion."""
    kinds = []
    for _ in range(5):
        step = suggestion(client.open(slot, wishes=["fresh"]).solve(), **options)
        kinds.append(step and step["kind"])
    return kinds


def test_the_other_ways_to_play_take_turns_beginning_with_the_race(client):
    assert after_five_wins(client) == ["race", "daily", "puzzle", "try_path", "race"]


@pytest.mark.parametrize(
    ("modes", "kinds"),
    [
        (["solo", "race", "puzzle"], {"race", "puzzle"}),
        (["solo", "daily"], {"daily"}),
        (["solo"], {None}),
    ],
)
def test_only_what_the_host_offers_is_suggested(client, modes, kinds):
    assert set(after_five_wins(client, offered=EVERYTHING | {"modes": modes})) == kinds


def test_color_code_leads_to_nothing_that_needs_digits(client):
    assert set(after_five_wins(client, "solo-4rs123456")) == {"race", "puzzle"}


def test_a_daily_that_is_done_is_not_suggested(client):
    client.open(f"daily-4-{TODAY}").solve()
    assert "daily" not in after_five_wins(client)


def test_a_player_with_stars_is_asked_to_go_on_along_the_path(client):
    client.open("solo-4").solve()
    offered = EVERYTHING | {"modes": ["solo", "path-race"]}
    assert suggestion(client, offered) == {"kind": "try_path", "stop": 1}
    assert suggestion(client, offered, lessons=["clue"]) == {"kind": "go_on_path", "stop": 2}


def test_today_s_number_leads_to_today_s_puzzle_until_that_is_done(client):
    assert suggestion(client.open(f"daily-4-{TODAY}").solve()) == {"kind": "daily-puzzle"}
    client.open(f"daily-puzzle-4-{TODAY}").solve()
    assert suggestion(client.open(f"daily-4-{TODAY}")) == {"kind": "race"}


@pytest.mark.parametrize(("level", "third"), [("easy", "medium"), ("master", None)])
def test_three_wins_suggest_the_next_level_once(client, level, third):
    levels = []
    for _ in range(4):
        client.open("race-5", wishes=["fresh"]).hide("52817", level=level).solve()
        levels.append(suggestion(client).get("level"))
    assert levels == [None, None, third, None]


@pytest.mark.parametrize(("grade", "harder"), [("easy", "medium"), ("hard", None)])
def test_a_solved_puzzle_suggests_a_harder_one(client, grade, harder):
    assert suggestion(client.open("puzzle-3", grade).solve()).get("grade") == harder


def test_a_puzzle_solved_with_help_does_not(client):
    client.open("puzzle-3", "easy").hint()
    assert suggestion(client.solve()) == {"kind": "race"}


def test_the_next_stop_is_the_step_after_a_success_and_only_suggested_after_a_miss(client):
    next_stop = {"kind": "next_stop", "stop": 3}
    client.open("path-puzzle-2").solve()
    assert (client.view["ending"]["step"], suggestion(client)) == (next_stop, None)
    client.act("new")
    client.act("give_up")
    assert (client.view["ending"]["step"], suggestion(client)) == (None, next_stop)


def test_nothing_comes_after_the_last_stop(client):
    client.open("path-race-60").hide("5281").solve()
    assert (client.view["ending"]["step"], suggestion(client)) == (None, None)


def test_a_room_leads_through_its_secrets_to_its_card(client):
    steps = [client.open(f"room-tiger_{n}").solve().view["ending"]["step"] for n in range(1, 6)]
    assert [step["kind"] for step in steps] == ["next_secret"] * 4 + ["room_card"]
    assert suggestion(client) is None


def test_a_round_of_a_match_leads_to_its_letter():
    ada, can = Friend(1), Friend(2)
    can.reads(ada.deals_even().finds_in(2).writes()).finds_in(3)
    assert (ada.view["ending"]["step"], suggestion(ada)) == ({"kind": "send"}, None)
    assert (can.view["ending"]["step"], suggestion(can)) == ({"kind": "send_back"}, None)


def test_two_players_are_sent_nowhere_else(client):
    client.open("duel-3").hide("528").hide("409").guess("409", "123")
    assert (client.view["ending"]["step"], suggestion(client)) == (None, None)
