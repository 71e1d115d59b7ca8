"""Tabs, full and blocked storage, damaged saves, export and import."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.board import save_of

FIXTURES = sorted((Path(__file__).parents[1] / "fixtures").glob("storage-v*.json"))
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""
FILL = """() => {
  for (let size = 2 ** 23, n = 0; size >= 1; ) {
    try { localStorage.setItem(`other${n++}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


def import_file(board, data):
    board.find("input[type=file]").set_input_files(
        {"name": "saved.json", "mimeType": "application/json", "buffer": data}
    )


def news(board):
    return board.find("[data-key=import-news]")


def test_two_tabs_share_a_game_and_file_it_once(visit):
    first = visit(stored=save_of())
    second = visit(beside=first)
    first.guess("1234")
    expect(second.rows).to_have_count(1)
    second.guess("4096")
    first.shows_outcome("solved")
    assert len(first.records()) == len(second.reload().records()) == 1


def test_a_guess_from_a_stale_tab_returns_to_the_entry(visit):
    first = visit(stored=save_of())
    stale = visit(beside=first, before=lambda page: page.add_init_script(DEAF))
    first.guess("1234")
    stale.page.wait_for_function("() => localStorage['bullscows:game:solo-4'].includes('1234')")
    stale.type("5678\n")
    expect(stale.remark).to_contain_text("another tab")
    stale.shows_entry("5678")
    expect(stale.rows).to_have_count(1)
    stale.hit("Enter")
    expect(first.rows).to_have_count(2)


def test_with_storage_blocked_play_goes_on_and_can_be_exported(visit):
    board = visit(before=lambda page: page.add_init_script(BLOCKED))
    board.guess("1234")
    expect(board.find("[data-notice=unsaved]")).to_have_count(1)
    board.press("transfer.export", "transfer.text")
    exported = json.loads(board.find("textarea[readonly]").input_value())
    assert exported["games"][0]["guesses"] == ["1234"]
    board.press("close", "dismiss")
    board.choose("digits", 5)
    board.guess("12345")
    expect(board.find("[data-notice]")).to_have_count(0)


def test_full_storage_damages_nothing_and_catches_up(visit):
    board = visit(stored=save_of(guesses=["1234"]))
    board.page.evaluate(FILL)
    before = board.stored()
    board.guess("5678", "4096")
    board.shows_outcome("solved")
    expect(board.find("[data-notice=unsaved]")).to_be_visible()
    assert board.stored() == before
    board.page.evaluate(
        "Object.keys(localStorage).forEach((k) => /^other/.test(k) && delete localStorage[k])"
    )
    board.press("new_game")
    expect(board.find("[data-notice]")).to_have_count(0)
    assert len(board.records()) == 1


def test_a_damaged_save_is_set_aside_and_the_rest_opens(visit):
    broken = '{"version":1,"id":"<img src=x>'
    junk = {"settings": "[", "draft:solo-4": "junk", "view:solo-4": "junk", "history:0": "junk"}
    board = visit(stored={"game:solo-4": broken} | junk | save_of("409", ["123"]))
    expect(board.find("[data-notice=damaged]")).to_be_visible()
    board.guess("1234")
    assert [text for key, text in board.stored().items() if key.startswith("aside:")] == [broken]
    board.choose("digits", 3)
    expect(board.rows).to_have_attribute("data-guess", "123")


def test_a_newer_save_is_left_untouched(visit):
    newer = save_of(version=2)
    board = visit(stored=newer)
    expect(board.find("[data-notice=newer]")).to_be_visible()
    board.guess("1234")
    assert newer.items() <= board.stored().items()


def test_other_games_on_the_origin_are_left_alone(visit):
    theirs = {"settings": "theirs", "game:solo-4": "theirs", "history:0": "theirs"}
    plant = f"Object.assign(localStorage, {json.dumps(theirs)})"
    board = visit(stored=save_of(), before=lambda page: page.add_init_script(plant))
    board.guess("4096")
    board.menu("transfer")
    board.press("transfer.text")
    assert "theirs" not in board.find("textarea[readonly]").input_value()
    everything = board.page.evaluate("({...localStorage})")
    assert {k: v for k, v in everything.items() if not k.startswith("bullscows:")} == theirs


def test_moving_from_the_site_to_the_offline_file(visit, dist):
    site = visit(stored=save_of() | save_of("409", ["123"]))
    site.guess("4096")
    site.menu("transfer")
    with site.page.expect_download() as download:
        site.press("transfer.file")
    text = json.dumps(json.loads(download.value.path().read_bytes()), indent=4)

    file = visit("?digits=3", url=(dist / "bullscows.html").as_uri())
    file.menu("transfer")
    import_file(file, text.replace("\n", "\r\n").encode("utf-16"))
    expect(news(file)).to_contain_text("Finished games added: 1")
    expect(file.rows).to_have_attribute("data-guess", "123")
    file.dialog.get_by_role("textbox").fill(text)
    file.press("transfer.import_pasted")
    expect(news(file)).to_have_text(file.t("transfer.nothing_new"))
    assert file.records() == site.records()


def test_an_import_asks_before_it_replaces_and_refuses_by_cause(visit):
    board = visit(stored=save_of(guesses=["1234"]))
    board.menu("transfer")
    before = board.stored()
    for data, cause in [
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not a text file"),
        (b'{"name": "package"}', "not an export"),
        (b'{"app":"bullscows","version":1,"ga', "cut short"),
        (b"[" * 10**5, "too deeply"),
        (b" " * (16 * 2**20 + 1), "over 16 MB"),
    ]:
        import_file(board, data)
        expect(news(board)).to_contain_text(cause)
    theirs = json.loads(save_of("5281", ["9876"])["game:solo-4"])
    document = {"app": "bullscows", "version": 1, "games": [theirs], "history": []}
    import_file(board, json.dumps(document).encode())
    expect(board.find(".conflict")).to_contain_text("Solo (4 digits)")
    assert board.stored() == before
    board.press("transfer.replace")
    expect(board.rows).to_have_attribute("data-guess", "9876")
    assert len(board.records()) == 1


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_storage_of_every_released_format_opens_whole(visit, fixture):
    board = visit(stored=json.loads(fixture.read_bytes()))
    assert board.clues() == [("1234", (0, 1)), ("5678", (0, 1))]
    board.shows_entry("90")
    expect(board.note("7")).to_have_attribute("data-note", "out")
    expect(board.find("[data-cell='0:4'] span")).to_have_attribute("data-mark", "out")
    board.press("mode.race")
    expect(board.replies).to_have_count(1)
    board.menu("statistics")
    expect(board.find(".recent li")).to_have_count(2)
    board.press("close")
    board.menu("paper")
    expect(board.find("[data-count]")).to_have_attribute("data-count", "720")
    expect(board.find("[data-notice]")).to_have_count(0)
