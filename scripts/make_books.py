"""Search for Master's strategy books and write them to bullscows/strategy/master/books/.

Needs the `books` dependency group. Stop it at any time: it resumes from its checkpoints.
"""

import argparse
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

try:
    from books.checkpoint import Checkpoint
    from books.contest import PROOF, Stage, search
except ModuleNotFoundError as missing:
    sys.exit(f"{missing.name} is missing: install the `books` group of pyproject.toml.")

from bullscows import Rules  # noqa: E402
from bullscows.strategy.master.book import BOOK_RULES, encode, file_name  # noqa: E402

PLANS = {
    3: [PROOF],
    4: [Stage(width=4), Stage(replies=4, width=30), PROOF],
    5: [
        Stage(replies=40, width=1),
        Stage(replies=8, width=3),
        Stage(replies=3, width=8),
        Stage(openings=1, replies=3, width=30),
        Stage(openings=1, replies=12, width=30),
    ],
}


def make(rules: Rules, stages: list[Stage], checkpoints: Path, out: Path) -> None:
    target = out / file_name(rules)
    checkpoint = Checkpoint(checkpoints / f"{target.stem}.jsonl")
    for stage, book in zip(stages, search(rules, stages, checkpoint), strict=True):
        verdict = "optimal" if stage == PROOF else f"width {stage.width}"
        mean = book.total / rules.size
        print(f"{target.stem}: {book.total:,} ({mean:.4f}), at worst {book.worst}, {verdict}")
    out.mkdir(parents=True, exist_ok=True)
    target.write_bytes(encode(book.tree))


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
    try:
        for rules in map(books.__getitem__, args.only):
            make(rules, PLANS[rules.digits][: args.stages], args.checkpoints, args.out)
    except KeyboardInterrupt:
        print("Stopped. Run the same command to carry on.", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
