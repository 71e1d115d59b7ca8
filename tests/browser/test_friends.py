"""Whole matches between two people: on one device, and by message."""

import re

import pytest
from playwright.sync_api import expect

from tests.board import hold_python


def rows_of(board, name):
    return board.root.get_by_role("list", name=f"{name}'s guesses").locator("[data-guess]")


def shows_nowhere(board, *secrets):
    """With all else stripped, since a secret may be spread over boxes or spelled out."""
    tree = board.find("main").aria_snapshot()
    for text in (
        board.find("main").inner_html(),
        tree,
        board.find(".sheet, .entry").all_inner_texts(),
    ):
        digits = re.sub(r"[\s']|\\n|<[^>]*>(?=\d|<)", "", str(text))
        assert not [secret for secret in secrets if secret in digits]


def turn(board, words, number):
    expect(board.find(".turn")).to_have_text(words)
    board.type(f"{number}\n")


def test_a_duel_on_one_device(visit):
    board = visit("?mode=race")
    board.choose("level", "duel")
    board.root.get_by_role("textbox", name="Player 2's name").fill("<b>Can")
    board.entry.click()
    board.type("5285")
    expect(board.remark).to_have_text("No digit may repeat.")
    board.type("1")
    shows_nowhere(board, "528")
    expect(board.find("[data-symbol][aria-disabled=true]")).to_have_count(0)
    board.press("duel.peek")
    board.shows_entry("5281")
    board.reload().shows_entry("••••")
    board.press("start")
    turn(board, "<b>Can, hide your number. No looking, Player 1!", "4096")

    board.note("7").click()
    turn(board, "Player 1, your turn", "7134")
    expect(rows_of(board, "Player 1")).to_have_attribute("data-minus", "1")
    expect(board.reload().note("7")).to_have_attribute("data-note", "none")
    expect(board.find("[data-mark=out]")).to_have_count(0)
    shows_nowhere(board, "5281", "4096")
    turn(board, "<b>Can, your turn", "1237")
    expect(board.note("7")).to_have_attribute("data-note", "out")
    turn(board, "Player 1, your turn", "4096")
    turn(board, "Player 1 found it! <b>Can, this is your last try.", "5218")
    board.shows_outcome("won")
    expect(board.ending).to_contain_text(re.compile("Player 1 hid5281<b>Can hid4096"))

    board.press("duel.rematch")
    turn(board, "Player 1, hide your number. No looking, <b>Can!", "1234")
    turn(board, "<b>Can, hide your number. No looking, Player 1!", "5678")
    turn(board, "<b>Can, your turn", "1234")
    turn(board, "<b>Can found it! Player 1, this is your last try.", "5687")
    board.shows_outcome("lost")
    expect(board.ending).to_contain_text("Player 1: 1 · <b>Can: 1.")
    board.press("review")
    board.click(board.dialog.get_by_role("button", name="<b>Can"))
    expect(board.dialog.locator(".review-rows > li")).to_contain_text("1234")


@pytest.mark.full
def test_a_duel_in_colours_is_played_before_python_starts_and_in_two_tabs(visit):
    board = visit("?mode=duel&game=colors", before=hold_python, wait=False)
    board.type("rrgb\n\nyyvo\n\nbbbb\ngggg\n")
    expect(board.find(".waiting")).to_have_count(2)
    board.page.release_python()
    other = visit("?mode=duel&game=colors", beside=board)
    expect(rows_of(other, "Player 2")).to_have_attribute("data-plus", "1")
    turn(other, "Player 1, your turn", "yyvo")
    turn(board.ready(), "Player 1 found it! Player 2, this is your last try.", "rrgb")
    other.shows_outcome("draw")


def message(board):
    """The text that is offered for sending."""
    text = board.dialog.get_by_role("textbox", name=board.t("share.text")).input_value()
    board.hit("Escape", "Escape")
    return text


def paste(board, text):
    board.menu("challenge")
    board.dialog.get_by_role("textbox", name=board.t("challenge.code")).fill(text)
    board.hit("Enter")


def compares(board, score, *rounds):
    expect(board.find("dialog [data-score]")).to_have_attribute("data-score", score)
    expect(board.find("[data-versus]")).to_have_count(len(rounds))
    for shown, counts in zip(board.find("[data-versus]").all(), rounds, strict=True):
        assert tuple(side.locator("li").count() for side in shown.locator("ol").all()) == counts


def won(mine, theirs):
    return [mine < theirs, mine > theirs, mine == theirs]


def spelt(*rounds):
    return "-".join(str(sum(column)) for column in zip(*(won(*r) for r in rounds), strict=True))


@pytest.mark.parametrize("offline", [False, pytest.param(True, marks=pytest.mark.full)])
def test_a_match_by_message(visit, dist, offline):
    ada = visit()
    can = visit(url=(dist / "bullscows.html").as_uri()) if offline else visit()
    ada.menu("challenge")
    ada.click(ada.find("[data-even]"))
    expect(ada.find(".invitation")).to_contain_text("You hunt it first")
    ada.solve()
    first = ada.rows.count()
    ada.press("match.send")
    invitation = message(ada)
    assert f"Found in {first} guess" in invitation
    assert "It is a guessing game" in invitation

    paste(can, invitation)
    expect(can.find(".status")).to_contain_text(f"Your friend found it in {first}")
    expect(can.find("[data-guess]")).to_have_count(0)
    can.guess("9876")
    can.solve()
    answer = can.rows.count()
    can.press("match.send_back")
    compares(can, spelt((answer, first)), (answer, first))
    can.dialog.get_by_role("textbox").fill("5281")
    can.press("match.send_back")
    code = re.search(r"D[\w-]{20,}", message(can))[0]

    ada.page.goto(f"{ada.page.url.split('?')[0]}?challenge={code}")
    compares(ada, spelt((first, answer)), (first, answer))
    expect(ada.find("[data-versus] li:not([data-verdict])")).to_have_count(0)
    ada.reload().press("match.play")
    ada.guess("1234", "5281")
    ada.press("match.send_back")
    ada.dialog.get_by_role("textbox").fill("7312")
    ada.press("match.send_back")
    third = message(ada)

    paste(can, third)
    can.press("match.play")
    can.guess("7312")
    expect(can.ending).to_contain_text("You take the round")
    for text, rounds in ((third, [(1, 2), (answer, first)]), (invitation, [(answer, first)])):
        paste(can, text)
        compares(can, spelt(*rounds), rounds[0])
        expect(can.dialog.get_by_text("You have answered")).to_have_count(int(text == invitation))
        can.hit("Escape")
    assert len(can.records()) == 2
    paste(ada, third)
    expect(ada.dialog).to_contain_text("your own message")
