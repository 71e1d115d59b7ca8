"""Writes the bank that the daily puzzles are drawn from.

The bank is released, and a test holds it still: another coach or generator would write another.
"""

from collections.abc import Iterator
from itertools import count, islice
from textwrap import wrap

from tooling import ROOT

from bullscows.analysis import GRADES, Grade
from bullscows.analysis.puzzles import make_puzzle
from bullscows.core.sets import candidates
from bullscows.game.daily import PUZZLE_GRADES, PUZZLE_RULES

TARGET = ROOT / "bullscows" / "game" / "puzzle_bank.py"
WEEKS = 52
#: More would not fit a phone's sheet beside the answer.
MOST_ROWS = 5


def puzzles(grade: Grade) -> Iterator[str]:
    for seed in count(1):
        rows = make_puzzle(PUZZLE_RULES, grade, seed)
        if len(rows) <= MOST_ROWS:
            yield "".join([*candidates(PUZZLE_RULES, rows), *dict(rows)])


def shelf(grade: Grade) -> str:
    text = " ".join(islice(puzzles(grade), WEEKS * PUZZLE_GRADES.count(grade)))
    lines = "".join(f"        {line}\n" for line in wrap(text, 92))
    return f'    "{grade}": """\n{lines}    """,\n'


MODULE = '''\
"""As scripts/make_daily_puzzles.py wrote it. Every date's puzzle depends on it: change nothing."""

#: Each word is an answer and then its given guesses, four digits apiece.
BANK = {{
{shelves}}}
'''

if __name__ == "__main__":
    TARGET.write_bytes(MODULE.format(shelves="".join(map(shelf, GRADES))).encode())
    print(f"Wrote {TARGET}")
