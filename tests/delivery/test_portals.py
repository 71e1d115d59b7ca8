"""A portal's brand, links, ads and analytics, through the one tag."""

import json
import re

import pytest
from playwright.sync_api import expect

from bullscows import Rules
from bullscows.builder import Options, build_site
from bullscows.cli import build, main
from bullscows.game.codes import Invitation, write_code
from tests.board import Board, hold_python
from tests.browser.test_screens import AXE, RUN_AXE, layout_faults
from tests.delivery.portal import NO_ICON, hears, tag
from tests.saved import save_of, settings_of


def pause(board, paused):
    board.page.locator("iframe").evaluate("(f, on) => f.toggleAttribute('data-paused', on)", paused)
    expect(board.find(".paused")).to_have_count(int(paused))


def reload_frame(board):
    with board.page.expect_event("framenavigated"):
        board.page.frames[1].evaluate("document.documentElement.remove(), location.reload()")
    board.ready()


def menu_of(board):
    board.press("menu.title")
    items = board.find("[data-menu]").evaluate_all("(all) => all.map((item) => item.dataset.menu)")
    board.press("close")
    return items


def code_of(secret):
    return write_code(Invitation(Rules(len(secret)), secret))


@pytest.mark.full
def test_the_default_tag_links_copies_saves_and_keeps_the_player_s_choices(host):
    attributes = """data-height="360" data-width="640" data-language="tr-TR" data-theme="dark"
        data-public-url data-keep-params="id" data-other-games='{"Crate Push": "crates.html"}'"""
    more = {"crates.html": b"<title>Crates</title>"}
    board = host(tag(attributes), f"?id=7&challenge={code_of('4096')}", more)
    page, board.language = board.page, "tr"
    box = page.locator("iframe").bounding_box()
    assert (box["width"], box["height"]) == (640, 360)
    expect(board.find("html")).to_have_attribute("data-theme", "dark")
    board.menu("settings")
    board.choose("settings.language", "en")
    board.language = "en"
    board.click(board.find("[data-menu=backup]"))
    with page.expect_download() as download:
        board.press("transfer.file")
    assert json.loads(download.value.path().read_bytes())
    board.press("close", "close")

    board.guess("4096")
    with page.context.expect_page() as opened:
        board.click(board.ending.get_by_role("link"))
    expect(opened.value).to_have_title("Crates")
    assert opened.value.evaluate("origin") != "null"
    opened.value.close()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    board.press("share", "share.copy")
    expect(board.dialog.locator(".remark")).to_have_text(board.t("share.copied"))
    link = page.evaluate("navigator.clipboard.readText()").splitlines()[-1]
    address, code = link.split("&challenge=")
    assert (address, "&" in code) == (page.url.partition("&")[0], False)

    board.press("close", "end.to_solo")
    board.choose("digits", 5)
    board.find("h1").click()
    board.guess("12345")
    board.wait_until_stored('"number":"12345"', "game:")
    for reload in (reload_frame, Board.reload):
        reload(board)
        expect(board.find("html")).to_have_attribute("lang", "en")
        expect(board.rows).to_have_attribute("data-guess", "12345")


@pytest.mark.full
def test_a_pause_loses_nothing_and_a_break_comes_before_each_next_game(host):
    def set_clock(page, minute):
        page.clock.set_fixed_time(f"2027-03-14T12:{minute:02}Z")

    board = host(tag('data-src="bullscows.html?digits=5"'), before=lambda page: set_clock(page, 0))
    board.guess("12345")
    board.type("67")
    board.press("give_up")
    pause(board, True)
    board.hit("Escape", "Enter")
    pause(board, False)
    expect(board.button("cancel")).to_be_focused()
    board.press("cancel")
    board.wait_until_stored('"entry":"67"', "draft:")
    set_clock(board.page, 1)
    pause(board, True)
    board.type("8\n")
    key = board.find(".digit").last.bounding_box()
    board.page.mouse.click(key["x"] + 9, key["y"] + 9)
    reload_frame(board)
    expect(board.find(".paused")).to_have_text("Paused")
    set_clock(board.page, 3)
    pause(board, False)
    set_clock(board.page, 4)
    board.shows_entry("67")
    board.press("new_game", "discard.yes")
    _, finished, _ = hears(board, "started", "finished", "break")
    assert finished["seconds"] == 120

    ways_on = (
        lambda: board.click(board.find("[data-next=daily]")),
        lambda: board.press("end.to_solo"),
        lambda: board.press("new_game"),
    )
    for minute, go_on in enumerate(ways_on, start=5):
        # The suggestion follows the order of the games, so no two may end at the same moment.
        set_clock(board.page, minute)
        board.find("h1").click()
        board.guess("12345")
        board.press("give_up", "give_up.yes")
        hears(board, "started", "finished")
        go_on()
        assert hears(board, "break")[0]["cause"] == "next"
    board.guess("12345")
    board.press("mode.daily", "mode.solo", "mode.race")
    hears(board, "started")


