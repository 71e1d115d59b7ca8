"""What the rules leave open, and how much of it a player has been shown."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from bullscows.coach.facts import (
    ALL_DIGITS,
    MARKS,
    Fact,
    cells_in,
    cells_of,
    digit_set,
    digits_in,
    ones,
    with_earlier,
    with_later,
)
from bullscows.core.rules import DIGITS, Rules
from bullscows.core.sets import Index, by_count


class Pool(NamedTuple):
    """What secrets are made from: each takes `length` of these `digits`, and of these `cells`."""

    length: int
    digits: int
    cells: int
    repeats: bool

    def undecided(self, known: "Known") -> int:
        return self.digits & ~(known.ins | known.outs)

    def excluded_by(self, cell: int) -> int:
        """The cells that are wrong if this one is right."""
        elsewhere = 0 if self.repeats else cells_of(1 << cell % 10)
        return (cells_in(cell // 10) | elsewhere) ^ 1 << cell

    def covers(self, fact: Fact) -> bool:
        return not fact.bits & ~(self.cells if fact.about_places else self.digits)


@cache
def pool_of(rules: Rules) -> Pool:
    symbols = digit_set(rules.symbols)
    cells = cells_of(symbols) & (1 << 10 * rules.digits) - 1
    return Pool(rules.digits, cells if rules.repeats else symbols, cells, rules.repeats)


class Known(NamedTuple):
    """Digits known to be in and out, and cells known to be right (`at`) and wrong (`not_at`)."""

    ins: int = 0
    outs: int = 0
    at: int = 0
    not_at: int = 0

    @classmethod
    def from_rules(cls, rules: Rules) -> "Known":
        """Before any clue: at most, that 0 is not in the first place, which is cell 0."""
        zero_is_never_first = "0" in rules.symbols and not rules.zero_may_lead
        return cls(not_at=1 if zero_is_never_first else 0)

    @classmethod
    def from_facts(cls, rules: Rules, facts: Iterable[Fact]) -> "Known":
        """What the rules say, and these facts besides."""
        known = cls.from_rules(rules)
        for fact in facts:
            known = known.learn(fact, pool_of(rules))
        return known

    @classmethod
    def common_to(cls, index: Index, numbers: int, pool: Pool) -> "Known":
        """Everything that is true of all of `numbers`."""
        ins = outs = at = not_at = 0
        for d in ones(pool.digits & ALL_DIGITS):
            having = index.has[DIGITS[d]] & numbers
            placings = [having and column[DIGITS[d]] & having for column in index.at]
            ins |= (having == numbers) << d
            outs |= (not having) << d
            for place, placed in enumerate(placings):
                at |= (placed == numbers) << 10 * place + d
                not_at |= (not placed) << 10 * place + d
            if pool.repeats and having:
                layers = by_count(filter(None, placings), numbers)
                counts = [count for count, layer in enumerate(layers) if layer]
                ins |= 1 << 10 * counts[0] + d >> 10
                outs |= 1 << 10 * counts[-1] + d
        return cls(with_earlier(ins), with_later(outs) & pool.digits, at, not_at)

    def learn(self, fact: Fact, pool: Pool) -> "Known":
        """Add `fact`, and what follows at once, such as that a placed digit is in."""
        ins, outs, at, not_at = self
        kind, bits, _ = fact
        if kind == "in":
            ins |= with_earlier(bits)
        elif kind == "out":
            outs |= with_later(bits) & pool.digits
            not_at |= cells_of(bits)
        elif kind == "exactly":
            return self.learn(Fact("in", bits), pool).learn(Fact("out", bits << 10), pool)
        elif kind == "not_at":
            not_at |= bits
        elif kind == "at":
            at |= bits
            ins |= digits_in(bits)
            for cell in ones(bits):
                not_at |= pool.excluded_by(cell)
                if pool.repeats:
                    copies = cells_of(1 << cell % 10)
                    ins |= copies & (1 << 10 * (at & copies).bit_count()) - 1
        return Known(ins, outs, at, not_at)

    def bits(self, kind: str) -> int:
        return self[MARKS.index(kind)]

    def facts(self) -> list[Fact]:
        return [Fact(kind, bits) for kind, bits in zip(MARKS, self, strict=True) if bits]

    def shows(self, fact: Fact) -> bool:
        if fact.kind == "exactly":
            return self.shows(Fact("in", fact.bits)) and self.shows(Fact("out", fact.bits << 10))
        return fact.kind in MARKS and not fact.bits & ~self.bits(fact.kind)
