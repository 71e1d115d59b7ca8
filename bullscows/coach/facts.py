"""What can be said about a secret, and how much of it a player has been shown.

A set of digits is an integer with bit d for the digit d. A cell is a digit in a place, and a set
of cells has bit 10 × place + d.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal, NamedTuple, TypedDict

from bullscows.core.rules import DIGITS, Rules
from bullscows.core.sets import Index, by_count

FactKind = Literal["in", "out", "at", "not_at", "count", "least", "most"]

#: The kinds that notes can hold, in the order of the fields of Known.
MARKS: tuple[FactKind, ...] = ("in", "out", "at", "not_at")
OPPOSITE: dict[FactKind, FactKind] = {"in": "out", "out": "in", "at": "not_at", "not_at": "at"}

ALL_DIGITS = 2**10 - 1
_EVERY_PLACE = sum(1 << 10 * place for place in range(5))
_KEY_LETTERS: dict[FactKind, str] = {"in": "i", "out": "o", "at": "a", "not_at": "n", "count": "c"}
_KINDS = {letter: kind for kind, letter in _KEY_LETTERS.items()}


def ones(bits: int) -> Iterator[int]:
    """The positions of the set bits, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def digit_set(digits: Iterable[str]) -> int:
    return sum(1 << int(digit) for digit in digits)


def spelled(digits: int) -> str:
    """The digits of a set in keypad order, which has 0 last."""
    return "".join(digit for digit in "1234567890" if digits >> int(digit) & 1)


def cells_of(digits: int) -> int:
    """Every cell of these digits."""
    return digits * _EVERY_PLACE


def cells_in(place: int) -> int:
    return ALL_DIGITS << 10 * place


@cache
def rivals(cell: int) -> int:
    """The cells that are wrong if this one is right: its digit elsewhere, and others there."""
    return (cells_of(1 << cell % 10) | cells_in(cell // 10)) ^ 1 << cell


def digits_in(cells: int) -> int:
    return (cells | cells >> 10 | cells >> 20 | cells >> 30 | cells >> 40) & ALL_DIGITS


class FactView(TypedDict):
    """`places[i]` belongs to `digits[i]`; only "at" and "not_at" have any."""

    kind: FactKind
    digits: str
    places: list[int]
    count: int


class Fact(NamedTuple):
    """Digits that are all "in", all "out", or in to an exact "count"; or cells "at" or "not_at".

    Within an argument, at "least" or at "most" so many of some digits may be in. Those have no key.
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
        letter = _KEY_LETTERS[self.kind]
        if self.about_places:
            return letter + "".join(f"{cell:02}" for cell in ones(self.bits))
        return f"{letter}{self.amount or ''}{spelled(self.bits)}"

    @classmethod
    def from_key(cls, key: str) -> "Fact | None":
        """The fact with this key, or None if it names no fact."""
        kind, body = _KINDS.get(key[:1]), key[1:]
        if kind is None or not body or body.strip(DIGITS):
            return None
        if kind == "count":
            return cls(kind, digit_set(set(body[1:])), int(body[0]))
        if kind in ("in", "out"):
            return cls(kind, digit_set(set(body)))
        return cls(kind, sum({1 << int(body[i : i + 2]) for i in range(0, len(body), 2)}))

    def holders(self, index: Index) -> int:
        """The numbers of which this is true."""
        if self.about_places:
            masks = [index.at[cell // 10][DIGITS[cell % 10]] for cell in ones(self.bits)]
        else:
            masks = [index.has[DIGITS[digit]] for digit in ones(self.bits)]
        if self.kind == "count":
            return by_count(masks, index.everyone)[self.amount]
        holders = index.everyone
        for mask in masks:
            holders &= mask if self.kind in ("in", "at") else index.everyone ^ mask
        return holders

    def counterexamples(self, index: Index) -> int:
        return index.everyone ^ self.holders(index)

    def view(self) -> FactView:
        cells = list(ones(self.bits)) if self.about_places else []
        return {
            "kind": self.kind,
            "digits": "".join(DIGITS[cell % 10] for cell in cells) or spelled(self.bits),
            "places": [cell // 10 for cell in cells],
            "count": self.amount,
        }


class Known(NamedTuple):
    """Digits known to be in and out, and cells known to be right (`at`) and wrong (`not_at`)."""

    ins: int = 0
    outs: int = 0
    at: int = 0
    not_at: int = 0

    @classmethod
    def from_rules(cls, rules: Rules) -> "Known":
        return cls(not_at=0 if rules.zero_may_lead else 1)

    @classmethod
    def common_to(cls, index: Index, numbers: int) -> "Known":
        """Everything that is true of all of `numbers`."""
        ins = outs = at = not_at = 0
        for d, digit in enumerate(DIGITS):
            having = index.has[digit] & numbers
            ins |= (having == numbers) << d
            outs |= (not having) << d
            for place, column in enumerate(index.at):
                placed = having and column[digit] & having
                at |= (placed == numbers) << 10 * place + d
                not_at |= (not placed) << 10 * place + d
        return cls(ins, outs, at, not_at)

    @property
    def undecided(self) -> int:
        return ALL_DIGITS & ~(self.ins | self.outs)

    def learn(self, fact: Fact) -> "Known":
        """Add `fact`, and what goes without saying: a placed digit is in, and is nowhere else."""
        ins, outs, at, not_at = self
        if fact.kind == "in":
            ins |= fact.bits
        elif fact.kind == "out":
            outs |= fact.bits
            not_at |= cells_of(fact.bits)
        elif fact.kind == "not_at":
            not_at |= fact.bits
        elif fact.kind == "at":
            at |= fact.bits
            ins |= digits_in(fact.bits)
            for cell in ones(fact.bits):
                not_at |= rivals(cell)
        return Known(ins, outs, at, not_at)

    def bits(self, kind: str) -> int:
        return self[MARKS.index(kind)]

    def facts(self) -> list[Fact]:
        return [Fact(kind, bits) for kind, bits in zip(MARKS, self, strict=True) if bits]

    def shows(self, fact: Fact) -> bool:
        return fact.kind in MARKS and not fact.bits & ~self.bits(fact.kind)
