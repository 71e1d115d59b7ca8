"""Finished trials, kept on disk so that an interrupted search carries on where it stopped."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from bullscows import Clue
from bullscows.strategy.master.book import Tree


class Trial(NamedTuple):
    """What one second guess came to. Only a trial that matched the best so far has a tree."""

    total: int
    worst: int = 0
    tree: Tree | None = None


class Checkpoint:
    """A file with one trial a line."""

    def __init__(self, path: Path) -> None:
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        saved = path.read_bytes() if path.exists() else b""
        whole = saved[: saved.rfind(b"\n") + 1]
        if whole != saved:  # The search was stopped in the middle of a line.
            path.write_bytes(whole)
        self._trials = {
            name: Trial(total, worst, tree and _from_json(tree))
            for name, total, worst, tree in map(json.loads, whole.splitlines())
        }

    def get(self, name: str) -> Trial | None:
        return self._trials.get(name)

    def add(self, name: str, trial: Trial) -> None:
        self._trials[name] = trial
        record = [name, trial.total, trial.worst, trial.tree and _to_json(trial.tree)]
        with self._path.open("a") as file:
            file.write(json.dumps(record, separators=(",", ":")) + "\n")


def _to_json(tree: Tree) -> list[Any]:
    return [tree.guess, *([*clue, _to_json(branch)] for clue, branch in tree.branches.items())]


def _from_json(node: list[Any]) -> Tree:
    guess, *branches = node
    return Tree(guess, {Clue(plus, minus): _from_json(below) for plus, minus, below in branches})
