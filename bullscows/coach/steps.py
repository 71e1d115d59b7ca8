"""Deductions spelled out as steps of one idea each."""

from collections.abc import Iterable, Iterator

from bullscows.coach.arguments import Step, StepCode, Technique
from bullscows.coach.facts import (
    ALL_DIGITS,
    Fact,
    cells_of,
    digits_in,
    ones,
    outs_about,
    with_later,
)
from bullscows.coach.known import Known, Pool
from bullscows.coach.lines import Deduction, Line, Rule

#: For each rule of one sentence: its code, and those of its dead ends with too many and too few.
_CODES: dict[Rule, tuple[StepCode, StepCode, StepCode]] = {
    "total": ("total", "too_many", "too_few"),
    "compare": ("total", "too_many", "too_few"),
    "length": ("length", "too_long", "too_short"),
    "plus": ("plus", "plus_over", "plus_under"),
    "exact": ("exact", "exact_broken", "exact_broken"),
    "digit": ("last_place", "homeless", "homeless"),
    "copies": ("all_placed", "too_often", "too_often"),
    "place": ("last_digit", "no_digit", "no_digit"),
    "add": ("sum_needs", "sum_over", "sum_under"),
    "assumed": ("suppose", "suppose", "suppose"),
}
_TECHNIQUES: dict[Rule, Technique] = {
    "total": "leftover",
    "length": "leftover",
    "add": "add",
    "compare": "compare",
    "plus": "places",
    "exact": "places",
    "copies": "places",
    "digit": "last_place",
    "place": "last_place",
    "swap": "swap",
}


def technique_of(deduction: Deduction) -> Technique:
    plain = deduction.rule == "total" and not any(deduction.given)
    return "clue" if plain else _TECHNIQUES[deduction.rule]


def steps_of(deductions: Iterable[Deduction], pool: Pool, depth: int = 0) -> list[Step]:
    return [
        step._replace(depth=depth) for deduction in deductions for step in _steps(deduction, pool)
    ]


def _steps(deduction: Deduction, pool: Pool) -> Iterator[Step]:
    if deduction.rule == "swap":
        yield from _swap(deduction)
    elif _is_trade(deduction):
        yield _trade(deduction)
    elif deduction.rule in ("add", "compare"):
        yield from _sum(deduction, pool)
    elif deduction.rule == "place":
        yield from _place(deduction, pool)
    elif taken := deduction.taken:
        given = deduction.given
        yield Step("taken", [Fact("not_at", taken)], deduction.lines, [Fact("at", given.at)])
        given = given._replace(at=0, not_at=given.not_at | taken)
        yield _single(deduction._replace(given=given))
    else:
        yield _single(deduction)


