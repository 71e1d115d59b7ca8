"""Two tabs on one game, on the site and in a portal."""

from playwright.sync_api import expect

from tests.board import hold_python
from tests.saved import save_of

DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
# `wait_for_function` would take a promise itself for a yes.
ONE_TAB_IS_OPEN = """() => {
  navigator.locks.query().then(({held}) => { window.tabs = held.length; });
  return window.tabs === 1;
}"""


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


def test_an_entry_that_another_tab_changes_is_there_after_a_reload(visit):
    first = visit(stored=save_of())
    first.type("12")
    first.wait_until_stored('"entry":"12"', "draft:")
    second = visit(beside=first)
    second.hit("Backspace", "Backspace")
    second.type("98")
    first.wait_until_stored('"entry":"98"', "draft:")
    first.reload().shows_entry("12")
    second.reload().shows_entry("98")


def test_a_secret_is_not_spent_as_a_guess_once_another_tab_has_started(visit):
    first = visit("?mode=race")
    second = visit("?mode=race", beside=first)
    second.type("4096")
    first.type("5281\n")
    expect(second.find("[data-own-secret]")).to_have_text("5281")
    second.hit("Enter", "Enter")
    expect(second.remark).to_have_text(second.t("error.already_started"))
    second.guess("1023")
    assert [guess for guess, _ in second.clues()] == ["1023"]


def test_a_waiting_guess_is_its_tab_s_own_until_that_closes(visit):
    starting = visit(stored=save_of(), before=hold_python, wait=False)
    starting.type("1234\n")
    expect(starting.remark).to_contain_text("Your move is kept")
    beside = visit(beside=starting)
    beside.wait_until_stored('"number":"1234"', "draft:")
    beside.guess("5678")
    beside.shows_entry("")
    starting.page.close()
    beside.page.wait_for_function(ONE_TAB_IS_OPEN)
    beside.reload().shows_entry("1234")
    expect(beside.remark).to_contain_text("1234 was not played")
    assert [guess for guess, _ in beside.clues()] == ["5678"]


#: Either tab may lose, and until one says so, each may believe that it has won.
NOTE_THE_LOSER = """() => new MutationObserver(() => {
  const said = document.querySelector(".remark").textContent.match(/(\\d+) was not played/);
  if (said) localStorage.setItem("returned", said[1]);
}).observe(document.body, {subtree: true, childList: true, characterData: true})"""
#: One message presses Enter in every tab.
ENTER_ON_A_SIGNAL = """() => {
  window.signal = new BroadcastChannel("enter");
  signal.onmessage = () =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
}"""


def test_enter_in_two_tabs_at_once_plays_one_guess_and_hands_the_other_back(visit):
    first = visit(stored=save_of())
    tabs = {"1234": first, "5678": visit(beside=first)}
    for number, tab in tabs.items():
        tab.type(number)
        tab.page.evaluate(NOTE_THE_LOSER)
        tab.page.evaluate(ENTER_ON_A_SIGNAL)
    first.page.evaluate("new BroadcastChannel('enter').postMessage(null)")
    returned = first.page.wait_for_function("() => localStorage.returned").json_value()
    (played,) = tabs.keys() - {returned}
    for tab in tabs.values():
        expect(tab.rows).to_have_attribute("data-guess", played)
    expect(tabs[returned].remark).to_contain_text(f"{returned} was not played")
    tabs[returned].shows_entry(returned)
    tabs[played].shows_entry("")
