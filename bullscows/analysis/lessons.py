"""A lesson's question: a position, some answers, and what is wrong with all but one of them."""

from collections.abc import Iterator
from typing import Literal, TypedDict, get_args

from bullscows.analysis.drills import Drill, drills, mixed
from bullscows.coach.arguments import StepView
from bullscows.coach.facts import Fact, FactView, digit_set, ones
from bullscows.coach.notes import obeying, opposite
from bullscows.core.dice import Dice
from bullscows.core.rules import Misfit, RowView, Rules, misfit_of, row_view
from bullscows.core.sets import by_count, universe

#: In the order of teaching. All but "fit" are the coach's techniques. Settings hold these names.
Lesson = Literal[
    "clue", "fit", "leftover", "add", "compare", "places", "last_place", "swap",
    "suppose", "chain", "cases",
]  # fmt: skip
LESSONS: tuple[Lesson, ...] = get_args(Lesson)
_ANSWERS = 4


class LessonAnswer(TypedDict):
    #: None where the answer is `number` itself.
    fact: FactView | None
    right: bool
    #: Against a wrong fact: a number that fits all that is shown, and of which the fact is false.
    #: If no number that fits obeys the fact, this is one that obeys it, and there is a `breach`.
    number: str
    breach: Misfit | None


class Question(TypedDict):
    length: int
    rows: list[RowView]
    known: list[FactView]
    answers: list[LessonAnswer]
    #: The coach's argument for the right answer.
    steps: list[StepView]


def question(lesson: Lesson, seed: int) -> Question:
    dice = Dice(seed)
    if lesson == "fit":
        return next(_fit_questions(dice))
    return next(filter(None, (_asked(drill, dice) for drill in drills(lesson, dice))))


def _fit_questions(dice: Dice) -> Iterator[Question]:
    """One number that fits two rows, and for each row a number that breaks only that one."""
    index = universe(Rules(3))
    for secret, rows in mixed(3, dice):
        first, second = (index.fitting([row]) for row in rows)
        guessed = {guess for guess, _ in rows}
        near = [set(index.members(mask)) - guessed for mask in (first & ~second, second & ~first)]
        if all(near):
            numbers = sorted([secret, *(dice.pick(sorted(misses)) for misses in near)])
            answers: list[LessonAnswer] = [
                {"fact": None, "right": n == secret, "number": n, "breach": misfit_of(n, rows)}
                for n in numbers
            ]
            shown = list(map(row_view, rows))
            yield {"length": 3, "rows": shown, "known": [], "answers": answers, "steps": []}


def _asked(drill: Drill, dice: Dice) -> Question | None:
    """None if the position offers too few wrong answers."""
    rules, rows, known, argument = drill
    index = universe(rules)
    allowed = obeying(known, index)
    fits = [index.fitting([row]) for row in rows]
    *near, possible = by_count(fits, allowed)
    answers: list[LessonAnswer] = []
    for fact in _choices(drill, possible, dice):
        holders = fact.holders(index)
        if not holders & allowed:  # No row is to blame.
            return None
        if holders & possible:
            shown = possible & ~holders or possible
        else:
            shown = next(filter(None, (holders & layer for layer in reversed(near))))
        number = dice.pick(index.members(shown))
        right, breach = fact == argument.fact, misfit_of(number, rows)
        answers.append({"fact": fact.view(), "right": right, "number": number, "breach": breach})
    if len(answers) < min(_ANSWERS, rules.digits):
        return None
    return {
        "length": rules.digits,
        "rows": list(map(row_view, rows)),
        "known": [fact.view() for fact in known],
        "answers": answers,
        "steps": [step.view(rows) for step in argument.steps],
    }


def _choices(drill: Drill, possible: int, dice: Dice) -> list[Fact]:
    """The coach's fact among others that are not certain. Their form never gives it away."""
    rules, rows, _, (technique, fact, _) = drill
    index = universe(rules)
    if technique == "last_place":
        return [Fact("at", fact.digits << 10 * place) for place in range(rules.digits)]
    if fact.about_places:
        bits = {10 * place + int(digit) for guess, _ in rows for place, digit in enumerate(guess)}
    else:
        bits = set(ones(digit_set({digit for guess, _ in rows for digit in guess})))
    alike = (Fact(fact.kind, 1 << bit) for bit in dice.shuffled(sorted(bits)))
    uncertain = [other for other in alike if other.counterexamples(index) & possible]
    undecided = [other for other in uncertain if other.holders(index) & possible]
    # The answer of "cases" is always a digit that is in, so nobody would pick one that is out.
    if technique == "cases" or not undecided:
        return sorted([fact, *uncertain[: _ANSWERS - 1]])
    subjects = dice.shuffled([fact, *undecided[:1]])
    return [choice for subject in subjects for choice in sorted([subject, opposite(subject)])]