@pytest.mark.full
def test_a_page_with_only_the_daily_in_its_own_colours(host):
    title = "<b>The Courier’s</b> {count} 1"
    attributes = f"""data-src="bullscows.html?mode=race&game=colors&digits=5" data-modes="daily"
        data-lengths="3" data-game-title="{title}" data-accent="#0b6b74" data-paper="#fff1e5"
        data-dark-paper="#fff" data-height="568" data-width="320" """
    said = []

    def prepare(page):
        page.on("console", lambda message: said.append(message.text))
        page.clock.set_fixed_time("2027-03-14T12:00Z")

    board = host(tag(attributes), f"?challenge={code_of('409')}", before=prepare, timezone_id="UTC")
    (warning,) = said
    assert 'dark-paper="#fff". The paper #fff is too light for the dark theme' in warning
    expect(board.find("h1")).to_have_text(title)
    expect(board.find("h1")).to_have_css("color", "rgb(11, 107, 116)")
    expect(board.find(".tabs, header select")).to_have_count(0)
    assert menu_of(board) == ["lessons", "progress", "paper", "settings"]
    board.press("help.title")
    expect(board.dialog).not_to_contain_text(
        re.compile("Color Code|Solo|race|Puzzle|Computer levels")
    )
    expect(board.dialog).to_contain_text("one number a day")
    board.press("close")
    board.solve(3)
    finished = hears(board, "started", "finished")[1]
    assert (finished["mode"], finished["day"]) == ("daily", "2027-03-14")
    expect(board.find(".ending .figures")).to_be_visible()
    expect(board.find(".next-step")).to_have_count(0)

    frame = board.page.frames[1]
    frame.evaluate(AXE)
    for theme in ("light", "dark"):
        board.page.emulate_media(color_scheme=theme)
        assert frame.evaluate(RUN_AXE) + layout_faults(frame) == []
    board.click(board.find("[data-new]"))
    expect(board.dialog).to_have_attribute("data-dialog", "daily")


@pytest.mark.whole_chromium
def test_the_console_says_why_a_value_is_ignored(host):
    attributes = """data-game-title="" data-accent="#ff0" data-paper="#FED" data-lengths="4,6"
        data-modes="daily" data-games="colors" data-public-url="data:,x" data-height="tall"
        data-other-games='{"Crates": "crates.html", "Post": "mailto:a@b.example"}'"""
    said = []
    board = host(
        tag(attributes),
        before=lambda page: page.on("console", lambda message: said.append(message.text)),
    )
    assert sorted(text.removeprefix("Bulls and Cows ignores ") for text in said) == [
        'accent="#ff0". The accent #ff0 is too light for the light theme\'s paper: '
        "the contrast would be 1.0, and must be 4.5.",
        'game-title="". A title is 1 to 30 characters long.',
        'height="tall". That is not a CSS length.',
        "lengths=\"4,6\". '6' is not one of the lengths. Choose from: 3, 4, 5.",
        'modes="daily". That leaves nothing to play: a challenge needs a code, '
        "Color Code has no daily, and a frame can only narrow what its build offers.",
        'other-games="mailto:a@b.example Post". That is not a full http:// or https:// address.',
        'public-url="data:,x". That is not a full http:// or https:// address.',
    ]
    expect(board.find(".sheet")).to_have_css("background-color", "rgb(255, 238, 221)")
    expect(board.find("html")).to_have_attribute("data-game", "colors")
    expect(board.find(".tabs button")).to_have_text(["Solo", "vs Computer", "Puzzle", "Friends"])


def test_the_tag_hands_a_remembered_text_back_after_a_reload(visit, serve, dist):
    game = b"""<script>handed = name;
      addEventListener("message", ({data}) => parent.postMessage(data, "*"))</script>"""
    remember = """(state) => new Promise((done) => {
      addEventListener("message", () => done(), {once: true});
      frames[0].postMessage({protocol: "bullscows", version: 1, type: "remember", state}, "*");
    })"""
    files = {"index.html": tag().encode(), "bullscows.html": game}
    url = serve(files | {"embed.js": (dist / "embed.js").read_bytes()}).url
    page = visit(url=url, wait=False).page
    page.evaluate(remember, "solo")
    page.reload()
    assert page.frames[1].evaluate("handed") == "solo"
    page.goto(f"{url}?id=7")
    assert page.frames[1].evaluate("handed") == "{}"
    page.go_back()
    assert page.frames[1].evaluate("handed") == "solo"