def _single(deduction: Deduction) -> Step:
    rule, fact, given, lines, dead_end, _ = deduction
    too_many = fact.kind in ("out", "not_at")
    code, if_too_many, if_too_few = _CODES[rule]
    if dead_end:
        code = if_too_many if too_many else if_too_few
    if code == "total" and fact.kind == "out":
        code = "spent" if lines[0].total else "zero"
    elif rule == "plus" and not lines[0].plus:
        code = "none_broken" if dead_end else "none_placed"
    elif code == "last_place" and fact.kind == "out":
        code = "no_place"
    elif rule == "copies" and fact.kind == "in":
        code = "placed_again"
    elif rule == "digit" and given.ins > ALL_DIGITS:
        code = "crowded" if dead_end else "last_places"
    step = Step(
        code, [] if dead_end else [_exact_if_known(deduction)], lines, given.facts(), dead_end
    )
    if dead_end and rule in ("total", "plus"):
        return _counted_out(step, deduction)
    if rule == code == "total" and fact.kind == "in":
        left = lines[0].digits & ~given.outs
        if left.bit_count() > lines[0].total and digits_in(left) != fact.digits:
            return step._replace(code="needed", digits=fact.digits)
    if rule != "digit":
        return step
    closed = [cell // 10 for cell in ones(given.not_at)]
    return step._replace(digits=digits_in(given.not_at), places=closed)


def _counted_out(step: Step, deduction: Deduction) -> Step:
    """A broken clue, with how many the row would have, or could at most."""
    (line,), (ins, outs, at, not_at) = deduction.lines, deduction.given
    if deduction.rule == "plus":
        found, left, total = at, line.cells & ~not_at & ~cells_of(outs), line.plus
    else:
        found, left, total = ins, line.digits & ~outs, line.total
    return step._replace(terms=[(found or left).bit_count()], total=total)


def _is_trade(deduction: Deduction) -> bool:
    """Whether it compares two guesses that differ in one digit, and needs nothing else."""
    if deduction.rule != "compare" or deduction.dead_end or any(deduction.given):
        return False
    one, other = deduction.lines
    changed = one.digits ^ other.digits
    return changed.bit_count() == 2 and changed <= ALL_DIGITS


def _trade(deduction: Deduction) -> Step:
    """The row with the digit comes first. `digits` is the one that the other has instead."""
    one, other = deduction.lines
    return Step("traded", [deduction.fact], deduction.lines, digits=other.digits & ~one.digits)


def _exact_if_known(deduction: Deduction) -> Fact:
    """A limit on the copies of a digit as their exact number, where the same premises give it."""
    rule, fact, given, lines, *_ = deduction
    if fact.kind == "out" and not fact.bits & ALL_DIGITS:
        last = (fact.bits & ~with_later(fact.bits << 10)) >> 10
        return fact if last & ~given.ins else Fact("exactly", last)
    if fact.kind == "in" and rule == "total":
        left, total = lines[0].digits & ~given.outs, lines[0].total
        if digits_in(left).bit_count() == 1 and left.bit_count() > total:
            return Fact("exactly", fact.digits << 10 * (total - 1))
    return fact


def _place(deduction: Deduction, pool: Pool) -> Iterator[Step]:
    """Which digits are left at all, and then why they cannot stand in one place."""
    given = deduction.given
    left = pool.digits & ALL_DIGITS & ~given.outs
    yield Step("left", (), (), Known(outs=given.outs).facts(), digits=left)
    place = next(ones(given.not_at | deduction.taken | deduction.fact.bits), 0) // 10
    yield _single(deduction)._replace(places=[place])


def _sum(deduction: Deduction, pool: Pool) -> Iterator[Step]:
    """A step for what each part gives to the whole, and then the whole."""
    rule, fact, given, lines, dead_end, _ = deduction
    adding, filling = rule == "add", fact.kind == "out"
    rest, total = (pool.digits, pool.length) if adding else (lines[0].digits, lines[0].total)
    bounds: list[Fact] = []
    twice = 0
    for line in lines if adding else lines[1:]:
        part = _part(line, line.digits & rest, given, filling)
        yield part._replace(is_term=adding)
        twice |= line.digits & ~rest & (~given.outs if filling else given.ins)
        bounds += part.facts
        rest &= ~line.digits
    ins, outs = given.ins & rest, given.outs & rest
    recalled = _premises(ins, outs, given)
    left = ins if filling or fact.kind == "count" else rest ^ outs
    terms = [bound.amount for bound in bounds]
    terms += [count for count in (left.bit_count(), fact.amount) if count]
    last = _single(deduction)._replace(given=bounds + recalled, terms=terms, total=total)
    if not adding:
        yield last._replace(lines=lines[:1])
        return
    if recalled:
        yield Step("recall", recalled, (), recalled)
    if not dead_end and fact.kind != "in":
        last = last._replace(code="sum_full" if filling else "sum_rest")
    yield last._replace(digits=left, shared=twice)


def _part(line: Line, inside: int, given: Known, at_least: bool) -> Step:
    """How many of a row's digits `inside` the whole are in, at least or at most."""
    extra = line.digits ^ inside
    ins, outs = given.ins & extra, given.outs & extra
    unknown, premises = extra ^ ins ^ outs, _premises(ins, outs, given)
    amount = line.total - ins.bit_count()
    if not unknown:
        return Step("total" if extra else "read", [Fact("count", inside, amount)], [line], premises)
    if at_least:
        fact = Fact("least", inside, amount - unknown.bit_count())
        return Step("least", [fact], [line], premises, digits=unknown)
    return Step("spent", [Fact("most", inside, amount)], [line], premises)


def _premises(ins: int, outs: int, given: Known) -> list[Fact]:
    """What is known of some copies, whose earlier ones another part of a sum may have counted."""
    facts = Known(ins, outs_about(outs, given.outs)).facts()
    if ins >> 10 & ~ins:
        facts[0] = Fact("copy_in", ins)
    return facts


def _swap(deduction: Deduction) -> Iterator[Step]:
    high, low = lines = deduction.lines
    places = [cell // 10 for cell in ones(high.cells & ~low.cells)]
    yield Step("differ", (), lines, places=places)
    yield Step(
        "gain" if deduction.fact.kind == "at" else "no_loss",
        [deduction.fact],
        lines,
        terms=[low.plus, high.plus - low.plus],
        total=high.plus,
        places=places,
    )
