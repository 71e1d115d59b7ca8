"""Lessons on the board: from the example to the end, and the ways to one and back."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from bullscows import Rules
from bullscows.game.path_setups import LESSON_STOPS
from tests.board import hold_python
from tests.browser.screens import CORNERED, SOLO, SOLVED
from tests.plain import plain_fitting, plain_score


def open_lesson(board, topic):
    board.menu("path")
    board.click(board.find(f"[data-stop='{LESSON_STOPS[topic]}']"))


def answer_fit(board, rightly):
    """By the rows on screen."""
    expect(board.button("yes")).to_be_visible()
    fits = board.find(".asking .chip").inner_text() in plain_fitting(
        Rules(3), board.clues(board.given)
    )
    board.press("yes" if fits == rightly else "no")
    expect(board.find(f"[data-hint={'right' if rightly else 'wrong'}]")).to_be_visible()
    expect(board.find(".broken")).to_have_count(0 if fits else 1)


def test_three_right_answers_finish_a_lesson_and_leave_the_game_alone(visit):
    board = visit(stored=SOLO, before=hold_python, wait=False)
    open_lesson(board, "fit")
    board.type("12\n")
    expect(board.find(".foot")).to_contain_text(board.t("status.wait"))
    board.page.release_python()
    expect(board.find("[data-hint=example]")).to_contain_text("be the secret?")
    game = board.saved()
    board.press("coach.show", "lesson.start")
    for score, rightly in ((1, True), (1, False), (2, True)):
        answer_fit(board, rightly)
        expect(board.find("[data-right]")).to_have_attribute("data-right", str(score))
        board.press("lesson.another")
    expect(board.button("yes")).to_be_visible()
    expect(board.reload().find("[data-right]")).to_have_attribute("data-right", "2")
    other = visit(beside=board)
    other.menu("path")
    expect(other.find("[data-stop][data-stars='0']")).to_have_count(60)
    answer_fit(board, True)
    expect(other.find("[data-stop][data-stars='3']")).to_have_attribute("data-stop", "17")
    expect(board.find("[data-go-on]")).to_contain_text("Next: 18.")
    board.hit("Enter")
    expect(board.find(".choices")).to_contain_text("Stop 18")
    open_lesson(board, "win")
    expect(board.given.first).to_be_visible()
    board.press("mode.solo")
    expect(board.rows).to_have_count(4)
    assert (board.saved(), board.records()) == (game, [])


def test_the_first_lesson_draws_each_sign_from_its_digit_and_names_the_idea_last(visit):
    board = visit("?mode=path&stop=1")
    expect(board.find("[data-shown]")).to_have_attribute("data-shown", "527")
    board.press("coach.show")
    for signs in (["+1"], ["−1"], ["−1", "−1"], ["+1", "−1"], []):
        expect(board.find(".earned .clue")).to_have_text(signs)
        expect(board.find(".scored path")).to_have_count(len(signs))
        expect(board.find(".the-idea")).to_have_count(0)
        board.press("coach.on")
    expect(board.find(".the-idea")).to_be_visible()
    for _ in range(3):
        board.click(board.find("[data-go-on]"))
        expect(board.find("[data-choice]")).to_have_count(4)
        expect(board.find(".scored path")).to_have_count(0)
        secret, guess = (
            board.find(f"[data-{n}]").get_attribute(f"data-{n}") for n in ("shown", "scored")
        )
        board.click(board.find("[data-choice='{}{}']".format(*plain_score(secret, guess))))
        expect(board.find("[data-hint=right]")).to_be_visible()
    board.press("lesson.cover_it")
    expect(board.button("yes")).to_be_visible()
    expect(board.reload().find("[data-shown]")).to_have_attribute("data-shown", "???")


@pytest.mark.parametrize("size", [(375, 667), (640, 360), (820, 1180), (1920, 1080)])
def test_a_question_stands_with_its_grid_and_its_answers(visit, size):
    board = visit("?mode=path&stop=9", viewport={"width": size[0], "height": size[1]})
    board.press("lesson.start")
    expect(board.button("yes")).to_be_in_viewport(ratio=1)
    parts = (board.find(".places"), board.find(".asking"), board.button("yes"))
    for upper, lower in pairwise(part.bounding_box() for part in parts):
        assert 0 <= lower["y"] - upper["y"] - upper["height"] < 40


def test_a_lesson_has_what_if_and_its_marks_are_no_part_of_the_answer(visit):
    board = visit("?mode=path&stop=41")
    board.press("lesson.start", "lesson.idea")
    expect(board.find(".the-idea")).to_contain_text(board.t("what_if"))
    digit = board.find(".asking .tile").inner_text()
    is_in = digit in plain_fitting(Rules(3), board.clues(board.given))[0]
    board.press("what_if")
    board.type(digit * (2 - is_in))
    expect(board.reload().find(".notes [data-pencil]")).to_have_text(digit)
    board.hit("Enter")  # It answers nothing.
    board.press("yes" if is_in else "no")
    expect(board.find("[data-right]")).to_have_attribute("data-right", "1")
    expect(board.find(".row [data-pencil]")).to_have_count(0)


def test_a_typed_answer_wipes_what_was_only_pretended_too(visit):
    board = visit(f"?mode=path&stop={LESSON_STOPS['win']}")
    board.press("lesson.start")
    expect(board.button("think.tell")).to_be_visible()
    fitting = plain_fitting(Rules(board.find("[data-place]").count()), board.clues(board.given))
    board.press("what_if")
    board.click(board.note(board.clues(board.given)[0][0][0]))
    expect(board.find(".row [data-pencil]").first).to_be_visible()
    board.tap(fitting[0])
    board.press("think.tell")
    expect(board.find("[data-right]")).to_have_attribute("data-right", "1")
    expect(board.find(".row [data-pencil]")).to_have_count(0)


def test_a_hint_and_a_review_link_to_the_lesson_and_it_leads_back(visit):
    board = visit("?mode=race", CORNERED)
    board.press("coach.hint")
    link = board.find(".lesson-link")
    name = link.inner_text().partition(": ")[2]
    board.click(link)
    expect(board.find(".heads h2")).to_have_text(name)
    board.reload().page.go_back()
    expect(link).to_be_visible()
    expect(board.replies).to_have_count(3)

    board = visit(stored=SOLVED)
    board.press("review")
    board.click(board.find("[data-takeaway] button"))
    board.press("review.known")
    board.click(board.find(".lesson-link"))
    expect(board.find("[data-hint=example]")).to_be_visible()
    board.press("back_to_game")
    board.shows_outcome("solved")


def test_a_mark_that_a_question_gives_cannot_be_changed(visit):
    board = visit()
    open_lesson(board, "last_place")
    board.press("lesson.start")
    expect(board.find(".places button")).to_have_count(30)
    given = board.find("[data-note]:not([data-note=none])")
    mark = given.get_attribute("data-note")
    board.click(given)
    expect(board.remark).to_have_text(board.t("lesson.given"))
    expect(given).to_have_attribute("data-note", mark)
