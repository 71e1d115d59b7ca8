"""Layout, accessibility and wording of every screen.

With BULLSCOWS_SCREENSHOTS set to a folder, each is also saved there at every size.
"""

import os
import re
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bullscows.builder import Options, build_site, deliveries
from bullscows.builder.paths import WEB
from tests.board import LOCALES
from tests.browser.screens import SCREENS
from tests.messages import NEVER_IN_COLORS
from tests.stand_in import token_parts

SIZES = [(320, 568), (375, 667), (390, 844), (820, 1180)]
SIZES += [(640, 360), (800, 450), (821, 462), (1280, 720), (1440, 900), (1920, 1080)]
AT_EVERY_SIZE = ("en", "tr")
#: Where a long word is likeliest to show.
TIGHTEST = [(320, 568), (640, 360)]
#: Where the text is largest for the room that it has.
ROOMY = [(820, 1180), (1440, 900)]
#: Where larger text must make nothing smaller.
ENLARGED = [(1180, 820), (1024, 768), (820, 1180), (375, 667), (640, 360)]
USUAL_FONT, LARGER_FONT = 16, 20
#: Width, height and the browser's font size where the page may have to scroll.
CRAMPED = [(568, 320, 16), (375, 500, 16), (320, 568, 24), (375, 667, 24), (640, 360, 24)]
FINAL_SCREENS = [
    name for name, screen in SCREENS.items() if screen.shows.startswith(("[data-next]", ".ending"))
]
OTHER_GAMES = ("Crate Push", "Word Ladder", "Minesweeper")
DETECTOR = "\n".join(
    (Path(__file__).parent / f"{name}.js").read_text(encoding="utf-8")
    for name in ("ink", "ink-faults", "wrap-faults", "size-faults", "layout-faults")
)
AXE = (WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
RUN_AXE = """async () => (await axe.run()).violations.flatMap(
  ({id, nodes}) => nodes.map(({html, failureSummary}) => `${id}: ${html} ${failureSummary}`))"""
WORDS = """() => [document.body.innerText, ...[...document.querySelectorAll("[aria-label]")].map(
  (element) => element.ariaLabel)].join("\\n")"""


def calling(function):
    """A script that calls one of the detector's functions, and leaves nothing in the page."""
    return f"(argument) => {{ {DETECTOR}; return {function}(argument); }}"


def layout_faults(page, may_scroll=False):
    return page.evaluate(calling("layoutFaults"), may_scroll)


def large_text_faults(page):
    return page.evaluate(calling("largeTextFaults"))


def larger_font_faults(page):
    usual = page.evaluate_handle(calling("measureSizes"))
    with browser_font(page, LARGER_FONT):
        return page.evaluate(calling("shrinkFaults"), usual)


@contextmanager
def browser_font(page, size):
    browser = page.context.new_cdp_session(page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
    yield
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": USUAL_FONT}})
    browser.detach()


def faults_at(sizes, board, name):
    for size in sizes:
        resize(board.page, *size)
        yield from (f"{board.language} {size}: {fault}" for fault in layout_faults(board.page))
        photograph(board.page, f"{name}-{board.language}-{size[0]}")


def cramped_faults(page, name):
    for width, height, font in CRAMPED:
        with browser_font(page, font):
            resize(page, width, height)
            faults = layout_faults(page, may_scroll=True)
            photograph(page, f"{name}-{width}x{height}-{font}")
        yield from (f"{width}×{height} at {font}: {fault}" for fault in faults)


def enlarged_faults(page):
    for size in ENLARGED:
        resize(page, *size)
        yield from (f"{size} with Larger text: {fault}" for fault in large_text_faults(page))
        yield from (f"{size} at {LARGER_FONT}: {fault}" for fault in larger_font_faults(page))


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((drawn) => requestAnimationFrame(drawn))")


def photograph(page, name):
    if folder := os.environ.get("BULLSCOWS_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")


def wording_faults(page):
    words = page.evaluate(WORDS)
    raw_keys = [key for key in LOCALES["en"] if "." in key and key in words]
    if page.get_attribute("html", "data-game") == "colors":
        never = NEVER_IN_COLORS[page.get_attribute("html", "lang")]
        raw_keys += re.findall(rf"(?i)(?:{never}).*|(?a:\b\d{{4,5}}\b)", words)
    return raw_keys + re.findall(r"[{}]|undefined|null|NaN", words)


def summary(faults):
    """Each fault once, with where it was found, so that a common one does not bury the rest."""
    places = {}
    for fault in faults:
        place, _, what = fault.partition(": ")
        places.setdefault(what, []).append(place)
    return [f"{what} [{'; '.join(found)}]" for what, found in places.items()]


@pytest.mark.full
@pytest.mark.parametrize("name", SCREENS)
def test_screen(visit, name):
    board = SCREENS[name].reach(visit)
    page, faults = board.page, []
    page.evaluate(AXE)
    # The languages take turns with the themes, so that axe sees every screen in both.
    for language, theme in zip(AT_EVERY_SIZE, ("light", "dark"), strict=True):
        if language != board.language:
            SCREENS[name].reach_again(board, language)
        page.emulate_media(color_scheme=theme)
        assert page.get_attribute("html", "lang") == language
        faults += faults_at(SIZES, board, name)
        faults += [f"{language} {fault}" for fault in cramped_faults(page, f"{name}-{language}")]
        faults += [f"{language} {fault}" for fault in enlarged_faults(page)]
        resize(page, 375, 667)
        faults += page.evaluate(RUN_AXE) + (wording_faults(page) if name != "licences" else [])
    page.emulate_media(color_scheme="light")
    for language in sorted(LOCALES.keys() - AT_EVERY_SIZE):
        SCREENS[name].reach_again(board, language)
        faults += faults_at(TIGHTEST + ROOMY, board, name)
        faults += wording_faults(page) if name != "licences" else []
    assert not faults, "\n".join(summary(faults))


@pytest.fixture(scope="module")
def site_with_other_games():
    """They are built in, since only a frame takes them from its address."""
    games = tuple((name, "https://games.example/") for name in OTHER_GAMES)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(deliveries, "make_parts", token_parts)
        return build_site(Options(other_games=games))


@pytest.mark.full
@pytest.mark.parametrize("name", FINAL_SCREENS)
def test_final_screen_with_other_games(visit, serve, site_with_other_games, name):
    board, faults = SCREENS[name].reach(visit, url=serve(site_with_other_games).url), []
    for language in sorted(LOCALES):
        SCREENS[name].reach_again(board, language)
        expect(board.find(".ending .others a")).to_have_count(len(OTHER_GAMES))
        faults += faults_at(TIGHTEST, board, f"{name}-others")
    assert not faults, "\n".join(summary(faults))


@pytest.mark.parametrize(("width", "height"), [(375, 667), (640, 360)])
def test_seven_rounds_and_the_newest_are_in_view(visit, width, height):
    board = SCREENS["race"].reach(visit, viewport={"width": width, "height": height})
    page = board.find(".page").bounding_box()
    boxes = [row.bounding_box() for row in board.rows.all()]
    whole = [page["y"] <= b["y"] <= page["y"] + page["height"] - b["height"] + 0.5 for b in boxes]
    assert len(whole) == 15
    assert all(whole[-7:])


@pytest.mark.full
def test_notes_and_keypad_never_move(visit):
    first = SCREENS["first-visit"].reach(visit)

    def places(board):
        found = []
        for size in SIZES:
            resize(board.page, *size)
            found.append([board.find(part).bounding_box() for part in (".notes", ".keypad")])
        return found

    expected = places(first)
    for name in ("race", "hint", "aids"):
        assert places(SCREENS[name].reach(visit)) == expected, name


def test_at_double_zoom_everything_can_be_scrolled_to(visit):
    board = SCREENS["solo"].reach(visit, viewport={"width": 320, "height": 180})
    board.tap("96")
    board.press("guess")
    board.shows_outcome("solved")
    assert board.page.evaluate("document.documentElement.scrollWidth") <= 320


def test_states_differ_without_colour(visit):
    board = SCREENS["solo"].reach(visit, forced_colors="active")
    shape = """(element, part) => {
      const {content, borderStyle, outlineStyle} = getComputedStyle(element, part);
      return [content, borderStyle, outlineStyle].join();
    }"""
    marks = {board.note(digit).locator("span").evaluate(shape, "::after") for digit in "014"}
    keys = {board.key(digit).evaluate(shape, None) for digit in "41"}
    modes = {board.button(mode).evaluate(shape, None) for mode in ("mode.solo", "mode.race")}
    assert (len(marks), len(keys), len(modes)) == (3, 2, 2)
