"""A request that the engine fails at is told of, and asked again."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import SCREENS, SOLVED

# Spoils so many requests for an operation, on their way to the worker.
SPOIL = """{
  window.spoiled = {};
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    const op = message.request && JSON.parse(message.request).op;
    if (!(spoiled[op] > 0)) return post.call(this, message, ...rest);
    spoiled[op]--;
    // JavaScript's null is no text, and the bridge answers that as it would any bug.
    post.call(this, { ...message, request: null }, ...rest);
  };
}"""
#: By screen, an operation that it cannot be drawn without.
PAGES = {
    "friends": "list_friends",
    "comparison": "show_match",
    "room": "show_room",
    "calendar": "calendar",
    "progress": "progress",
    "path": "appraise",
    "review": "review",
    "position": "review_position",
    "paper": "advise_paper",
    "print": "worksheet",
}


def spoiling(op, times):
    return lambda page: page.add_init_script(f"{SPOIL}; spoiled.{op} = {times};")


def test_the_average_comes_even_if_the_history_cannot_be_read_at_first(visit):
    board = visit(stored=SOLVED, before=spoiling("appraise", 1))
    expect(board.find(".ending [data-average]")).to_have_attribute("data-average", "6.00")
    assert board.page.evaluate("spoiled.appraise") == 0
    expect(board.find("[data-notice]")).to_have_count(0)


@pytest.mark.parametrize(
    "name",
    [name if name == "friends" else pytest.param(name, marks=pytest.mark.full) for name in PAGES],
)
def test_a_page_whose_request_fails_says_so_and_has_retry(visit, name):
    screen, op = SCREENS[name], PAGES[name]
    board = screen._replace(shows="[data-notice=failed]").reach(visit, before=spoiling(op, 999))
    expect(board.find("[data-notice=failed]")).to_contain_text([board.t("error.internal")])
    board.page.evaluate("spoiled = {}")
    board.press("engine.retry")
    expect(board.find(screen.shows).first).to_be_attached()
    expect(board.find("[data-notice=failed]")).to_have_count(0)


def test_a_letter_that_cannot_be_written_says_so_and_has_retry(visit):
    board = visit(before=spoiling("write_letter", 1))
    board.friends("message")
    board.dialog.get_by_label("Your number").fill("5281")
    board.hit("Enter")
    board.press("engine.retry")
    expect(board.find("[data-dialog=share]")).to_be_visible()


def test_a_link_that_cannot_be_opened_says_so_and_has_retry(visit):
    board = visit("?room=tiger42", before=spoiling("open_game", 999))
    expect(board.find("[data-notice=failed]")).to_be_visible()
    board.page.evaluate("spoiled = {}")
    board.press("engine.retry")
    expect(board.find(".choices")).to_contain_text("Room tiger42")
