"""What one key costs in a long race, against a released board that is built in the same run."""

import io
import json
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser
from tooling import ROOT
from tooling.host import Host

from benchmarks.startup import STOPWATCH, milliseconds_to_ready
from benchmarks.timing import Figure
from bullscows import Rules, candidates
from bullscows.builder.archives import Files, read_tree

RELEASE = "7262d80"
ROUNDS, VISITS = 15, 5

# From the key to the end of layout. Painting is left out, since it waits for the screen.
TYPE = """async () => {
  const times = [];
  for (let i = 0; i < 60; i++) {
    for (const key of ["1", "2", "3", "Backspace", "Backspace", "Backspace"]) {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      const before = document.querySelector("[data-entry]").dataset.entry;
      const start = performance.now();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
      if (document.querySelector("[data-entry]").dataset.entry === before) throw "Not drawn";
    }
  }
  return times;
}"""


def long_race() -> str:
    """As the first release saved it, which every later one opens."""
    numbers, blank = candidates(Rules(5)), "." * 10
    game = {"version": 1, "id": "longrace00", "mode": "race", "level": "easy"}
    secrets = {"secret": "40967", "own_secret": "52817", "notes": "o..x......"}
    rows = {"guesses": numbers[::1700][:ROUNDS], "replies": numbers[900::1700][:ROUNDS]}
    return json.dumps(game | secrets | rows | {"places": [blank] * 5})


def released_site() -> Files | None:
    """None in a copy without git's history."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        return None
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as sources:
            sources.extractall(folder, filter="data")
        command = [sys.executable, "-m", "bullscows", "build", "--out", "dist"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return read_tree(Path(folder) / "dist" / "site")


def milliseconds_per_key(browser: Browser, url: str) -> float:
    with browser.new_context(
        service_workers="block", viewport={"width": 375, "height": 667}
    ) as tab:
        page = tab.new_page()
        page.goto(url + "service-worker.js")
        page.evaluate("(save) => localStorage['bullscows:game:race-5'] = save", long_race())
        page.add_init_script(STOPWATCH)
        milliseconds_to_ready(page, url + "?mode=race&digits=5")
        page.locator("[data-guess]").nth(2 * ROUNDS - 1).wait_for()
        return float(median(page.evaluate(TYPE)))


def measure(browser: Browser, url: str) -> Iterator[Figure]:
    name = f"A key in a long race, over {RELEASE}"
    files = released_site()
    if files is None:
        yield Figure(name, "needs git's history")
        return
    with Host(files) as released:
        pairs = [
            [milliseconds_per_key(browser, site) for site in (url, released.url)]
            for _ in range(VISITS)
        ]
    ratio, time = median(now / then for now, then in pairs), median(now for now, _ in pairs)
    yield Figure(name, f"{ratio:.2f}× ({time:.1f} ms)", "≤ 1×", ratio <= 1)
