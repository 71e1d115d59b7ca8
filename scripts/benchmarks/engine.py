"""Runs inside Pyodide: the baseline, then `measure(baseline)` of each module named in argv."""

import sys
from importlib import import_module

from benchmarks.timing import Figure, measure_baseline


def main(names: list[str]) -> int:
    baseline = measure_baseline()
    print(Figure("Baseline: plain minimax over 400 numbers", f"{baseline * 1000:.0f} ms"))
    missed = False
    for name in names:
        for figure in import_module(f"benchmarks.{name}").measure(baseline):
            print(figure, flush=True)
            missed |= figure.met is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
