"""What the game writes, pasted back; whom a reply is for; and the list of matches and rooms."""

import re

import pytest
from playwright.sync_api import expect

from bullscows.builder import Options, build_site
from tests.browser.screens import SOLVED, finished_room, veteran
from tests.browser.test_friends import leave_dialogs, message, paste
from tests.friend import Friend


def at_noon(day):
    return lambda page: page.clock.set_fixed_time(f"{day}T12:00")


@pytest.mark.parametrize("linked", [False, pytest.param(True, marks=pytest.mark.full)])
def test_all_that_the_game_writes_can_be_pasted_back(visit, serve, site_url, linked):
    url = (
        serve(build_site(Options(public_url="https://games.example/"))).url if linked else site_url
    )
    ada = visit(stored=SOLVED, url=url, before=at_noon("2027-01-06"))
    can = visit(url=url, before=at_noon("2027-01-07"))

    def opens(selector, words):
        text = message(ada)
        leave_dialogs(can)
        paste(can, f"Look!\n{text}\nBye")
        expect(can.find(selector)).to_contain_text(words)
        return text

    def gives_up_and_shares():
        ada.give_up()
        ada.press("share")

    ada.press("share")
    opens(".invitation", "Your friend found it in 6")
    ada.press("mode.daily")
    gives_up_and_shares()
    assert "Streak" in opens("[data-daily][aria-pressed=true]", "Number #13")
    ada.click(ada.find("[data-daily=daily-puzzle]"))
    gives_up_and_shares()
    opens("[data-daily][aria-pressed=true]", "Puzzle #13")
    ada.press("daily.past")
    ada.click(ada.find("[data-day='2027-01-02']"))
    gives_up_and_shares()
    assert "Streak" not in opens("[data-daily][aria-pressed=true]", "Puzzle #9")
    ada.menu("path")
    ada.click(ada.find("[data-stop='4']"))
    gives_up_and_shares()
    opens(".choices", "Stop 4")
    ada.friends("room")
    ada.dialog.get_by_role("textbox").fill("Año パンダ")
    ada.press("room.enter", "room.invite")
    opens(".choices", "Room Año パンダ")
    ada.friends("message")
    ada.dialog.get_by_label("Your number").fill("5281")
    ada.press("match.hide")
    opens(".choices", ada.t("mode.challenge"))


def test_a_reply_for_someone_else_shows_nothing_until_the_reader_says_that_it_is_theirs(visit):
    invitation = Friend(1).deals("4096").writes()
    reply = Friend(2, name="Can").reads(invitation).finds_in(3).deals("5281").writes()
    board = visit(f"?challenge={reply}")
    expect(board.dialog).to_contain_text("From: Can")
    expect(board.reload().dialog).to_contain_text("From: Can")
    expect(board.find("[data-guess]")).to_have_count(0)
    board.press("unasked.no")
    board.guess("1023")
    assert [key for key in board.stored() if re.match("letter|game:challenge", key)] == []

    paste(board, reply)
    board.press("unasked.yes")
    expect(board.dialog.locator("[data-guess='4096']")).to_be_visible()
    board.press("match.play")
    board.guess("5281")
    expect(board.ending).to_contain_text("You take the round")


def test_a_room_that_was_finished_says_when_and_offers_a_new_word(visit):
    board = visit("?room=Tiger%2042", finished_room(), timezone_id="UTC")
    expect(board.find("[data-notice=played]")).to_contain_text("March 14, 2026")
    expect(board.find(".card")).to_contain_text("Room Tiger 42")
    board.press("share")
    card = re.search(r"F[0-9A-Z]{7}-[0-9A-Z-]+", message(board))[0]
    paste(board, f"{card}\n{card[:12]}{card[13:]}")
    expect(board.find("[data-notice=lost_card]")).to_be_visible()
    board.press("room.new_word")
    expect(board.find(".room-word")).to_have_text(re.compile(r"^[a-z]+\d\d$"))
    expect(board.find(".card")).to_have_count(0)


def test_a_hidden_match_or_room_is_folded_away_until_it_has_news(visit):
    ada = Friend(1, name="Ada")
    board = visit(stored=veteran())
    paste(board, ada.deals("4096").writes())
    expect(board.find(".choices")).to_contain_text(board.t("mode.challenge"))
    board.friends()
    rows = board.dialog.locator(".under-way:visible")
    expect(rows.first).to_contain_text("Ada")
    count = rows.count()
    for hidden, button in enumerate(("first", "last"), 1):
        board.click(getattr(board.find("[data-hides=true]"), button))
        expect(rows).to_have_count(count - hidden)
    board.reload().friends()
    expect(rows).to_have_count(count - 2)
    board.click(board.dialog.get_by_text("Hidden (2)"))
    board.click(board.find("[data-hides=false]").last)
    expect(board.dialog.get_by_text("Hidden (1)")).to_be_visible()

    leave_dialogs(board)
    paste(board, ada.deals("5281").writes())
    expect(board.find("dialog[open]")).to_have_count(0)
    board.friends()
    expect(rows).to_have_count(count)
