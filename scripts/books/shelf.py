"""Writes a book only if it beats the one in its place. Both are judged by playing them."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from bullscows import Clue, InvalidNumber, Rules, candidates
from bullscows.core.rules import clue_for
from bullscows.strategy.master.book import line


class Cost(NamedTuple):
    """Guesses over all secrets, and for the hardest. Lower is better, in that order."""

    total: int
    worst: int


def cost(rules: Rules, book: bytes) -> Cost | None:
    """None if the book makes an illegal guess, or ends while three numbers or more fit."""
    lengths: list[int] = []
    waiting: list[tuple[list[Clue], list[str]]] = [([], list(candidates(rules)))]
    while waiting:
        clues, secrets = waiting.pop()
        guesses = line(book, rules.digits, clues)[len(clues) :]
        if not guesses and len(secrets) > 2:
            return None
        try:
            guess = rules.parse((guesses or secrets)[0])
        except InvalidNumber:
            return None
        classes = defaultdict(list)
        for secret in secrets:
            if secret == guess:
                lengths.append(len(clues) + 1)
            else:
                classes[clue_for(secret, guess)].append(secret)
        waiting += [([*clues, clue], members) for clue, members in classes.items()]
    return Cost(sum(lengths), max(lengths))


def shelve(rules: Rules, book: bytes, target: Path) -> Cost | None:
    """Writes `book`, or returns the cost of the one that stays.

    An equal book stays too, since another would change Master's moves for no gain.
    """
    new = cost(rules, book)
    if new is None:
        raise ValueError(f"The new {target.name} does not find every secret.")
    old = cost(rules, target.read_bytes()) if target.exists() else None
    if old and old <= new:
        return old
    target.parent.mkdir(parents=True, exist_ok=True)
    # Written aside and then renamed, so that stopping here cannot leave half a book.
    draft = target.with_suffix(".draft")
    draft.write_bytes(book)
    draft.replace(target)
    return None
