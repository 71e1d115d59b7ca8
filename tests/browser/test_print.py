"""The worksheet, as a printer gets it."""

import re

import pytest
from playwright.sync_api import expect

from bullscows import Rules
from tests.plain import plain_fitting


def pages(board, paper):
    return len(re.findall(rb"/Type /Page\b", board.page.pdf(format=paper)))


@pytest.mark.parametrize(
    ("digits", "grade", "language"),
    [(4, "medium", "en"), pytest.param(5, "hard", "tr", marks=pytest.mark.full)],
)
def test_the_puzzles_take_one_page_and_their_answers_follow(visit, digits, grade, language):
    board = visit(f"?lang={language}&digits={digits}&theme=dark")
    board.menu("print")
    board.dialog.get_by_label(board.t("grade")).select_option(grade)
    expect(board.button("print.now")).to_have_attribute("aria-disabled", "false")
    board.page.emulate_media(media="print")
    expect(board.dialog).to_be_hidden()
    expect(board.find(".worksheet")).to_have_css("color", "rgb(0, 0, 0)")
    codes = [puzzle.get_attribute("data-code") for puzzle in board.find("[data-code]").all()]
    answers = board.find(".answer-key li").all_inner_texts()
    assert {len(text) for text in board.find(".given .number").all_text_contents()} == {digits}
    for part in (".name-line", ".example .given", "[data-where]"):
        expect(board.find(part).first).to_be_visible()
    assert len(set(codes)) == len(answers) == 4
    assert [pages(board, paper) for paper in ("A4", "Letter")] == [2, 2]
    board.page.emulate_media(media="screen")
    board.choose("print.ending", "solutions")
    expect(board.find("[data-answers] h2")).to_contain_text(answers)
    board.choose("print.ending", "none")
    board.page.emulate_media(media="print")
    assert [pages(board, paper) for paper in ("A4", "Letter")] == [1, 1]

    given = visit(f"?challenge={codes[0]}").find("[data-guess]")
    expect(given.first).to_be_visible()
    clues = given.evaluate_all(
        "(rows) => rows.map(({dataset: d}) => [d.guess, [+d.plus, +d.minus]])"
    )
    assert plain_fitting(Rules(digits), [(g, tuple(clue)) for g, clue in clues]) == [answers[0]]


def test_twelve_puzzles_and_their_answers_take_three_pages(visit):
    board = visit("?digits=3")
    board.menu("print")
    board.choose("print.count", 12)
    expect(board.find(".puzzles > li")).to_have_count(12)
    assert [pages(board, paper) for paper in ("A4", "Letter")] == [3, 3]


def test_a_teacher_chooses_the_idea_and_how_many_and_no_pins_is_explained(visit):
    board = visit("?game=colors")
    board.menu("print")
    board.choose("print.count", 8)
    board.choose("print.idea", "compare")
    expect(board.find(".worksheet h1").first).to_contain_text(board.t("technique.compare"))
    expect(board.find(".puzzles > li")).to_have_count(8)
    expect(board.find(".key-to-clues .line:has(.no-pin)")).to_contain_text("none of these colours")


def test_the_sheet_for_two_players_is_one_page(visit):
    board = visit("?digits=5&lang=ru")
    board.menu("print")
    board.press("mode.duel")
    board.page.emulate_media(media="print")
    expect(board.find(".pair .name-line")).to_have_count(2)
    assert [pages(board, paper) for paper in ("A4", "Letter")] == [1, 1]
