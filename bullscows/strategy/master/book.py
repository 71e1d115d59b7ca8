"""Strategy books: decision trees in a form that is read in place, with no unpacking.

A book lists its nodes in preorder. Each is five bytes, big-endian: the clue that leads to it
(plus and minus, 3 bits each), its guess as an integer (18 bits), and how many nodes lie below it
(16 bits). A line ends where two numbers or fewer fit, because either is then a best guess.
"""

from collections.abc import Iterable
from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from bullscows.core.rules import DIGITS, LENGTHS, Clue, Rules

_FAMILIES = {DIGITS: "standard", DIGITS[1:]: "nozero", "123456": "six", "12345678": "eight"}
_LARGEST_PROVED = 5040

#: The rules that the board offers.
OFFERED_RULES = tuple(
    Rules(digits, zero_may_lead, symbols=symbols, repeats=repeats)
    for digits in LENGTHS
    for symbols in _FAMILIES
    for zero_may_lead in (False, True)[: 1 + ("0" in symbols)]
    for repeats in (False, True)
)
BOOK_RULES = (*(rules for rules in OFFERED_RULES if rules.size <= _LARGEST_PROVED), Rules(5))

_NODE_BYTES = 5
_GUESS_BITS = 18
_ROOT = Clue(0, 0)


class Tree(NamedTuple):
    """A guess, and how to go on after each clue that leaves three numbers or more."""

    guess: str
    branches: dict[Clue, "Tree"]


def file_name(rules: Rules) -> str:
    family = "classic" if rules.zero_may_lead else _FAMILIES[rules.symbols]
    return f"{family}-{rules.digits}{'-repeats' * rules.repeats}.bin"


def encode(tree: Tree, clue: Clue = _ROOT) -> bytes:
    below = b"".join(encode(branch, after) for after, branch in sorted(tree.branches.items()))
    head = _clue_code(clue) << _GUESS_BITS | int(tree.guess)
    return head.to_bytes(3) + (len(below) // _NODE_BYTES).to_bytes(2) + below


@cache
def load(rules: Rules) -> bytes:
    """The book for `rules`; empty if they have none."""
    if rules not in BOOK_RULES:
        return b""
    return get_data("bullscows.strategy.master", f"books/{file_name(rules)}") or b""


def line(book: bytes, digits: int, clues: Iterable[Clue]) -> list[str]:
    """The book's opening, then its reply to each of `clues` for as long as it has one."""
    if not book:
        return []
    _, guess, end = _node(book, 0)
    guesses, position = [guess], 0
    for wanted in map(_clue_code, clues):
        position += _NODE_BYTES
        while position < end:
            clue, guess, after = _node(book, position)
            if clue == wanted:
                break
            position = after
        else:
            break
        guesses.append(guess)
        end = after
    return [str(guess).zfill(digits) for guess in guesses]


def _clue_code(clue: Clue) -> int:
    return clue.plus << 3 | clue.minus


def _node(book: bytes, position: int) -> tuple[int, int, int]:
    """The node's clue code and guess, and the position just past its subtree."""
    head, below = divmod(int.from_bytes(book[position : position + _NODE_BYTES]), 1 << 16)
    clue, guess = divmod(head, 1 << _GUESS_BITS)
    return clue, guess, position + (1 + below) * _NODE_BYTES