@pytest.mark.full
def test_a_build_with_only_color_code(visit, serve, monkeypatch):
    built = []
    monkeypatch.setattr(build, "build_all", lambda options: built.append(options) or {})
    monkeypatch.setattr(build, "write_files", lambda files, out: None)
    flags = "--games colors --modes puzzle,race,challenge --lengths 3,5 --title Pegs --paper #fff"
    assert main(["build", *flags.split()]) == 0
    stored = settings_of(mode="solo", game="digits", pegs=4) | save_of(guesses=["1234"])
    files = build_site(*built)
    assert b"<title>Pegs</title>" in files["index.html"]
    url = serve(files).url
    query = "?mode=daily&game-title=Other&paper=%23fff1e5"
    board = visit(query, stored, url=url, before=hold_python, wait=False)
    expect(board.find("h1")).to_have_text("Pegs")
    expect(board.find(".sheet")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(board.find(".tabs button")).to_have_text(["vs Computer", "Puzzle", "Friends"])
    expect(board.find(".tabs [aria-pressed=true]")).to_have_text("vs Computer")
    expect(board.find("header select").first.locator("option")).to_have_text(["3 pegs", "5 pegs"])
    board.friends()
    expect(board.find("[data-friends] b")).to_have_text(["Match"])
    board.hit("Escape")
    assert "game" not in menu_of(board)

    board = visit(f"?challenge={code_of('409')}", url=url)
    expect(board.find("[data-notice]")).to_contain_text(board.t("error.not_offered"))
    expect(board.find("html")).to_have_attribute("data-game", "colors")


@pytest.mark.full
def test_a_link_to_a_grade_replaces_only_a_puzzle_that_is_not_begun(visit):
    def opens(query, grade):
        board.page.goto(url + query)
        board.ready().page.wait_for_function(
            """(grade) => Object.entries(localStorage).some(([key, text]) =>
              key.includes("game:puzzle") && JSON.parse(text).setup.grade === grade)""",
            arg=grade,
        )

    board = visit("?mode=puzzle&grade=easy")
    url = board.page.url.partition("?")[0]
    assert board.saved("puzzle-4").setup.grade == "easy"
    opens("?mode=puzzle&level=medium", "medium")
    board.note("7").click()
    board.wait_until_stored('"move":"note"', "game:")
    opens("?mode=puzzle&grade=easy", "medium")
    expect(board.note("7")).to_have_attribute("data-note", "out")
    expect(board.find("header option:checked").last).to_have_text(board.t("next", name="Easy"))


def test_a_link_has_nothing_private_leaves_the_host_s_parameters_alone_and_opens(host):
    attributes = 'data-public-url data-keep-params="game" data-src="bullscows.html?game=colors"'
    board = host(tag(f'{attributes} data-modes="solo"'), "?game=pegs&sid=SECRET#top")
    expect(board.page.locator("iframe")).to_have_attribute("title", "Color Code")
    board.guess("1122")
    board.press("give_up", "give_up.yes", "share")
    link = board.find("textarea").input_value().splitlines()[-1]
    assert link.partition("?")[2] == "game=pegs&bc-mode=solo&bc-game=colors&bc-digits=4"
    board.page.goto(link.replace("bc-digits=4", "bc-digits=5"))
    expect(board.ready().find("[data-place]")).to_have_count(5)


def test_a_refused_clipboard_falls_back_on_the_older_way_to_copy(host):
    frame = '<iframe src="bullscows.html" sandbox="allow-scripts" height=600>'
    board = host(f"<!doctype html>{NO_ICON}{frame}")
    board.page.context.grant_permissions(["clipboard-read"])
    board.guess("1234")
    board.press("give_up", "give_up.yes", "share", "share.copy")
    expect(board.dialog.locator(".remark")).to_have_text(board.t("share.copied"))
    text = board.find("textarea").input_value()
    assert board.page.evaluate("navigator.clipboard.readText()") == text


@pytest.mark.full
def test_the_site_s_canonical_address_names_the_challenge_while_its_own_does(visit, serve):
    public, code = "https://games.example/", code_of("4096")
    url = serve(build_site(Options(public_url=public))).url
    board = visit(f"?sid=SECRET&challenge={code}", url=url)
    canonical = board.find("link[rel=canonical]")
    expect(canonical).to_have_attribute("href", re.compile(rf"{public}\?challenge={code}[_\d]*$"))
    board.press("mode.solo")
    expect(canonical).to_have_attribute("href", public)
