"""Telling a worker that has hung from one that has much to do."""

import pytest
from playwright.sync_api import expect

from bullscows.builder import runtime
from tests.delivery.workers import START, spy_on_workers
from tests.saved import save_of

pytestmark = pytest.mark.pyodide

HANG_ON_RECEIPT = """addEventListener("message", ({ data }) => {
  while (data.request?.includes('"act"'));
})"""
HANG_BEFORE_ANSWERING = """{
  const post = postMessage;
  let doomed = false;
  addEventListener("message", ({ data }) => { doomed = data.request?.includes('"act"'); });
  self.postMessage = (message) => {
    while (doomed && message.type === "answer");
    post(message);
  };
}"""
# Takes the request and leaves the rest to the test.
PUPPET = """addEventListener("message", (event) => {
  if (!event.data.request) return;
  event.stopImmediatePropagation();
  postMessage({ type: "working" });
})"""
REPORTING_BRIDGE = b"""
def handle(request, report):
    for share in read_json(request)["shares"]:
        report(share)
    return "done"
"""
ACKNOWLEDGED = """() => workers[0].asked.includes("act") &&
  workers[0].heard.filter(({ type }) => type === "working").length === workers[0].asked.length"""


def stop_the_clock(page):
    """At a moment too far ahead to have passed. The leap counts as one tick of a watchdog."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


@pytest.mark.full
@pytest.mark.parametrize(
    ("hang", "stuck", "seconds"),
    [
        (HANG_ON_RECEIPT, "() => workers[0].asked.includes('act')", 3),
        (HANG_BEFORE_ANSWERING, ACKNOWLEDGED, 15),
    ],
    ids=["never acknowledges", "never answers"],
)
def test_a_hung_worker_is_replaced_and_the_move_is_played_once(visit, hang, stuck, seconds):
    def prepare(page):
        page.clock.install()
        spy_on_workers(page, hang)

    board = visit(stored=save_of(), before=prepare)
    page = board.page
    stop_the_clock(page)
    board.type("1234\n")
    page.wait_for_function(stuck)
    page.clock.run_for(seconds * 1000 - 1)
    assert page.evaluate("workers[0].stopped") is False
    page.clock.run_for(1)
    assert page.evaluate("workers[0].stopped") is True

    page.clock.resume()
    board.guess("4096")
    board.shows_outcome("solved")
    assert board.saved().player.guesses == ("1234", "4096")
    asked = page.evaluate("workers.map(({ asked }) => asked)")
    assert [ops.count("act") for ops in asked] == [1, 2]
    assert board.root.get_by_role("alert").count() == 0


@pytest.mark.full
def test_a_request_that_outlasts_the_watchdog_fails_alone(visit):
    def prepare(page):
        page.clock.install()
        spy_on_workers(page, HANG_BEFORE_ANSWERING.replace('"act"', '"import_backup"'))

    board = visit(stored=save_of(), before=prepare)
    page = board.page
    board.backup()
    board.dialog.get_by_role("textbox").fill("{}")
    stop_the_clock(page)
    board.press("transfer.import_pasted")
    page.wait_for_function(ACKNOWLEDGED.replace('"act"', '"import_backup"'))
    page.clock.run_for(15_000)
    expect(board.find("[data-remark=import]")).to_contain_text("took too long")
    page.clock.resume()
    board.press("close", "close")
    board.guess("4096")
    board.shows_outcome("solved")
    assert page.evaluate("workers.flatMap(({ asked }) => asked)").count("import_backup") == 1
    assert board.root.get_by_role("alert").count() == 0


@pytest.fixture
def bare_engine(visit, bare_site, monkeypatch):
    """Opens a site that has a started `engine` and no board, and whose Python only reports."""

    sources = runtime.engine_files()
    sources["bullscows/bridge/__init__.py"] += REPORTING_BRIDGE
    monkeypatch.setattr(runtime, "engine_files", lambda: sources)

    def open_page(*openings):
        def prepare(page):
            page.clock.install()
            spy_on_workers(page, *openings)

        page = visit(url=bare_site(), before=prepare, wait=False).page
        page.evaluate(START)
        return page

    return open_page


def test_what_python_reports_reaches_the_call_that_it_belongs_to(bare_engine):
    heard = bare_engine().evaluate("""async () => {
      const first = [], last = [];
      const ask = (shares, onProgress) =>
        engine.call({ request: JSON.stringify({ shares }), onProgress });
      const answers = [
        await ask([0, 0.25, 1], (share) => first.push(share)),
        await ask([0.5]),
        await ask([0.75], (share) => last.push(share)),
      ];
      return [first, last, answers];
    }""")
    assert heard == [[0, 0.25, 1], [0.75], ["done"] * 3]


@pytest.mark.full
def test_a_worker_lives_for_as_long_as_it_reports_and_no_longer(bare_engine):
    page = bare_engine(PUPPET)
    stop_the_clock(page)
    page.evaluate("""() => {
      window.shares = [];
      const request = '{"op": "act", "shares": []}';
      engine.call({ request, essential: true, onProgress: (share) => shares.push(share) })
        .then((answer) => { window.answer = answer; });
    }""")
    page.wait_for_function(ACKNOWLEDGED)
    (worker,) = page.workers
    for share in (0.2, 0.4, 0.6, 0.8):
        worker.evaluate("share => postMessage({ type: 'progress', share })", share)
        page.wait_for_function("share => shares.at(-1) === share", arg=share)
        page.clock.run_for(14_000)
        assert page.evaluate("workers[0].stopped") is False
    page.clock.run_for(1_000)
    assert page.evaluate("workers[0].stopped") is True
    assert page.wait_for_function("() => window.answer").json_value() == "done"
