"""Sets of numbers as big integers, so that one `&` scores thousands of secrets at once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, reduce
from itertools import compress, permutations, product
from operator import or_
from typing import overload

from bullscows.core.rules import DIGITS, Clue, Rows, Rules

_ONE_WHERE = {d: bytes(49 if byte == ord(d) else 48 for byte in range(256)) for d in DIGITS}
_BITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")


def by_count(masks: Iterable[int], within: int) -> list[int]:
    """Split `within` by how many of `masks` hold each member: item k has those in exactly k."""
    layers = [within]
    for mask in masks:
        raised = 0
        for k, layer in enumerate(layers):
            hit = layer & mask
            layers[k] = layer ^ hit | raised
            raised = hit
        layers.append(raised)
    return layers


class Index:
    """Gives each of some numbers a bit: bit i of a mask stands for `numbers[i]`.

    Masks cost time by their width, so index a small set afresh before working hard on it.
    """

    def __init__(self, numbers: Iterable[str]) -> None:
        self.numbers = tuple(numbers)
        self.everyone = (1 << len(self.numbers)) - 1
        length = len(self.numbers[0]) if self.numbers else 0
        text = "".join(self.numbers).encode()
        columns = [text[place::length][::-1] for place in range(length)]
        #: at[place][digit] holds the numbers with that digit in that place.
        self.at = [{d: int(col.translate(_ONE_WHERE[d]), 2) for d in DIGITS} for col in columns]
        #: has[digit] holds the numbers with that digit anywhere.
        self.has = {d: reduce(or_, (place[d] for place in self.at), 0) for d in DIGITS}

    def by_plus(self, guess: str, within: int) -> list[int]:
        """Item k holds the members of `within` that give `guess` k pluses."""
        return by_count(map(dict.__getitem__, self.at, guess), within)

    def by_total(self, guess: str, within: int) -> list[int]:
        """Item k holds the members of `within` that share k digits with `guess`."""
        if len(set(guess)) == len(guess):
            return by_count(map(self.has.__getitem__, guess), within)
        # The k-th copy of a digit is matched by the numbers that have at least k of it.
        copies = (self._at_least[d][guess.count(d, 0, place + 1)] for place, d in enumerate(guess))
        return by_count(copies, within)

    @cached_property
    def _at_least(self) -> dict[str, list[int]]:
        exactly = {d: by_count((place[d] for place in self.at), self.everyone) for d in DIGITS}
        return {d: [sum(masks[k:]) for k in range(len(masks))] for d, masks in exactly.items()}

    def fitting(self, rows: Rows) -> int:
        """The numbers that fit every row."""
        mask = self.everyone
        for guess, (plus, minus) in rows:
            mask = self.by_plus(guess, self.by_total(guess, mask)[plus + minus])[plus]
        return mask

    def split(self, guess: str, within: int) -> dict[Clue, int]:
        """The members of `within` by the clue they give `guess`, without the empty classes."""
        pluses = self.by_plus(guess, within)
        return {
            Clue(plus, total - plus): members
            for total, sharing in enumerate(self.by_total(guess, within))
            for plus in range(total + 1)
            if (members := sharing & pluses[plus])
        }

    def class_sizes(self, guess: str, within: int) -> dict[Clue, int]:
        """How many members of `within` give `guess` each clue."""
        return {clue: members.bit_count() for clue, members in self.split(guess, within).items()}

    def members(self, mask: int) -> tuple[str, ...]:
        """The numbers in `mask`, in the index's order."""
        flags = f"{mask:b}".encode()[::-1].translate(_BITS_TO_FLAGS)
        return tuple(compress(self.numbers, flags))


@cache
def universe(rules: Rules) -> Index:
    """Every number that the rules allow, ascending."""
    symbols, length = rules.symbols, rules.digits
    orders = product(symbols, repeat=length) if rules.repeats else permutations(symbols, length)
    return Index(list(map("".join, orders))[-rules.size :])


class Candidates(Sequence[str]):
    """An immutable, ascending sequence of numbers. Its length is known without listing them."""

    def __init__(self, index: Index, mask: int) -> None:
        self._index = index
        self._mask = mask

    @cached_property
    def _numbers(self) -> tuple[str, ...]:
        return self._index.members(self._mask)

    def __len__(self) -> int:
        return self._mask.bit_count()

    def __iter__(self) -> Iterator[str]:
        return iter(self._numbers)

    def __contains__(self, number: object) -> bool:
        places = self._index.at
        if not isinstance(number, str) or len(number) != len(places):
            return False
        mask = self._mask
        for place, digit in zip(places, number, strict=True):
            mask &= place.get(digit, 0)
        return bool(mask)

    @overload
    def __getitem__(self, position: int) -> str: ...
    @overload
    def __getitem__(self, position: slice) -> Sequence[str]: ...
    def __getitem__(self, position: int | slice) -> str | Sequence[str]:
        return self._numbers[position]

    def __repr__(self) -> str:
        return f"<Candidates: {len(self)}>"


def candidates(rules: Rules, history: Rows = ()) -> Candidates:
    """The numbers that fit every row of `history`, ascending; empty if the rows contradict."""
    index = universe(rules)
    return Candidates(index, index.fitting(rules.check_history(history)))
