"""Whole games with friends: Two players, a match by message, and a room."""

import re

import pytest
from playwright.sync_api import expect

from bullscows.builder import Options, build_site
from bullscows.builder.paths import WEB
from bullscows.game.rooms import Card, room_secrets, write_card
from tests.board import hold_python
from tests.friend import Friend

SCAN = """async (bytes) => {
  const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const {width, height} = picture;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const pixels = canvas.getImageData(0, 0, width, height).data;
  return jsQR(pixels, width, height, {inversionAttempts: "dontInvert"})?.data;
}"""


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
    board = visit()
    board.friends("here")
    board.root.get_by_role("textbox", name="Player 2's name").fill("<b>Can")
    board.find("[data-place='0']").click()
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

    expect(board.find(".turn")).to_have_text("Player 1, your turn")
    board.note("7").click()
    board.type("7134\n")
    expect(rows_of(board, "Player 1")).to_have_attribute("data-minus", "1")
    board.note("4").click()
    expect(board.reload().find("[data-note=out]")).to_have_text(["4", "7"])
    expect(board.find(".turn")).to_have_text("Player 1, read your clue and make notes.")
    keys = board.find(".console").bounding_box()
    board.press("duel.hand_over")
    expect(board.find("[data-mark=out]")).to_have_count(0)
    assert board.find(".console").bounding_box() == keys
    board.reload().press("duel.ready")
    expect(board.find("[data-mark=out]")).to_have_count(0)
    shows_nowhere(board, "5281", "4096")
    turn(board, "<b>Can, your turn", "1237")
    expect(board.button("duel.hand_over")).to_be_visible()
    board.note("2").click()
    expect(board.find("[data-note=out]")).to_have_text(["2"])
    board.type("4")
    expect(board.remark).to_have_text(board.t("duel.hand_over_first"))
    board.press("duel.hand_over")
    board.hit("Enter", "4", "n", "Control+z")
    expect(board.find("[data-mark=out]")).to_have_count(0)
    board.press("duel.ready")
    expect(board.find("[data-note=out]")).to_have_text(["4", "7"])
    turn(board, "Player 1, your turn", "4096")
    expect(board.find(".turn")).to_have_text("Player 1, you found it! <b>Can has one last guess.")
    board.press("duel.hand_over", "duel.ready")
    expect(board.find("[data-note=out]")).to_have_text(["2"])
    turn(board, "Player 1 found it! <b>Can, this is your last guess.", "5218")
    board.shows_outcome("won")
    expect(board.ending).to_contain_text(re.compile("Player 1 hid5281<b>Can hid4096"))

    board.press("rematch")
    turn(board, "Player 1, hide your number. No looking, <b>Can!", "1234")
    turn(board, "<b>Can, hide your number. No looking, Player 1!", "5678")
    turn(board, "<b>Can, your turn", "1234")
    turn(board, "<b>Can, you found it! Player 1 has one last guess.", "5687")
    board.shows_outcome("lost")
    expect(board.ending).to_contain_text("Player 1: 1 · <b>Can: 1.")
    board.press("review")
    board.click(board.dialog.get_by_role("button", name="<b>Can"))
    expect(board.dialog.locator(".review-rows > li")).to_contain_text("1234")


@pytest.mark.full
def test_a_duel_in_colours_waits_for_python_and_is_played_in_two_tabs(visit):
    board = visit("?mode=duel&game=colors", before=hold_python, wait=False)
    board.type("rrgb\n\nyyvo\n")
    expect(board.remark).to_contain_text(board.t("status.wait.turn", game="colors"))
    board.shows_entry("••••")
    board.page.release_python()
    board.ready().type("\nbbbb\ngggg\n")
    expect(rows_of(board, "Player 2")).to_have_attribute("data-plus", "1")
    other = visit("?mode=duel&game=colors", beside=board)
    expect(rows_of(other, "Player 2")).to_have_attribute("data-plus", "1")
    turn(other, "Player 2, read your clue and make notes.", "yyvo")
    turn(board.ready(), "Player 1 found it! Player 2, this is your last guess.", "rrgb")
    other.shows_outcome("draw")


def message(board):
    """The text that is offered for sending."""
    text = board.dialog.get_by_role("textbox", name=board.t("share.text")).input_value()
    leave_dialogs(board)
    return text


def leave_dialogs(board):
    while board.find("dialog[open]").count():
        board.press("close")


def paste(board, text):
    board.friends()
    board.dialog.get_by_role("textbox", name=board.t("match.paste")).fill(text)
    board.hit("Enter")


def hide(board, secret):
    board.dialog.get_by_label("Your number").fill(secret)
    board.hit("Enter")
    return message(board)


