"""Sets of numbers as big integers, so that one `&` scores thousands of secrets at once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, reduce
from itertools import compress, permutations, product
from operator import or_
from typing import overload

from bullscows.core.rules import DIGITS, Clue, Rows, Rules

_ONE_WHERE = {d: bytes(49 if byte == ord(d) else 48 for byte in range(256)) for d in DIGITS}
_BITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")
# `thinned` keeps the same few of every 101 numbers, 39 apart. The period is a prime, so that the
# sample favours no digit in any place.
_SAMPLE_PERIOD, _SAMPLE_STEP = 101, 39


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
        listed = tuple(numbers)
        length = len(listed[0]) if listed else 0
        text = "".join(listed).encode()
        columns = [text[place::length][::-1] for place in range(length)]
        at = [{d: int(col.translate(_ONE_WHERE[d]), 2) for d in DIGITS} for col in columns]
        self._hold(listed, at)

    def _hold(self, numbers: Sequence[str], at: list[dict[str, int]]) -> None:
        self.numbers = numbers
        self.everyone = (1 << len(numbers)) - 1
        #: at[place][digit] holds the numbers with that digit in that place.
        self.at = at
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

    def matching(self, number: str) -> int:
        """The mask of that one number; 0 if it is not in the index."""
        mask = self.everyone if len(number) == len(self.at) else 0
        for place, digit in zip(self.at, number, strict=False):
            mask &= place.get(digit, 0)
        return mask

    def members(self, mask: int) -> tuple[str, ...]:
        """The numbers in `mask`, in the index's order."""
        flags = f"{mask:b}".encode()[::-1].translate(_BITS_TO_FLAGS)
        return tuple(compress(self.numbers, flags))


class _Concatenations(Sequence[str]):
    """Each of `heads` followed by each of `tails`, spelled out only when asked for."""

    def __init__(self, heads: list[str], tails: list[str]) -> None:
        self.heads, self.tails = heads, tails

    def __len__(self) -> int:
        return len(self.heads) * len(self.tails)

    def __iter__(self) -> Iterator[str]:
        return map("".join, product(self.heads, self.tails))

    @overload
    def __getitem__(self, position: int) -> str: ...
    @overload
    def __getitem__(self, position: slice) -> Sequence[str]: ...
    def __getitem__(self, position: int | slice) -> str | Sequence[str]:
        if isinstance(position, slice):
            return tuple(self[each] for each in range(len(self))[position])
        head, tail = divmod(position, len(self.tails))
        return self.heads[head] + self.tails[tail]


class _IndexWithRepeats(Index):
    """All the numbers of rules with repeats. Their masks are periodic, so none need be listed."""

    def __init__(self, rules: Rules) -> None:
        tails = list(map("".join, product(rules.symbols, repeat=2)))
        heads = list(map("".join, product(rules.symbols, repeat=rules.digits - 2)))
        self._joined = _Concatenations(heads[-(rules.size // len(tails)) :], tails)
        at, run = [], rules.size
        for place in range(rules.digits):
            symbols = rules.symbols[rules.symbols.index(self._joined[0][place]) :]
            period, run = run, run // len(symbols)
            lowest = _repeated((1 << run) - 1, period, rules.size)
            at.append(
                dict.fromkeys(DIGITS, 0) | {d: lowest << k * run for k, d in enumerate(symbols)}
            )
        self._hold(self._joined, at)

    def members(self, mask: int) -> tuple[str, ...]:
        heads, tails = self._joined.heads, self._joined.tails
        bits, found = f"{mask:b}"[::-1], []
        position = -1
        while (position := bits.find("1", position + 1)) >= 0:
            found.append(heads[position // len(tails)] + tails[position % len(tails)])
        return tuple(found)


def _repeated(pattern: int, period: int, width: int) -> int:
    """A mask of `width` bits that has `pattern` in every `period` of them."""
    while period < width:
        pattern |= pattern << period
        period *= 2
    return pattern & (1 << width) - 1


@cache
def universe(rules: Rules) -> Index:
    """Every number that the rules allow, ascending."""
    if rules.repeats:
        return _IndexWithRepeats(rules)
    return Index(list(map("".join, permutations(rules.symbols, rules.digits)))[-rules.size :])


def thinned(mask: int, count: int) -> int:
    """About `count` of the members of `mask`, evenly spread; all of them if they are no more."""
    kept = -(-_SAMPLE_PERIOD * count // mask.bit_count())
    if kept >= _SAMPLE_PERIOD:
        return mask
    pattern = sum(1 << k * _SAMPLE_STEP % _SAMPLE_PERIOD for k in range(kept))
    return mask & _repeated(pattern, _SAMPLE_PERIOD, mask.bit_length()) or mask


def _nth_bit(mask: int, rank: int) -> int:
    """The position of the member of `mask` that has `rank` others below it."""
    position = 0
    while half := mask.bit_length() // 2:
        low = mask & (1 << half) - 1
        if rank < (below := low.bit_count()):
            mask = low
        else:
            mask, rank, position = mask >> half, rank - below, position + half
    return position


class Candidates(Sequence[str]):
    """An immutable, ascending sequence of numbers. Its length is known without listing them."""

    def __init__(self, index: Index, mask: int) -> None:
        self._index = index
        self._mask = mask
        self._was_picked_from = False

    @cached_property
    def _numbers(self) -> tuple[str, ...]:
        return self._index.members(self._mask)

    def __len__(self) -> int:
        return self._mask.bit_count()

    def __iter__(self) -> Iterator[str]:
        return iter(self._numbers)

    def __contains__(self, number: object) -> bool:
        return isinstance(number, str) and bool(self._mask & self._index.matching(number))

    @overload
    def __getitem__(self, position: int) -> str: ...
    @overload
    def __getitem__(self, position: slice) -> Sequence[str]: ...
    def __getitem__(self, position: int | slice) -> str | Sequence[str]:
        # A level picks just one, which is found far sooner than all are listed.
        if isinstance(position, slice) or self._was_picked_from:
            return self._numbers[position]
        self._was_picked_from = True
        return self._index.numbers[_nth_bit(self._mask, range(len(self))[position])]

    def __repr__(self) -> str:
        return f"<Candidates: {len(self)}>"


def candidates(rules: Rules, history: Rows = ()) -> Candidates:
    """The numbers that fit every row of `history`, ascending; empty if the rows contradict."""
    index = universe(rules)
    return Candidates(index, index.fitting(rules.check_history(history)))
