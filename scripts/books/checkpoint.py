"""Finished trials, kept on disk so that an interrupted search carries on where it stopped."""

import inspect
import json
import os
from pathlib import Path
from typing import Any, NamedTuple

from bullscows import Clue
from bullscows.builder.archives import fingerprint, read_tree
from bullscows.core import rules, sets
from bullscows.strategy.master import book, relabelling, search
from bullscows.strategy.master.book import Tree

# What the search takes from the engine: clues, the order of numbers, trees, symmetry and estimates.
_ENGINE_MODULES = (rules, sets, book, relabelling, search)


class Trial(NamedTuple):
    """What one second guess came to. Only a trial that matched the best so far has a tree."""

    total: int
    worst: int = 0
    tree: Tree | None = None


def checkpoint_path(folder: Path, name: str) -> Path:
    """A file that only this very code reads, since an older search's trials prove nothing."""
    own = read_tree(Path(__file__).parent, "*.py").values()
    engine = (Path(inspect.getfile(module)).read_bytes() for module in _ENGINE_MODULES)
    return folder / f"{name}-{fingerprint(*own, *engine)}.jsonl"


class Checkpoint:
    """A file with one trial a line."""

    def __init__(self, path: Path) -> None:
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        saved = path.read_bytes() if path.exists() else b""
        whole = saved[: saved.rfind(b"\n") + 1]
        if whole != saved:  # The search was stopped in the middle of a line.
            os.truncate(path, len(whole))
        self._trials = {
            name: Trial(total, worst, tree and _from_json(tree))
            for name, total, worst, tree in map(json.loads, whole.splitlines())
        }

    def get(self, name: str) -> Trial | None:
        return self._trials.get(name)

    def add(self, name: str, trial: Trial) -> None:
        self._trials[name] = trial
        record = [name, trial.total, trial.worst, trial.tree and _to_json(trial.tree)]
        with self._path.open("a", encoding="utf-8", newline="\n") as file:
            file.write(json.dumps(record, separators=(",", ":")) + "\n")


def _to_json(tree: Tree) -> list[Any]:
    return [tree.guess, *([*clue, _to_json(branch)] for clue, branch in tree.branches.items())]


def _from_json(node: list[Any]) -> Tree:
    guess, *branches = node
    return Tree(guess, {Clue(plus, minus): _from_json(below) for plus, minus, below in branches})
