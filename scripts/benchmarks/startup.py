"""Navigation to a ready engine, against stock Pyodide in the same run."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page
from tooling.host import Host, Reply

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


def stock_host() -> Host:
    def label_wasm(name: str, reply: Reply) -> None:
        if name.endswith(".wasm"):
            reply.headers["Content-Type"] = "application/wasm"

    host = Host(read_tree(WEB / "node_modules" / "pyodide") | {"index.html": STOCK_PAGE})
    host.alter = label_wasm
    return host


def milliseconds_to_ready(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    return float(page.evaluate("Promise.race([readyAt, new Promise((f) => setTimeout(f, 6e4))])"))


def cold_start(browser: Browser, url: str) -> float:
    """A new context shares no process, download or compiled code with an earlier one."""
    with browser.new_context() as context:
        context.add_init_script(STOPWATCH)
        return milliseconds_to_ready(context.new_page(), url)


def measure(dist: Path, site_url: str, browser: Browser) -> Iterator[Figure]:
    targets = {"site": (site_url, 0.42), "single file": ((dist / "bullscows.html").as_uri(), 0.50)}
    with stock_host() as stock:
        urls = [stock.url, *(url for url, _ in targets.values())]
        # Taking turns spreads the machine's noise evenly.
        rounds = [[cold_start(browser, url) for url in urls] for _ in range(ROUNDS)]
    baseline, *times = map(median, zip(*rounds, strict=True))
    yield Figure("Stock Pyodide, cold, to the result of 1+1", f"{baseline:.0f} ms")
    for (name, (_, limit)), time in zip(targets.items(), times, strict=True):
        measured = f"{time / baseline:.2f}× ({time:.0f} ms)"
        yield Figure(f"Cold start, {name}", measured, f"≤ {limit:.2f}×", time <= baseline * limit)
