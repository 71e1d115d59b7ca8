"""What a final screen says and offers, as far as the game itself tells."""

import json

import pytest

from bullscows import Rules, next_guess
from bullscows.game.codes import Invitation, Result, write_code
from tests.tour import TODAY


def ending(client):
    return client.view["ending"]


def stars_and_sentences(client):
    return ending(client)["stars"], ending(client)["sentences"]


def friend_s_secret(rival=None):
    return f"challenge-{write_code(Invitation(Rules(4), '4096', rival=rival))}"


@pytest.mark.parametrize(
    ("rules", "line"), [("3", 5), ("4", 6), ("5", 6), ("4rs123456", 5), ("5zr", 7)]
)
def test_solo_has_a_line_at_master_s_mean_rounded_up(client, rules, line):
    assert client.open(f"solo-{rules}").view["star_line"] == line


@pytest.mark.parametrize("slot", ["race-4", "think-4", "puzzle-3", "duel-4", "practice-4"])
def test_there_is_no_line_where_stars_do_not_go_by_guesses(client, slot):
    assert client.open(slot).view["star_line"] is None


@pytest.mark.parametrize(
    ("guesses", "stars", "sentence"),
    [
        (1, 3, "above_line"),
        (6, 3, "above_line"),
        (7, 2, "below_line"),
        (8, 2, "below_line"),
        (9, 1, "below_line"),
        (30, 1, "below_line"),
    ],
)
def test_every_two_guesses_below_the_line_cost_a_star_but_one_stays(
    client, guesses, stars, sentence
):
    client.open("solo-4").solve(misses=guesses - 1)
    assert stars_and_sentences(client) == (stars, [sentence])


@pytest.mark.parametrize(
    ("guesses", "stars", "sentences"),
    [
        (3, 2, ["above_line", "help_cost_a_star"]),
        (7, 1, ["below_line", "help_cost_a_star"]),
        (9, 1, ["below_line", "with_help"]),
    ],
)
def test_help_costs_a_star(client, guesses, stars, sentences):
    client.open("solo-4").miss().act("hint")
    assert stars_and_sentences(client.solve(misses=guesses - 2)) == (stars, sentences)


def test_a_hint_before_the_first_guess_is_no_help(client):
    assert client.open("solo-4").act("hint")["hint"]["kind"] == "nudge"
    assert client.view["untouched"]


def test_an_aid_costs_a_star_only_if_it_has_shown_something(client):
    client.open("puzzle-4", count=True).act("check", number=client.secret, count=True)
    assert stars_and_sentences(client.solve()) == (3, ["tries"])
    client.act("new")
    assert client.act("check", number=client.view["rows"][0]["guess"])["misfit"]
    assert stars_and_sentences(client.solve()) == (2, ["tries", "help_cost_a_star"])


def test_giving_up_earns_no_star_and_no_cheer(client):
    client.open("solo-4").miss().act("give_up")
    assert (*stars_and_sentences(client), ending(client)["is_success"]) == (None, [], False)


@pytest.mark.parametrize(
    ("player_hits", "computer_hits", "stars", "sentences"),
    [
        (True, False, 3, []),
        (True, True, None, []),
        (False, True, None, ["far"]),
    ],
)
def test_only_a_race_that_is_won_has_stars(client, player_hits, computer_hits, stars, sentences):
    seed = json.loads(client.open("race-4").save)["setup"]["seed"]
    client.hide(next_guess(Rules(4), "medium", [], seed) if computer_hits else "5281")
    client.solve() if player_hits else client.miss()
    assert stars_and_sentences(client) == (stars, sentences)


def test_a_race_given_up_and_a_race_of_the_final_say_so(client):
    client.open("race-4").hide("5281").miss().act("give_up")
    assert ending(client)["sentences"] == ["race_given_up"]
    client.open("path-race-60").hide("5281").solve()
    assert (ending(client)["sentences"], ending(client)["buttons"][0]) == (["final"], "next_race")


def test_a_late_daily_says_so(client):
    assert ending(client.open("daily-4-2026-03-01").solve())["sentences"] == ["above_line", "late"]


def test_a_friend_s_result_is_set_against_the_player_s(client):
    client.open(friend_s_secret(rival=Result(guesses=5, assisted=False))).solve(misses=2)
    assert (ending(client)["sentences"], ending(client)["versus"]) == (["versus"], "ahead")


@pytest.mark.parametrize(
    ("slot", "buttons", "sharing"),
    [
        ("solo-4", ["new", "review", "share"], "code"),
        ("puzzle-3", ["new", "review", "share"], "code"),
        (f"daily-4-{TODAY}", ["home", "review", "share"], "stars"),
        ("path-hunt-8", ["again", "review", "share"], "stars"),
        (friend_s_secret(), ["home", "review", "share"], "letter"),
        ("room-tiger_1", ["home", "review"], "code"),
        ("practice-4", ["home"], "code"),
    ],
)
def test_the_buttons_after_a_success(client, slot, buttons, sharing):
    client.open(slot).solve()
    assert (ending(client)["buttons"], ending(client)["sharing"]) == (buttons, sharing)


def test_without_a_guess_only_a_puzzle_has_anything_to_review(client):
    client.open(f"daily-4-{TODAY}").act("give_up")
    assert "review" not in ending(client)["buttons"]
    client.open("puzzle-3").act("give_up")
    assert "review" in ending(client)["buttons"]


def test_a_clue_that_ended_the_game_can_be_undone_and_is_nothing_to_share(client):
    client.open("think-4").gives(4, 0)
    assert (ending(client)["buttons"], ending(client)["stars"]) == (["new", "review", "undo"], None)


def test_two_players_are_cheered_whoever_wins_and_are_offered_a_rematch(client):
    client.open("duel-3").hide("528").hide("409").guess("123", "528")
    assert (ending(client)["outcome"], ending(client)["is_success"]) == ("lost", True)
    assert stars_and_sentences(client) == (None, ["rematch"])
    assert ending(client)["buttons"] == ["rematch", "review", "new"]


def test_a_duel_in_which_player_1_never_guessed_offers_no_review(client):
    """It would open on an empty side."""
    client.open("duel-3").hide("528").hide("409").guess("409", "123").act("rematch")
    client.hide("528").hide("409").guess("123").act("give_up")
    assert ending(client)["buttons"] == ["rematch", "new"]
