"""Every lesson's questions, judged again by the plain scorer."""

import json
from itertools import product
from typing import get_args

import pytest

from bullscows import Rules
from bullscows.analysis import TOPICS, TYPED_TOPICS
from bullscows.analysis.drills import drills
from bullscows.bridge import handle
from bullscows.coach.arguments import Technique
from bullscows.core.dice import Dice
from bullscows.game.path import STOPS
from bullscows.game.path_setups import LESSON_STOPS
from tests.plain import all_numbers, plain_fitting, plain_score
from tests.plain_arguments import allowed_by, holds
from tests.saved import played, settings_of
from tests.tour import Client, Refused

#: A sentence that an argument of each technique must have, by one of these codes.
TELLTALES = {
    "clue": {"zero", "total"},
    "leftover": {"total", "spent"},
    "add": {"sum_full", "sum_needs"},
    "compare": {"traded"},
    "places": {"plus", "exact", "none_placed"},
    "last_place": {"last_place"},
    "swap": {"differ"},
    "suppose": {"refuted"},
    "chain": {"refuted"},
    "cases": {"both_fail"},
}


def rows_of(view):
    return [(row["guess"], (row["plus"], row["minus"])) for row in view["rows"]]


def possible_in(view):
    """By the rows, and the notes that the question starts with."""
    known = [(str(digit), mark) for digit, mark in enumerate(view["notes"]) if mark != "none"]
    fitting = plain_fitting(Rules(view["rules"]["digits"]), rows_of(view))
    return [n for n in fitting if all((digit in n) == (mark == "in") for digit, mark in known)]


def marks_asked_about(view):
    """Each, with whether it is sure."""
    possible, lesson = possible_in(view), view["lesson"]
    places = range(view["rules"]["digits"]) if lesson["asks"] == "place" else [None]
    for digit, place, mark in product(lesson["about"], places, ("in", "out")):
        there = (digit in n if place is None else n[place] == digit for n in possible)
        yield (digit, mark, place), all(each == (mark == "in") for each in there)


def is_right(topic, number, view):
    rows, possible = rows_of(view), possible_in(view)
    if topic == "cover":
        return not set(number) & set("".join(guess for guess, _ in rows))
    if topic == "test":
        return len({plain_score(secret, number) for secret in possible}) == len(possible) == 3
    return number in possible


def question(topic, seed):
    client = Client(handle, seed).open(f"lesson-{topic}")
    client.act("next")
    return client


def handed_in(client, *marks, number=""):
    for mark in marks:
        client.mark(*mark)
    if number:
        client.guess(number)
    else:
        client.act("hand_in")
    return client.view["lesson"]


seeded = pytest.mark.parametrize(
    "seeds", [3, pytest.param(60, marks=[pytest.mark.slow, pytest.mark.full])]
)


@seeded
@pytest.mark.parametrize("topic", TELLTALES)
def test_sure_marks_are_right_and_any_other_is_refuted(topic, seeds):
    seen = set()
    for seed in range(seeds):
        view = question(topic, seed).view
        marks, possible = dict(marks_asked_about(view)), possible_in(view)
        sure = [mark for mark in marks if marks[mark]]
        assert len(sure) == 1 or view["lesson"]["asks"] == "place"
        assert (view["lesson"]["proof"], view["lesson"]["judgement"]) == (None, None)
        right = handed_in(question(topic, seed), *sure)
        assert (right["right"], right["judgement"]["right"]) == (1, True)
        assert TELLTALES[topic] & {step["code"] for step in right["proof"]["steps"]}

        wrong = handed_in(
            question(topic, seed), Dice(seed).pick([m for m in marks if m not in sure])
        )
        number, mark = wrong["judgement"]["number"], wrong["judgement"]["mark"]
        assert (wrong["right"], number in possible, holds(mark, number)) == (0, True, False)
        seen.add(str(view["rows"]))
    assert len(seen) > 0.9 * seeds


