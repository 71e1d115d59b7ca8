"""Two tabs on one game, on the site and in a portal."""

import pytest
from playwright.sync_api import expect

from tests.board import hold_python
from tests.saved import save_of

DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def test_two_tabs_share_a_game_and_file_it_once(visit):
    first = visit(stored=save_of())
    second = visit(beside=first)
    first.guess("1234")
    expect(second.rows).to_have_count(1)
    second.guess("4096")
    first.shows_outcome("solved")
    assert len(first.records()) == len(second.reload().records()) == 1


def test_a_guess_from_a_stale_tab_returns_to_the_entry(visit):
    first = visit(stored=save_of())
    stale = visit(beside=first, before=lambda page: page.add_init_script(DEAF))
    first.guess("1234")
    stale.wait_until_stored('"number":"1234"', "game:")
    stale.type("5678\n")
    expect(stale.remark).to_contain_text("another tab")
    stale.shows_entry("5678")
    expect(stale.rows).to_have_count(1)
    stale.hit("Enter")
    expect(first.rows).to_have_count(2)


def test_each_tab_keeps_its_own_entry(visit):
    idle = visit(stored=save_of())
    busy = visit(beside=idle)
    busy.type("34")
    busy.note("7").click()
    expect(idle.note("7")).to_have_attribute("data-note", "out")
    idle.press("mode.race", "mode.solo")
    idle.type("9")
    busy.reload().shows_entry("34")
    idle.reload().shows_entry("9")


def test_a_guess_left_waiting_in_a_closed_tab_is_played(visit):
    first = visit(stored=save_of())
    starting = visit(beside=first, before=hold_python, wait=False)
    starting.type("1234\n")
    expect(starting.remark).to_contain_text("Your move is kept")
    expect(first.find(".waiting")).to_be_visible()
    starting.page.close()
    first.guess("5678")
    assert [guess for guess, _ in first.clues()] == ["1234", "5678"]


#: The tab's clock stops at the key, so a busy machine cannot turn "at once" into one after the
#: other. Either tab may lose, and until one says so, each may believe that it has won.
ENTER_AT = """(at) => {
  const enter = new KeyboardEvent("keydown", {key: "Enter", bubbles: true});
  setTimeout(() => document.body.dispatchEvent(enter), at - Date.now());
  Date.now = () => at;
  new MutationObserver(() => {
    const told = document.querySelector(".remark").textContent.match(/(\\d+) was not played/);
    if (told) localStorage.setItem("returned", told[1]);
  }).observe(document.body, {subtree: true, childList: true, characterData: true});
}"""


@pytest.mark.parametrize("apart_ms", [0, pytest.param(60, marks=pytest.mark.full)])
def test_enter_in_two_tabs_at_once_plays_one_guess_and_hands_the_other_back(visit, apart_ms):
    first = visit(stored=save_of())
    tabs = {"1234": first, "5678": visit(beside=first)}
    for number, tab in tabs.items():
        tab.type(number)
    moment = first.page.evaluate("Date.now()") + 500
    for order, tab in enumerate(tabs.values()):
        tab.page.evaluate(ENTER_AT, moment + order * apart_ms)
    returned = first.page.wait_for_function("() => localStorage.returned").json_value()
    (played,) = tabs.keys() - {returned}
    for tab in tabs.values():
        expect(tab.rows).to_have_attribute("data-guess", played)
    expect(tabs[returned].remark).to_contain_text(f"{returned} was not played")
    tabs[returned].shows_entry(returned)
    tabs[played].shows_entry("")
