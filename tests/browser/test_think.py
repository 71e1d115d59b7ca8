"""The player gives the clues."""

import pytest
from playwright.sync_api import expect

from bullscows import score
from tests.board import hold_python

MINE = "5281"


def asked(board):
    return board.find("[data-asked]").get_attribute("data-asked")


def key(board, group, count):
    keys = board.root.get_by_role("group", name=group, exact=True)
    return keys.get_by_role("button", name=str(count), exact=True)


def give(board, plus, minus):
    guess = asked(board)
    board.type(f"{plus}{minus}\n")
    expect(board.replies.last).to_have_attribute("data-guess", guess)
    board.wait_until_answered()


def go_on(board):
    while board.find("[data-asked]").count():
        give(board, *score(MINE, asked(board)))


def test_a_wrong_clue_is_found_and_mended(visit):
    board = visit("?mode=race&level=hard")
    board.press("mode.think")
    first = asked(board)
    expect(board.find("[data-its-count]")).to_have_attribute("data-its-count", "4536")
    key(board, "Plus", 3).click()
    expect(key(board, "Minus", 1)).to_be_disabled()
    key(board, "Minus", 1).click(force=True)
    expect(board.remark).to_contain_text("No secret could give")
    expect(key(board.reload(), "Plus", 3)).to_have_attribute("aria-pressed", "true")
    board.press("think.answer")
    expect(board.replies).to_have_attribute("data-plus", "3")
    board.press("undo")
    expect(board.find("[data-asked]")).to_have_attribute("data-asked", first)

    right = score(MINE, first)
    give(board, *((0, 1) if right == (0, 0) else (0, 0)))
    board.type("\n")
    expect(board.remark).to_have_text(board.t("think.choose"))
    go_on(board)
    expect(board.find(".question")).to_have_text(board.t("think.stuck"))
    board.type(f"{MINE}\n")
    expect(board.find("[data-corrected]")).to_have_attribute("data-corrected", first)
    expect(board.reload().find(".explained")).to_contain_text(f"{first} should get")
    board.hit("Enter")
    expect(board.replies).to_have_count(1)
    assert board.clues(board.replies) == [(first, right)]
    go_on(board)
    expect(board.ending).to_have_attribute("data-secret", MINE)
    board.press("review")
    expect(board.dialog.locator(".review-rows > li")).to_have_count(board.replies.count())
    expect(board.dialog).to_contain_text("Think of a number · Hard")


def test_a_level_applies_until_the_first_clue_and_a_clue_waits_for_python(visit):
    board = visit("?mode=think")
    board.choose("level", "master")
    board.wait_until_stored("master", "game:think-4")
    first = board.saved("think-4").setup.opening
    board.page.close()
    board = visit("?mode=think", beside=board, before=hold_python, wait=False)
    expect(board.find("[data-asked]")).to_have_attribute("data-asked", first)
    board.type("+-\n\n")
    assert board.clues(board.replies) == [(first, (1, 1))]
    board.page.release_python()
    expect(board.reload().find("[data-asked]")).to_be_visible()
    board.choose("level", "easy")
    expect(board.remark).to_contain_text("from the next game")
    assert board.clues(board.replies) == [(first, (1, 1))]


@pytest.mark.parametrize("size", [(375, 667), (320, 568)])
def test_in_a_race_the_keys_change_and_the_sheet_stays_still(visit, size):
    board = visit("?mode=think-race", viewport={"width": size[0], "height": size[1]})
    sheet = board.find(".sheet").bounding_box()
    board.guess(next(n for n in ("1234", "5678") if n != board.saved("think-race-4").setup.secret))
    first = asked(board)
    assert board.find(".sheet").bounding_box() == pytest.approx(sheet, abs=0.5)
    give(board, 0, 1)
    board.type("90")
    board.press("think.change")
    expect(board.find("[data-asked]")).to_have_attribute("data-asked", first)
    give(board, 0, 2)
    board.shows_entry("90")


def test_a_game_that_is_left_is_offered_again_where_the_race_begins(visit):
    board = visit("?mode=think")
    give(board, 0, 1)
    board.press("mode.solo", "mode.race")
    expect(board.find("[data-way]")).to_have_text(["Go on: Think of a number"])


def test_a_race_is_a_choice_inside_it_until_the_first_move(visit):
    board = visit("?mode=race")
    board.press("mode.think")
    as_race = board.root.get_by_role("checkbox", name=board.t("think.as_race"))
    as_race.check()
    expect(board.find(".invitation")).to_contain_text("I have one too")
    board.guess(next(n for n in ("1234", "5678") if n != board.saved("think-race-4").setup.secret))
    expect(as_race).to_have_count(0)
    board.press("mode.solo", "mode.race")
    board.click(board.find("[data-way=think-race]"))
    expect(board.rows).to_have_count(1)


def test_a_slip_that_ends_the_game_is_undone(visit):
    board = visit("?mode=think")
    first = asked(board)
    for undo in (lambda: board.reload().press("undo"), lambda: board.hit("Control+z")):
        give(board, 4, 0)
        board.shows_outcome("solved")
        undo()
        expect(board.find("[data-asked]")).to_have_attribute("data-asked", first)
    go_on(board)
    expect(board.ending).to_have_attribute("data-secret", MINE)
    assert len(board.records()) == 1
