"""Search for Master's strategy books and write them to bullscows/strategy/master/books/.

Run it with .venv's Python. Stop it at any time: it resumes from its checkpoints. A book is
replaced only by a better one.
"""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

from tooling import ROOT
from tooling.environment import PYTHON

from books.checkpoint import Checkpoint, checkpoint_path
from books.plans import PROOF, Stage, plan
from books.shelf import shelve
from bullscows import Rules
from bullscows.strategy.master.book import BOOK_RULES, encode, file_name

PACKAGES = ("numba", "numpy", "tqdm")


def require_packages() -> None:
    missing = [name for name in PACKAGES if find_spec(name) is None]
    if not missing:
        return
    sys.exit(
        f"The search needs {', '.join(missing)}, which this Python lacks.\n"
        f"Run scripts/check.py --quick to set up .venv, then run this with {PYTHON}.\n"
        "Numba has no wheel for Intel Macs or Windows on Arm, so the check leaves it out there."
    )


def make(rules: Rules, stages: list[Stage], checkpoints: Path, out: Path) -> None:
    from books.contest import search  # Needs the packages, which --help does not.

    target = out / file_name(rules)
    checkpoint = Checkpoint(checkpoint_path(checkpoints, target.stem))
    for stage, book in zip(stages, search(rules, stages, checkpoint), strict=True):
        verdict = "optimal" if stage == PROOF else f"width {stage.width}"
        mean = book.total / rules.size
        print(f"{target.stem}: {book.total:,} ({mean:.4f}), at worst {book.worst}, {verdict}")
    if kept := shelve(rules, encode(book.tree), target):
        print(f"Kept {target.name}, which takes {kept.total:,}, at worst {kept.worst}")
    else:
        print(f"Wrote {target.name}")


def main() -> int:
    books = {Path(file_name(rules)).stem: rules for rules in BOOK_RULES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=books, default=books, help="default: all")
    parser.add_argument("--stages", type=int, metavar="N", help="stop after the first N stages")
    parser.add_argument("--checkpoints", type=Path, default=ROOT / "build/books", metavar="DIR")
    parser.add_argument(
        "--out", type=Path, default=ROOT / "bullscows/strategy/master/books", metavar="DIR"
    )
    args = parser.parse_args()
    if args.stages is not None and args.stages < 1:
        parser.error("--stages must be 1 or more")
    require_packages()
    try:
        for rules in map(books.__getitem__, args.only):
            make(rules, plan(rules)[: args.stages], args.checkpoints, args.out)
    except KeyboardInterrupt:
        print("Stopped. Run the same command to carry on.", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
