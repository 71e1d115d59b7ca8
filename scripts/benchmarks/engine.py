"""Runs inside Pyodide: the baseline, then `measure(baseline)` of each module named in argv."""

import sys
from importlib import import_module

from benchmarks.timing import Figure, measure_baseline, report


def main(names: list[str]) -> int:
    baseline = measure_baseline()
    print(Figure("Baseline: plain minimax over 400 numbers", f"{baseline * 1000:.0f} ms"))
    modules = (import_module(f"benchmarks.{name}") for name in names)
    return int(not report(figure for module in modules for figure in module.measure(baseline)))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
