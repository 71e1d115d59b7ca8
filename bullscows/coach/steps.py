"""Choosing the next fact to tell, with its proof."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, combinations
from typing import NamedTuple

from bullscows.coach.arguments import Argument, Line
from bullscows.coach.facts import Fact, FactKind, Known, cells_of, digits_in, ones
from bullscows.coach.proofs import Prover
from bullscows.coach.reasoning import arguments
from bullscows.coach.totals import from_counts
from bullscows.coach.trials import trials
from bullscows.core.rules import DIGITS, Rows, Rules

#: Passes a fact, narrows it, or drops it.
_Filter = Callable[[Fact], Fact | None]


class Step(NamedTuple):
    """An argument, and a smallest set of rows that proves its fact without any premise."""

    argument: Argument
    rows: list[int]


class Position:
    """What some rows prove."""

    def __init__(self, rules: Rules, rows: Rows) -> None:
        self.rules = rules
        self.rows = rows
        self.lines = [Line.of(position, row) for position, row in enumerate(rows)]
        self.prover = Prover(rules, rows)
        self.proved = Known.common_to(self.prover.index, self.prover.possible)

    def next_step(self, known: Known, told: Iterable[Fact]) -> Step | None:
        """Prefer in and out, then a worded argument, then few rows. None if nothing is new."""
        counted = [fact for fact in told if fact.kind == "count" and self._holds(fact)]
        if facts := [*self._news(known, "in"), *self._news(known, "out")]:
            step = self._worded(known, _in_or_out, facts)
            if step is None or step.argument.steps:
                step = self._plainest(known, _in_or_out, counted, 1 if step else 3) or step
            return step or self._forced(facts)

        def untold(fact: Fact) -> Fact | None:
            return None if fact in counted else fact

        if step := self._worded(known, untold) or self._plainest(known, untold, counted, 3):
            return step
        facts = [*self._news(known, "at"), *self._news(known, "not_at", cells_of(known.ins))]
        return self._forced(facts + [pair for pair in self._either_ors() if pair not in counted])

    def explain(self, fact: Fact, known: Known) -> Step | None:
        """The step that proves one true fact about one digit."""

        def narrowed(found: Fact) -> Fact | None:
            return fact if found.kind == fact.kind and found.bits & fact.bits else None

        if fact.kind == "not_at":
            # Arguments skip the places of digits that may be out, but a note has asked about one.
            known = known._replace(ins=known.ins | digits_in(fact.bits))
            return self._worded(known, narrowed, premises=False) or self._forced([fact])
        tried = [] if fact.about_places else [fact]
        return self._worded(known, narrowed, tried) or self._forced([fact])

    def _news(self, known: Known, kind: FactKind, within: int = -1) -> list[Fact]:
        bits = self.proved.bits(kind) & ~known.bits(kind) & within
        return [Fact(kind, 1 << bit) for bit in ones(bits)]

    def _either_ors(self) -> Iterator[Fact]:
        """Pairs of undecided digits of which exactly one is in."""
        possible, has = self.prover.possible, self.prover.index.has
        having = {digit: has[DIGITS[digit]] & possible for digit in ones(self.proved.undecided)}
        for first, second in combinations(having, 2):
            if having[first] ^ having[second] == possible:
                yield Fact("count", 1 << first | 1 << second, 1)

    def _worded(
        self,
        known: Known,
        wanted: _Filter,
        tried: Sequence[Fact] = (),
        premises: bool = True,
    ) -> Step | None:
        """An argument counts only if a smallest proof has all the rows that it cites.

        For the facts in `tried`, supposing the opposite is an argument too.
        """
        best = None
        at_most = len(self.lines)
        for citing in range(4):
            if citing > at_most:
                break
            within = self.lines, self.rules.digits, known, citing
            for argument in chain(arguments(*within), trials(tried, *within)):
                fact = wanted(argument.fact)
                if fact is None or (argument.premises and not premises):
                    continue
                numbers = fact.counterexamples(self.prover.index)
                smallest = self.prover.smallest(numbers, at_most)
                cited = (line.row for line in argument.cited)
                if smallest and (rows := self.prover.including(numbers, cited, len(smallest))):
                    best, at_most = Step(argument._replace(fact=fact), rows), len(rows) - 1
                    if citing > at_most:
                        return best
        return best

    def _plainest(
        self, known: Known, wanted: _Filter, counted: Sequence[Fact], most_rows: int
    ) -> Step | None:
        """The argument that cites the fewest rows, even if the smallest proof lies elsewhere."""
        by_rows = (arguments(self.lines, self.rules.digits, known, n) for n in range(most_rows + 1))
        for argument in chain(from_counts(counted, known), *by_rows):
            if wanted(argument.fact):
                numbers = argument.fact.counterexamples(self.prover.index)
                return Step(argument, self.prover.smallest(numbers) or [])
        return None

    def _holds(self, fact: Fact) -> bool:
        """Earlier hints come from the save, which anyone may have edited."""
        sensible = fact.amount <= fact.bits.bit_count()
        return sensible and not fact.counterexamples(self.prover.index) & self.prover.possible

    def _forced(self, facts: list[Fact]) -> Step | None:
        """Of facts that have no argument in words, the first that needs the fewest rows."""
        targets = [(fact, fact.counterexamples(self.prover.index)) for fact in facts]
        for size in range(len(self.lines) + 1):
            for fact, numbers in targets:
                rows = self.prover.smallest(numbers, size)
                if rows is not None:
                    cited = [self.lines[row] for row in rows]
                    return Step(Argument("forced" if rows else "rules", fact, cited), rows)
        return None


def _in_or_out(fact: Fact) -> Fact | None:
    return fact if fact.kind in ("in", "out") else None
