"""The size budgets. The tests hold the build to these too."""

import gzip
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import Figure
from bullscows.builder.archives import Files, read_tree
from bullscows.builder.options import read_locales
from bullscows.builder.paths import PACKAGE
from bullscows.builder.summary import COVER

FIRST_VISIT_BYTES = 3_300_000


def first_visit(site: Files) -> int:
    """At worst: in the largest further language, and with the packed page fetched too."""
    further = {f"assets/{code}" for code in read_locales()}
    sizes = {name: len(data) for name, data in site.items() if name != COVER}
    languages = [sizes.pop(name) for name in site if name.rpartition("-")[0] in further]
    return sum(sizes.values()) + max(languages, default=0)


def measure(dist: Path) -> Iterator[Figure]:
    site = read_tree(dist / "site")
    books = read_tree(PACKAGE / "strategy" / "master" / "books", "*.bin")
    for name, size, limit in [
        ("Board, gzipped", len(gzip.compress(site["index.html"])), 150_000),
        ("First visit, host compressing nothing", first_visit(site), FIRST_VISIT_BYTES),
        ("Single file", (dist / "bullscows.html").stat().st_size, 4_600_000),
        ("Strategy books", sum(map(len, books.values())), 80_000),
    ]:
        yield Figure(name, f"{size / 1000:,.1f} KB", f"≤ {limit // 1000:,} KB", size <= limit)
