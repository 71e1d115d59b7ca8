"""The game in a portal's frame, and the options that a host can build in."""

import re

import pytest
from playwright.sync_api import expect

from bullscows.builder import BuildError, Options, build_site
from bullscows.builder.brand import Brand
from tests.board import Board
from tests.delivery.portal import NO_ICON
from tests.messages import LOCALES
from tests.saved import save_of

LISTEN = "<script>heard = []; onmessage = ({data}) => heard.push(data)</script>"
ENVELOPE = {"protocol": "bullscows", "version": 1}


def framed(visit, url):
    page = visit(url=url, wait=False).page
    return Board(page, page.frame_locator("iframe").first).ready()


@pytest.mark.whole_chromium
@pytest.mark.pyodide
def test_the_example_portal_hears_the_game_and_keeps_its_saves(visit, portal_url):
    board = framed(visit, portal_url)
    board.tap("1023")
    board.press("guess")
    expect(board.rows).to_have_count(1)
    board.wait_until_stored("1023", "game:")
    board.reload()
    expect(board.rows).to_have_count(1)
    expect(board.find("[data-notice]")).to_have_count(0)

    board.entry.locator("[data-place]").first.click()
    board.solve()
    details = f'"mode":"solo","digits":4,"level":null,"guesses":{board.rows.count()}'
    rules = '{"digits":4,"zero_may_lead":false,"symbols":"0123456789","repeats":false}'
    more = rf'"game":"digits","rules":{rules},"hints":0,"seconds":\d+,"day":null'
    events = ["ready {}", re.compile(f'^finished {{{details},"outcome":"solved",{more}}}$')]
    expect(board.page.locator("#events li")).to_have_text(events)
    expect(board.find("h1")).to_have_text("Plum Code")
    expect(board.ending.get_by_role("link")).to_have_text("Crate Push")

    board.page.get_by_label("Show an ad").check()
    board.press("new_game")
    expect(board.find(".paused")).to_have_text("Paused")
    board.page.get_by_role("button", name="Back to the game").click()
    expect(board.find(".paused")).to_have_count(0)
    board.type("12")
    board.shows_entry("12")
    languages = board.page.get_by_label("Portal language").locator("option")
    assert set(languages.evaluate_all("(all) => all.map(({value}) => value)")) == set(LOCALES)
    board.page.get_by_label("Portal language").select_option("tr")
    board.page.get_by_label("Portal theme").select_option("dark")
    expect(board.find("html")).to_have_attribute("lang", "tr")
    expect(board.find("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.pyodide
@pytest.mark.parametrize(
    "sandbox", [pytest.param("", marks=pytest.mark.full), 'sandbox="allow-scripts"']
)
def test_a_bare_frame_is_a_polite_guest(visit, serve, game_url, sandbox):
    frame = f'<iframe {sandbox} src="{game_url}" width=640 height=360></iframe>'
    page = f'{NO_ICON}{LISTEN}<input autofocus><div style="height:2000px"></div>{frame}<p>after</p>'
    board = framed(visit, serve({"index.html": page.encode()}).url)
    expect(board.page.locator("input")).to_be_focused()
    assert board.page.evaluate("scrollY") == 0

    board.tap("10")
    board.page.get_by_text("after").click()
    board.find(".page").click()
    scrolled = board.page.evaluate("scrollY")
    board.type("23\n")
    expect(board.rows).to_have_count(1)
    assert board.page.evaluate("scrollY") == scrolled
    board.press("give_up", "give_up.yes")
    board.page.wait_for_function("() => heard.at(-1).type === 'finished'")
    heard = [message["type"] for message in board.page.evaluate("heard")]
    assert heard == ["load"] * bool(sandbox) + ["ready", "started", "finished"]


def test_only_valid_messages_from_the_parent_are_heard(visit, serve, game_url):
    frames = f'<iframe src="{game_url}" width=640 height=360></iframe><iframe></iframe>'
    page = NO_ICON + LISTEN + frames
    board = framed(visit, serve({"index.html": page.encode()}).url)
    turkish = ENVELOPE | {"type": "language", "language": "tr"}
    board.page.frames[2].evaluate(
        "(message) => parent.frames[0].postMessage(message, '*')", turkish
    )
    for message in [
        None,
        "language",
        turkish | {"version": 2},
        turkish | {"protocol": "other"},
        turkish | {"language": ["tr"]},
        ENVELOPE | {"type": "theme", "theme": "<b>"},
        ENVELOPE | {"type": "restore", "entries": save_of(guesses=["1234"])},
        ENVELOPE | {"type": "theme", "theme": "dark"},
    ]:
        board.page.evaluate("(message) => frames[0].postMessage(message, '*')", message)
    expect(board.find("html")).to_have_attribute("data-theme", "dark")
    expect(board.find("html")).to_have_attribute("lang", "en")
    board.tap("1023")
    board.press("guess")
    expect(board.rows).to_have_attribute("data-guess", "1023")
    board.page.wait_for_function("() => heard.at(-1).type === 'started'")
    assert "entries" not in str(board.page.evaluate("heard"))


def test_a_host_s_options(visit, serve):
    name = "<i>Crate</i></script><!--"
    options = Options(
        language="tr",
        theme="dark",
        namespace="portal",
        other_games=((name, "https://games.example/crates"),),
        public_url="https://games.example/bulls/",
        paper_helper=False,
    )
    board = visit(url=serve(build_site(options)).url)
    board.language = "tr"
    expect(board.find("html")).to_have_attribute("data-theme", "dark")
    board.guess(board.saved("solo-4", namespace="portal:").setup.secret)
    expect(board.ending.get_by_role("link")).to_have_text(name)
    assert all(key.startswith("portal:") for key in board.stored())
    board.press("share")
    link = f"https://games.example/bulls/?challenge={board.find('[data-code]').inner_text()}"
    assert link in board.find("textarea").input_value()
    board.press("close", "menu.title")
    expect(board.find("[data-menu=paper]")).to_have_count(0)


def test_links_can_be_hidden(visit, serve):
    links = {"other_games": (("Crates", "https://a.example/"),), "public_url": "https://b.example/"}
    board = visit(url=serve(build_site(Options(links=False, **links))).url, stored=save_of())
    board.guess("4096")
    board.press("share")
    assert "example" not in board.find("textarea").input_value()
    board.press("close", "help.title")
    expect(board.find("a")).to_have_count(0)


@pytest.mark.parametrize(
    "option",
    [
        {"other_games": (("Game", "javascript:alert(1)"),)},
        {"other_games": ((" ", "https://a.example/"),)},
        {"public_url": "file:///home/me/bullscows.html"},
        {"language": "xx"},
        {"theme": "pink"},
        {"namespace": "a:b"},
        {"namespace": "history"},
    ],
)
def test_bad_options_are_refused(option):
    with pytest.raises(BuildError):
        Options(**option)


@pytest.mark.parametrize(
    ("brand", "reason"),
    [
        ({"accent": "#ff0"}, "too light for the light theme's paper: the contrast would be 1.0"),
        ({"accent": "#707070", "paper": "#eee"}, "accent #707070 is too light"),
        ({"paper": "#123"}, "too dark for the light theme's inks"),
        ({"dark_paper": "#777"}, "too light for the dark theme's inks"),
        ({"dark_accent": "#00f"}, "too dark for the dark theme's paper"),
        ({"accent": "red;x:y"}, "not a colour"),
        ({"title": "x" * 31}, "1 to 30 characters"),
        ({"lengths": "4,6"}, "Choose from: 3, 4, 5"),
        ({"modes": "daily,challenge", "games": "colors"}, "nothing to play"),
    ],
)
def test_a_bad_brand_is_refused_with_the_reason(brand, reason):
    with pytest.raises(BuildError, match=reason):
        Brand(**brand)
