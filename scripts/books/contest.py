"""The top of the search: second guesses compete in stages, each wider and with fewer left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from books.checkpoint import Checkpoint, Trial
from books.compiled import Ints
from books.plans import ALL, Stage
from books.ranking import promising
from books.search import NO_LIMIT
from books.space import Space, make_space
from books.trees import Solver, classes, spell
from bullscows import Clue, Rules
from bullscows.strategy.master.book import Tree


class Book(NamedTuple):
    tree: Tree
    total: int
    worst: int


@dataclass
class _Branch:
    """The secrets that give an opening one clue, and the standing of the replies to it."""

    path: Ints
    clue: Clue
    secrets: Ints
    replies: list[int]
    best: Trial


def search(rules: Rules, stages: Sequence[Stage], checkpoint: Checkpoint) -> Iterator[Book]:
    """The best book so far, after each stage."""
    space = make_space(rules)
    everyone = np.arange(rules.size)
    guesses = promising(space, everyone, np.empty(0, np.int64), NO_LIMIT, ALL)
    openings = [_branches(space, everyone, guess) for guess in guesses]
    for number, stage in enumerate(stages, 1):
        branches = [branch for opening in openings[: stage.openings] for branch in opening]
        work = sum(len(b.secrets) * len(b.replies[: stage.replies]) for b in branches)
        title = f"stage {number} of {len(stages)}"
        with tqdm(total=work, desc=title, unit=" secrets", unit_scale=True, leave=False) as bar:
            for branch in branches:
                totals = {}
                for reply in branch.replies[: stage.replies]:
                    totals[reply] = _enter(space, branch, reply, stage.width, checkpoint)
                    bar.update(len(branch.secrets))
                branch.replies[: stage.replies] = sorted(totals, key=totals.__getitem__)
        openings.sort(key=lambda opening: _book(space, opening)[1:])
        yield _book(space, openings[0])


def _branches(space: Space, everyone: Ints, opening: int) -> list[_Branch]:
    path = np.array([opening])
    branches = []
    for clue, secrets in classes(space, everyone, opening).items():
        if len(secrets) <= 2:
            replies, best = [], Trial(2 * len(secrets) - 1, len(secrets))
        else:
            replies, best = promising(space, secrets, path, NO_LIMIT, ALL).tolist(), Trial(NO_LIMIT)
        branches.append(_Branch(path, clue, secrets, replies, best))
    return branches


def _enter(space: Space, branch: _Branch, reply: int, width: int, checkpoint: Checkpoint) -> int:
    """Try `reply`, or recall the trial; keep it if it is the best; return its total."""
    name = f"{spell(space, branch.path[0])} {tuple(branch.clue)} {spell(space, reply)} {width}"
    trial = checkpoint.get(name)
    if trial is None:
        trial = _try(space, branch, reply, width)
        checkpoint.add(name, trial)
    if trial.tree and trial[:2] < branch.best[:2]:
        branch.best = trial
    return trial.total


def _try(space: Space, branch: _Branch, reply: int, width: int) -> Trial:
    solver = Solver(space, width)
    # A narrow stage ranks the losers for the next one. A proof need only show that they lose.
    limit = branch.best.total + 1 if width == ALL else NO_LIMIT
    total = solver.total(branch.secrets, branch.path, reply, limit)
    if total > branch.best.total:
        return Trial(total)
    tree, worst = solver.shallowest(branch.secrets, branch.path, reply)
    return Trial(total, worst, tree)


def _book(space: Space, branches: list[_Branch]) -> Book:
    trees = {branch.clue: branch.best.tree for branch in branches if branch.best.tree}
    return Book(
        Tree(spell(space, branches[0].path[0]), trees),
        total=len(space.codes) + sum(branch.best.total for branch in branches),
        worst=1 + max(branch.best.worst for branch in branches),
    )
