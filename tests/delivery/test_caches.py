"""Caches that another site clears, or that the browser refuses."""

import pytest
from playwright.sync_api import expect

from tests.delivery.workers import (
    CONTROLLED,
    STORED,
    spy_on_workers,
    wait_until_kept,
    wait_until_stored,
)
from tests.saved import save_of

pytestmark = pytest.mark.pyodide

CLEAR_ALL = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
CLEAR_ONE = """async (piece) => {
  const cache = await caches.open((await caches.keys())[0]);
  await cache.delete((await cache.keys()).find(({ url }) => url.includes(piece)));
}"""
SPOIL_COPY = """async (part) => {
  const cache = await caches.open((await caches.keys())[0]);
  const key = (await cache.keys()).find(({ url }) => url.match(`/${part}-.*unpacked`));
  const copy = await cache.match(key);
  await cache.put(key, new Response(new Uint8Array(await copy.arrayBuffer()).fill(7, 9, 99), copy));
}"""
COUNT_XZ_STREAMS = """self.xzStreams = 0;
self.ReadableStream = class extends ReadableStream {
  constructor(source) { super(source); xzStreams += 1; }
}"""
# Only a visit that starts from the snapshot stores a count of attempts.
IS_WHOLE = "(now, all) => String(now.filter((url) => !url.endsWith('?attempts'))) === String(all)"
READS = ["CacheStorage.prototype.open", "Cache.prototype.match"]


def refusing(call):
    return f"{call} = () => Promise.reject(new DOMException('', 'SecurityError'));"


@pytest.mark.full
@pytest.mark.parametrize("piece", [None, "index.html", "notices-"])
def test_offline_play_comes_back_with_the_visit_after_a_clearing(visit, site, piece):
    board = visit(url=site.url, stored=save_of(guesses=["1234"]), service_workers="allow")
    whole = wait_until_kept(board.page)
    board.page.evaluate(CLEAR_ONE if piece else CLEAR_ALL, piece)
    assert len(board.page.evaluate(STORED)) < len(whole)

    wait_until_stored(board.reload().page, IS_WHOLE, whole)
    site.close()
    board.page.context.new_cdp_session(board.page).send("Network.clearBrowserCache")
    board.reload().guess("4096")
    expect(board.rows).to_have_count(2)


@pytest.mark.full
@pytest.mark.parametrize("part", ["library", "python", "engine"])
def test_a_later_visit_unpacks_a_part_only_without_a_sound_copy(visit, site, part):
    def unpacked():
        return board.page.workers[-1].evaluate("xzStreams")

    board = visit(
        url=site.url,
        stored=save_of(),
        before=lambda page: spy_on_workers(page, COUNT_XZ_STREAMS),
        service_workers="allow",
    )
    wait_until_kept(board.page)
    assert unpacked() == 3
    site.close()
    board.reload()
    assert unpacked() == 0
    board.page.evaluate(SPOIL_COPY, part)
    board.reload().guess("4096")
    assert unpacked() == 1


@pytest.mark.full
@pytest.mark.parametrize("call", [*READS, "Cache.prototype.put"])
def test_a_first_visit_plays_though_the_cache_refuses(visit, site, call):
    site.files["service-worker.js"] = refusing(call).encode() + site.files["service-worker.js"]
    board = visit(
        url=site.url,
        stored=save_of(),
        before=lambda page: page.add_init_script(refusing(call)),
        service_workers="allow",
    )
    board.guess("1234")
    board.reload().guess("4096")
    board.shows_outcome("solved")


@pytest.mark.full
@pytest.mark.parametrize("call", READS)
def test_a_later_visit_plays_though_the_cache_has_begun_to_refuse(visit, site, call):
    board = visit(url=site.url, stored=save_of(), service_workers="allow")
    board.page.wait_for_function(CONTROLLED)
    (worker,) = board.page.context.service_workers
    worker.evaluate(f"() => {{ {refusing(call)} }}")
    board.page.add_init_script(refusing(call))
    assert board.page.reload().from_service_worker
    board.ready().guess("4096")
    board.shows_outcome("solved")
