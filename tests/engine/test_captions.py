"""What an empty sheet says, and what stands above the keys."""

import pytest

from bullscows import Rules
from bullscows.bridge import handle
from bullscows.game.codes import Invitation, write_code
from tests.saved import played
from tests.tour import TODAY, Client

#: Against 4096, each has some digits but not all.
MISSES = ["1234", "5678", "1290", "3456", "7890", "2345", "6789", "1470", "2580"]


def solo_after(*guesses):
    """The secret is 4096."""
    return Client(handle, entries=played("solo-4", "4096", *guesses)).open("solo-4")


def caption(client, *audiences):
    """The one that the board shows to a player in these audiences."""
    captions = client.view["captions"]
    return next((c["code"] for c in captions if c["audience"] in (None, *audiences)), None)


@pytest.mark.parametrize(
    ("slot", "invitation"),
    [
        ("solo-4", "picked"),
        (f"daily-4-{TODAY}", "picked"),
        ("path-hunt-8", "picked"),
        (f"challenge-{write_code(Invitation(Rules(4), '4096'))}", "from_friend"),
        ("room-tiger_1", "room"),
        ("think-4", "think"),
        ("think-race-4", "think_race"),
    ],
)
def test_an_empty_sheet_has_an_invitation_and_no_caption(client, slot, invitation):
    view = client.open(slot).view
    assert (view["invitation"], view["captions"]) == (invitation, [])


@pytest.mark.parametrize(
    ("slot", "invitation"),
    [("race-4", "race"), ("path-race-57", "race"), ("path-race-60", "final")],
)
def test_before_a_race_the_rival_promises_not_to_look(client, slot, invitation):
    view = client.open(slot).view
    assert view["invitation"] == invitation
    assert view["captions"] == [{"code": "fair", "audience": None}]


def test_a_race_invites_a_secret_and_then_a_guess(client):
    assert client.open("race-4").hide("5281").view["invitation"] == "picked"
    assert client.miss().view["invitation"] is None


@pytest.mark.parametrize(
    ("slot", "code"), [("duel-4", "turn"), ("path-puzzle-10", "places"), ("puzzle-3", "puzzle")]
)
def test_these_have_a_caption_from_the_start(client, slot, code):
    assert (client.open(slot).view["invitation"], caption(client)) == (None, code)


def test_a_finished_game_has_neither(client):
    client.open(f"daily-4-{TODAY}").act("give_up")
    assert (client.view["invitation"], client.view["captions"]) == (None, [])


@pytest.mark.parametrize(
    ("guesses", "tip"),
    [
        (["1235"], "clue"),
        (["4567"], "partial_clue"),
        (["9640"], "clue"),
        (MISSES[:3], "notes"),
        ([*MISSES[:2], "1235"], "clue"),
        ([*MISSES[:2], "9640"], "ring"),
        (MISSES[:4], "copy"),
        (MISSES[:6], "partial_clue"),
    ],
)
def test_a_newcomer_gets_a_tip_where_others_see_the_legend(guesses, tip):
    client = solo_after(*guesses)
    assert (caption(client, "newcomer"), caption(client)) == (tip, "legend")


def test_whoever_keeps_notes_is_not_told_of_them():
    assert caption(solo_after(*MISSES[:3]).mark("7", "out"), "newcomer") == "partial_clue"


def test_everyone_is_told_of_the_last_guess_above_the_line():
    client = solo_after(*MISSES[:5])
    assert caption(client, "newcomer") == caption(client) == "last_above_line"
    # After a hint, three stars are out of reach anyway.
    client.act("hint")
    assert caption(client) == "legend"


def test_a_long_solo_game_recommends_the_path_to_whoever_has_not_tried_it():
    assert caption(solo_after(*MISSES[:8]), "off_path") == "legend"
    client = solo_after(*MISSES)
    assert (caption(client, "newcomer", "off_path"), caption(client)) == ("try_path", "legend")


def test_color_code_does_not_recommend_the_path():
    guesses = [f"{n}{n}{m}{m}" for n in "123" for m in "456"]
    client = Client(handle, entries=played("solo-4rs123456", "6543", *guesses))
    assert caption(client.open("solo-4rs123456"), "off_path") == "legend"


def test_a_puzzle_is_explained_to_a_newcomer_and_a_wrong_answer_to_everyone(client):
    assert caption(client.open("puzzle-3"), "newcomer") == "puzzle_explained"
    assert caption(client.miss(), "newcomer") == caption(client) == "attempt"


def test_practice_says_what_it_is_until_the_first_move():
    client = solo_after("1235").solve()
    client.read("play_on", record=client.view["ending"]["record"], side="player", start=1)
    assert caption(client.open("practice-4")) == "practice"
    assert caption(client.miss()) == "legend"


def test_the_computer_asks_for_a_clue_and_then_for_the_number_if_none_is_left(client):
    assert caption(client.open("think-4").gives(0, 0)) == "ask_clue"
    assert caption(client.gives(0, 0)) == "stuck"
    assert caption(client.tell("4096")) == "found_out"
