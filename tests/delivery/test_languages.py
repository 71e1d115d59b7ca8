"""Languages that the board fetches: on their way, chosen in each manner, missing and incomplete."""

import re

import pytest
from playwright.sync_api import expect

from bullscows.builder import Options, build_site, deliveries
from bullscows.builder.archives import read_tree
from tests.board import LOCALES
from tests.delivery.portal import NO_ICON
from tests.delivery.workers import wait_until_kept
from tests.saved import save_of

# Whatever could be painted while the page arrives: each title of a board, and the plain rules.
WATCH = """window.seen = new Set();
new MutationObserver(() => {
  for (const title of document.querySelectorAll("#board h1, body > article h2"))
    if (title.offsetHeight > 0) seen.add(title.textContent);
}).observe(document, { subtree: true, childList: true, characterData: true });"""


def watch(page):
    page.add_init_script(WATCH)


def hold(language):
    return lambda page: page.route(f"**/{language}-*.bin", lambda route: None)


def speaks(board, language):
    board.language = language
    expect(board.find("html")).to_have_attribute("lang", language)
    expect(board.button("guess")).to_be_attached()


def spoke_only(board, language):
    speaks(board, language)
    assert board.find("html").evaluate("() => [...seen]") == [board.t("title")]


def test_the_first_drawing_waits_for_the_language_and_python_waits_too(visit):
    asked = []

    def prepare(page):
        watch(page)
        hold("ru")(page)
        page.on("request", lambda request: asked.append(request.url))

    board = visit(locale="ru-RU", before=prepare, wait=False)
    board.type("1234\n56")
    assert board.find("body").inner_text().strip() == ""
    assert re.findall(r"/(\w+)-\w+\.bin", " ".join(asked)) == ["ru"]
    board.page.unroute("**/ru-*.bin")
    expect(board.ready().rows).to_have_attribute("data-guess", "1234")
    board.shows_entry("56")
    spoke_only(board, "ru")


@pytest.mark.pyodide
@pytest.mark.full
@pytest.mark.parametrize("language", ["ru", "tr"])
def test_a_chosen_language_opens_a_later_visit_offline(visit, serve, dist, language):
    site = serve(read_tree(dist / "site"))
    board = visit(url=site.url, service_workers="allow", before=watch)
    wait_until_kept(board.page)
    board.menu("settings")
    with board.page.expect_response(f"**/{language}-*.bin"):
        board.choose("settings.language", language)
    expect(board.find("html")).to_have_attribute("lang", language)
    assert [address for address in wait_until_kept(board.page) if f"/{language}-" in address]
    site.close()
    board.page.context.new_cdp_session(board.page).send("Network.clearBrowserCache")
    board.page.goto(site.url)
    spoke_only(board.ready(), language)


def test_the_single_file_opens_in_the_player_s_language(visit, dist):
    url = (dist / "bullscows.html").as_uri()
    spoke_only(visit(url=url, locale="ru", offline=True, before=watch), "ru")


def test_a_choice_that_the_host_keeps_opens_the_next_visit(visit, serve, dist, game_url):
    page = f'{NO_ICON}<body><script src="embed.js" data-src="{game_url}"></script>'
    files = {"index.html": page.encode(), "embed.js": (dist / "embed.js").read_bytes()}
    board = visit(url=serve(files).url, before=watch, wait=False)
    board.root = board.page.frame_locator("iframe")
    board.ready().menu("settings")
    board.choose("settings.language", "ru")
    board.wait_until_stored('"ru"', "settings")
    spoke_only(board.reload(), "ru")


