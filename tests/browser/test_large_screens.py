"""The board uses the room that it is given, and keeps its colours."""

import re

import pytest
from playwright.sync_api import expect

from bullscows.builder import Options, build_site
from tests.browser.screens import CORNERED, SCREENS, SOLO, SOLVED, regular
from tests.browser.test_screens import layout_faults, resize
from tests.saved import settings_of

SIZE = "(element) => parseFloat(getComputedStyle(element).fontSize)"
DIGIT = "li.row .number > *"


def is_beside(left, right):
    a, b = left.bounding_box(), right.bounding_box()
    return a["x"] + a["width"] <= b["x"] and b["y"] < a["y"] + a["height"]


def test_a_class_can_read_it_and_what_explains_the_rows_stands_beside_them(visit):
    stored = SOLO | settings_of(placeNotes=True)
    board = visit(stored=stored, viewport={"width": 1920, "height": 1080})
    sheet = board.find(".sheet")
    assert board.find(".board").bounding_box()["width"] > 0.9 * 1920
    board.press("coach.hint")
    assert is_beside(sheet, board.find("[data-hint]"))
    assert is_beside(sheet, board.find(".places"))
    assert board.find(DIGIT).first.evaluate(SIZE) >= 40
    board.guess("4096")
    board.press("review")
    assert is_beside(sheet, board.dialog)


def test_a_race_on_a_tablet_is_large_and_each_digit_has_a_square(visit):
    board = SCREENS["race"].reach(visit, viewport={"width": 820, "height": 1180})
    assert board.find(DIGIT).first.evaluate(SIZE) >= 28
    boxes = [
        digit.bounding_box()
        for row in (board.rows.last, board.replies.last)
        for digit in row.locator(".number > *").all()
    ]
    squares = [(box["x"] - boxes[0]["x"]) / boxes[0]["width"] for box in boxes]
    assert squares == pytest.approx([round(square) for square in squares], abs=0.05)


def test_larger_text_is_larger_and_a_guess_needs_no_scrolling(visit):
    board = visit(stored=SOLO, viewport={"width": 375, "height": 667})
    before = board.key("1").evaluate(SIZE)
    board.menu("settings")
    board.checkbox("settings.largeText").check()
    board.press("close")
    assert board.key("1").evaluate(SIZE) > 1.1 * before
    assert not layout_faults(board.page)

    browser = board.page.context.new_cdp_session(board.page)
    board.menu("settings")
    board.checkbox("settings.largeText").uncheck()
    board.press("close")
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    resize(board.page, 667, 375)
    for part in (board.entry, board.find(".keypad")):
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.full
def test_a_russian_ending_with_three_other_games_fits_a_low_screen(visit, serve):
    names = ("Сокобан", "Морской бой", "Японские кроссворды")
    options = Options(other_games=tuple((name, "https://games.example/") for name in names))
    url = serve(build_site(options)).url
    board = visit("?lang=ru", regular(), url=url, viewport={"width": 640, "height": 360})
    board.guess("4096")
    expect(board.find("[data-next]")).to_be_visible()
    expect(board.ending.get_by_role("link")).to_have_count(3)
    assert not layout_faults(board.page)
    # The wordiest: the line, help, and the time to the next one.
    board.press("mode.daily")
    board.guess("1234")
    board.type("h")
    board.solve()
    expect(board.find("[data-next]")).to_be_visible()
    assert not layout_faults(board.page)


def test_a_browser_that_darkens_pages_leaves_the_light_theme_alone(visit):
    board = visit(stored=SOLVED | settings_of(theme="light", notation="pins"), color_scheme="dark")
    expect(board.find("[data-next]")).to_be_visible()
    box = board.find(".pins .white").first.bounding_box()
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    pixel = middle | {"width": 1, "height": 1}
    before = board.page.screenshot(clip=pixel)
    browser = board.page.context.new_cdp_session(board.page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert board.page.screenshot(clip=pixel) == before

    # It is our opting out that keeps the pin white.
    board.find("html").evaluate("(html) => html.style.colorScheme = 'light'")
    assert board.page.screenshot(clip=pixel) != before


@pytest.mark.parametrize(("width", "height"), [(1440, 900), (820, 1180)])
def test_on_a_large_screen_the_sheet_stays_still(visit, width, height):
    board = visit("?mode=race", CORNERED, viewport={"width": width, "height": height})
    sheet, digit = board.find(".sheet"), board.find(DIGIT).first
    before = sheet.bounding_box(), digit.bounding_box()
    board.press("coach.hint", "coach.suggest")
    expect(board.find("[data-suggested]")).to_be_in_viewport(ratio=1)
    expect(board.face).to_be_in_viewport(ratio=1)
    assert (sheet.bounding_box(), digit.bounding_box()) == before
    board.guess("4096")
    board.press("review")
    assert (sheet.bounding_box(), digit.bounding_box()) == before


def test_where_there_is_height_a_proof_s_steps_stack_and_its_button_stays_still(visit):
    board = SCREENS["lesson-example"].reach(visit, viewport={"width": 1440, "height": 900})
    place = board.button("coach.on").bounding_box()
    board.press(*["coach.on"] * 4)
    steps = board.find(".earlier li")
    expect(steps).to_have_count(5)
    for part in (steps.first, steps.last, board.find("[data-step='5']")):
        expect(part).to_be_in_viewport(ratio=1)
    assert board.button("coach.on").bounding_box() == place


def test_a_projector_shows_how_to_join_as_large_as_the_word(visit, serve):
    url = serve(build_site(Options(public_url="https://games.example/bulls/"))).url
    board = visit(url=url, viewport={"width": 1920, "height": 1080})
    board.friends("room")
    expect(board.dialog.get_by_role("textbox")).to_have_value(re.compile(r"^[a-z]+[2-9]{2}$"))
    board.press("room.enter")
    expect(board.find(".room-address")).to_have_text("games.example/bulls")
    expect(board.find(".qr")).to_be_in_viewport(ratio=1)
    sizes = board.find(".joining p").evaluate_all(f"(lines) => lines.map({SIZE})")
    assert min(sizes) == max(sizes) >= 60
    assert not layout_faults(board.page)
