"""Measures speed, size and strength against their targets. Exits with 1 if one is missed."""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from tooling import ROOT
from tooling.browsers import launch_chromium
from tooling.environment import ensure_chromium, ensure_node_packages, ensure_venv, enter_venv
from tooling.host import Host

from benchmarks import coach, levels, sizes, strength
from benchmarks.timing import Figure, report
from bullscows.builder import Options, build_all, write_files
from bullscows.builder.archives import read_tree
from bullscows.builder.node import find_node
from bullscows.cli import explaining_errors

# Master comes before the rounds, so that it times the first loading of a book.
IN_PYODIDE = ("levels", "master", "rounds", "coach", "lessons", "history", "growth")
PARTS = (*IN_PYODIDE, "browser", "counts", "strength")


def browser_figures() -> Iterator[Figure]:
    from benchmarks import redraw, startup, tab  # These need Playwright, which is set up first.

    with tempfile.TemporaryDirectory() as folder:
        dist = Path(folder)
        write_files(build_all(Options()), dist)
        yield from sizes.measure(dist)
        with Host(read_tree(dist / "site")) as site, launch_chromium() as browser:
            yield from startup.measure(dist, site.url, browser)
            yield from redraw.measure(browser, site.url)
            yield from tab.history_costs(browser, site.url)
            yield from tab.memory(browser, "site", site.url)
            yield from tab.memory_at_most_numbers(browser, site.url)
            yield from tab.memory(browser, "file", (dist / "bullscows.html").as_uri())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="default: all")
    parts = parser.parse_args().only
    ensure_node_packages()
    if "browser" in parts:
        ensure_venv("check")
        ensure_chromium()
        enter_venv()
    met = True
    if modules := [part for part in parts if part in IN_PYODIDE]:
        command = [find_node(), "scripts/in_pyodide.mjs", "benchmarks.engine", *modules]
        met = subprocess.run(command, cwd=ROOT).returncode == 0
    if "browser" in parts:
        met &= report(browser_figures())
    if "counts" in parts:
        met &= report(chain(coach.counts(), levels.means()))
    if "strength" in parts:
        met &= report(strength.counts())
    return int(not met)


if __name__ == "__main__":
    sys.exit(explaining_errors(main))