def test_a_language_that_cannot_be_fetched_says_so_and_leaves_the_current_one(visit):
    def fail(page):
        page.route("**/ru-*.bin", lambda route: route.fulfill(status=404, json={"error": 404}))

    board = visit(locale="ru", before=fail)
    speaks(board, "en")
    expect(board.root.get_by_role("alert")).to_contain_text(
        board.t("notice.language", name="Русский")
    )
    board.guess("1234")

    board.menu("settings")
    board.choose("settings.language", "es")
    expect(board.dialog).to_contain_text(LOCALES["es"]["settings.translated"])
    expect(board.find("[data-notice=language]")).to_have_count(0)
    board.language = "es"
    board.choose("settings.language", "ru")
    expect(board.dialog.get_by_role("alert")).to_contain_text(
        board.t("notice.language", name="Русский")
    )
    board.page.unroute("**/ru-*.bin")
    board.press("notice.language.retry")
    expect(board.dialog).to_contain_text(LOCALES["ru"]["settings.translated"])
    expect(board.find("[data-notice=language]")).to_have_count(0)


def test_a_language_that_stalls_gives_way_to_english_until_it_comes(visit):
    def prepare(page):
        page.clock.install()
        hold("ru")(page)

    board = visit(locale="ru", before=prepare, wait=False)
    board.page.clock.run_for(10_000)
    speaks(board, "en")
    expect(board.find("[data-notice=language]")).to_be_visible()
    board.page.unroute("**/ru-*.bin")
    speaks(board, "ru")
    expect(board.find("[data-notice=language]")).to_have_count(0)


def test_the_last_choice_wins_over_a_slower_one(visit):
    board = visit(before=hold("ru"))
    board.menu("settings")
    board.choose("settings.language", "ru")
    board.choose("settings.language", "es")
    expect(board.find("html")).to_have_attribute("lang", "es")
    with board.page.expect_request_finished():
        board.page.unroute("**/ru-*.bin")
    board.language = "es"
    board.press("close")
    speaks(board, "es")


def test_chinese_brings_its_notation_until_the_player_chooses_one(visit):
    asked = []
    board = visit("?lang=zh-Hans", save_of(guesses=["4901"]))
    board.page.on("request", lambda request: asked.append(request.url))
    clue = board.find(".row .clue").first
    speaks(board, "zh")
    expect(clue).to_have_text("1A2B")

    board.menu("settings")
    expect(board.dialog).to_contain_text(board.t("settings.translated"))
    board.choose("settings.language", "ru")
    expect(board.dialog).to_contain_text(LOCALES["ru"]["settings.translated"])
    expect(clue).to_have_text("+1 −2")
    board.language = "ru"
    board.unfold_rules()
    board.choose("settings.notation", "animals")
    board.choose("settings.language", "zh")
    expect(clue).to_have_text("1公牛 2母牛")
    assert re.findall(r"/(es|ru)-\w+\.bin", " ".join(asked)) == ["ru"]


@pytest.mark.full
def test_letters_typed_before_the_language_comes_are_its_own(visit):
    board = visit("?game=colors", locale="es-MX", before=hold("es"), wait=False)
    pegs = board.entry.locator("[data-peg]")
    board.type("vz")
    board.page.unroute("**/es-*.bin")
    speaks(board, "es")
    board.type("v2")
    expect(pegs).to_have_text(["V", "Z", "V", "A"])


@pytest.mark.full
def test_the_host_switches_the_single_file_s_language(visit, serve, game_url):
    page = (
        f'{NO_ICON}<iframe sandbox="allow-scripts" src="{game_url}" width=640 height=360></iframe>'
    )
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
    short = {"language": "Latina", "title": "Tauri et vaccae", "notation": "animals"}
    monkeypatch.setattr(deliveries, "read_locales", lambda: LOCALES | {"la": short})
    board = visit("?lang=la", save_of(guesses=["4901"]), url=serve(build_site(Options())).url)
    board.language = "en"
    expect(board.find("h1")).to_have_text("Tauri et vaccae")
    expect(board.find(".row .clue").first).to_have_text("1 bull 2 cows")
    board.press("help.title")
    expect(board.dialog).to_contain_text("Find the secret number")


def test_each_language_in_the_settings_is_marked_as_being_in_that_language(visit):
    board = visit()
    board.menu("settings")
    options = board.dialog.get_by_label(board.t("settings.language")).locator("option")
    marked = options.evaluate_all("(all) => all.map(({lang, text}) => [lang, text])")
    assert dict(marked) == {code: messages["language"] for code, messages in LOCALES.items()}