@seeded
@pytest.mark.parametrize("topic", TYPED_TOPICS)
def test_a_typed_number_is_judged_by_what_the_lesson_asks(topic, seeds):
    for seed, rightly in product(range(seeds), (True, False)):
        client = question(topic, seed)
        numbers = Dice(seed).shuffled(all_numbers(Rules(client.view["rules"]["digits"])))
        number = next(n for n in numbers if is_right(topic, n, client.view) == rightly)
        lesson = handed_in(client, number=number)
        assert (lesson["judgement"]["right"], lesson["right"]) == (rightly, rightly)
        assert is_right(topic, lesson["judgement"]["answer"], client.view)
        for tried in lesson["judgement"]["tried"]:
            assert plain_score(tried["secret"], tried["guess"]) == (tried["plus"], tried["minus"])


@pytest.mark.parametrize("topic", TOPICS)
def test_the_example_uses_the_argument_that_its_lesson_teaches(client, topic):
    view = client.open(f"lesson-{topic}").view
    lesson = view["lesson"]
    assert (lesson["is_example"], lesson["judgement"]["right"]) == (True, True)
    if topic in TYPED_TOPICS:
        assert is_right(topic, lesson["judgement"]["number"], view)
    else:
        assert lesson["proof"]["technique"] == topic
        assert TELLTALES[topic] & {step["code"] for step in lesson["proof"]["steps"]}
        fact, rules = lesson["proof"]["fact"], Rules(view["rules"]["digits"])
        assert set(possible_in(view)) <= allowed_by(rules, facts=[fact])


def test_a_question_stays_open_until_it_is_answered_and_is_answered_once():
    client = question("add", 1)
    with pytest.raises(Refused, match="mark_first"):
        handed_in(client)
    with pytest.raises(Refused, match="stale"):
        client.act("next")
    handed_in(client, *(mark for mark, sure in marks_asked_about(client.view) if sure))
    with pytest.raises(Refused, match="stale"):
        handed_in(client)


def test_part_progress_is_saved_and_exported_and_is_no_game():
    client = question("fit", 1)
    for right in (1, 2, 3):
        assert handed_in(client, number=client.secret)["right"] == right
        elsewhere = Client(handle, 2)
        elsewhere.import_(client.export())
        assert elsewhere.open("lesson-fit").view == client.view
        assert (client.answer["events"], client.records) == ([], [])
        client.act("next")
    assert client.view["lesson"]["is_example"]


@pytest.mark.parametrize(
    ("topic", "after"),
    [("fit", {"stop": 18, "topic": "leftover"}), ("cases", {"stop": 56, "topic": None})],
)
def test_only_a_finished_lesson_says_where_it_leads(topic, after):
    client = Client(handle, 1).open(f"lesson-{topic}")
    for _ in range(3):
        assert client.view["lesson"]["after"] is None
        client.act("next")
        if topic in TYPED_TOPICS:
            handed_in(client, number=client.secret)
        else:
            handed_in(
                client, *(mark for mark, is_sure in marks_asked_about(client.view) if is_sure)
            )
    assert client.view["lesson"]["after"] == after


def test_every_lesson_has_a_stop_after_it():
    assert {LESSON_STOPS[topic] + 1 for topic in TOPICS} <= set(STOPS)


def test_every_technique_has_a_lesson_that_the_coach_argues_by_it():
    for technique in set(get_args(Technique)) - {"none"}:
        assert technique in TOPICS
        assert next(drills(technique, Dice(1))).argument.technique == technique


def test_an_unknown_lesson_is_not_opened(client):
    with pytest.raises(Refused, match="redirect"):
        client.open("lesson-none")
    assert (client.answer["redirect"]["slot"], client.entries) == (None, {})


def test_an_import_keeps_the_finished_lessons_of_both_sides():
    mine, theirs = (
        Client(handle, entries=settings_of(**{"lesson.clue": True, name: True}))
        for name in ("lesson.add", "lesson.swap")
    )
    mine.import_(theirs.export())
    merged = mine.export()
    assert all(f'"lesson.{name}":true' in merged for name in ("clue", "add", "swap"))


def test_a_stronger_mark_than_the_one_asked_for_is_right_too(client):
    """214 gets −1 and 801 gets +2, with 0 and 1 given. So 1 is not second: it is third."""
    setup = {"topic": "places", "opening": ["214", "801"], "known": "oo........", "right": 0}
    save = json.loads(played("lesson-3", "501", answer="n11", about="1", **setup)["game:lesson-3"])
    client.entries = {"game:lesson-places": json.dumps(save | {"version": 3})}
    client.open("lesson-places").mark("1", "in", place=2).act("hand_in")
    assert client.view["lesson"]["right"] == 1
