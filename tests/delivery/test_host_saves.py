"""A portal that keeps the saves: in two tabs, when it is full, and with the released embed.js."""

import json

import pytest
from playwright.sync_api import expect

from benchmarks.history import long_history
from tests.board import Board
from tests.delivery.portal import NO_ICON
from tests.saved import FIXTURES, released, save_of

LISTEN = "<script>sent = 0; onmessage = ({data}) => sent += JSON.stringify(data).length</script>"
HOST_KEY = "bullscows-host:game|"


@pytest.fixture
def portal(visit, serve, dist, game_url):
    """Opens a portal's page with the one tag, and returns a function that opens it in a new tab."""

    def keep_the_game_shut(page):
        """Opened by itself, it would write to the frame's own storage."""
        page.route(game_url, lambda route: route.fulfill(body=""))

    def start(script="current", kept=(), query="", attributes="", own=()):
        folder = dist if script == "current" else FIXTURES / "release-1"
        source = f'data-name="game" data-src="{game_url}{query}"'
        page = f'{NO_ICON}<body>{LISTEN}<script src="embed.js" {source} {attributes}></script>'
        files = {"index.html": page.encode(), "embed.js": (folder / "embed.js").read_bytes()}
        url = serve(files).url
        anchor = visit(url=game_url, stored=own, before=keep_the_game_shut, wait=False)
        anchor.page.goto(f"{url}embed.js")
        anchor.page.evaluate(
            "(entries) => { Object.assign(localStorage, entries); }",
            {HOST_KEY + key: text for key, text in dict(kept).items()},
        )

        def new_tab():
            page = visit(url=url, beside=anchor, wait=False).page
            board = Board(page, page.frame_locator("iframe")).ready()
            board.find(".heads").click()
            return board

        return new_tab

    return start


both_scripts = pytest.mark.parametrize("script", ["current", "released"])
released_in_full = pytest.mark.parametrize(
    "script", ["current", pytest.param("released", marks=pytest.mark.full)]
)


def games_counted(board):
    board.reload().menu("progress")
    return board.dialog.locator(".figures dd").first


@pytest.mark.full
@released_in_full
def test_games_finished_in_two_tabs_are_all_kept(portal, script):
    slots = {3: "409", 4: "4096"}
    new_tab = portal(script, save_of("409") | save_of("4096"))
    tabs = {digits: new_tab() for digits in slots}
    for digits, board in tabs.items():
        board.choose("digits", digits)
        board.find(".heads").click()
    for _ in range(10):
        for digits, board in tabs.items():
            board.guess(slots[digits])
            if not board.ending.count():
                board.press("give_up", "give_up.yes")
            expect(board.ending).to_be_visible()
            board.press("new_game")
            expect(board.rows).to_have_count(0)
    for digits, board in tabs.items():
        board.reload().menu("progress")
        board.choose("digits", digits)
        expect(board.dialog.locator(".figures dd").first).to_have_text("10")


@released_in_full
def test_one_guess_in_another_tab_erases_none(portal, script):
    new_tab = portal(script, save_of())
    first, second = new_tab(), new_tab()
    first.guess("1234", "5678", "9012")
    second.wait_until_stored('"number":"9012"', "game:")
    expect(second.rows).to_have_count(3 if script == "current" else 0)
    second.guess("3456")
    first.wait_until_stored('"number":"3456"', "game:")
    first.reload()
    played = [guess for guess, _ in first.clues()]
    assert played[:3] == ["1234", "5678", "9012"]
    assert [*played[3:], first.entry.get_attribute("data-entry")][0] == "3456"


