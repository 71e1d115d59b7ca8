"""The screen stays awake for five minutes after the last input to a game in play."""

import pytest
from playwright.sync_api import expect

from tests.saved import save_of

#: Keeps every request in `locks`. With `slow` set, they are granted only by `grant()`.
STUB = """
window.locks = [];
class Lock extends EventTarget {
  released = false;
  async release() {
    this.released = true;
    this.dispatchEvent(new Event("release"));
  }
}
const granted = new Promise((grant) => { window.grant = grant; });
async function request() {
  const lock = new Lock();
  locks.push(lock);
  if (window.slow) await granted;
  if (!window.refusing && !document.hidden) return lock;
  lock.released = true;
  throw new DOMException("Refused", "NotAllowedError");
}
Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""
#: As a browser does, which takes the locks back from a hidden page.
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  if (hidden) for (const lock of locks) lock.release();
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def board(visit):
    def prepare(page):
        page.clock.install()
        page.add_init_script(STUB)

    return visit(stored=save_of(guesses=["1234"]), before=prepare)


def held(board):
    return board.page.evaluate("locks.filter((lock) => !lock.released).length")


def requests(board):
    return board.page.evaluate("locks.length")


def test_the_lock_is_held_until_five_minutes_after_the_last_input(board):
    assert requests(board) == 0
    board.type("4")
    board.page.clock.fast_forward("04:00")
    board.tap("0")
    board.page.clock.fast_forward("04:45")
    assert (held(board), requests(board)) == (1, 1)
    board.page.clock.fast_forward("00:15")
    assert held(board) == 0
    board.type("9")
    assert held(board) == 1


def test_the_lock_ends_with_the_game_and_comes_back_with_the_next(board):
    board.guess("4096")
    board.shows_outcome("solved")
    board.hit("Shift")
    assert (held(board), requests(board)) == (0, 1)
    board.page.clock.fast_forward("00:02")
    board.click(board.find("[data-next]"))
    expect(board.ending).to_have_count(0)
    assert held(board) == 1


def test_a_page_that_was_hidden_takes_the_lock_again_only_within_the_five_minutes(board):
    board.type("4")
    for away, expected in (("04:00", 1), ("01:00", 0)):
        board.page.evaluate(SET_HIDDEN, True)
        board.page.clock.fast_forward(away)
        board.page.evaluate(SET_HIDDEN, False)
        assert held(board) == expected


def test_a_lock_that_the_browser_took_back_is_asked_for_at_the_next_input(board):
    board.type("4")
    board.page.evaluate("locks[0].release()")
    board.type("0")
    assert (held(board), requests(board)) == (1, 2)


def test_quick_inputs_share_a_lock_which_is_released_even_if_it_comes_late(board):
    board.page.evaluate("window.slow = true")
    board.guess("4096")
    board.shows_outcome("solved")
    board.page.evaluate("grant()")
    assert (held(board), requests(board)) == (0, 1)


def test_a_refusal_is_silent_and_only_an_input_asks_again(board):
    logged = []
    board.page.on("console", lambda message: logged.append(message.type))
    board.page.evaluate("window.refusing = true")
    board.type("4")
    board.shows_entry("4")
    assert (held(board), requests(board)) == (0, 1)
    board.page.evaluate("window.refusing = false")
    board.type("0")
    assert held(board) == 1
    assert "error" not in logged


def test_a_browser_without_the_lock_plays_on(visit):
    without = "delete Navigator.prototype.wakeLock"
    board = visit(stored=save_of(), before=lambda page: page.add_init_script(without))
    board.guess("4096")
    board.shows_outcome("solved")
