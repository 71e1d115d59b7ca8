"""Writing on the sheet, by finger and by key, and finding the way back."""

from playwright.sync_api import expect

from tests.browser.screens import SOLVED
from tests.saved import played, save_of, settings_of

#: Counts the tones that begin and the vibrations, which the real browser still carries out.
LISTEN = """window.felt = { tones: 0, pulses: 0 };
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { felt.tones++; start.call(this, at); };
const vibrate = navigator.vibrate.bind(navigator);
navigator.vibrate = (pattern) => (felt.pulses++, vibrate(pattern));"""


def test_a_guess_stays_where_it_was_written_and_can_be_copied_and_swapped(visit):
    board = visit(stored=save_of(guesses=["1235"]))
    board.tap("4567")
    written = board.entry.bounding_box()
    board.press("guess")
    landed = board.rows.nth(1).locator(".number").bounding_box()
    assert written["y"] < landed["y"] + landed["height"] / 2 < written["y"] + written["height"]
    assert abs(landed["x"] - written["x"]) < 1

    board.click(board.root.get_by_role("button", name="Use 1 2 3 5 again"))
    for place in (0, 3):
        board.click(board.find(f".entry [data-place='{place}']"))
    board.shows_entry("5231")
    board.hit("Escape", "ArrowUp")
    board.shows_entry("4567")
    board.hit("ArrowUp", "ArrowLeft", "Space", "ArrowLeft", "Space")
    board.shows_entry("1253")


def test_the_keypad_shows_marks_that_undo_takes_back(visit):
    board = visit(stored=save_of(guesses=["1235"]))
    struck = board.find(".keypad [data-mark=out]")
    for take_back in (lambda: board.press("undo"), lambda: board.hit("Control+z")):
        board.click(board.find(".strike"))
        expect(struck).to_have_text(list("1235"))
        expect(board.key("1")).to_be_enabled()
        take_back()
        expect(struck).to_have_count(0)
    expect(board.rows).to_have_count(1)


def test_pins_can_stand_for_a_clue_about_digits(visit):
    board = visit(stored=save_of(guesses=["4960"]))
    board.menu("settings")
    board.unfold_rules()
    board.choose("settings.notation", "pins")
    expect(board.rows.locator(".pins i")).to_have_count(4)
    expect(board.rows.locator(".pins .white")).to_have_count(3)
    expect(board.rows).to_contain_text("4960")


def test_sound_and_vibration_wait_to_be_switched_on_and_a_first_win_is_an_occasion(visit):
    race = save_of(mode="race", own_secret="5281", level="easy", replies=[])
    board = visit(
        "?mode=race",
        race,
        before=lambda page: page.add_init_script(LISTEN),
        reduced_motion="no-preference",
    )
    board.tap("40")
    assert board.page.evaluate("felt") == {"tones": 0, "pulses": 0}
    board.menu("settings")
    board.checkbox("settings.sound").check()
    board.checkbox("settings.vibration").check()
    board.press("close")
    board.type("96\n")
    expect(board.ending).to_contain_text("Your first win over Easy!")
    expect(board.find(".confetti")).not_to_have_css("display", "none")
    board.page.wait_for_function("() => felt.tones >= 2 + 4 + 8 && felt.pulses >= 4")


def test_back_closes_a_dialog_and_then_leaves(visit):
    board = visit(stored=save_of())
    board.press("help.title", "licences")
    for left in (1, 0):
        board.page.go_back()
        expect(board.find("dialog[open]")).to_have_count(left)
    board.press("help.title", "close")
    board.page.evaluate("history.back()")
    expect(board.page).to_have_url("about:blank")


def test_a_practice_game_says_what_it_is_and_is_not_lost(visit):
    board = visit(stored=SOLVED)

    def play_on():
        board.press("review")
        board.click(board.find("[data-left] button").nth(2))
        board.press("review.play_on")

    play_on()
    expect(board.find(".status")).to_have_text(board.t("caption.practice"))
    rows = board.rows.count()
    board.guess("1236")
    board.press("mode.solo")
    play_on()
    expect(board.dialog).to_contain_text(board.t("practice.replaces"))
    board.hit("Escape", "Escape", "Escape")
    board.menu("practice-4")
    expect(board.rows).to_have_count(rows + 1)


def test_without_shortcuts_keys_type_only_from_the_entry_and_the_keypad(visit):
    stored = played("solo-4rs123456", "1123") | settings_of(letterKeys=False)
    board = visit("?game=colors", stored)
    board.type("b")
    board.button("menu.title").focus()
    board.type("rg")
    board.shows_entry("4")
    board.key("red").focus()
    board.type("g")
    board.shows_entry("43")


def test_a_screen_reader_hears_a_hint_without_its_buttons(visit):
    board = visit(stored=save_of(guesses=["1235"]))
    heard = board.find(".coach-words [aria-live]")
    expect(heard).to_be_empty()
    board.press("coach.hint")
    expect(heard).to_contain_text("1235")
    expect(heard.get_by_role("button")).to_have_count(0)
