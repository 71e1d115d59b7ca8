"""Every lesson's questions, judged again by the plain scorer."""

from typing import get_args

import pytest

from bullscows import Rules
from bullscows.analysis.drills import drills
from bullscows.analysis.lessons import LESSONS, question
from bullscows.bridge import handle
from bullscows.coach.arguments import Technique
from bullscows.core.dice import Dice
from tests.plain import all_numbers, plain_fitting, plain_score
from tests.saved import settings_of
from tests.tour import Client, Refused

#: A sentence that an argument of each technique must have, by one of these codes.
TELLTALES = {
    "clue": {"zero", "total"},
    "leftover": {"total", "spent"},
    "add": {"sum_full", "sum_needs"},
    "compare": {"least", "spent"},
    "places": {"plus", "exact", "none_placed"},
    "last_place": {"last_place"},
    "swap": {"differ"},
    "suppose": {"refuted"},
    "chain": {"refuted"},
    "cases": {"both_fail"},
}


def holds(fact, number):
    if fact["places"]:
        cells = zip(fact["digits"], fact["places"], strict=True)
        return all((number[place] == digit) == (fact["kind"] == "at") for digit, place in cells)
    return all((digit in number) == (fact["kind"] == "in") for digit in fact["digits"])


def check(lesson, asked):
    """Returns how each answer is judged."""
    rules = Rules(asked["length"])
    rows = [(row["guess"], (row["plus"], row["minus"])) for row in asked["rows"]]
    assert all(guess in all_numbers(rules) for guess, _ in rows)

    def allowed(number):
        return all(holds(fact, number) for fact in asked["known"])

    possible = list(filter(allowed, plain_fitting(rules, rows)))
    answers = asked["answers"]
    assert possible
    assert len({str(answer["fact"] or answer["number"]) for answer in answers}) == len(answers) >= 3
    (right,) = (answer for answer in answers if answer["right"])
    if lesson != "fit":
        assert asked["steps"][-1]["facts"] == [right["fact"]]
        assert TELLTALES[lesson] & {step["code"] for step in asked["steps"]}
    return {judged(answer, rules, rows, possible, allowed) for answer in answers}


def judged(answer, rules, rows, possible, allowed):
    fact, number, breach = answer["fact"], answer["number"], answer["breach"]
    truths = [holds(fact, other) for other in possible] if fact else [number in possible]
    assert answer["right"] == all(truths)
    assert bool(breach) == (not any(truths))
    assert number in all_numbers(rules)
    if breach:
        guess, clue = rows[breach["row"]]
        assert breach["number"] == number
        assert plain_score(number, guess) == (breach["plus"], breach["minus"]) != clue
        assert allowed(number)
        assert not fact or holds(fact, number)
        return "impossible"
    assert number in possible
    assert not fact or holds(fact, number) == answer["right"]
    return "right" if answer["right"] else "unsure"


@pytest.mark.parametrize("seeds", [12, pytest.param(300, marks=pytest.mark.full)])
@pytest.mark.parametrize("lesson", LESSONS)
def test_one_answer_is_right_and_every_other_is_refuted(lesson, seeds):
    questions = [question(lesson, seed) for seed in range(seeds)]
    verdicts = set().union(*(check(lesson, asked) for asked in questions))
    assert ("unsure" in verdicts) == (lesson not in ("fit", "last_place"))
    assert len({str(asked["rows"]) for asked in questions}) > 0.9 * seeds
    rights = {[answer["right"] for answer in asked["answers"]].index(True) for asked in questions}
    assert len(rights) >= 3
    assert question(lesson, 0) == questions[0]


def test_every_technique_has_a_lesson_that_the_coach_argues_by_it():
    for technique in set(get_args(Technique)) - {"none"}:
        assert technique in LESSONS
        assert next(drills(technique, Dice(1))).argument.technique == technique


def test_an_unknown_lesson_is_refused():
    with pytest.raises(Refused, match="bad_field"):
        Client(handle).call("lesson_question", lesson="none")


def test_an_import_keeps_the_finished_lessons_of_both_sides():
    mine, theirs = (
        Client(handle, entries=settings_of(**{"lesson.clue": True, name: True}))
        for name in ("lesson.add", "lesson.swap")
    )
    mine.import_(theirs.export())
    merged = mine.export()
    assert all(f'"lesson.{name}":true' in merged for name in ("clue", "add", "swap"))
