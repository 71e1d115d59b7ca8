"""The grid of places: at hand in every game, and open where a stop needs it."""

import pytest
from playwright.sync_api import expect

from tests.board import hold_python
from tests.browser.screens import CORNERED, SOLO

PHONE = {"width": 375, "height": 667}


def has_grid(board, is_open):
    expect(board.button("places")).to_have_attribute("aria-expanded", str(is_open).lower())
    expect(board.find(".places")).to_be_visible(visible=is_open)


@pytest.mark.parametrize("query", ["", "?mode=race", "?mode=puzzle", "?mode=daily", "?game=colors"])
def test_places_opens_the_grid_and_moves_no_key(visit, query):
    board = visit(query, CORNERED, viewport=PHONE)
    has_grid(board, False)
    before = board.button("places").bounding_box()
    board.press("places")
    has_grid(board, True)
    assert board.button("places").bounding_box() == before


def test_it_stays_as_it_was_left_and_is_no_setting(visit):
    board = visit(stored=SOLO, before=hold_python, wait=False)
    board.press("places")
    has_grid(board, True)
    board.page.release_python()
    has_grid(board.ready().reload(), True)
    board.press("mode.puzzle")
    has_grid(board, True)
    board.press("places")
    has_grid(board.reload(), False)
    board.menu("settings")
    expect(board.dialog).not_to_contain_text("grid")


def test_a_stop_that_needs_it_opens_it_for_itself_alone(visit):
    board = visit("?mode=path&stop=10")
    has_grid(board, True)
    board.press("places")
    has_grid(board.reload(), False)
    board.press("places", "mode.solo")
    has_grid(board, False)


def test_a_digit_that_is_placed_shuts_its_place_and_its_other_places(visit):
    board = visit("?mode=path&stop=10")
    for _ in range(2):
        board.find("[data-cell='1:4']").click()
    expect(board.find("[data-cell^='1:']")).to_have_text(list("····4·····"))
    expect(board.find("[data-cell$=':4']")).to_have_text(list("·4·"))


def test_where_a_hint_leaves_no_room_places_brings_the_grid_back(visit):
    board = visit(stored=SOLO, viewport=PHONE)
    board.press("places", "coach.hint")
    expect(board.find(".places")).to_be_hidden()
    board.press("places")
    has_grid(board, True)
