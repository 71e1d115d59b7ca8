"""The search behind scripts/make_books.py, run under small rules."""

import os
import sys
from importlib.util import find_spec

import make_books
import pytest

from books.checkpoint import Checkpoint
from books.plans import PLANS, PROOF, Stage
from books.shelf import cost
from bullscows import Rules
from bullscows.strategy.master.book import load

pytestmark = pytest.mark.full

NARROW = Stage(openings=1, replies=1, width=1)


@pytest.fixture(autouse=True)
def _numba():
    if find_spec("numba") is None:
        refuse = pytest.fail if os.environ.get("BULLSCOWS_REQUIRE_NUMBA") else pytest.skip
        refuse("Numba is not installed")


@pytest.fixture
def make(tmp_path, monkeypatch):
    """Runs the command, in this process so that Numba compiles once. Gives the book's file."""

    def run(*flags, name="standard-3", status=0):
        folders = ["--checkpoints", str(tmp_path), "--out", str(tmp_path / "out")]
        monkeypatch.setattr(sys, "argv", ["make_books.py", "--only", name, *folders, *flags])
        assert make_books.main() == status
        return tmp_path / "out" / f"{name}.bin"

    return run


@pytest.fixture
def trials(monkeypatch):
    """The names of the trials that were searched for rather than recalled."""
    names, add = [], Checkpoint.add

    def counting(checkpoint, name, trial):
        add(checkpoint, name, trial)
        names.append(name)

    monkeypatch.setattr(Checkpoint, "add", counting)
    return names


@pytest.mark.parametrize(
    ("name", "rules", "total", "worst"),
    [
        ("standard-3", Rules(3), 3_151, 6),
        ("classic-3", Rules(3, True), 3_575, 7),
        ("six-3-repeats", Rules(3, symbols="123456", repeats=True), 854, 5),
        ("standard-3-repeats", Rules(3, repeats=True), 4_623, 7),
        ("six-4-repeats", Rules(4, symbols="123456", repeats=True), 5_625, 6),
    ],
)
def test_the_search_finds_the_book_that_ships(make, capsys, name, rules, total, worst):
    book = make(name=name).read_bytes()
    report = f"{name}: {total:,} ({total / rules.size:.4f}), at worst {worst}, optimal"
    assert report in capsys.readouterr().out
    assert cost(rules, book) == (total, worst)
    assert book == load(rules)


def test_a_stopped_search_carries_on_and_repeats_nothing(make, trials, monkeypatch):
    add = Checkpoint.add

    def stopping(checkpoint, name, trial):
        if len(trials) == 100:
            raise KeyboardInterrupt
        add(checkpoint, name, trial)

    with monkeypatch.context() as patch:
        patch.setattr(Checkpoint, "add", stopping)
        assert not make(status=130).exists()
    assert make().read_bytes() == load(Rules(3))
    assert len(trials) == len(set(trials)) > 100


@pytest.mark.parametrize("cut", [1, -9, -1], ids=["first byte", "inside", "all but the newline"])
def test_a_checkpoint_cut_in_mid_line_loses_only_that_line(make, trials, tmp_path, cut):
    make().unlink()
    (checkpoint,) = tmp_path.glob("*.jsonl")
    lines = checkpoint.read_bytes().splitlines(keepends=True)
    checkpoint.write_bytes(b"".join(lines[:100]) + lines[100][:cut])
    lost = trials[100:]
    trials.clear()
    assert make().read_bytes() == load(Rules(3))
    assert trials == lost
    assert checkpoint.read_bytes() == b"".join(lines)


def test_changed_code_starts_afresh(make, trials, monkeypatch, tmp_path):
    make()
    first = trials.copy()
    make()
    assert trials == first
    # test_books_files.py edits the sources themselves; this shows that the command takes notice.
    (tmp_path / "ranking.py").write_bytes(b"FEW = 99\n")
    monkeypatch.setattr("books.checkpoint.__file__", str(tmp_path / "checkpoint.py"))
    make()
    assert trials == first * 2


def test_an_early_stage_never_replaces_a_better_book(make, monkeypatch, capsys):
    monkeypatch.setitem(PLANS, "small", [NARROW, PROOF])
    assert cost(Rules(3), make("--stages", "1").read_bytes()).total > 3_151
    best = make().read_bytes()
    assert cost(Rules(3), best) == (3_151, 6)
    assert make("--stages", "1").read_bytes() == best
    assert capsys.readouterr().out.endswith("Kept standard-3.bin, which takes 3,151, at worst 6\n")


def test_nor_does_a_whole_run_of_a_weaker_search(make, monkeypatch):
    best = make().read_bytes()
    monkeypatch.setitem(PLANS, "small", [NARROW])
    assert make().read_bytes() == best
