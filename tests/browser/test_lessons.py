"""A lesson from its example to its end, and the way to it from a review."""

import re

from playwright.sync_api import expect

from bullscows import Rules
from tests.board import hold_python
from tests.browser.screens import SOLO, SOLVED
from tests.plain import plain_fitting


def answer(board, rightly):
    """In the lesson whose answers are numbers, by the rows on screen."""
    expect(board.find(".lesson-answers button")).to_have_count(3)
    rows = []
    for text in board.dialog.locator(".slips li").all_text_contents():
        counts = (re.search(rf"{sign}(\d)", text) for sign in (r"\+", "−"))
        rows.append((text[:3], tuple(int(count[1]) if count else 0 for count in counts)))
    fitting = plain_fitting(Rules(3), rows)
    offered = board.find(".lesson-answers button").all_text_contents()
    number = next(number for number in offered if (number in fitting) == rightly)
    board.click(board.dialog.get_by_role("button", name=number))
    verdict = board.t("lesson.right" if rightly else "lesson.wrong_number", number=number)
    expect(board.dialog.get_by_role("status")).to_have_text(verdict)
    reason = board.t("puzzle.right", answer=number) if rightly else f"If {number} were the secret"
    expect(board.dialog.locator(".steps")).to_contain_text(reason)


def test_three_right_answers_finish_a_lesson_and_leave_the_game_alone(visit):
    board = visit(stored=SOLO, before=hold_python, wait=False)
    board.menu("lessons")
    board.click(board.find("[data-lesson=fit]"))
    expect(board.dialog).to_contain_text(board.t("status.wait"))
    board.page.release_python()
    board.press("lesson.start")
    game = board.saved()
    for score, rightly in ((1, True), (1, False), (2, True)):
        answer(board, rightly)
        expect(board.dialog).to_contain_text(board.t("lesson.score", count=score, goal=3))
        board.press("lesson.another")
    expect(board.find("[data-lesson] small")).to_have_count(0)
    other = visit(beside=board, before=hold_python, wait=False)
    other.menu("lessons")
    answer(board, True)
    expect(other.find("[data-lesson=fit] small")).to_be_attached()
    expect(board.find("[data-lesson=fit] small")).to_be_attached()
    board.click(board.dialog.locator(".primary"))
    expect(board.dialog).to_contain_text(board.t("lesson.leftover"))
    board.reload().menu("lessons")
    expect(board.find("[data-lesson]:has(small)")).to_have_attribute("data-lesson", "fit")
    assert board.saved() == game


def test_a_review_links_to_the_lesson_and_is_still_there_afterwards(visit):
    board = visit(stored=SOLVED)
    board.press("review")
    link = board.find("[data-turning-point] .lesson-link").first
    name = link.inner_text().partition(": ")[2]
    board.click(link)
    expect(board.dialog.locator("h2")).to_have_text(name)
    board.press("close")
    expect(link).to_be_focused()
