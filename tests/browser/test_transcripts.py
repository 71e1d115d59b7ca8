"""Another program's output, pasted into the paper helper."""

from playwright.sync_api import expect

from tests.engine.test_reading_transcripts import printed


def test_a_transcript_whose_cows_are_in_place_is_mended_with_one_tap(visit):
    board = visit()
    board.menu("paper")
    board.find(".paste summary").click()
    board.find(".paste textarea").fill(printed("Turn {0}:\n> {1}\nCows: {2}\nBulls: {3}"))
    expect(board.find("[data-read] .clue")).to_have_text(["+2", "+2", "−1", "+3 −1"])
    board.press("paste.add")
    expect(board.find("[data-count]")).to_contain_text("call a digit in the right place a cow")
    expect(board.find("[data-swap]")).to_contain_text("7352")
    board.find("[data-swap]").click()
    expect(board.find("[data-best]")).to_have_attribute("data-best", "7352")
    board.reload().menu("paper")
    expect(board.find("[data-best]")).to_have_attribute("data-best", "7352")
