"""Navigation to a ready engine, against stock Pyodide in the same run."""

import gzip
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page
from tooling.host import Host, Reply

from benchmarks.line import Line
from benchmarks.timing import Figure
from bullscows.builder.archives import read_tree
from bullscows.builder.paths import WEB

ROUNDS = 9

STOCK_PAGE = b"""<!doctype html><script src="pyodide.js"></script><script>
loadPyodide().then((pyodide) => {
  if (pyodide.runPython("1+1") === 2) document.documentElement.dataset.engine = "ready";
});
</script>"""

STOPWATCH = """window.readyAt = new Promise((resolve) => {
  new MutationObserver(() => {
    if (document.documentElement.dataset.engine === "ready") resolve(performance.now());
  }).observe(document, { subtree: true, attributeFilter: ["data-engine"] });
});"""


IS_KEPT = """async () => {
  await navigator.serviceWorker.ready;
  const cache = await caches.open((await caches.keys())[0]);
  while (!(await cache.keys()).some(({ url }) => url.endsWith("?snapshot"))) {
    await new Promise((f) => setTimeout(f, 50));
  }
}"""


def stock_host(gzipped_on: Line | None = None) -> Host:
    def label(name: str, reply: Reply) -> None:
        if name.endswith(".wasm"):
            reply.headers["Content-Type"] = "application/wasm"
        if gzipped_on:
            reply.headers["Content-Encoding"] = "gzip"
            gzipped_on.carry(name, reply)

    files = read_tree(WEB / "node_modules" / "pyodide") | {"index.html": STOCK_PAGE}
    if gzipped_on:
        files = {name: gzip.compress(data) for name, data in files.items()}
    host = Host(files)
    host.alter = label
    return host


def milliseconds_to_ready(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    return float(page.evaluate("Promise.race([readyAt, new Promise((f) => setTimeout(f, 6e4))])"))


def cold_start(browser: Browser, url: str) -> float:
    """A new context shares no process, download or compiled code with an earlier one."""
    with browser.new_context() as context:
        context.add_init_script(STOPWATCH)
        return milliseconds_to_ready(context.new_page(), url)


def later_visit(browser: Browser, url: str) -> float:
    """The second visit, in a new tab, once the first has stored the game and been closed."""
    with browser.new_context() as context:
        context.add_init_script(STOPWATCH)
        with context.new_page() as first:
            milliseconds_to_ready(first, url)
            first.evaluate(IS_KEPT)
        return milliseconds_to_ready(context.new_page(), url)


def _compare(
    line: str, stock: Callable[[], float], targets: dict[str, tuple[Callable[[], float], float]]
) -> Iterator[Figure]:
    starts = [stock, *(start for start, _ in targets.values())]
    # Taking turns spreads the machine's noise evenly.
    rounds = [[start() for start in starts] for _ in range(ROUNDS)]
    baseline, *times = map(median, zip(*rounds, strict=True))
    yield Figure(f"Stock Pyodide to 1+1, {line}", f"{baseline:.0f} ms")
    for (name, (_, limit)), time in zip(targets.items(), times, strict=True):
        measured = f"{time / baseline:.2f}× ({time:.0f} ms)"
        yield Figure(name, measured, f"≤ {limit:.2f}×", time <= baseline * limit)


def measure(dist: Path, site_url: str, browser: Browser) -> Iterator[Figure]:
    """Only stock Pyodide's host compresses anything."""
    line = Line(bits_per_second=9e6, round_trip_seconds=0.06)
    with stock_host(gzipped_on=line) as stock, Host(read_tree(dist / "site")) as site:
        site.alter = line.carry
        yield from _compare(
            "gzipped, on 9 Mbit/s",
            partial(cold_start, browser, stock.url),
            {"Cold start on 9 Mbit/s": (partial(cold_start, browser, site.url), 0.47)},
        )
    file_url = (dist / "bullscows.html").as_uri()
    with stock_host() as stock:
        yield from _compare(
            "on loopback",
            partial(cold_start, browser, stock.url),
            {
                "A later visit": (partial(later_visit, browser, site_url), 0.23),
                "The single file, from disk": (partial(cold_start, browser, file_url), 0.60),
            },
        )
