"""When a host hears of a break, and the wrappers for Poki and CrazyGames against stand-ins."""

import json

import pytest
from playwright.sync_api import expect

from bullscows.builder.portals import PORTALS
from tests.delivery.portal import SDK, hears, tag
from tests.saved import save_of

SAVE = save_of(guesses=["1234"])


def called(board, names):
    board.page.wait_for_function("(count) => calls.length >= count", arg=len(names.split()))
    assert board.page.evaluate("calls.splice(0, Infinity, 'init').join(' ')") == names


def test_a_break_follows_an_ending_once_and_never_leads_into_a_game_in_progress(host):
    board = host(tag())
    board.guess("1234")
    board.press("mode.daily")
    board.give_up()
    hears(board, "started", "started", "finished")
    board.press("mode.solo")
    board.guess("5678")
    for _ in range(3):
        board.press("mode.daily")
        board.shows_outcome("gave-up")
        board.press("mode.puzzle")
        expect(board.given.first).to_be_visible()
    board.press("give_up", "give_up.yes")
    assert hears(board, "break", "started", "finished")[0]["cause"] == "navigation"


@pytest.mark.full
@pytest.mark.parametrize("portal", PORTALS)
def test_a_wrapper_reports_play_and_asks_for_ads_as_its_portal_wants(wrapped, portal):
    def begins(number):
        called(board, "init loaded" if portal == "poki" else "init loaded play")
        board.guess(number)  # With no click: the wrapper has passed the focus on.
        called(board, "init play" if portal == "poki" else "init")

    board = wrapped(portal)
    begins("1234")
    board.wait_until_answered()
    board.page.wait_for_function(
        "() => JSON.stringify([localStorage, sessionStorage]).includes('1234')"
    )
    expect(board.reload().rows).to_have_count(1)
    begins("5678")
    board.press("menu.title", "close")
    called(board, "init stop play")
    board.press("give_up", "give_up.yes")
    board.shows_outcome("gave-up")
    board.press("mode.daily")
    board.give_up()
    board.press("end.to_solo")
    expect(board.find(".paused")).to_be_visible()
    board.page.wait_for_function("() => calls.at(-1) === 'ad'")
    assert board.page.evaluate("calls.splice(1).filter((name) => name === 'ad').length") == 1
    board.page.evaluate("endAd()")
    called(board, "init play")
    expect(board.find(".paused")).to_have_count(0)
    board.guess("1234")


@pytest.mark.parametrize("portal", ["poki", pytest.param("crazygames", marks=pytest.mark.full)])
def test_play_is_not_started_and_stopped_on_the_way_to_an_ad(wrapped, portal):
    def ends_the_ad():
        board.page.evaluate("endAd()")
        called(board, "init play")
        expect(board.find(".paused")).to_have_count(0)

    board = wrapped(portal)
    board.guess("1234")
    called(board, "init loaded play")
    board.press("give_up", "give_up.yes")
    board.shows_outcome("gave-up")
    board.press("new_game")
    board.page.wait_for_function("() => calls.includes('ad')")
    called(board, "init stop ad")
    ends_the_ad()
    board.guess("1234")
    board.press("new_game", "discard.yes")
    board.page.wait_for_function("() => calls.includes('ad')")
    called(board, "init stop ad")
    ends_the_ad()


def test_another_difficulty_on_a_final_screen_is_navigation(host):
    board = host(tag('data-src="bullscows.html?mode=puzzle"'))
    board.press("give_up", "give_up.yes", "new_game")
    assert hears(board, "started", "finished", "break")[-1]["cause"] == "next"
    board.press("give_up", "give_up.yes")
    board.shows_outcome("gave-up")
    board.choose("grade", "hard")
    assert hears(board, "started", "finished", "break")[-1]["cause"] == "navigation"


@pytest.mark.full
@pytest.mark.parametrize("portal", PORTALS)
def test_the_game_goes_on_and_is_kept_where_the_sdk_is_blocked(wrapped, portal):
    board = wrapped(portal, sdk="")
    board.give_up()
    board.press("new_game")
    hears(board, "started", "finished", "break")
    expect(board.page.locator("iframe[data-paused]")).to_have_count(0)
    expect(board.find(".paused")).to_have_count(0)
    board.guess("1234")
    board.wait_until_stored("1234", "bullscows")


@pytest.mark.full
def test_loading_is_reported_even_if_poki_s_init_fails(wrapped):
    called(wrapped("poki", f"adsBlocked = true; {SDK}"), "init loaded")


@pytest.mark.full
def test_crazygames_keeps_the_saves_and_takes_over_those_of_the_earlier_wrapper(wrapped):
    earlier = f"""
      const key = `bullscows-host:${{location.host + location.pathname}}bullscows.html|game:solo-4`;
      if (!sessionStorage.bullscows) localStorage[key] = {json.dumps(*SAVE.values())};"""
    board = wrapped("crazygames", SDK + earlier)
    expect(board.rows).to_have_count(1)
    board.guess("5678")
    board.page.wait_for_function("() => sessionStorage.bullscows?.includes('5678')")
    board.page.evaluate("localStorage.clear()")
    expect(board.reload().rows).to_have_count(2)
