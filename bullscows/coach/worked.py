"""A worked solution: every fact in turn, drawn on the earlier ones and linked to those it uses."""

from collections.abc import Iterable, Sequence

from bullscows.coach.arguments import Drawn, Step, StepView
from bullscows.coach.explainer import Explainer
from bullscows.coach.facts import MARKS, Fact, ones
from bullscows.coach.hints import Proof, proof_of
from bullscows.coach.known import Known
from bullscows.coach.notes import marks_for
from bullscows.core.rules import Rows, Rules


class Worked(Proof):
    #: For each step, the earlier facts that it builds on, by their places in the solution.
    reasons: list[list[int]]


def worked_solution(rules: Rules, rows: Rows) -> list[Worked]:
    """`rows` are those of a game, so some number fits them."""
    explainer = Explainer(rules, rows)
    found: list[Fact] = []
    # What is known from the rules alone, and then after each fact.
    stages = [Known.from_rules(rules)]
    solution: list[Worked] = []
    for argument in explainer.arguments():
        proof = proof_of(explainer, argument)
        solution.append(
            {
                **proof,
                "steps": [drawn_over(found, step) for step in proof["steps"]],
                "reasons": [_reasons(step, found, stages) for step in argument.steps],
            }
        )
        found.append(argument.fact)
        stages.append(stages[-1].learn(argument.fact, explainer.pool))
    return solution


def drawn_over(earlier: Iterable[Fact], step: StepView) -> StepView:
    """The step, with the marks of all the `earlier` facts, and not only of those that it uses."""
    marks: list[Drawn] = [
        {**mark, "pencil": False, "fresh": False} for fact in earlier for mark in marks_for(fact)
    ]
    by_place = {(mark["digit"], mark["place"]): mark for mark in [*step["drawn"], *marks]}
    return step | {"drawn": list(by_place.values())}


def _reasons(step: Step, found: Sequence[Fact], stages: Sequence[Known]) -> list[int]:
    """What a step is given may instead come from the rules, or from a step before it."""
    reasons = {found.index(fact) for fact in step.given if fact in found}
    for fact in step.given:
        kind = "in" if fact.kind == "copy_in" else fact.kind
        for bit in ones(fact.bits if kind in MARKS else 0):
            shown = (i for i, known in enumerate(stages) if known.shows(Fact(kind, 1 << bit)))
            if stage := next(shown, 0):
                reasons.add(stage - 1)
    return sorted(reasons)
