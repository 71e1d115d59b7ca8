"""Later visits start from a snapshot of Python's memory, or in the ordinary way if it is unfit."""

import json

import pytest

from bullscows.bridge import handle
from bullscows.builder import Options, build_site, runtime
from tests.delivery.snapshots import (
    CUT_SHORT,
    DAMAGE,
    HANG,
    IS_PROVEN,
    IS_SOUND,
    POISON,
    RESTAMP,
    STARTS,
)
from tests.delivery.workers import (
    START,
    spy_on_workers,
    take_update,
    wait_until,
    wait_until_kept,
    wait_until_stored,
)
from tests.saved import save_of
from tests.tour import tour

pytestmark = pytest.mark.pyodide

full = pytest.mark.full

IS_STORING = "() => workers[0].heard.includes('storing')"
STALL_STORING = "Cache.prototype.put = () => new Promise(() => postMessage('storing'))"
FULL_DISK = "Cache.prototype.put = () => Promise.reject(new DOMException('', 'QuotaExceededError'))"
NO_CACHES = "Object.defineProperty(globalThis, 'caches', { value: undefined })"
SILENT_CACHES = "CacheStorage.prototype.open = () => new Promise(() => {})"
FAIL_TO_TAKE = """{
  const { stringify } = JSON;
  JSON.stringify = (value, ...rest) => {
    if (!value?.hiwireKeys) return stringify(value, ...rest);
    postMessage("refused");
    throw new Error("No snapshot");
  };
}"""
KILL = "workers[0].terminate(), workers[0].dispatchEvent(new ErrorEvent('error'))"


@pytest.fixture
def arrive(visit, site):
    """Opens the site, with an opening for its first worker. A tab `beside` shares its storage."""

    def open_tab(opening="", in_page=";", **options):
        def spy(page):
            page.add_init_script(in_page)
            spy_on_workers(page, opening)

        return visit(url=site.url, stored=save_of(), before=spy, service_workers="allow", **options)

    return open_tab


@pytest.fixture
def board(arrive):
    """A first visit that has stored its snapshot."""
    board = arrive()
    wait_until_kept(board.page)
    assert starts(board) == ["ready"]
    return board


def starts(board):
    return board.page.evaluate(STARTS)


def wins(board):
    board.guess("4096")
    board.shows_outcome("solved")
    assert board.root.get_by_role("alert").count() == 0


def restores(board):
    assert starts(board.reload()) == ["restoring"]
    wait_until(board.page, IS_PROVEN)


def test_later_visits_start_from_it_offline_and_deal_different_secrets(board, site):
    site.close()
    secrets = set()
    for _ in range(4):
        board.page.evaluate("localStorage.clear()")
        restores(board)
        secrets.add(board.saved().setup.secret)
    # Two of 4,536 secrets may be alike by chance.
    assert len(secrets) >= 3


@full
def test_a_restored_python_answers_every_request_as_cpython_does(visit, bare_site):
    page = visit(url=bare_site(), before=spy_on_workers, service_workers="allow", wait=False).page
    page.evaluate(START)
    page.evaluate("engine.finishStarting()")
    wait_until_kept(page)
    page.reload()
    page.evaluate(START)

    def in_both(request):
        answer = page.evaluate("(request) => engine.call({ request })", request)
        assert json.loads(answer) == json.loads(handle(request))
        return answer

    assert tour(in_both).records
    assert page.evaluate(STARTS) == ["restoring"]


@full
def test_it_holds_nothing_of_the_game_that_was_open(board):
    holds = """async (texts) => {
      const cache = await caches.open((await caches.keys())[0]);
      const key = (await cache.keys()).find(({ url }) => url.endsWith("?snapshot"));
      const memory = await (await cache.match(key)).text();
      return texts.map((text) => memory.includes(text));
    }"""
    assert board.page.evaluate(holds, ["bullscows.bridge", "game:solo-4"]) == [True, False]