def compares(board, score, *rounds):
    expect(board.find("h3[data-score]")).to_have_attribute("data-score", score)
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
    ada.solve()
    first = ada.rows.count()
    ada.press("share")
    invitation = message(ada)
    assert "It is a guessing game" in invitation

    paste(can, f"> Old one: BCV-J1N-JGT\n{invitation}")
    expect(can.find(".invitation")).to_contain_text(f"Your friend found it in {first}")
    expect(can.find(".sheet [data-example]")).to_be_in_viewport()
    expect(can.find("[data-guess]")).to_have_count(0)
    can.solve()
    answer = can.rows.count()
    can.press("next.send_back")
    # A shared result tells the count, and not the guesses.
    compares(can, spelt((answer, first)), (answer, 0))
    secret = can.dialog.get_by_label("Your number")
    expect(secret).to_have_attribute("type", "password")
    can.press("duel.peek")
    expect(secret).to_have_attribute("type", "text")
    code = re.search(r"E[\w-]{20,}", hide(can, "5281"))[0]

    ada.page.goto(f"{ada.page.url.split('?')[0]}?challenge={code}")
    compares(ada, spelt((first, answer)), (first, answer))
    expect(ada.find("[data-versus] li:not([data-verdict])")).to_have_count(0)
    ada.dialog.get_by_label("Your name").fill("<b>Ada")
    ada.reload().press("match.play")
    ada.guess("1234", "5281")
    ada.press("next.send_back")
    third = hide(ada, "7312")

    paste(can, third)
    can.press("match.play")
    can.guess("7312")
    expect(can.ending).to_contain_text("You take the round")
    rounds = [(1, 2), (answer, first)]
    for text in (third, invitation):
        paste(can, text)
        compares(can, spelt(*rounds), *rounds)
        leave_dialogs(can)
    can.friends()
    expect(can.find("[data-match]")).to_contain_text(["<b>Ada"])
    assert len(can.records()) == 2
    paste(ada, third)
    expect(ada.find("p[data-match]")).to_have_attribute("data-match", "wait")


def scanned(board):
    """What a camera would read from the QR code as it is drawn."""
    picture = board.dialog.get_by_role("img", name=board.t("share.qr")).screenshot()
    board.page.evaluate((WEB / "node_modules/jsqr/dist/jsQR.js").read_text(encoding="utf-8"))
    return board.page.evaluate(SCAN, list(picture))


def test_an_even_round_that_an_earlier_release_dealt_is_played_and_sent(visit):
    board = visit(stored=Friend(1).deals_even().entries)
    board.friends()
    board.click(board.find("[data-match=play]"))
    board.press("match.play")
    expect(board.find(".invitation")).to_contain_text("I have picked a number")
    board.solve()
    board.press("mode.solo")
    board.reload().friends()
    board.click(board.find("[data-match=send]"))
    board.press("match.send")
    assert "It is a guessing game" in message(board)


def test_a_room(visit, serve):
    public = "https://games.example/bulls/"
    url = serve(build_site(Options(public_url=public))).url
    teacher = visit(url=url, color_scheme="dark")
    teacher.friends("room")
    expect(teacher.dialog.get_by_role("textbox")).to_have_value(re.compile(r"^[a-z]+\d\d$"))
    teacher.dialog.get_by_role("textbox").fill("Çay 7")
    teacher.hit("Enter")
    expect(teacher.find("[data-word]")).to_be_visible()
    expect(teacher.reload().find("[data-word]")).to_have_text("Çay 7")
    assert scanned(teacher) == f"{public}?room=%C3%87ay+7"

    pupil = visit("?room=%20CAY%207", url=url)
    expect(pupil.find(".sheet [data-example]")).to_be_in_viewport()
    for number, secret in room_secrets("cay7").items():
        expect(pupil.find(".heads")).to_contain_text(f"Secret {number} of 5")
        if number == 2:
            pupil.guess("9876")
            pupil.reload().press("give_up", "give_up.yes")
        else:
            pupil.guess(secret)
        pupil.click(pupil.find("[data-next]"))
    pupil.dialog.get_by_label("Your name").fill("<i>Can")
    expect(pupil.find(".card")).to_have_attribute("data-total", "16")
    expect(pupil.find(".standings")).to_contain_text("<i>Can")
    pupil.press("share")
    link, result = scanned(pupil), message(pupil)
    assert result.endswith(f"1 + 12 + 1 + 1 + 1 = 16\n{link}")

    other = write_card(Card("cay7", 1, "Ada", (3, 3, 3, 3, 3)))
    teacher.dialog.get_by_label("Code or link").fill(f"{result}\nAda: {other}\n{result}")
    teacher.hit("Enter")
    expect(teacher.find(".standings tbody th")).to_have_text(["Ada", "<i>Can"])
    teacher.page.goto(link.replace(public, url))
    expect(teacher.ready().find(".standings tbody th")).to_have_text(["Ada", "<i>Can"])


def test_a_room_s_word_in_the_field_for_codes_leads_to_the_room(visit):
    board = visit()
    board.friends()
    board.dialog.get_by_label("Code or link").fill("Tiger 42")
    board.press("match.open")
    board.click(board.find("[data-as-room]"))
    expect(board.find("[data-word]")).to_have_text("Tiger 42")
