"""What the third release left in a browser, and with a host."""

import json

from playwright.sync_api import expect

from tests.browser.test_release_2 import in_that_release_s_host, shows_guesses
from tests.saved import released

STORAGE = released("storage", 3)


def on_that_day(page):
    page.clock.set_fixed_time("2027-01-20T13:00Z")


def as_that_tab(page):
    """It was reloaded into this release, with its moves still waiting."""
    on_that_day(page)
    page.add_init_script(
        f"history.state || history.replaceState({json.dumps(released('tab', 3))}, '')"
    )


def test_waiting_moves_pencil_undo_and_turns_are_as_they_were_left(visit):
    board = visit("?mode=solo&digits=4", STORAGE, before=as_that_tab, timezone_id="UTC")
    shows_guesses(board, ["1234", "5678", "9876"])
    board.shows_entry("90")
    expect(board.find("[data-note=out]")).to_have_text(["5", "7"])
    board.press("undo")
    expect(board.find("[data-note=out]")).to_have_text(["5"])

    board.choose("digits", 5)
    board.shows_entry("13")
    expect(board.find(".notes [data-pencil]")).to_have_text(["6", "7"])
    board.choose("digits", 4)
    board.friends("here")
    expect(board.find(".turn")).to_have_text("Player 2, read your clue and make notes.")
    expect(board.find("[data-note=out]")).to_have_text(["7"])
    board.press("duel.hand_over", "duel.ready")
    expect(board.find("[data-note=out]")).to_have_text(["3"])
    board.menu("path")
    expect(board.find("[data-stop][data-stars='3'] b")).to_have_text(
        ["1", "2", "3", "6", "57", "60"]
    )
    expect(board.find("[data-notice]")).to_have_count(0)


def test_what_a_host_kept_opens_whole_through_that_release_s_script(visit, serve, dist):
    board = in_that_release_s_host(visit, serve, dist, 3, on_that_day)
    shows_guesses(board, ["1234", "5678"])
    board.shows_entry("90")
    expect(board.find(".notes [data-pencil]")).to_have_text(["1"])
    board.press("mode.daily")
    board.shows_outcome("gave-up")
    board.menu("path")
    expect(board.find("[data-stop='2']")).to_have_attribute("data-stars", "3")
