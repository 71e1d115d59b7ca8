"""Following deductions as far as they go, and keeping only those that a conclusion needs."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import chain

from bullscows.coach import places, totals
from bullscows.coach.facts import ALL_DIGITS, MARKS, OPPOSITE, Fact, cells_of, digits_in, ones
from bullscows.coach.known import Known, Pool
from bullscows.coach.lines import Deduction, Line

# Pairs grow with the square of the rows, so only single rows are read further back than this.
RECENT_ROWS = 10

#: The deductions of some kinds that can be made from what is known.
Source = Callable[[Known], Iterable[Deduction]]


class Deducer:
    """Makes single deductions from some rows. Each `by_` method is a `Source`.

    `work` is roughly how many rows it has read, so that a search can give up in time.
    """

    def __init__(self, lines: Sequence[Line], pool: Pool) -> None:
        self.lines, self.pool = lines, pool
        self.work = 0

    @cached_property
    def sums(self) -> list[totals.Sum]:
        return totals.sums_of(self.lines[-RECENT_ROWS:], self.pool)

    def by_totals(self, known: Known) -> Iterable[Deduction]:
        return totals.from_totals(self.lines, self.pool, known)

    def by_sums(self, known: Known) -> Iterable[Deduction]:
        self.work += len(self.sums) // 8
        return totals.from_sums(self.sums, self.pool, known)

    def by_places(self, known: Known) -> Iterable[Deduction]:
        return chain(places.from_grid(self.pool, known), places.from_pluses(self.lines, known))

    def by_swaps(self, known: Known) -> Iterable[Deduction]:
        return places.from_swaps(self.lines[-RECENT_ROWS:], self.pool, known)

    def by_one_row(self, known: Known) -> Iterable[Deduction]:
        self.work += len(self.lines) + 4
        return chain(self.by_totals(known), self.by_places(known))


class Trail:
    """Deductions made in turn from `start`, each with what was known after it."""

    def __init__(self, start: Known, pool: Pool) -> None:
        self.pool = pool
        self.start = self.known = start
        self._made: list[tuple[Deduction, Known]] = []

    def fork(self) -> "Trail":
        other = Trail(self.start, self.pool)
        other.known, other._made = self.known, self._made.copy()
        return other

    def add(self, deduction: Deduction) -> None:
        fact, known = deduction.fact, self.known
        is_new = fact.bits & ~known.bits(fact.kind)
        # Of two deductions that disagree, the second comes up again as a dead end.
        disagrees = fact.bits & known.bits(OPPOSITE[fact.kind])
        if is_new and not disagrees:
            self.known = known.learn(fact, self.pool)
            self._made.append((deduction, self.known))

    def assume(self, fact: Fact) -> "Trail":
        self.add(Deduction("assumed", fact))
        return self

    def follow(
        self, sources: Sequence[Source], end: Callable[[Deduction], Deduction | None], rounds: int
    ) -> list[Deduction]:
        """Deduce in rounds, each from the first source that yields, until `end` accepts some."""
        for _ in range(rounds):
            found = next(filter(None, (list(source(self.known)) for source in sources)), [])
            if ends := [last for deduction in found if (last := end(deduction))]:
                return ends
            if not found:
                break
            for deduction in found:
                self.add(deduction)
        return []

    def leading_to(self, last: Deduction, also: Iterable[Deduction] = ()) -> list[Deduction]:
        """`last`, after the deductions that it or `also` rests on, each cut to what is used."""
        kept = [self._with_causes(last)]
        needed = list(kept[0].given)
        for other in also:
            needed = [a | b for a, b in zip(needed, other.given, strict=True)]
        befores = [self.start, *(known for _, known in self._made)]
        for turn in reversed(range(len(self._made))):
            (deduction, after), before = self._made[turn], befores[turn]
            fact = deduction.fact
            kind = MARKS.index(fact.kind)
            used = needed[kind] & after[kind] & ~before[kind]
            if fact.kind == "at":
                counted = needed[0] & after.ins & ~before.ins
                if counted > ALL_DIGITS:
                    kept.append(_placed_again(counted, after))
                    needed[0] &= ~cells_of(kept[-1].fact.digits)
                    needed[kind] |= kept[-1].given.at
                used |= cells_of(digits_in(counted))
            elif fact.kind != "not_at":
                # This is the most that is known of their copies, so no earlier limit is needed.
                used = cells_of(digits_in(used))
                needed[kind] &= ~used
            if deduction.rule == "assumed":
                kept.append(deduction)
            elif used := used & fact.bits:
                kept.append(self._with_causes(deduction._replace(fact=Fact(fact.kind, used))))
                needed = [a | b for a, b in zip(needed, kept[-1].given, strict=True)]
        return kept[::-1]

    def _with_causes(self, deduction: Deduction) -> Deduction:
        """Replace a wrong cell in `given` by its cause: a digit that is out, or a right cell."""
        ins, outs, at, wrong = deduction.given
        if not wrong:
            return deduction
        not_at = taken = 0
        for known in (self.start, *(known for _, known in self._made)):
            if not (cells := wrong & known.not_at):
                continue
            wrong ^= cells
            outs |= digits_in(cells) & known.outs
            cells &= ~cells_of(known.outs)
            for cell in ones(known.at if cells else 0):
                if excluded := cells & self.pool.excluded_by(cell):
                    at |= 1 << cell
                    taken |= excluded
                    cells ^= excluded
            not_at |= cells
        return deduction._replace(given=Known(ins, outs, at, not_at), taken=taken)


def _placed_again(copies: int, known: Known) -> Deduction:
    """The step that a digit placed twice is in twice. A digit placed once needs no step."""
    own = cells_of(digits_in(copies >> 10))
    return Deduction("copies", Fact("in", known.ins & own), Known(at=known.at & own))


def effort(deductions: Iterable[Deduction]) -> int:
    """About how many sentences these take."""
    return sum(map(_sentences, deductions))


def _sentences(deduction: Deduction) -> int:
    has_further_step = deduction.rule in ("add", "place") or deduction.taken > 0
    return max(len(deduction.lines), 1) + (1 if has_further_step else 0)
