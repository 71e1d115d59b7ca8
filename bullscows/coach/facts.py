"""What can be said about a secret.

A set of digits is an integer with bit d for the digit d. With repeats, each further copy counts as
a digit of its own: a second d has bit 10 + d, a third 20 + d. So under any rules, a clue's total
is the size of what two such sets share. A cell is a digit in a place, and a set of cells has bit
10 × place + d.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypedDict

from bullscows.core.rules import DIGITS
from bullscows.core.sets import Index, by_count

FactKind = Literal[
    "in", "out", "at", "not_at", "count", "least", "most",
    "no_fewer", "no_more", "exactly", "copy_in",
]  # fmt: skip

#: The kinds that notes can hold, in the order of the fields of Known.
MARKS: tuple[FactKind, ...] = ("in", "out", "at", "not_at")
OPPOSITE: dict[FactKind, FactKind] = {"in": "out", "out": "in", "at": "not_at", "not_at": "at"}

ALL_DIGITS = 2**10 - 1
_EVERY_PLACE = sum(1 << 10 * place for place in range(5))
_KEY_LETTERS: dict[FactKind, str] = {"in": "i", "out": "o", "at": "a", "not_at": "n", "count": "c"}
#: For facts about how often a digit occurs.
_COPY_LETTERS: dict[FactKind, str] = {"in": "f", "out": "m", "exactly": "e"}
_KINDS = {letter: kind for kind, letter in (*_KEY_LETTERS.items(), *_COPY_LETTERS.items())}


def ones(bits: int) -> Iterator[int]:
    """The positions of the set bits, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def digit_set(digits: Iterable[str]) -> int:
    bits = 0
    for digit in digits:
        bit = 1 << int(digit)
        while bits & bit:
            bit <<= 10
        bits |= bit
    return bits


def _in_keypad_order(digits: int) -> list[int]:
    return sorted(ones(digits), key=lambda bit: (bit - 1) % 10)


def spelled(digits: int) -> str:
    """The digits of a set in keypad order, which has 0 last."""
    return "".join(DIGITS[bit % 10] for bit in _in_keypad_order(digits))


def copy_numbers(digits: int) -> list[int]:
    """Which copy, from 1, each of the spelled digits is. Empty if all are first copies."""
    return [bit // 10 + 1 for bit in _in_keypad_order(digits)] if digits > ALL_DIGITS else []


def with_earlier(digits: int) -> int:
    """The set with each copy's earlier copies: a third 7 brings a second and a first."""
    return digits | digits >> 10 | digits >> 20 | digits >> 30 | digits >> 40


def with_later(digits: int) -> int:
    """The set with each copy's later copies: if a second 7 is out, so is a third."""
    return digits | digits << 10 | digits << 20 | digits << 30 | digits << 40


def cells_of(digits: int) -> int:
    """Every cell, or every copy, of the digits whose first copies are in this set."""
    return (digits & ALL_DIGITS) * _EVERY_PLACE


def cells_in(place: int) -> int:
    return ALL_DIGITS << 10 * place


def digits_in(cells: int) -> int:
    return with_earlier(cells) & ALL_DIGITS


def outs_about(some: int, outs: int) -> int:
    """All of `outs` about the digits of `some`, so that a step cites the lowest limit known."""
    return outs & cells_of(digits_in(some))


class FactView(TypedDict):
    """A fact for the board. `places[i]` and `copies[i]` belong to `digits[i]`.

    Only "at" and "not_at" have places. With "no_fewer", "no_more" and "exactly", `copies` says how
    many of each digit the secret has. With other kinds it says which copy of the digit is meant,
    and is empty if all are first copies.
    """

    kind: FactKind
    digits: str
    places: list[int]
    copies: list[int]
    count: int


class Fact(NamedTuple):
    """Digits that are all "in", all "out", or in to an exact "count"; or cells "at" or "not_at".

    Within an argument, at "least" or at "most" so many of some digits may be in. Those have no key.
    With "exactly", these copies are in, and are the last of their digits. "copy_in" is "in",
    worded copy by copy.
    """

    kind: FactKind
    bits: int
    amount: int = 0

    @property
    def about_places(self) -> bool:
        return self.kind in ("at", "not_at")

    @property
    def digits(self) -> int:
        return digits_in(self.bits)

    @property
    def key(self) -> str:
        """A short name. Saves hold these, so the spelling must not change."""
        if self.about_places:
            letter = _KEY_LETTERS[self.kind]
        elif self.kind == "exactly" or self.bits > ALL_DIGITS:
            letter = _COPY_LETTERS[self.kind]
        else:
            return f"{_KEY_LETTERS[self.kind]}{self.amount or ''}{spelled(self.bits)}"
        return letter + "".join(f"{bit:02}" for bit in ones(self.bits))

    @classmethod
    def from_key(cls, key: str) -> "Fact | None":
        """The fact with this key, or None if it names no fact."""
        kind, body = _KINDS.get(key[:1]), key[1:]
        if kind is None or not body or body.strip(DIGITS):
            return None
        if kind == "count":
            return cls(kind, digit_set(set(body[1:])), int(body[0]))
        if key[0] in "io":
            return cls(kind, digit_set(set(body)))
        return cls(kind, sum({1 << int(body[i : i + 2]) for i in range(0, len(body), 2)}))

    def holders(self, index: Index) -> int:
        """The numbers of which this is true."""
        if self.kind == "exactly":
            no_fewer, no_more = Fact("in", self.bits), Fact("out", self.bits << 10)
            return no_fewer.holders(index) & no_more.holders(index)
        if self.about_places:
            masks = [index.at[cell // 10][DIGITS[cell % 10]] for cell in ones(self.bits)]
        else:
            masks = [_having(index, *divmod(bit, 10)) for bit in ones(self.bits)]
        if self.kind == "count":
            return by_count(masks, index.everyone)[self.amount]
        holders = index.everyone
        for mask in masks:
            holders &= mask if self.kind in ("in", "at") else index.everyone ^ mask
        return holders

    def counterexamples(self, index: Index) -> int:
        return index.everyone ^ self.holders(index)

    def view(self) -> FactView:
        """For an "out" fact, use `views`: absent digits and further copies take a view each."""
        kind, bits, count = self
        cells = list(ones(bits)) if self.about_places else []
        copies = [] if cells else copy_numbers(bits)
        if kind == "exactly" or (kind == "in" and copies):
            kind, bits = "no_fewer" if kind == "in" else kind, bits & ~with_earlier(bits >> 10)
        elif kind == "out" and copies:
            kind, bits = "no_more", (bits & ~with_later(bits << 10)) >> 10
        if kind in ("no_fewer", "no_more", "exactly"):
            copies = copy_numbers(bits) or [1] * bits.bit_count()
        return {
            "kind": kind,
            "digits": "".join(DIGITS[cell % 10] for cell in cells) or spelled(bits),
            "places": [cell // 10 for cell in cells],
            "copies": copies,
            "count": count,
        }

    def views(self) -> list[FactView]:
        if self.kind != "out":
            return [self.view()]
        parts = self.bits & ALL_DIGITS, self.bits & ~cells_of(self.bits)
        return [Fact("out", bits).view() for bits in parts if bits]


def _having(index: Index, earlier: int, digit: int) -> int:
    """The numbers that have this digit more than `earlier` times."""
    if not earlier:
        return index.has[DIGITS[digit]]
    return sum(by_count((at[DIGITS[digit]] for at in index.at), index.everyone)[earlier + 1 :])
