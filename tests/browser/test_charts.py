"""The charts' labels stay whole and apart, however large the figures and however wide the font."""

import pytest

from bullscows import Rules, candidates
from tests.browser.reaching import Screen
from tests.browser.screens import SCREENS
from tests.browser.test_screens import browser_font, layout_faults, resize
from tests.saved import save_of

#: Width, height and the browser's font size.
VIEWS = [(320, 568, 16), (320, 568, 24), (375, 667, 24), (640, 360, 16), (820, 1180, 16)]
WIDE_FONT = """(charts) => {
  for (const chart of charts) chart.style.fontFamily = 'Verdana, "DejaVu Sans", sans-serif';
}"""
#: Playing thousands of games would take minutes, so the engine's answer is given their counts.
WITH_BARS = """(bars) => {
  const parse = JSON.parse;
  JSON.parse = (text) => parse(text, (key, value) => (key === "histogram" ? bars : value));
}"""


def chart_faults(page):
    page.locator(".chart").evaluate_all(WIDE_FONT)
    faults = []
    for width, height, font in VIEWS:
        with browser_font(page, font):
            resize(page, width, height)
            found = layout_faults(page, may_scroll=True)
        faults += [f"{width}×{height} at {font}: {fault}" for fault in found]
    return faults


@pytest.mark.full
@pytest.mark.parametrize("count", [88, 888, 28_888])
def test_large_counts_on_neighbouring_bars(visit, count):
    board = SCREENS["progress"].reach(visit)
    board.page.evaluate(WITH_BARS, [count] * 12)
    SCREENS["progress"].reach_again(board, "ru")
    assert board.find(".bar").first.inner_text() == f"{count:,}".replace(",", "\N{NO-BREAK SPACE}")
    assert chart_faults(board.page) == []


@pytest.mark.full
@pytest.mark.parametrize("guesses", [10, 24])
def test_the_review_of_a_long_game_with_five_digits(visit, guesses):
    misses = candidates(Rules(5))[: guesses - 1]
    stored = save_of("40967", [*misses, "40967"], ended=1)
    screen = Screen(stored, ("review",), ".chart", "digits=5")
    board = screen.reach_again(screen.reach(visit), "ru")
    assert board.find(".scale").last.inner_text() == "10\N{NO-BREAK SPACE}000"
    assert chart_faults(board.page) == []
