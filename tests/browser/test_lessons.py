"""Lessons on the board: from the example to the end, and the ways to one and back."""

from playwright.sync_api import expect

from bullscows import Rules
from bullscows.game.path_setups import LESSON_STOPS
from tests.board import hold_python
from tests.browser.screens import CORNERED, SOLO, SOLVED
from tests.plain import all_numbers, plain_fitting


def open_lesson(board, topic):
    board.menu("path")
    board.click(board.find(f"[data-stop='{LESSON_STOPS[topic]}']"))


def type_answer(board, rightly):
    """By the rows on screen."""
    expect(board.find(".question")).to_have_text(board.t("lesson.fit.ask"))
    rows = board.clues(board.given)
    fitting = plain_fitting(Rules(3), rows)
    numbers = (n for n in all_numbers(Rules(3)) if n not in dict(rows))
    board.type(f"{next(n for n in numbers if (n in fitting) == rightly)}\n")
    expect(board.find("[data-hint]")).to_have_attribute(
        "data-hint", "right" if rightly else "wrong"
    )
    expect(board.find(".broken")).to_have_count(0 if rightly else 1)


def test_three_right_answers_finish_a_lesson_and_leave_the_game_alone(visit):
    board = visit(stored=SOLO, before=hold_python, wait=False)
    open_lesson(board, "fit")
    board.type("12\n")
    expect(board.find(".foot")).to_contain_text(board.t("status.wait"))
    board.page.release_python()
    expect(board.find("[data-hint=idea]")).to_contain_text("Pretend that it is")
    game = board.saved()
    board.press("coach.show", "lesson.start")
    for score, rightly in ((1, True), (1, False), (2, True)):
        type_answer(board, rightly)
        expect(board.find("[data-right]")).to_have_attribute("data-right", str(score))
        board.press("lesson.another")
    expect(board.find(".question")).to_be_visible()
    expect(board.reload().find("[data-right]")).to_have_attribute("data-right", "2")
    other = visit(beside=board)
    other.menu("path")
    expect(other.find("[data-stop][data-stars='0']")).to_have_count(60)
    type_answer(board, True)
    expect(other.find("[data-stop][data-stars='3']")).to_have_attribute("data-stop", "17")
    expect(board.find("[data-go-on]")).to_contain_text("Next: 18.")
    board.hit("Enter")
    expect(board.find(".choices")).to_contain_text("Stop 18")
    open_lesson(board, "win")
    expect(board.given.first).to_be_visible()
    board.press("mode.solo")
    expect(board.rows).to_have_count(4)
    assert (board.saved(), board.records()) == (game, [])


def test_a_question_is_answered_by_marks_and_a_wrong_one_is_refuted(visit):
    board = visit()
    open_lesson(board, "compare")
    board.press("lesson.start", "think.tell")
    expect(board.find(".marking")).to_contain_text(board.t("error.mark_first"))
    board.press("lesson.idea", "coach.close")
    for rightly in (False, True):
        expect(board.find(".question .tile")).to_have_count(2)
        fitting = plain_fitting(Rules(4), board.clues(board.given))
        for digit in board.find(".question .tile").all_text_contents():
            found = {digit in number for number in fitting}
            if (len(found) == 1) == rightly:
                board.type(digit * (1 + (found == {True})) + "\n")
        expect(board.find(f"[data-hint={'right' if rightly else 'wrong'}]")).to_be_visible()
        assert rightly or board.find(".coach .chip").text_content() in fitting
        board.press("coach.show")
        expect(board.find(".row [data-fresh]")).to_have_count(1)
        board.press("lesson.another")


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
    expect(board.find("[data-hint=idea]")).to_be_visible()
    board.press("back_to_game")
    board.shows_outcome("solved")


def test_a_mark_that_a_question_gives_cannot_be_changed(visit):
    board = visit()
    open_lesson(board, "last_place")
    board.press("lesson.start")
    expect(board.find(".places")).to_be_visible()
    given = board.find("[data-note]:not([data-note=none])")
    mark = given.get_attribute("data-note")
    board.click(given)
    expect(board.find(".marking")).to_contain_text(board.t("lesson.given"))
    expect(given).to_have_attribute("data-note", mark)
