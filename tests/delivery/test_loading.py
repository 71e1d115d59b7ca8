"""Slow lines, broken hosts, dying workers, no network, and new versions."""

import re
import threading

import pytest
from playwright.sync_api import expect

from benchmarks.sizes import FIRST_VISIT_BYTES, first_visit
from bullscows.builder import Options, build_site, deliveries, runtime
from bullscows.builder.archives import xz_packed
from tests.board import LOCALES
from tests.delivery.workers import (
    CONTROLLED,
    STORED,
    engine_is,
    spy_on_workers,
    take_update,
    wait_until_kept,
)
from tests.saved import save_of

pytestmark = pytest.mark.pyodide

PROGRESS_PAST = """(percent) => {
  const shown = document.querySelector("progress")?.value;
  return shown > percent && shown;
}"""
REPORT_COMPILING = """{
  const compile = WebAssembly.compileStreaming;
  WebAssembly.compileStreaming = (response) => {
    response.clone().body.getReader().read().then(() => postMessage("compiling"));
    return compile(response);
  };
}"""
VIOLATIONS = """window.violations = [];
addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective))"""


@pytest.mark.whole_chromium
def test_the_site_asks_only_its_own_folder_and_keeps_its_policy(visit, site):
    asked = []

    def watch(page):
        page.add_init_script(VIOLATIONS)
        page.context.on("request", lambda request: asked.append(request.url))

    board = visit("?digits=4", url=site.url, before=watch, service_workers="allow")
    board.solve()
    board.page.wait_for_function(CONTROLLED)
    assert [url for url in asked if not url.startswith((site.url, "blob:"))] == []
    assert board.page.evaluate("violations") == []
    assert sum(size for _, size in site.log) <= FIRST_VISIT_BYTES
    sent = [name for name, _ in site.log]
    assert (sent.count("index.html"), sent.count("cover.png")) == (1, 0)
    assert not [name for name in sent if "/page-" in name]
    board.press("help.title", "licences")
    expect(board.find("pre")).to_contain_text("xz-decompress")
    manifest = board.page.context.new_cdp_session(board.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], site.url)


@pytest.mark.full
@pytest.mark.whole_chromium
def test_a_page_that_the_browser_may_not_keep_is_sent_once_and_plays_offline(visit, site):
    site.alter = lambda name, reply: reply.headers.update({"Cache-Control": "no-store"})
    board = visit(url=site.url, stored=save_of(), locale="ru", service_workers="allow")
    wait_until_kept(board.page)
    assert [name for name, _ in site.log].count("index.html") == 1
    assert sum(size for _, size in site.log) <= first_visit(site.files)
    site.close()
    board.reload().guess("4096")
    board.shows_outcome("solved")


@pytest.mark.whole_chromium
def test_the_single_file_plays_offline_with_no_request(visit, dist):
    url, asked = (dist / "bullscows.html").as_uri(), []
    board = visit(
        url=url, offline=True, before=lambda p: p.on("request", lambda r: asked.append(r.url))
    )
    board.solve()
    board.press("help.title", "licences")
    expect(board.find("pre")).to_contain_text("Mozilla Public License")
    board.reload().shows_outcome("solved")
    assert {address for address in asked if not address.startswith("blob:")} == {url}


def says(board, key):
    engine_is(board, "failed")
    expect(board.root.get_by_role("alert")).to_contain_text(board.t(key))


@pytest.mark.full
@pytest.mark.parametrize(
    ("spoil", "locale"),
    [
        (lambda whole: whole[:1_000_000], "en-GB"),
        (lambda whole: whole[: whole.rindex(b'data-part="engine"') + 100], "tr-TR"),
        (
            lambda whole: re.sub(rb'(data-part="library">.{99}).{40}', rb"\1" + b"x" * 40, whole),
            "en",
        ),
    ],
    ids=["cut early", "cut in the last part", "garbled"],
)
def test_a_spoilt_file_says_so_and_a_whole_one_has_the_game(visit, dist, tmp_path, spoil, locale):
    whole, path = (dist / "bullscows.html").read_bytes(), tmp_path / "game.html"
    path.write_bytes(whole)
    board = visit(url=path.as_uri(), locale=locale)
    board.guess("1234")
    path.write_bytes(spoil(whole))
    board.page.reload()
    says(board, "engine.incomplete")
    path.write_bytes(whole)
    board.press("engine.retry")
    expect(board.ready().rows).to_have_count(1)


def test_a_file_cut_short_still_draws_the_board(visit, dist, tmp_path):
    (tmp_path / "cut.html").write_bytes((dist / "bullscows.html").read_bytes()[:1_000_000])
    board = visit(url=(tmp_path / "cut.html").as_uri(), wait=False)
    board.type("12")
    board.shows_entry("12")
    engine_is(board, "failed")


