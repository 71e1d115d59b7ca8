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
from tests.plain_arguments import allowed_by, check_argument, check_step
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


def true_choices(view):
    """Those that the rows on the sheet bear out, by the plain scorer."""
    lesson = view["lesson"]
    about, choices = lesson["about"], lesson["choices"]
    if lesson["asks"] == "clue":
        return ["{}{}".format(*plain_score(lesson["secret"], about))]
    possible = possible_in(view)
    if lesson["asks"] == "fit":
        return ["yes" if about in possible else "no"]
    if lesson["asks"] == "which":
        return [digit for digit in choices if all(digit in number for number in possible)]
    if lesson["asks"] == "place":
        return [place for place in choices if all(n[int(place)] == about for n in possible)]
    places = [lesson["place"]] if lesson["asks"] == "cell" else range(view["rules"]["digits"])
    found = {any(number[place] == about for place in places) for number in possible}
    return [] if len(found) > 1 else ["yes" if found == {True} else "no"]


def is_right(topic, number, view):
    rows, possible = rows_of(view), possible_in(view)
    if topic == "cover":
        return not set(number) & set("".join(guess for guess, _ in rows))
    if topic == "test":
        return len({plain_score(secret, number) for secret in possible}) == len(possible) == 3
    return number in possible


def question(topic, seed):
    """In the first lesson, one with the secret covered."""
    client = Client(handle, seed).open(f"lesson-{topic}")
    client.act("next")
    while client.view["lesson"]["asks"] == "clue":
        client.answer_lesson().act("next")
    return client


def chosen(client, choice):
    client.act("choose", choice=choice)
    return client.view["lesson"]


seeded = pytest.mark.parametrize(
    "seeds", [3, pytest.param(60, marks=[pytest.mark.slow, pytest.mark.full])]
)


@seeded
@pytest.mark.parametrize("topic", [*TELLTALES, "fit"])
def test_one_choice_is_right_and_its_argument_is_valid(topic, seeds):
    seen = set()
    for seed in range(seeds):
        view = question(topic, seed).view
        (true,) = true_choices(view)
        assert (view["lesson"]["proof"], view["lesson"]["judgement"]) == (None, None)
        assert len(view["lesson"]["choices"]) > 1
        for choice in view["lesson"]["choices"]:
            lesson = chosen(question(topic, seed), choice)
            assert lesson["right"] == lesson["judgement"]["right"] == (choice == true)
        if topic in TELLTALES:
            assert TELLTALES[topic] & {step["code"] for step in lesson["proof"]["steps"]}
            check_steps(view, lesson["proof"])
        seen.add(str(view["rows"]))
    assert len(seen) > 0.9 * seeds


def check_steps(view, proof):
    """A question states marks that its rows may not prove, so each step is checked by itself."""
    rules = Rules(view["rules"]["digits"])
    if view["lesson"]["given"]:
        for step in proof["steps"]:
            check_step(rules, rows_of(view), step)
    else:
        check_argument(rules, rows_of(view), proof, [])
    assert set(possible_in(view)) <= allowed_by(rules, facts=[proof["fact"]])


@pytest.mark.parametrize("topic", ["clue", "leftover", "places", "last_place", "fit", "suppose"])
@pytest.mark.parametrize("button", [0, -1])
def test_no_lesson_is_finished_by_always_saying_the_same(topic, button):
    client = question(topic, 1)
    for _ in range(8):
        assert chosen(client, client.view["lesson"]["choices"][button])["right"] < 2
        client.act("next")


@pytest.mark.parametrize("seed", range(8))
def test_the_first_lesson_scores_an_open_secret_and_then_covers_it(seed):
    client = Client(handle, seed).open("lesson-clue")
    shown = client.view["lesson"]["shown"]
    assert [(one["plus"], one["minus"]) for one in shown] == [
        (1, 0),
        (0, 1),
        (0, 2),
        (1, 1),
        (0, 0),
    ]
    for right in (1, 2, 3):
        client.act("next")
        assert (client.view["lesson"]["secret"], client.view["rows"]) == (client.secret, [])
        (true,) = true_choices(client.view)
        assert len(set(client.view["lesson"]["choices"])) == 4
        lesson = chosen(client, true)
        assert (lesson["right"], lesson["after"], lesson["covers_next"]) == (
            right,
            None,
            right == 3,
        )
        shown += lesson["judgement"]["tried"]
    for one in shown:
        found = [at is not None and one["secret"][at] for at in one["found_at"]]
        assert found == [digit in one["secret"] and digit for digit in one["guess"]]
    client.act("next")
    assert (client.view["lesson"]["secret"], client.view["lesson"]["right"]) == ("???", 0)
    assert f'"{client.secret}"' not in json.dumps(client.view)
    assert client.answer_lesson().view["lesson"]["secret"] == client.secret


