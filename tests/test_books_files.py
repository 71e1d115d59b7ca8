"""What guards the search's checkpoints and books. None of it needs Numba."""

import subprocess
import sys

import pytest
from tooling import ROOT

from books import shelf
from books.shelf import Cost, cost, shelve
from bullscows import Rules
from bullscows.builder.archives import read_tree, write_tree
from bullscows.strategy.master.book import load

RULES = Rules(3)
BOOK = load(RULES)


def bare_python(*arguments, cwd=ROOT):
    """-S leaves out every installed package."""
    command = [sys.executable, "-S", "-X", "utf8", *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")


def test_each_change_to_the_search_s_code_names_another_checkpoint(tmp_path):
    write_tree(tmp_path, read_tree(ROOT / "scripts", "books/*.py"))
    write_tree(tmp_path, read_tree(ROOT, "bullscows/**/*.py"))

    def name_after_editing(source):
        with (tmp_path / source).open("ab") as file:
            file.write(b"EDITED = True\n")
        code = "from books.checkpoint import *; print(checkpoint_path(Path(), 'standard-3'))"
        return bare_python("-c", code, cwd=tmp_path).stdout

    names = [name_after_editing("bullscows/cli/solve.py")]
    assert name_after_editing("bullscows/cli/serve.py") == names[0]
    for source in (
        "books/ranking.py",
        "books/plans.py",
        "bullscows/core/rules.py",
        "bullscows/core/sets.py",
        "bullscows/strategy/master/book.py",
        "bullscows/strategy/master/relabelling.py",
        "bullscows/strategy/master/search.py",
    ):
        name = name_after_editing(source)
        assert name.startswith("standard-3-")
        assert name not in names, source
        names.append(name)


@pytest.mark.parametrize(
    ("rules", "expected"), [(RULES, (3_151, 6)), (Rules(4, zero_may_lead=True), (26_274, 7))]
)
def test_a_book_s_cost_comes_from_playing_it(rules, expected):
    assert cost(rules, load(rules)) == expected


@pytest.mark.parametrize(
    ("old", "stays"),
    [((100, 6), True), ((100, 5), True), ((99, 7), True), ((100, 7), False), ((101, 5), False)],
)
def test_the_total_decides_and_then_the_worst_case(tmp_path, monkeypatch, old, stays):
    costs = {b"old": Cost(*old), b"new": Cost(100, 6)}
    monkeypatch.setattr(shelf, "cost", lambda rules, book: costs[book])
    target = tmp_path / "book.bin"
    target.write_bytes(b"old")
    shelve(RULES, b"new", target)
    assert target.read_bytes() == (b"old" if stays else b"new")
    assert list(tmp_path.iterdir()) == [target]


@pytest.mark.parametrize(
    "broken", [b"", BOOK[:300], b"\xff" * 50], ids=["empty", "cut short", "noise"]
)
def test_a_broken_book_is_replaced_and_never_written(tmp_path, broken):
    target = tmp_path / "book.bin"
    target.write_bytes(broken)
    shelve(RULES, BOOK, target)
    with pytest.raises(ValueError, match="does not find every secret"):
        shelve(RULES, broken, target)
    assert target.read_bytes() == BOOK


def test_the_command_names_the_packages_that_it_lacks(tmp_path):
    folders = ["--out", tmp_path, "--checkpoints", tmp_path]
    done = bare_python("scripts/make_books.py", "--only", "standard-3", *folders)
    assert done.returncode == 1
    assert done.stderr.startswith("The search needs numba, numpy, tqdm, which this Python lacks.")
    assert "--stages" in bare_python("scripts/make_books.py", "--help").stdout
