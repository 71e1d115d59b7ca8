"""The baseline that speeds are stated against, and the shape of a result."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import ceil
from time import perf_counter
from typing import NamedTuple

from bullscows import Clue, Rules, candidates


class Figure(NamedTuple):
    """One line of the report. `met` is None where there is no target."""

    name: str
    measured: str
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "ok", False: "MISSED", None: ""}[self.met]
        return f"{self.name:<48}{self.measured:<34}{self.target:<18}{verdict}".rstrip()


def report(figures: Iterable[Figure]) -> bool:
    """Prints the figures, and says whether every target was met."""
    met = True
    for figure in figures:
        print(figure, flush=True)
        met &= figure.met is not False
    return met


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def p99(times: Iterable[float]) -> float:
    ordered = sorted(times)
    return ordered[ceil(len(ordered) * 0.99) - 1]


def against(baseline: float, name: str, time: float, limit: float) -> Figure:
    """`time` as a share of the baseline, which must not pass `limit`."""

    def share(ratio: float) -> str:
        return f"1/{1 / ratio:.3g}" if ratio < 1 else f"{ratio:.2f}×"

    measured = f"{share(time / baseline)} ({time * 1000:.1f} ms)"
    return Figure(name, measured, f"≤ {share(limit)}", time <= baseline * limit)


def baseline_pool() -> list[str]:
    return list(candidates(Rules(5), [("12345", Clue(1, 1)), ("16278", Clue(0, 3))])[:400])


def measure_baseline() -> float:
    """Seconds that a plain minimax takes over the pool: the best of three runs."""
    pool = [tuple(map(int, number)) for number in baseline_pool()]

    def plain(a: tuple[int, ...], b: tuple[int, ...]) -> tuple[int, int]:
        plus = sum(x == y for x, y in zip(a, b))  # noqa: B905 (the baseline is fixed)
        return plus, len(set(a) & set(b)) - plus

    def minimax() -> object:
        return min(pool, key=lambda g: max(Counter(plain(g, s) for s in pool).values()))

    return min(seconds(minimax) for _ in range(3))
