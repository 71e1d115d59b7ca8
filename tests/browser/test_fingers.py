"""Second taps on every screen, and keys that go astray."""

import pytest
from playwright.sync_api import expect

from tests.board import Board
from tests.browser.screens import PUZZLE, SCREENS
from tests.saved import save_of

PHONE = {"has_touch": True, "viewport": {"width": 375, "height": 667}}
# Counts the clicks that get past the page's guard, and keeps them from doing anything.
COUNT_CLICKS = """() => {
  window.clicks = 0;
  addEventListener("click", (event) => {
    clicks++;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, { capture: true });
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...within.querySelectorAll("button, summary")].flatMap((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height / 2];
    const reached = button.contains(document.elementFromPoint(across, down));
    const repeats = Boolean(button.closest("[data-repeats]"));
    return reached ? [[button.outerHTML.slice(0, 80), across, down, repeats]] : [];
  });
}"""


class Finger:
    """Its events carry their own times, so a slow machine cannot stretch a double tap."""

    def __init__(self, page):
        self.browser = page.context.new_cdp_session(page)
        self.clock = page.evaluate("Date.now()") / 1000

    def tap_twice(self, x, y):
        self.clock += 1
        self.tap(x, y, after=(0, 0.3))

    def tap(self, x, y, after):
        for pause in after:
            moment = self.clock = self.clock + pause
            for kind in ("mousePressed", "mouseReleased"):
                event = {
                    "type": kind,
                    "x": x,
                    "y": y,
                    "button": "left",
                    "clickCount": 1,
                    "timestamp": moment,
                }
                self.browser.send("Input.dispatchMouseEvent", event)


