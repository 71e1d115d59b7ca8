"""What a game asks for now and later, which buttons it shows, and what those would cost."""

import pytest

from bullscows import Rules
from bullscows.game.codes import Invitation, write_code
from bullscows.game.modes import SETUPS
from tests.plain import plain_score
from tests.tour import TODAY

CODE = write_code(Invitation(Rules(4), "4096"))
#: One for each mode. A lesson takes one answer at a time, so nothing is typed ahead in it.
SLOTS = {
    **{mode: f"{mode}-4" for mode in ("solo", "race", "think", "think-race", "puzzle", "duel")},
    "daily": f"daily-4-{TODAY}",
    "daily-puzzle": f"daily-puzzle-4-{TODAY}",
    "challenge": f"challenge-{CODE}",
    "match": f"match-{CODE}",
    "room": "room-tiger_1",
    "practice": "practice-4",
    "path-puzzle": "path-puzzle-4",
    "path-hunt": "path-hunt-24",
    "path-think": "path-think-19",
    "path-race": "path-race-60",
}


def take_turn(client):
    """Do what is due, without ending the game."""
    view = client.view
    if view["due"] == "secret":
        client.hide("5281")
    elif view["due"] == "answer":
        client.gives(*plain_score("5281", view["scoring"]["asked"]))
    else:
        client.guess(next(n for n in ("1023", "1024", "1025", "1026") if n not in view["sent"]))


def test_every_mode_has_its_slot_here():
    assert SLOTS.keys() == SETUPS.keys() - {"lesson"}


@pytest.mark.parametrize("turns_before", [0, 1, 2])
@pytest.mark.parametrize("mode", SLOTS)
def test_the_turns_that_a_view_foretells_are_those_that_come(client, mode, turns_before):
    client.open(SLOTS[mode])
    for _ in range(turns_before):
        take_turn(client)
    for foretold in client.view["later"] or [client.view]:
        take_turn(client)
        view = client.view
        assert (view["phase"], view["due"]) == (foretold["phase"], foretold["due"])
        if mode == "duel":  # Notes and giving up wait until it is known whose turn it is.
            assert {"enter"} <= set(foretold["allowed"]) <= set(view["allowed"])
        else:
            assert view["allowed"] == foretold["allowed"]


@pytest.mark.parametrize("mode", SLOTS)
def test_every_number_on_the_board_counts_as_a_turn(client, mode):
    client.open(SLOTS[mode])
    for _ in range(3):
        before = client.view
        take_turn(client)
        # In a race the computer's guess belongs to the player's turn.
        is_reply = before["due"] == "answer" and before["opponent"] is not None
        assert client.view["turn"] == before["turn"] + (0 if is_reply else 1)


def test_clues_that_leave_no_number_ask_for_it_and_then_to_be_mended(client):
    assert client.open("think-4").gives(0, 0).gives(0, 0).view["due"] == "tell"
    assert client.tell("4096").view["due"] == "mend"


@pytest.mark.parametrize(("topic", "due"), [("add", "choose"), ("win", "guess")])
def test_a_lesson_goes_from_its_example_to_marks_or_a_number(client, topic, due):
    assert client.open(f"lesson-{topic}").view["due"] == "next"
    client.act("next")
    assert client.view["due"] == due


def test_solo_has_no_button_until_the_first_clue_and_none_once_it_is_over(client):
    assert client.open("solo-4").view["buttons"] == []
    assert client.miss().view["buttons"] == ["new", "give_up", "undo", "what_if", "hint"]
    assert (client.solve().view["buttons"], client.view["due"]) == ([], "nothing")


def test_a_puzzle_has_its_buttons_at_once(client):
    assert client.open("puzzle-3").view["buttons"] == ["new", "give_up", "undo", "what_if", "hint"]
    # A new game at this stop would be the same puzzle.
    assert client.open("path-puzzle-2").view["buttons"] == ["give_up", "undo", "what_if", "hint"]


def test_a_race_can_be_begun_again_once_the_secret_is_set(client):
    assert client.open("race-4").view["buttons"] == []
    assert client.hide("5281").view["buttons"] == ["new"]


@pytest.mark.parametrize(
    ("mode", "buttons", "giving_up"),
    [
        ("solo", ["new", "give_up", "undo", "what_if", "hint"], "text"),
        ("race", ["new", "give_up", "undo", "what_if", "hint"], "race"),
        ("daily", ["give_up", "undo", "what_if", "hint"], "daily"),
        ("challenge", ["give_up", "undo", "what_if", "hint"], "match"),
        ("room", ["give_up", "undo", "what_if"], "room"),
        ("duel", ["new", "give_up", "undo"], "duel"),
        ("think", ["new"], "text"),
    ],
)
def test_the_buttons_in_play_and_what_giving_up_loses(client, mode, buttons, giving_up):
    client.open(SLOTS[mode])
    for _ in range(3):
        take_turn(client)
    assert (client.view["buttons"], client.view["giving_up"]) == (buttons, giving_up)


def test_a_late_daily_has_no_day_to_lose(client):
    assert client.open("daily-4-2026-03-01").miss().view["giving_up"] == "text"


def test_a_new_game_asks_first_only_if_something_would_be_lost(client):
    assert client.open("solo-4").view["discarding"] is None
    assert client.mark("7", "out").view["discarding"] == "notes"
    assert client.miss().view["discarding"] == "text"
    assert client.solve().view["discarding"] is None
    assert client.open("race-4").hide("5281").view["discarding"] is None
    assert client.miss().view["discarding"] == "race"


def test_two_players_are_asked_while_they_have_a_secret_or_a_score(client):
    assert client.open("duel-3").view["discarding"] is None
    assert client.hide("528").view["discarding"] == "duel"
    client.hide("409").guess("409", "123").act("rematch")
    assert (client.view["discarding"], client.view["buttons"]) == ("duel", ["new"])


def test_only_the_first_help_costs_a_star_and_only_where_there_are_stars(client):
    assert client.open("solo-4").miss().view["hint_costs_a_star"]
    client.act("hint")
    assert not client.view["hint_costs_a_star"]
    assert not client.open("practice-4").view["hint_costs_a_star"]


@pytest.mark.parametrize(
    ("mode", "choices"),
    [
        ("solo", ["length"]),
        ("race", ["length"]),
        ("think", ["length", "level"]),
        ("puzzle", ["length", "grade"]),
        ("daily", ["length", "past_days"]),
        ("daily-puzzle", ["fixed_grade", "past_days"]),
        ("path-race", ["path"]),
    ],
)
def test_a_mode_shows_only_the_choices_that_apply_to_it(client, mode, choices):
    assert client.open(SLOTS[mode]).view["choices"] == choices