@full
@pytest.mark.parametrize(
    "spoil",
    [DAMAGE, CUT_SHORT, RESTAMP],
    ids=["damaged", "half-written", "of another build"],
)
def test_an_unsound_one_is_passed_over_and_replaced(board, spoil):
    board.page.evaluate(spoil)
    assert starts(board.reload()) == ["ready"]
    wait_until(board.page, IS_SOUND)
    assert starts(board.reload()) == ["restoring"]
    wins(board)


@full
def test_one_that_crashes_python_is_given_up_after_two_visits(board):
    board.page.evaluate(POISON)
    for _ in range(2):
        assert starts(board.reload()) == ["restoring", "ready"]
    assert starts(board.reload()) == ["ready"]
    wins(board)


def hung_tab(board, arrive):
    later = arrive(HANG, beside=board, wait=False)
    later.page.wait_for_function("() => workers[0]?.heard[0]?.type === 'restoring'")
    return later


@full
def test_one_that_hangs_has_five_seconds(board, arrive):
    board.page.context.clock.install()
    later = hung_tab(board, arrive)
    later.page.clock.run_for(5000)
    assert later.page.evaluate("workers[0].stopped") is True
    assert starts(later.ready()) == ["restoring", "ready"]
    wins(later)


@full
def test_one_that_takes_two_tabs_in_a_row_with_it_is_given_up(board, arrive):
    hung_tab(board, arrive).page.close()
    restores(board)
    for _ in range(2):
        hung_tab(board, arrive).page.close()
    assert starts(board.reload()) == ["ready"]
    wins(board)


@full
def test_a_death_in_play_skips_it_for_that_visit_only(board):
    restores(board)
    board.page.evaluate(KILL)
    wins(board)
    assert starts(board) == ["restoring", "ready"]
    assert starts(board.reload()) == ["restoring"]


@full
def test_a_new_engine_gets_a_snapshot_of_its_own(board, site, monkeypatch):
    (old,) = (address for address in wait_until_kept(board.page) if "?snapshot" in address)
    sources = runtime.engine_files()
    sources["bullscows/game/daily.py"] += b"\nNEW = 1\n"
    monkeypatch.setattr(runtime, "engine_files", lambda: sources)
    site.files = build_site(Options())
    take_update(board.page)
    assert starts(board.reload()) == ["ready"]
    assert old not in wait_until_stored(board.page, "(all) => /\\?snapshot/.test(all)")
    assert starts(board.reload()) == ["restoring"]


@full
@pytest.mark.parametrize("trait", ["userAgent", "maxTouchPoints"])
def test_another_browser_or_device_does_not_use_it(board, arrive, trait):
    change = f"Object.defineProperty(navigator, '{trait}', {{ value: '9' }})"
    assert starts(arrive(change, in_page=change, beside=board)) == ["ready"]


@full
@pytest.mark.parametrize("opening", [NO_CACHES, SILENT_CACHES], ids=["missing", "silent"])
def test_storage_that_is_out_of_reach_means_an_ordinary_start(board, arrive, opening):
    later = arrive(opening, in_page=opening, beside=board)
    assert starts(later) == ["ready"]
    wins(later)


@full
def test_moves_do_not_wait_for_it_to_be_stored(arrive):
    board = arrive(STALL_STORING)
    board.page.wait_for_function(IS_STORING)
    wins(board)
    assert starts(board) == ["ready"]


@full
@pytest.mark.parametrize("opening", [FAIL_TO_TAKE, FULL_DISK], ids=["taken", "stored"])
def test_play_goes_on_if_it_cannot_be(arrive, opening):
    board = arrive(opening)
    wins(board)
    assert starts(board) == ["ready"]
    assert board.page.evaluate("workers[0].heard.includes('refused')") == (opening == FAIL_TO_TAKE)
    assert starts(board.reload()) == ["ready"]
