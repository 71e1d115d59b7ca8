"""The size budgets. The tests hold the build to these too."""

import gzip
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import Figure
from bullscows.builder.archives import read_tree
from bullscows.builder.paths import PACKAGE


def measure(dist: Path) -> Iterator[Figure]:
    site = read_tree(dist / "site")
    # The service worker fetches the page a second time, to store it.
    first_visit = sum(map(len, site.values())) + len(site["index.html"])
    books = read_tree(PACKAGE / "strategy" / "master" / "books", "*.bin")
    for name, size, limit in [
        ("Board, gzipped", len(gzip.compress(site["index.html"])), 75_000),
        ("First visit, host compressing nothing", first_visit, 4_500_000),
        ("Single file", (dist / "bullscows.html").stat().st_size, 6_000_000),
        ("Strategy books", sum(map(len, books.values())), 80_000),
    ]:
        yield Figure(name, f"{size / 1000:,.1f} KB", f"≤ {limit // 1000:,} KB", size <= limit)
