"""Languages that the board fetches: on their way, chosen in each manner, and incomplete."""

import re

import pytest
from playwright.sync_api import expect

from bullscows.builder import Options, build_site, deliveries
from tests.board import LOCALES
from tests.saved import save_of


def speaks(board, language):
    board.language = language
    expect(board.find("html")).to_have_attribute("lang", language)
    expect(board.button("guess")).to_be_attached()


def test_chinese_brings_its_notation_until_the_player_chooses_one(visit):
    def hold_chinese(page):
        page.route("**/zh-*.bin", lambda route: None)

    asked = []
    board = visit("?lang=zh-Hans", save_of(guesses=["4901"]), before=hold_chinese)
    board.page.on("request", lambda request: asked.append(request.url))
    clue = board.find(".row .clue").first
    speaks(board, "en")
    expect(clue).to_have_text("1A2B")
    board.page.unroute("**/zh-*.bin")
    speaks(board, "zh")
    expect(clue).to_have_text("1A2B")

    board.menu("settings")
    expect(board.dialog).to_contain_text(board.t("settings.translated"))
    board.choose("settings.language", "ru")
    expect(board.dialog).to_contain_text(LOCALES["ru"]["settings.translated"])
    expect(clue).to_have_text("+1 −2")
    board.language = "ru"
    board.choose("settings.notation", "animals")
    board.choose("settings.language", "zh")
    expect(clue).to_have_text("1公牛 2母牛")
    assert re.findall(r"/(es|ru)-\w+\.bin", " ".join(asked)) == ["ru"]


@pytest.mark.full
def test_pegs_and_their_keys_change_language_together(visit):
    def hold_spanish(page):
        page.route("**/es-*.bin", lambda route: None)

    board = visit("?game=colors", locale="es-MX", before=hold_spanish)
    pegs = board.entry.locator("[data-peg]")
    board.type("gb")
    expect(pegs).to_have_text(["G", "B"])
    board.page.unroute("**/es-*.bin")
    speaks(board, "es")
    board.type("v2")
    expect(pegs).to_have_text(["V", "Z", "V", "A"])


@pytest.mark.full
def test_the_host_switches_the_single_file_s_language(visit, serve, game_url):
    page = f'<iframe sandbox="allow-scripts" src="{game_url}" width=640 height=360></iframe>'
    board = visit(url=serve({"index.html": page.encode()}).url, wait=False)
    board.root = board.page.frame_locator("iframe")
    board.ready()
    for tag, language in (("zh-CN", "zh"), ("ru", "ru"), ("es-419", "es")):
        message = {"protocol": "bullscows", "version": 1, "type": "language", "language": tag}
        board.page.evaluate("(message) => frames[0].postMessage(message, '*')", message)
        speaks(board, language)


@pytest.mark.full
def test_the_single_file_speaks_chinese_offline(visit, dist):
    board = visit(url=(dist / "bullscows.html").as_uri(), locale="zh-CN", offline=True)
    board.guess("1234")
    expect(board.rows.first).to_contain_text("A")
    expect(board.page).to_have_title("猜数字")


@pytest.mark.full
def test_one_short_file_is_a_language_and_english_fills_its_gaps(visit, serve, monkeypatch):
    """The help is among the English that the site fetches, so that has to come too."""
    short = {"language": "Latina", "title": "Tauri et vaccae", "notation": "animals"}
    monkeypatch.setattr(deliveries, "read_locales", lambda: LOCALES | {"la": short})
    board = visit("?lang=la", save_of(guesses=["4901"]), url=serve(build_site(Options())).url)
    board.language = "en"
    expect(board.find("h1")).to_have_text("Tauri et vaccae")
    expect(board.find(".row .clue").first).to_have_text("1 bull 2 cows")
    board.press("help.title")
    expect(board.dialog).to_contain_text("Find the secret number")