def tap_twice(board, target):
    box = target.bounding_box()
    board.hit("Shift")
    Finger(board.page).tap_twice(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.full
@pytest.mark.parametrize("name", SCREENS)
def test_every_button_of_every_screen_takes_one_of_two_taps(visit, name):
    board = SCREENS[name].reach(visit, **PHONE)
    page = board.page
    finger, buttons = Finger(page), page.evaluate(COUNT_CLICKS)
    assert buttons
    for button, x, y, repeats in buttons:
        finger.tap_twice(x, y)
        assert page.evaluate("[clicks, clicks = 0][0]") == 1 + repeats, button


def test_a_second_tap_hits_nothing_that_has_moved_under_the_finger(visit):
    board = visit(stored=save_of(guesses=["9640"], notes="oxxxoxoxxo"), **PHONE)
    tap_twice(board, board.button("help.title"))
    expect(board.dialog).to_have_count(1)
    board.press("close", "coach.hint", "coach.show")
    tap_twice(board, board.button("coach.add"))
    expect(board.find(".places :is([data-mark=out], [data-mark=in])")).to_have_count(4)
    board.type("1235")
    tap_twice(board, board.button("guess"))
    expect(board.rows).to_have_count(2)
    expect(board.remark).to_be_empty()
    tap_twice(board, board.note("7"))
    expect(board.note("7")).to_have_attribute("data-note", "none")
    board.guess("4096")
    tap_twice(board, board.button("new_game"))
    expect(board.rows).to_have_count(0)
    board.shows_entry("")

    board.friends("message")
    board.dialog.get_by_label("Your number").fill("5281")
    tap_twice(board, board.button("match.hide"))
    expect(board.find("[data-dialog=share]")).to_have_count(1)


def test_typing_ahead_never_skips_the_final_screen(visit):
    board = visit(stored=save_of(), **PHONE)
    other = visit(beside=board)
    finger, box = Finger(board.page), board.key("7").bounding_box()
    finger.tap(box["x"] + 20, box["y"] + 20, after=[0])
    other.guess("4096")
    board.shows_outcome("solved")
    box = board.button("new_game").bounding_box()
    finger.tap(box["x"] + 5, box["y"] + 5, after=[0.5] * 4)
    assert board.saved().outcome == "solved"
    finger.tap(box["x"] + 5, box["y"] + 5, after=[0.7])
    expect(board.ending).to_have_count(0)


def test_the_paper_helper_adds_and_removes_one_row_and_can_undo_it(visit):
    board = SCREENS["paper"].reach(visit, **PHONE)
    rows = board.dialog.get_by_role("button", name="Remove row")
    board.dialog.get_by_role("textbox", name="New row").fill("2378")
    tap_twice(board, board.button("paper.add"))
    expect(rows).to_have_count(4)
    tap_twice(board, rows.first)
    expect(rows).to_have_count(3)
    board.dialog.get_by_role("button", name="Put 1234 back").click()
    expect(board.dialog.get_by_role("textbox", name="Row 1", exact=True)).to_have_value("1234")


def test_new_game_asks_before_it_discards_a_puzzle_s_notes(visit):
    board = visit("?mode=puzzle", save_of(**PUZZLE, notes=".x........"))
    board.press("new_game")
    expect(board.dialog).to_contain_text(board.t("discard.notes"))


def test_keys_go_where_they_were_meant_to(visit):
    race = {"mode": "race", "own_secret": "5281", "level": "medium", "replies": ["1234"]}
    board = visit("?mode=race", save_of(guesses=["1235"], **race))
    levels = board.root.get_by_role("combobox", name="Computer level")
    levels.focus()
    board.hit("h")
    expect(levels).to_have_value("hard")
    assert not board.saved("race-4").result.assisted

    for close in (lambda: board.press("close"), lambda: board.hit("Escape")):
        sent = board.rows.count()
        board.type(f"678{sent}")
        board.press("help.title")
        close()
        board.hit("Enter")
        expect(board.rows).to_have_count(sent + 1)

    board.hit("n")
    board.key("7").click()
    expect(board.note("7")).to_have_attribute("data-note", "out")
    board.shows_entry("")
    other = visit(beside=board)
    other.press("new_game", "discard.yes")
    expect(board.button("start")).to_be_visible()
    board.type("5")
    board.shows_entry("5")


def test_six_quick_taps_on_undo_take_back_six_marks(visit):
    board = visit(stored=save_of(guesses=["1235"]), **PHONE)
    for digit in "1235678":
        board.note(digit).click()
    box = board.button("undo").bounding_box()
    board.hit("Shift")
    Finger(board.page).tap(box["x"] + 10, box["y"] + 10, after=[0.25] * 6)
    expect(board.find("[data-note=out]")).to_have_text(["1"])


def test_after_a_choice_with_the_mouse_a_letter_is_the_game_s(visit):
    def with_the_mouse(name, value):
        choices = board.root.get_by_role("combobox", name=board.t(name, game="colors"))
        board.click(choices)
        board.hit("Escape")  # No test can reach into the browser's own list.
        if value:
            choices.select_option(value)
        return choices

    race = {"mode": "race", "own_secret": "5281", "level": "medium", "replies": ["1234"]}
    board = visit("?mode=race", save_of(guesses=["1235"], **race))
    for value in (None, "easy"):
        levels = with_the_mouse("level", value)
        board.hit("h")
        expect(board.find("[data-hint]")).to_be_visible()
        expect(levels).to_have_value(value or "medium")
        board.hit("Escape")

    board = visit("?mode=solo&game=colors", beside=board)
    with_the_mouse("digits", "5")
    board.hit("r")
    board.shows_entry("1")


def test_no_key_scrolls_the_host(visit, serve, site_url):
    page = f'<iframe src="{site_url}" width=640 height=360></iframe><p style="height:3000px">'
    host = visit(url=serve({"index.html": page.encode()}).url, wait=False).page
    board = Board(host, host.frame_locator("iframe")).ready()
    host.frames[1].evaluate("""() => {
      window.passed = [];
      addEventListener("keydown", (event) => event.defaultPrevented || passed.push(event.key));
    }""")
    for place in (board.entry, board.find(".page"), board.button("help.title")):
        place.click()
        board.hit("ArrowDown", "ArrowRight", "PageDown", "End", "Space")
    assert (host.frames[1].evaluate("passed"), host.evaluate("scrollY")) == ([], 0)
    assert board.find(".dialog-body").evaluate("(body) => body.scrollTop") > 0


def test_a_remark_follows_the_language(visit):
    board = visit()
    board.type("0")
    board.menu("settings")
    board.choose("settings.language", "tr")
    board.language = "tr"
    expect(board.remark).to_have_text(board.t("error.leading_zero"))
