"""The rivals on the board: picking one, its face and voice, the record, and the rematch."""

import re

import pytest
from playwright.sync_api import expect

from bullscows.strategy.levels import LEVELS
from tests.board import hold_python
from tests.browser.screens import FITTING_WIN, LOST_RACE, SCREENS, racer, twice_beaten
from tests.browser.test_games import race_of
from tests.browser.test_screens import layout_faults
from tests.saved import settings_of

RECORD = "({dataset}) => [dataset.won, dataset.drawn, dataset.lostRaces].map(Number)"


def picked(board):
    return board.find("[aria-pressed=true] [data-rival]")


def record_of(within):
    return within.locator("[data-won]").evaluate(RECORD)


def test_set_up_is_a_sentence_a_face_a_number_and_start(visit):
    board = visit("?mode=race", viewport={"width": 320, "height": 568})
    parts = [board.find(".invitation"), board.find(".faces"), board.entry, board.button("start")]
    for part in parts:
        expect(part).to_be_in_viewport(ratio=1)
    tops = [part.bounding_box()["y"] for part in parts]
    assert tops == sorted(tops)
    assert board.face.evaluate_all("faces => faces.map((f) => f.dataset.rival)") == list(LEVELS)
    expect(picked(board)).to_have_attribute("data-rival", "easy")

    board.type("52")
    board.pick("hard")
    board.reload().shows_entry("52")
    board.type("81\n")
    expect(board.face).to_have_accessible_name("Hard, the bull: ready")
    expect(board.find(".bubble")).to_have_text(board.t("rival.greeting", level="hard"))


def test_someone_who_has_raced_keeps_their_level_even_before_python_is_ready(visit):
    board = visit("?mode=race", racer(), before=hold_python, wait=False)
    expect(board.face).to_have_count(4)
    expect(picked(board)).to_have_count(0)
    board.type("5281\n")
    board.page.release_python()
    board.reload()
    expect(board.face).to_have_attribute("data-rival", "hard")
    board.press("new_game")
    expect(picked(board)).to_have_attribute("data-rival", "hard")


def test_a_race_that_was_begun_without_a_choice_keeps_its_level(visit):
    board = visit("?mode=race", race_of(3))
    board.press("new_game", "discard.yes")
    expect(picked(board)).to_have_attribute("data-rival", "medium")


def test_a_chosen_level_outranks_the_history(visit):
    board = visit("?mode=race", racer() | settings_of(level="medium"))
    expect(board.find("[data-won]")).to_have_count(4)
    expect(picked(board)).to_have_attribute("data-rival", "medium")


def test_the_record_stands_under_each_face_for_the_rules_on_the_board(visit):
    board = SCREENS["race-records"].reach(visit)
    records = [record_of(button) for button in board.find(".faces > div").all()]
    assert records == [[12, 0, 10], [2, 0, 3], [0, 0, 1], [0, 0, 0]]
    expect(board.button("level.medium")).to_have_accessible_description("You won 2, drew 0, lost 3")
    board.choose("digits", 3)
    expect(board.find("[data-won='0'][data-lost-races='0']")).to_have_count(4)


def test_a_sure_rival_shows_it_says_it_and_then_wins(visit):
    board = visit("?mode=race", race_of(2))
    board.guess("9876")
    expect(board.face).to_have_attribute("data-mood", "sure")
    expect(board.find("[data-announcer]")).to_contain_text("Medium says: Moo! Now I know it.")
    expect(board.reload().find(".bubble")).to_have_text("Moo! Now I know it.")
    board.guess("9875")
    expect(board.ending.locator("[data-rival=medium]")).to_have_attribute("data-mood", "won")
    expect(board.ending).to_contain_text(re.compile("were left for you|narrowed it down"))
    assert record_of(board.ending) == [0, 0, 1]


def test_rematch_is_the_main_button_and_keeps_the_rival(visit):
    board = visit("?mode=race", LOST_RACE | settings_of(level="easy"))
    expect(board.ending.locator(".primary")).to_have_text("Rematch")
    board.button("rematch").dblclick()
    expect(picked(board)).to_have_attribute("data-rival", "master")
    board.shows_entry("")
    assert len(board.records()) == 1


def test_a_second_loss_leads_to_the_rival_below(visit):
    board = visit("?mode=race", twice_beaten())
    board.click(board.ending.get_by_role("button", name="Race Medium instead"))
    expect(picked(board)).to_have_attribute("data-rival", "medium")


def test_a_win_in_which_every_guess_fitted_is_said_and_shared(visit):
    board = visit("?mode=race", FITTING_WIN)
    expect(board.face).to_have_attribute("data-mood", "beaten")
    expect(board.ending).to_contain_text("Every guess fitted the clues.")
    board.press("share")
    expect(board.find("textarea")).to_have_value(re.compile("\n🎯 Every guess fitted the clues\n"))


@pytest.mark.parametrize(("name", "level"), [("think", "easy"), ("path-final", "master")])
def test_the_same_rivals_play_elsewhere(visit, name, level):
    expect(SCREENS[name].reach(visit).face).to_have_attribute("data-rival", level)


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_a_face_moves_only_for_those_who_allow_it(visit, motion, moves):
    board = visit("?mode=race", race_of(2), reduced_motion=motion)
    animated = "(part) => getComputedStyle(part).animationName !== 'none'"
    assert board.face.locator("g").evaluate(animated) == moves


@pytest.mark.parametrize(("query", "animals"), [("", 2), ("?game=colors", 0)])
def test_the_help_has_a_bull_and_a_cow_where_a_clue_is_one(visit, query, animals):
    board = visit(query)
    board.press("help.title")
    expect(board.dialog.locator(".drawn-legend p")).to_have_count(2)
    expect(board.dialog.locator(".drawn-legend svg")).to_have_count(animals)


def test_a_key_refused_during_the_last_guess_leaves_no_remark_on_the_result(visit):
    board = visit("?mode=race", race_of(3), reduced_motion="no-preference")
    board.page.clock.install()
    board.page.clock.pause_at(board.page.evaluate("Date.now()") / 1000 + 5)
    board.guess("4096")
    expect(board.remark).to_have_text(board.t("status.last_try"))
    board.type("0")
    board.page.clock.run_for(2000)
    board.shows_outcome("won")
    expect(board.ending).not_to_contain_text(board.t("error.leading_zero"))


def test_a_rival_who_asks_for_clues_says_when_its_guess_is_the_last(visit):
    board = visit("?mode=think-race")
    board.guess(board.saved("think-race-4").setup.secret)
    expect(board.find(".question")).to_contain_text("You found it! My last guess is")


def test_larger_text_on_a_tablet_leaves_the_whole_set_up_in_view(visit):
    stored = racer() | settings_of(largeText=True)
    board = visit("?mode=race", stored, viewport={"width": 820, "height": 1180})
    expect(board.find("[data-won]")).to_have_count(4)
    assert not layout_faults(board.page)
