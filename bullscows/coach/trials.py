"""Arguments that suppose the opposite of a fact, and follow it to a dead end."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bullscows.coach.arguments import Argument, Step, Technique
from bullscows.coach.facts import ALL_DIGITS, Fact, cells_of, ones
from bullscows.coach.known import Known, Pool
from bullscows.coach.lines import Deduction
from bullscows.coach.notes import opposite
from bullscows.coach.reasoning import Deducer, Trail, effort
from bullscows.coach.steps import steps_of

#: The most sentences from the supposition to the dead end, both counted, for the technique
#: "suppose". A longer argument is a "chain".
SHORT = 5
#: A longer argument is too hard to follow, and is not given.
LONGEST = 12
_SHORTEST = 3
_ROUNDS = 8
_CASE_ROUNDS = 4
# Rows read in a search for cases, after which no further split is tried.
_MOST_WORK = 600


class Refutation(NamedTuple):
    """Deductions that end in a dead end, or that go on in two `cases` which both do."""

    trunk: list[Deduction]
    cases: Sequence[list[Deduction]] = ()

    @property
    def effort(self) -> int:
        return effort(self.trunk) + sum(map(effort, self.cases))

    def argument(self, fact: Fact, pool: Pool) -> Argument:
        technique: Technique = "suppose" if self.effort <= SHORT else "chain"
        last = Step("both_fail" if self.cases else "refuted", [fact])
        return Argument("cases" if self.cases else technique, fact, [*self.steps(pool), last])

    def steps(self, pool: Pool) -> list[Step]:
        steps = steps_of(self.trunk, pool, depth=1)
        for which, case in enumerate(self.cases):
            first, *others = steps_of(case, pool, depth=2)
            steps += [first._replace(code="second_case" if which else "first_case"), *others]
        return steps


def shortest_trial(
    deducer: Deducer, known: Known, facts: Sequence[Fact], longest: int = LONGEST
) -> Argument | None:
    """Of facts about one digit or cell each, the one whose opposite fails soonest."""
    found = _shortest(deducer, known, [[opposite(fact)] for fact in facts], longest)
    return found and found[1].argument(facts[found[0]], deducer.pool)


def refute(deducer: Deducer, known: Known, supposed: Sequence[Fact]) -> Refutation | None:
    """Why these facts cannot all be true."""
    found = _shortest(deducer, known, [supposed])
    return found and found[1]


def one_of_two(deducer: Deducer, known: Known, pair: Fact) -> Argument | None:
    """Two digits can be neither both in nor both out."""
    both = refute(deducer, known, [Fact("in", pair.bits)])
    neither = both and refute(deducer, known, [Fact("out", pair.bits)])
    if not both or not neither or both.effort + neither.effort > LONGEST:
        return None
    steps = [*both.steps(deducer.pool), *neither.steps(deducer.pool), Step("one_of_two", [pair])]
    return Argument("cases", pair, steps)


def _shortest(
    deducer: Deducer, known: Known, suppositions: Sequence[Sequence[Fact]], longest: int = LONGEST
) -> tuple[int, Refutation] | None:
    """Which supposition is easiest to refute, and how. Cases are the last resort."""
    best, limit = None, longest + 1
    stalled = []
    for which, supposed in enumerate(suppositions):
        # Stop at the shortest possible trial. Before trying places, stop at any short one.
        if best and limit <= (SHORT if supposed[0].about_places else _SHORTEST):
            break
        trail = Trail(known, deducer.pool)
        for fact in supposed:
            trail.assume(fact)
        # Each round adds a sentence, so a trial of more rounds than that is no shorter.
        if not (trunk := _to_dead_end(deducer, trail, min(_ROUNDS, limit - 2))):
            stalled.append((which, trail))
        elif effort(trunk) < limit:
            best, limit = (which, Refutation(trunk)), effort(trunk)
    if best or longest <= SHORT:
        return best
    deducer.work = 0
    # The further a supposition has led, the less is left for its cases to do.
    for which, trail in sorted(
        stalled, key=lambda pair: deducer.pool.undecided(pair[1].known).bit_count()
    ):
        splits = _splits(deducer, trail)
        if (split := min(splits, key=lambda s: s.effort, default=None)) and split.effort <= LONGEST:
            return which, split
    return None


def _to_dead_end(deducer: Deducer, trail: Trail, rounds: int) -> list[Deduction]:
    ends = trail.follow((deducer.by_one_row, deducer.by_sums), _if_dead_end, rounds)
    return min(map(trail.leading_to, ends[:2]), key=effort, default=[])


def _if_dead_end(deduction: Deduction) -> Deduction | None:
    return deduction if deduction.dead_end else None


def _splits(deducer: Deducer, trail: Trail) -> Iterator[Refutation]:
    """Each digit, or else cell, that leads to a dead end whether it is right or wrong."""
    known = trail.known
    cells = cells_of(known.ins) & ~known.at & ~known.not_at & deducer.pool.cells
    next_copies = deducer.pool.undecided(known) & (ALL_DIGITS | known.ins << 10)
    choices = [Fact("in", 1 << digit) for digit in ones(next_copies)]
    choices += [Fact("at", 1 << cell) for cell in ones(cells)]
    for choice in choices:
        cases = []
        for fact in choice, opposite(choice):
            if deducer.work > _MOST_WORK:
                return
            if not (case := _to_dead_end(deducer, trail.fork().assume(fact), _CASE_ROUNDS)):
                break
            start = max(i for i, made in enumerate(case) if made.rule == "assumed")
            cases.append(case[start:])
        else:
            *trunk, _ = trail.leading_to(cases[0][0], cases[0] + cases[1])
            yield Refutation(trunk, cases)
