"""Puzzles, codes, sharing and Progress."""

import re

from playwright.sync_api import expect

from bullscows import Clue, Rules
from bullscows.game.codes import Invitation, Result, write_code
from tests.plain import plain_fitting, plain_score
from tests.saved import save_of, settings_of


def test_a_puzzle_is_solved_and_passed_on(visit):
    board = visit("?mode=puzzle")
    board.choose("grade", "hard")
    expect(board.find(".heads")).to_contain_text("Puzzle · Hard")
    rows = board.clues(board.given)
    (answer,) = plain_fitting(Rules(4), rows)
    wrong = next(n for n in plain_fitting(Rules(4), rows[:-1]) if n != answer)
    board.guess(wrong)
    would, (guess, clue) = plain_score(wrong, rows[-1][0]), rows[-1]
    clues = {"would": str(would), "clue": str(Clue(*clue))}
    expect(board.find(".status")).to_have_text(
        board.t("status.misfit", number=wrong, guess=guess, **clues)
    )
    expect(board.find("[data-answer]")).to_contain_text(f"Look at row {len(rows)}")
    board.hit("h")
    expect(board.find("[data-hint=fact]")).to_be_visible()
    board.guess(answer)
    board.shows_outcome("solved")
    board.press("share")
    friend = visit(f"?challenge={board.find('[data-code]').inner_text()}")
    assert friend.clues(friend.given) == rows
    friend.guess(answer)
    expect(friend.ending).to_contain_text("You: 1 try. Your friend: 2 tries (with help).")


def test_a_chosen_secret_travels_as_a_code(visit, dist):
    sender = visit(url=(dist / "bullscows.html").as_uri())
    sender.friends("message")
    for secret in ("1123", "5281"):
        sender.dialog.get_by_label("Your number").fill(secret)
        sender.press("match.hide")
        if secret == "1123":
            expect(sender.dialog).to_contain_text("No digit may repeat")
    code = sender.find("[data-code]").inner_text()
    assert not re.search(r"file:|/|5281", sender.dialog.get_by_role("textbox").input_value())

    friend = visit(stored=save_of(guesses=["1234"]))
    friend.friends()
    friend.dialog.get_by_label("Code or link").fill(code[:-1] + ("2" if code[-1] != "2" else "3"))
    friend.press("match.open")
    expect(friend.dialog).to_contain_text("typing mistake")
    friend.dialog.get_by_label("Code or link").fill(f" {code.lower().replace('-', ' ')}!")
    friend.hit("Enter")
    expect(friend.dialog).to_have_count(0)
    friend.guess("5281")
    friend.shows_outcome("solved")
    friend.press("end.to_solo")
    expect(friend.rows).to_have_attribute("data-guess", "1234")


def test_a_broken_link_says_so_and_shows_the_game_in_progress(visit):
    board = visit("?challenge=<b>nonsense", save_of(guesses=["1234"]))
    expect(board.find("[data-notice=bad_code]")).to_be_visible()
    expect(board.rows).to_have_attribute("data-guess", "1234")


def test_share_sheet_else_clipboard_else_selection(visit):
    board = visit(stored=save_of(guesses=["4567", "4096"], ended=1))
    code = write_code(Invitation(Rules(4), "4096", rival=Result(2, assisted=False)))
    text = "Bulls and Cows · Solo · 4 digits\nFound in 2 guesses\n"
    text += "🎯 Every guess fitted the clues\n🟦🔶⚪⚪\n🟦🟦🟦🟦\n"
    text += "\n".join(board.t(f"match.{key}", code=code) for key in ("played", "what_it_is", "how"))
    accept = "async (data) => { window.got = data.text ?? data; }"
    refuse = "async () => { throw new DOMException('no', 'NotAllowedError'); }"
    board.page.evaluate("() => { document.execCommand = () => false; }")
    for sheet, clipboard, remark in [
        (accept, refuse, ""),
        (refuse, accept, "Copied."),
        (refuse, refuse, board.t("share.selected")),
    ]:
        board.page.evaluate(
            f"() => {{ window.got = null; navigator.share = {sheet};"
            f" navigator.clipboard.writeText = {clipboard}; }}"
        )
        board.press("share")
        expect(board.dialog.get_by_role("status")).to_have_text(remark)
        selected = "(area) => area.value.slice(area.selectionStart, area.selectionEnd)"
        assert (board.page.evaluate("got") or board.find("textarea").evaluate(selected)) == text
        board.press("close")


def test_progress_and_the_final_screen_agree_and_show_only_what_was_played(visit):
    board = visit(stored=save_of(guesses=["1234", "5678"]) | settings_of(digits=4))
    board.menu("progress")
    expect(board.dialog.locator(".figures")).to_have_count(0)
    board.press("back_to_game")
    board.guess("4096")
    board.press("new_game")
    board.wait_until_stored('"moves":[]', "game:")
    secret = board.saved().setup.secret
    board.guess("1023" if secret != "1023" else "1024")
    board.press("coach.hint")
    expect(board.find("[data-hint]")).to_be_visible()
    board.guess(secret)
    expect(board.find(".ending [data-average]")).to_have_attribute("data-average", "2.50")

    # The page opens on what was played, even from a race that is yet to begin.
    board.press("mode.race")
    board.menu("progress")
    figures = board.dialog.locator(".figures div")
    expect(figures).to_have_text(["Games2", "Average2.5", "Best without help3"])
    expect(board.dialog.locator("[data-average]")).to_have_attribute("data-average", "2.50")
    histogram = "2: 1 game. 3: 1 game. 6 guesses for ★★★"
    expect(board.dialog.locator(".chart").first).to_have_accessible_name(histogram)
    expect(board.dialog.locator(".recent li")).to_have_count(2)
    expect(board.dialog.locator("select, table")).to_have_count(0)
