"""Keys, taps and pastes, as real hands and keyboards produce them."""

import pytest
from playwright.sync_api import expect

from tests.saved import save_of

PRESS = """(init) => document.activeElement.dispatchEvent(
  new KeyboardEvent("keydown", {...init, bubbles: true, cancelable: true}))"""
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


@pytest.fixture
def board(visit):
    return visit(stored=save_of())


def test_enter_after_clicks_sends_one_guess(board):
    board.tap("1234")
    board.hit("Enter")
    expect(board.rows).to_have_count(1)
    board.shows_entry("")
    expect(board.remark).to_be_empty()


def test_enter_and_space_press_only_the_focused_button(board):
    board.type("1234")
    board.note("7").focus()
    board.hit("Enter", "Space")
    expect(board.note("7")).to_have_attribute("data-note", "in")
    board.shows_entry("1234")
    board.hit("Backspace", "5", "Enter")
    expect(board.rows).to_have_attribute("data-guess", "1235")


def test_a_dialog_takes_focus_and_gives_it_back(board):
    board.button("help.title").focus()
    board.hit("Enter", "1")
    assert board.dialog.evaluate("(dialog) => dialog.contains(document.activeElement)")
    board.hit("Escape")
    expect(board.button("help.title")).to_be_focused()
    board.shows_entry("")
    board.guess("1234")
    expect(board.dialog).to_have_count(0)


def test_enter_doubled_or_held_spends_one_turn(board):
    board.type("1234\n\n4096")
    for _ in range(5):
        board.page.keyboard.down("Enter")
    board.shows_outcome("solved")
    board.page.keyboard.down("Enter")
    board.page.keyboard.up("Enter")
    board.hit("Enter")
    board.reload().shows_outcome("solved")
    expect(board.rows).to_have_count(2)


def test_refused_keys_are_grey_and_say_why(board):
    board.guess("1234")
    for typed, key, cause in [
        ("", board.key("0"), "cannot start with 0"),
        ("1", board.key("1"), "1 is already there"),
        ("2", board.button("guess"), "Too short"),
        ("34", board.key("5"), "Too long"),
        ("", board.button("guess"), "already tried 1234"),
    ]:
        board.type(typed)
        expect(key).to_have_attribute("aria-disabled", "true")
        key.click(force=True)
        expect(board.remark).to_contain_text(cause)
    board.press("delete")
    board.shows_entry("123")
    expect(board.rows).to_have_count(1)


def test_any_layout_types_the_digit_once(board):
    for key in [
        {"key": "7", "code": "Numpad7"},
        {"key": "Home", "code": "Numpad7"},
        {"key": "è", "code": "Digit7"},
        {"key": "7", "code": "Digit7", "shiftKey": True},
        {"key": "７", "code": ""},
        {"key": "٧", "code": "Digit7"},
    ]:
        board.page.evaluate(PRESS, key)
        board.shows_entry("7")
        expect(board.remark).to_be_empty()
        board.hit("Backspace")


def test_the_browser_keeps_its_shortcuts(board):
    chords = [
        {"key": "1", "code": "Digit1", f"{held}Key": True} for held in ("ctrl", "meta", "alt")
    ]
    for key in [*chords, {"key": "F5"}, {"key": "Tab"}]:
        assert board.page.evaluate(PRESS, key), f"{key} was cancelled"
    board.shows_entry("")


def test_pasting(board):
    for text in ("1 2 3 4", "12-34", "１２３４"):
        board.hit("Escape")
        board.page.evaluate(PASTE, text)
        board.shows_entry("1234")
    causes = {"1123": "repeat", "0123": "with 0", "abc": "only digits", "9" * 2**20: "Too long"}
    for text, cause in causes.items():
        board.page.evaluate(PASTE, text)
        expect(board.remark).to_contain_text(cause)
        board.shows_entry("1234")


def test_notes_by_keyboard_need_no_shift(board):
    board.type("1n788n2")
    board.shows_entry("12")
    expect(board.note("7")).to_have_attribute("data-note", "out")
    expect(board.note("8")).to_have_attribute("data-note", "in")


def test_fast_taps_on_a_phone(visit):
    phone = {"has_touch": True, "is_mobile": True, "viewport": {"width": 375, "height": 667}}
    board = visit(stored=save_of(), **phone)
    for digit in "4096":
        board.key(digit).tap()
    expect(board.key("1")).to_have_css("touch-action", "manipulation")
    expect(board.find("input, textarea, [contenteditable]")).to_have_count(0)
    assert "scalable" not in board.find("meta[name=viewport]").get_attribute("content")
    box = board.button("guess").bounding_box()
    for _ in range(2):
        board.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    board.shows_outcome("solved")
    expect(board.dialog).to_have_count(0)
    assert board.page.evaluate("[String(getSelection()), visualViewport.scale]") == ["", 1]
