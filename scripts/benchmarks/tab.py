"""A tab in use: what a long history costs it, and its memory over many games."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.history import long_history
from benchmarks.startup import IS_KEPT, STOPWATCH, milliseconds_to_ready
from benchmarks.timing import Figure

VISITS = 15

# Plays Solo games through the page, and gives each round as [ends the game, ms from key to clue].
PLAY = """async (games) => {
  const until = (holds) => new Promise((done) => {
    const observer = new MutationObserver(() => holds() && (observer.disconnect(), done()));
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  const press = (key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const save = () =>
    localStorage[Object.keys(localStorage).find((key) => key.startsWith("bullscows:game:solo-4"))];
  const times = [];
  for (let game = 0; game < games; game++) {
    const { secret } = JSON.parse(save()).setup;
    for (const guess of [...["1234", "5678", "9012", "3456"].filter((g) => g !== secret), secret]) {
      [...guess].forEach(press);
      const start = performance.now();
      press("Enter");
      await until(() => document.querySelector(`[data-guess="${guess}"]`));
      times.push([guess === secret, performance.now() - start]);
    }
    const over = save();
    document.querySelector(".ending [data-new]").click();
    while (save() === over) await new Promise((f) => setTimeout(f));
  }
  return times;
}"""


def visit_costs(browser: Browser, url: str, entries: dict[str, str]) -> tuple[float, ...]:
    """Start-up, a round that misses, and a round that ends its game and so files it."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(url + "service-worker.js")
        stock = (
            "(all) => Object.entries(all).forEach(([k, v]) => localStorage[`bullscows:${k}`] = v)"
        )
        page.evaluate(stock, entries)
        page.add_init_script(STOPWATCH)
        start, rounds = milliseconds_to_ready(page, url), page.evaluate(PLAY, 10)
        return start, *(median(t for files, t in rounds if files == kind) for kind in (False, True))


def history_costs(browser: Browser, url: str) -> Iterator[Figure]:
    history = long_history(10_000)
    pairs = [
        [visit_costs(browser, url, entries) for entries in ({}, history)] for _ in range(VISITS)
    ]
    for part, name in enumerate(("Start-up", "A round", "The filing round")):
        ratio = median(full[part] / empty[part] for empty, full in pairs)
        yield Figure(f"{name}, 10,000 games over none", f"{ratio:.2f}×", "≤ 1.10×", ratio <= 1.1)


def renderer_mebibytes(browser: Browser, page: Page) -> float:
    """The proportional set size of the browser's renderers, after a forced garbage collection."""
    page.request_gc()
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    reports = (Path(f"/proc/{p['id']}/smaps_rollup") for p in processes if p["type"] == "renderer")
    return sum(int(path.read_text().split("Pss:")[1].split()[0]) for path in reports) / 1024


def _memory_over_games(browser: Browser, page: Page, blank: float, name: str, url: str) -> Figure:
    milliseconds_to_ready(page, url)
    sizes = []
    for games in (20, 80, 100):
        page.evaluate(PLAY, games)
        sizes.append(renderer_mebibytes(browser, page) - blank)
    measured = " / ".join(f"{size:.0f}" for size in sizes) + " MiB"
    title = f"Memory after forced GC, {name}, 20/100/200 games"
    return Figure(title, measured, "≤ 150 MiB", max(sizes) <= 150)


def memory(browser: Browser, name: str, url: str) -> Iterator[Figure]:
    """On a first visit and, for the site, on a later one, which starts from the snapshot."""
    if not Path("/proc/self/smaps_rollup").exists():
        yield Figure(f"Memory, {name}", "measured on Linux only")
        return
    with browser.new_context() as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        blank = renderer_mebibytes(browser, page)
        yield _memory_over_games(browser, page, blank, name, url)
        if not url.startswith("file:"):
            # In the same tab: a closed one's process lives on, for the service worker.
            page.evaluate(IS_KEPT)
            yield _memory_over_games(browser, page, blank, "later", url)


def memory_at_most_numbers(browser: Browser, url: str) -> Iterator[Figure]:
    """Races against Master among 100,000 numbers, each with hints and a review."""
    if not Path("/proc/self/smaps_rollup").exists():
        return
    with browser.new_context(locale="en", reduced_motion="reduce") as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        blank = renderer_mebibytes(browser, page)
        milliseconds_to_ready(
            page, f"{url}?mode=race&level=master&digits=5&zero=anywhere&repeats=1"
        )
        sizes = []
        for race in range(10):
            page.keyboard.type(f"{race}0417\n")
            for guess in ("01234", "56789", "11223"):
                page.keyboard.type(f"{guess}\nh")
                page.locator(f"[data-guess='{guess}']").first.wait_for()
                page.locator("[data-hint]").wait_for()
            for name in ("Give up", "Show the secret", "Review"):
                page.get_by_role("button", name=name).press("Enter")
            page.locator(".review-rows").wait_for()
            sizes.append(renderer_mebibytes(browser, page) - blank)
            page.keyboard.press("Escape")
            page.locator("[data-new]").press("Enter")
    most = max(sizes)
    yield Figure("Memory at 100,000 numbers, most", f"{most:.0f} MiB", "≤ 150 MiB", most <= 150)
