"""Choosing the fact for the next hint, with its argument."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from typing import get_args

from bullscows.coach.arguments import Argument, Step, Technique
from bullscows.coach.evidence import evidence
from bullscows.coach.facts import ALL_DIGITS, MARKS, Fact, cells_of, digits_in, ones
from bullscows.coach.known import Known, Pool, pool_of
from bullscows.coach.lines import Deduction, Line
from bullscows.coach.proofs import Prover
from bullscows.coach.reasoning import RECENT_ROWS, Deducer, Trail, effort
from bullscows.coach.steps import steps_of, technique_of
from bullscows.coach.totals import group_counts
from bullscows.coach.trials import one_of_two, refute, shortest_trial
from bullscows.core.rules import DIGITS, Rows, Rules

TECHNIQUES: tuple[Technique, ...] = get_args(Technique)
#: The most steps of a hint in a game, where another guess is quicker than a longer proof.
MOST_STEPS = 4
_DIRECT_ROUNDS = 6


class Explainer:
    """Knows what some rows prove, and finds the easiest argument for each such fact."""

    def __init__(self, rules: Rules, rows: Rows) -> None:
        self.rules = rules
        self.rows = rows
        self.pool = pool_of(rules)
        self.lines = [Line.of(number, row) for number, row in enumerate(rows)]
        self.prover = Prover(rules, rows)
        self.proved = Known.common_to(self.prover.index, self.prover.possible, self.pool)
        self._deducer = Deducer(self.lines, self.pool)
        recent = self.lines[-RECENT_ROWS:]
        self._recent_deducer = self._deducer if recent == self.lines else Deducer(recent, self.pool)

    def arguments(self) -> Iterator[Argument]:
        """What hints say in turn to a player who has no notes, until nothing is new."""
        known = Known.from_rules(self.rules)
        seen_facts: list[Fact] = []
        while argument := self.next_argument(known, seen_facts):
            yield argument
            known = known.learn(argument.fact, self.pool)
            seen_facts.append(argument.fact)

    def next_argument(self, known: Known, seen_facts: Iterable[Fact]) -> Argument | None:
        """The easiest argument for a new fact, or None if nothing is new.

        A fact that notes can hold comes first, then a count. If neither can be argued, the
        numbers that fit are shown as evidence.
        """
        counts_told, facts = self._counts_told(seen_facts), self.new_facts(known)
        if facts and (
            found := _from_counts(counts_told, known, self.pool) or self.argue(known, facts)
        ):
            return found
        if found := next(self._new_counts(known, counts_told), None):
            return found
        pairs = [pair for pair in self._pairs_with_one_in() if pair not in counts_told]
        for pair in pairs:
            if found := one_of_two(self._recent_deducer, known, pair):
                return self._with_zero_rule(found)
        return self.by_evidence((facts + pairs)[0]) if facts or pairs else None

    def short_argument(self, known: Known, seen_facts: Iterable[Fact]) -> Argument | None:
        """As `next_argument`, but of `MOST_STEPS` at most, and never mere evidence."""
        found = filter(None, self._simple_arguments(known, self._counts_told(seen_facts)))
        arguments = map(self._with_zero_rule, found)
        return next((each for each in arguments if _is_short(each)), None)

    def _simple_arguments(self, known: Known, counts_told: list[Fact]) -> Iterator[Argument | None]:
        if facts := self.new_facts(known):
            wanted = self._hintable_bits(known)
            yield _from_counts(counts_told, known, self.pool)
            yield self._direct(known, wanted)
            yield self._direct(known, wanted, counting=False)
        yield from self._new_counts(known, counts_told)
        # The conclusion is a step too.
        yield shortest_trial(self._recent_deducer, known, facts, MOST_STEPS - 1)

    def _counts_told(self, seen_facts: Iterable[Fact]) -> list[Fact]:
        """What earlier hints have said in the form "exactly so many of these digits are in"."""
        return [fact for fact in seen_facts if fact.kind == "count" and self.holds(fact)]

    def _new_counts(self, known: Known, counts_told: list[Fact]) -> Iterator[Argument]:
        groups = group_counts(self.lines, self._deducer.sums, self.pool, known)
        return (self._argument_from([group]) for group in groups if group.fact not in counts_told)

    def new_facts(self, known: Known) -> list[Fact]:
        """What is proved, new and worth a hint, as a fact for each digit or cell."""
        worth = self._worth_a_hint(known)
        news = (
            proved & ~old & bits
            for proved, old, bits in zip(self.proved, known, worth, strict=True)
        )
        return [
            Fact(kind, 1 << bit)
            for kind, bits in zip(MARKS, news, strict=True)
            for bit in ones(bits)
        ]

    def argue(self, known: Known, facts: Sequence[Fact]) -> Argument | None:
        """The easiest argument for any of `facts`, which are new to `known`."""
        direct = self._direct(known, self._hintable_bits(known))
        found = direct or shortest_trial(self._recent_deducer, known, facts)
        return found and self._with_zero_rule(found)

    def _hintable_bits(self, known: Known) -> Callable[[Fact], int]:
        """A function that picks the part of a fact that is worth a hint."""
        worth = self._worth_a_hint(known)

        def wanted(fact: Fact) -> int:
            bits = fact.bits & worth.bits(fact.kind)
            # Digits that are out, and limits on the copies of others, get separate hints.
            return bits & ALL_DIGITS or bits if fact.kind == "out" else bits

        return wanted

    def explain(self, fact: Fact, known: Known, whole: bool = False) -> Argument:
        """The argument for one true fact about one digit.

        With `whole`, its conclusion also names the other digits that the same step settles.
        """
        if known.shows(fact):  # Only the rule that 0 is never first is known about this digit.
            return Argument("clue", fact, [Step("zero_first", [fact])])

        def same(other: Fact) -> int:
            shared = other.bits & fact.bits if other.kind == fact.kind else 0
            return other.bits if whole and shared else shared

        found = self._direct(known, same) or shortest_trial(self._recent_deducer, known, [fact])
        return self._with_zero_rule(found) if found else self.by_evidence(fact)

    def explain_clash(self, notes: Sequence[Fact], rows: Sequence[int]) -> Argument:
        """Why notes that `rows` rule out together cannot all be right. It concludes no fact."""
        supposing = Step("suppose", notes, depth=1)
        if not rows:
            broken = Step("rules", given=notes, dead_end=True, depth=1)
            return Argument("none", notes[0], [supposing, broken])
        lines = [self.lines[row] for row in rows]
        if found := refute(Deducer(lines, self.pool), Known.from_rules(self.rules), notes):
            argument = found.argument(notes[0], self.pool)
            steps = [step for step in argument.steps[:-1] if step.code != "suppose"]
            return self._with_zero_rule(argument._replace(steps=[supposing, *steps]))
        by_digits = not any(note.about_places for note in notes)
        return Argument("none", notes[0], [self.fitting_numbers(by_digits)])

    def fitting_numbers(self, by_digits: bool = False) -> Step:
        return evidence(self.prover.index, self.prover.possible, self.lines, [], by_digits)

    def _direct(
        self, known: Known, wanted: Callable[[Fact], int], counting: bool = True
    ) -> Argument | None:
        """An argument that supposes nothing. `wanted` picks the bits of a fact that may end it."""

        def end(deduction: Deduction) -> Deduction | None:
            bits = wanted(deduction.fact)
            return deduction._replace(fact=Fact(deduction.fact.kind, bits)) if bits else None

        def by_places(known: Known) -> list[Deduction]:
            return [*deducer.by_places(known), *deducer.by_swaps(known)]

        deducer, trail = self._deducer, Trail(known, self.pool)
        sources = (deducer.by_totals, deducer.by_sums, by_places) if counting else (by_places,)
        ends = trail.follow(sources, end, _DIRECT_ROUNDS)
        ways = map(trail.leading_to, ends[:RECENT_ROWS])
        return self._argument_from(min(ways, key=_difficulty)) if ends else None

    def _argument_from(self, deductions: Sequence[Deduction]) -> Argument:
        technique = max(map(technique_of, deductions), key=TECHNIQUES.index)
        steps = steps_of(deductions, self.pool)
        return Argument(technique, steps[-1].facts[0], steps)

    def _with_zero_rule(self, argument: Argument) -> Argument:
        """Say that 0 is never first, before the first step that relies on it."""
        rule = Known.from_rules(self.rules).not_at

        def has_rule(facts: Iterable[Fact]) -> bool:
            return any(fact.kind == "not_at" and fact.bits & rule for fact in facts)

        steps, said = [], False
        for step in argument.steps:
            if not said and has_rule(step.given):
                steps.append(Step("zero_first", [Fact("not_at", rule)], depth=step.depth))
            steps.append(step)
            said = not step.dead_end and (said or has_rule([*step.given, *step.facts]))
        return argument._replace(steps=steps)

    def by_evidence(self, fact: Fact) -> Argument:
        """Lists the numbers that fit. It cites the fewest rows it can, to give less away."""
        index = self.prover.index
        fewest = self.prover.fewest_rows_against(fact.counterexamples(index))
        for lines in [self.lines[row] for row in fewest], self.lines:
            fitting = index.fitting([self.rows[line.row] for line in lines])
            step = evidence(index, fitting, lines, [fact], not fact.about_places)
            if step.code != "many_fit":
                break
        return Argument("none", fact, [step])

    def _worth_a_hint(self, known: Known) -> Known:
        """A mask for each kind of mark.

        Where a digit is not, and that it has no further copy, matter only once it is known to be
        in. That a digit is in, or where it stands, always matters.
        """
        present = cells_of(known.ins) & self.pool.cells
        unsettled = cells_of(digits_in(present & ~known.at & ~known.not_at))
        next_copies, everything = known.ins << 10 & unsettled, -1
        return Known(ins=everything, outs=ALL_DIGITS | next_copies, at=everything, not_at=present)

    def _pairs_with_one_in(self) -> Iterator[Fact]:
        """Pairs of undecided digits of which exactly one is in."""
        possible, has = self.prover.possible, self.prover.index.has
        undecided = self.pool.undecided(self.proved) & ALL_DIGITS
        having = {digit: has[DIGITS[digit]] & possible for digit in ones(undecided)}
        for first, second in combinations(having, 2):
            if having[first] ^ having[second] == possible:
                yield Fact("count", 1 << first | 1 << second, 1)

    def holds(self, fact: Fact) -> bool:
        """Whether the rows prove `fact`. It may be nonsense, if it is from an edited save."""
        sensible = fact.amount <= fact.bits.bit_count() and self.pool.covers(fact)
        return sensible and not fact.counterexamples(self.prover.index) & self.prover.possible


def _is_short(argument: Argument) -> bool:
    """Adding up rows that share a digit takes few steps, but is as hard to follow as many."""
    steps = argument.steps
    overlaps = any(step.shared or (step.is_term and step.code == "spent") for step in steps)
    return len(steps) <= MOST_STEPS and not overlaps


def _difficulty(deductions: Sequence[Deduction]) -> tuple[int, int, bool]:
    """Fewer sentences first, then fewer things to remember, then a digit found."""
    remembered = sum(map(_to_remember, deductions))
    return effort(deductions), remembered, deductions[-1].fact.kind != "in"


def _to_remember(deduction: Deduction) -> int:
    """That the secret is full, or that only its digits are left, is seen at a glance."""
    return 0 if deduction.rule == "length" else sum(bits.bit_count() for bits in deduction.given)


def _from_counts(counts: Iterable[Fact], known: Known, pool: Pool) -> Argument | None:
    """An earlier "exactly so many of these", less its digits that have since been decided."""
    for count in counts:
        undecided = count.bits & pool.undecided(known)
        ins, outs = count.bits & known.ins, count.bits & known.outs
        missing = count.amount - ins.bit_count()
        if undecided and missing in (0, undecided.bit_count()):
            fact = Fact("in" if missing else "out", undecided)
            given = [count, *(Known(outs=outs) if missing else Known(ins)).facts()]
            return Argument("leftover", fact, [Step("counted", [fact], (), given)])
    return None