@pytest.mark.full
@released_in_full
def test_a_daily_solved_in_one_tab_stays_solved(portal, script):
    new_tab = portal(script, query="?mode=daily")
    second = new_tab()
    second.guess("1023")
    second.wait_until_stored('"number":"1023"', "game:daily")
    second.press("give_up")
    first = new_tab()
    expect(first.rows).to_have_count(1)
    first.solve()
    second.wait_until_stored(",3,daily,", "history:")
    second.press("give_up.yes")
    expect(second.ending).to_be_visible()
    second.reload().shows_outcome("solved")
    expect(games_counted(second)).to_have_text("1")
    expect(second.dialog.locator("[data-streak]")).to_have_attribute("data-streak", "1")


@both_scripts
def test_what_a_host_kept_for_the_first_release_opens_whole(portal, script):
    board = portal(script, released("host-storage"))()
    expect(board.rows).to_have_count(2)
    assert [guess for guess, _ in board.clues()] == ["1234", "5678"]
    board.shows_entry("90")
    expect(board.note("7")).to_have_attribute("data-note", "out")
    expect(games_counted(board)).to_have_text("1")


def test_each_tab_of_a_portal_is_itself_after_a_reload(portal):
    new_tab = portal(kept=save_of(), query="?mode=daily")
    first, second = new_tab(), new_tab()
    first.press("mode.solo")
    first.guess("1234")
    first.type("56")
    second.press("mode.race")
    second.wait_until_stored('"entry":"56"', "draft:")
    first.wait_until_stored('"mode":"race"', "settings")
    expect(first.reload().rows).to_have_attribute("data-guess", "1234")
    first.shows_entry("56")
    expect(second.reload().button("mode.race")).to_have_attribute("aria-pressed", "true")
    expect(new_tab().button("mode.daily")).to_have_attribute("aria-pressed", "true")


@pytest.mark.full
def test_a_bare_frame_shows_its_own_tab_s_game_after_the_host_s_reload(visit, serve, game_url):
    page = f'{NO_ICON}<iframe src="{game_url}" width=640 height=360>'
    url = serve({"index.html": page.encode()}).url
    first = visit(url=url, wait=False)
    tabs = {"mode.race": first, "mode.puzzle": visit(url=url, beside=first, wait=False)}
    for mode, tab in tabs.items():
        tab.root = tab.page.frame_locator("iframe")
        tab.ready().press(mode)
    for mode, tab in tabs.items():
        expect(tab.reload().button(mode)).to_have_attribute("aria-pressed", "true")


def test_a_key_sends_the_host_no_history(portal):
    board = portal(kept=long_history(500) | save_of())()
    before = board.page.evaluate("sent")
    board.type("123")
    board.wait_until_stored('"entry":"123"', "draft:")
    assert board.page.evaluate("sent") - before < 5000


def test_a_full_host_is_told_of_and_takes_no_import(portal):
    board = portal(kept=save_of())()
    board.fill_storage()
    board.guess("1234")
    expect(board.find("[data-notice=unsaved]")).to_be_visible()
    board.press("transfer.export")
    board.dialog.get_by_role("textbox").fill(json.dumps(released("export") | {"games": []}))
    board.press("transfer.import_pasted")
    expect(board.find("[data-remark=import]")).to_contain_text("no room")
    board.press("close")
    board.free_storage()
    board.guess("5678")
    expect(board.find("[data-notice]")).to_have_count(0)
    board.wait_until_stored('"number":"5678"', "game:")
    expect(board.reload().rows).to_have_count(2)


def test_a_host_that_asks_keeps_the_saves_and_never_sees_the_frame_s_own(portal):
    own = save_of(guesses=["9876"])
    attributes = 'data-saves="host" data-sandbox="allow-scripts allow-same-origin"'
    board = portal(attributes=attributes, own=own)()
    expect(board.rows).to_have_count(0)
    board.guess("1234")
    board.wait_until_stored('"number":"1234"', "game:")
    assert "9876" not in board.page.evaluate("Object.values(localStorage).join()")
    assert "9876" in board.page.frames[1].evaluate("Object.values(localStorage).join()")
    assert "1234" not in board.page.frames[1].evaluate("Object.values(localStorage).join()")