@seeded
@pytest.mark.parametrize("topic", TYPED_TOPICS)
def test_a_typed_number_is_judged_by_what_the_lesson_asks(topic, seeds):
    for seed, rightly in product(range(seeds), (True, False)):
        client = question(topic, seed)
        numbers = Dice(seed).shuffled(all_numbers(Rules(client.view["rules"]["digits"])))
        number = next(n for n in numbers if is_right(topic, n, client.view) == rightly)
        lesson = client.guess(number).view["lesson"]
        assert (lesson["judgement"]["right"], lesson["right"]) == (rightly, rightly)
        assert is_right(topic, lesson["judgement"]["answer"], client.view)
        for tried in lesson["judgement"]["tried"]:
            assert plain_score(tried["secret"], tried["guess"]) == (tried["plus"], tried["minus"])


@pytest.mark.parametrize("topic", TOPICS[1:])
def test_the_example_uses_the_argument_that_its_lesson_teaches(client, topic):
    view = client.open(f"lesson-{topic}").view
    lesson = view["lesson"]
    assert (lesson["is_example"], lesson["judgement"]["right"]) == (True, True)
    if topic in (*TYPED_TOPICS, "fit"):
        assert is_right(topic, lesson["judgement"]["number"], view)
    else:
        assert lesson["proof"]["technique"] == topic
        assert TELLTALES[topic] & {step["code"] for step in lesson["proof"]["steps"]}
        check_steps(view, lesson["proof"])


def test_a_question_stays_open_until_it_is_answered_and_is_answered_once():
    client = question("add", 1)
    with pytest.raises(Refused, match="stale"):
        chosen(client, "perhaps")
    with pytest.raises(Refused, match="stale"):
        client.act("next")
    chosen(client, "yes")
    with pytest.raises(Refused, match="stale"):
        chosen(client, "no")


def test_notes_are_no_part_of_the_answer():
    client = question("suppose", 1)
    assert "what_if" in client.view["buttons"]
    (true,) = true_choices(client.view)
    client.mark(client.view["lesson"]["about"], "out" if true == "yes" else "in")
    assert chosen(client, true)["judgement"]["right"]


def test_part_progress_is_saved_and_exported_and_is_no_game():
    client = question("fit", 1)
    for right in (1, 2, 3):
        assert client.answer_lesson().view["lesson"]["right"] == right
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
        client.answer_lesson()
    assert client.view["lesson"]["after"] == after


def test_a_lesson_that_is_gone_to_again_begins_anew_only_if_it_was_finished():
    client = question("add", 1)
    for right in (1, 2, 0):
        client.answer_lesson().open("lesson-add", wishes=["fresh"])
        assert (client.view["lesson"]["right"], client.view["lesson"]["is_example"]) == (
            right,
            not right,
        )
        client.act("next")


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


@pytest.mark.parametrize(("place", "is_right"), [(2, True), (1, False)])
def test_notes_that_the_third_release_handed_in_are_judged_as_they_were(client, place, is_right):
    """214 gets −1 and 801 gets +2, with 0 and 1 given. So 1 is not second: it is third."""
    setup = {"topic": "places", "opening": ["214", "801"], "known": "oo........", "right": 1}
    moves = [{"move": "note", "digit": "1", "mark": "in", "place": place}, {"move": "hand_in"}]
    saved = played("lesson-3", "501", answer="n11", about="1", first=moves, **setup)
    save = json.loads(saved["game:lesson-3"]) | {"version": 3}
    client.entries = {"game:lesson-places": json.dumps(save)}
    assert client.open("lesson-places").view["lesson"]["right"] == 1 + is_right