@pytest.mark.full
def test_a_single_file_that_stalls_on_a_host_blames_the_connection(visit, dist, serve):
    host, finished = (
        serve({"index.html": (dist / "bullscows.html").read_bytes()}),
        threading.Event(),
    )

    def stall(body):
        yield body[:1_500_000]
        finished.wait(timeout=60)

    host.alter = lambda name, reply: setattr(reply, "chunks", stall(reply.chunks[0]))
    board = visit(url="about:blank", before=lambda page: page.clock.install(), wait=False)
    board.page.goto(host.url, wait_until="commit")
    board.page.wait_for_function(PROGRESS_PAST, arg=10)
    board.page.clock.run_for(60_000)
    says(board, "engine.download")
    finished.set()


@pytest.mark.full
def test_offline_after_one_visit_and_an_update_brings_no_runtime(visit, site):
    board = visit(url=site.url, stored=save_of(guesses=["1234"]), service_workers="allow")
    wait_until_kept(board.page)

    site.files = build_site(Options(theme="dark"))
    site.log.clear()
    board.reload()
    board.page.wait_for_function("() => document.documentElement.dataset.theme === 'dark'")
    take_update(board.page)
    assert [name for name, _ in site.log if name.endswith(".bin")] == []
    queries = {address.partition("?")[2] for address in board.page.evaluate(STORED)}
    assert {"unpacked", "snapshot"} <= queries

    site.close()
    board.reload().guess("4096")
    expect(board.rows).to_have_count(2)
    expect(board.find("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.full
def test_an_engine_update_changes_no_runtime_file(dist, monkeypatch):
    sources = runtime.engine_files()
    changed = sources | {
        "bullscows/game/daily.py": sources["bullscows/game/daily.py"] + b"\nNEW = 1\n"
    }
    monkeypatch.setattr(runtime, "engine_files", lambda: changed)
    new = {name for name in build_site(Options()) if not (dist / "site" / name).exists()}
    assert sorted(name.split("-")[0] for name in new) == ["assets/engine", "assets/page"]


def add_languages(monkeypatch, german_title):
    further = {
        "de": LOCALES["en"] | {"language": "Deutsch", "title": german_title},
        "nl": LOCALES["en"] | {"language": "Nederlands"},
    }
    monkeypatch.setattr(deliveries, "read_locales", lambda: LOCALES | further)


@pytest.mark.full
def test_a_further_language_is_fetched_when_chosen_and_then_stays(visit, site, monkeypatch):
    add_languages(monkeypatch, "Bullen und Kühe")
    before, site.files = site.files, build_site(Options())
    assert len(site.files["index.html"]) < len(before["index.html"]) + 200
    board = visit(url=site.url, locale="de-AT", service_workers="allow")
    expect(board.find("h1")).to_have_text("Bullen und Kühe")
    expect(board.page).to_have_title("Bullen und Kühe")
    assert [address for address in wait_until_kept(board.page) if "/de-" in address]

    # The update is stored behind a page that never asks for the new version's German.
    add_languages(monkeypatch, "Ochsen und Kühe")
    site.files = build_site(Options())
    take_update(board.page)
    assert not [name for name, _ in site.log if "/nl-" in name]
    site.close()
    board.page.context.new_cdp_session(board.page).send("Network.clearBrowserCache")
    board.page.reload()
    expect(board.find("h1")).to_have_text("Ochsen und Kühe")


@pytest.mark.full
def test_the_single_file_carries_a_further_language_packed(visit, dist, tmp_path, monkeypatch):
    add_languages(monkeypatch, "Bullen und Kühe")
    path = tmp_path / "game.html"
    size = path.write_bytes(deliveries.build_single_file(Options()))
    assert size - (dist / "bullscows.html").stat().st_size < len(str(LOCALES["en"]))
    board = visit(url=path.as_uri(), locale="de", offline=True, wait=False)
    expect(board.find("h1")).to_have_text("Bullen und Kühe")


def missing(reply):
    reply.status = 404


def cut_short(reply):
    reply.chunks = [reply.chunks[0][:1000]]


def garbled(reply):
    reply.chunks = [reply.chunks[0][:100] + reply.chunks[0][:99:-1]]


def an_error_page(reply):
    reply.chunks = [b"<!doctype html>Not found"]
    del reply.headers["Content-Length"]


def unsound_until_the_checksum(reply):
    """Unpacks to the end, though the compiler refuses it from the start."""
    wrong = xz_packed(b"\0asm" + bytes(10**6))
    reply.chunks = [wrong[:-30] + bytes(len(reply.chunks[0]) - len(wrong) + 30)]


@pytest.mark.parametrize(
    ("part", "damage"),
    [
        ("python", missing),
        pytest.param("python", garbled, marks=pytest.mark.full),
        pytest.param("python", cut_short, marks=pytest.mark.full),
        pytest.param("python", unsound_until_the_checksum, marks=pytest.mark.full),
        *(
            pytest.param(part, damage, marks=pytest.mark.full)
            for part in ("worker", "library", "engine")
            for damage in (missing, cut_short, garbled, an_error_page)
        ),
        pytest.param("python", an_error_page, marks=pytest.mark.full),
    ],
)
def test_a_bad_download_offers_retry_and_loses_nothing(visit, site, part, damage):
    site.alter = lambda name, reply: name.startswith(f"assets/{part}-") and damage(reply)
    board = visit(url=site.url, stored=save_of(), wait=False)
    board.type("1234\n")
    says(board, "engine.download")
    site.alter = lambda name, reply: None
    board.press("engine.retry")
    assert board.ready().clues() == [("1234", (0, 1))]


@pytest.mark.full
def test_a_slow_line_shows_progress_and_only_a_stall_is_a_failure(visit, site):
    turns = threading.Semaphore(0)

    def trickle(body):
        for start in range(0, len(body), 500_000):
            turns.acquire(timeout=60)
            yield body[start : start + 500_000]

    def throttle(name, reply):
        if "python-" in name:
            reply.chunks = trickle(reply.chunks[0])

    def size_of(parts):
        return sum(len(site.files[name]) for name in site.files if re.search(f"/({parts})-", name))

    site.alter = throttle
    board = visit(url=site.url, before=lambda page: page.clock.install(), wait=False)
    board.type("1234\n")
    # The parts before it arrive at once, and the bar moves in steps of five.
    shown = 100 * size_of("worker|library") / size_of("worker|library|python|engine") - 5
    for _ in range(3):
        shown = board.page.wait_for_function(PROGRESS_PAST, arg=shown).json_value()
        board.page.clock.run_for(12_000)
        engine_is(board, "loading")
        assert board.find(".waiting progress").evaluate("bar => bar.position") >= shown / 100
        turns.release()
    board.page.wait_for_function(PROGRESS_PAST, arg=shown)
    board.page.clock.run_for(60_000)
    engine_is(board, "failed")
    expect(board.find("progress")).to_have_count(0)
    site.alter = lambda name, reply: None
    turns.release(10)
    board.press("engine.retry")
    board.ready()


@pytest.mark.full
def test_python_is_unpacked_while_it_arrives_and_the_engine_comes_last(visit, site):
    go_on = threading.Event()

    def in_halves(body):
        yield body[: len(body) // 2]
        go_on.wait(timeout=60)
        yield body[len(body) // 2 :]

    def hold(name, reply):
        if "python-" in name:
            reply.chunks = in_halves(reply.chunks[0])

    site.alter = hold
    board = visit(url=site.url, before=lambda p: spy_on_workers(p, REPORT_COMPILING), wait=False)
    board.page.wait_for_function("() => workers[0]?.heard.includes('compiling')")
    assert not [name for name, _ in site.log if "engine-" in name]
    go_on.set()
    board.ready()


@pytest.mark.full
def test_wrong_types_and_encodings_do_no_harm(visit, site):
    def mislabel(name, reply):
        if name.endswith(".bin"):
            reply.headers["Content-Type"] = "text/html; charset=utf-16"
        if reply.chunks[0].startswith(b"\x1f\x8b"):
            reply.headers["Content-Encoding"] = "gzip"

    site.alter = mislabel
    board = visit(url=site.url, stored=save_of())
    board.guess("1234")
    board.press("help.title", "licences")
    expect(board.find("pre")).to_contain_text("Mozilla Public License")


def test_a_worker_that_dies_is_replaced_silently(visit):
    board = visit(stored=save_of(), before=spy_on_workers)
    board.guess("1234")
    board.page.evaluate("workers[0].terminate(), workers[0].dispatchEvent(new ErrorEvent('error'))")
    board.guess("4096")
    board.shows_outcome("solved")
    assert board.page.evaluate("workers.length") == 2


def test_without_webassembly_or_javascript_a_sentence_says_so(visit):
    board = visit(before=lambda page: page.add_init_script("delete window.WebAssembly"), wait=False)
    expect(board.root.get_by_role("alert")).to_contain_text("needs WebAssembly")
    plain = visit(java_script_enabled=False, wait=False)
    assert "needs JavaScript" in plain.find("body").inner_text()
