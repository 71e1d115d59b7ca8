"""Tabs, full and blocked storage, damaged saves, export and import."""

import json
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.board import FILL
from tests.saved import FIXTURES, released, save_of, settings_of

SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15"
BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""


@pytest.fixture
def import_file(tmp_path):
    """From disk, since Playwright takes seconds to hand over a large file in memory."""
    numbers = count()

    def choose(board, data):
        path = tmp_path / f"saved-{next(numbers)}.json"
        path.write_bytes(data)
        board.find("input[type=file]").set_input_files(path)

    return choose


def news(board):
    return board.find("[data-remark=import]")


def test_with_storage_blocked_play_goes_on_and_can_be_exported(visit):
    board = visit(before=lambda page: page.add_init_script(BLOCKED))
    board.guess("1234")
    expect(board.find("[data-notice=unsaved]")).to_have_count(1)
    board.press("transfer.export", "transfer.text")
    exported = json.loads(board.find("textarea[readonly]").input_value())
    assert [move["number"] for move in exported["games"][0]["moves"]] == ["1234"]
    board.press("close", "dismiss")
    board.choose("digits", 5)
    board.guess("12345")
    expect(board.find("[data-notice]")).to_have_count(0)


def test_full_storage_damages_nothing_catches_up_and_is_told_each_time(visit):
    board = visit(stored=save_of(guesses=["1234"]))
    notice = board.find("[data-notice=unsaved]")
    board.fill_storage()
    before = board.stored()
    board.guess("5678", "4096")
    board.shows_outcome("solved")
    expect(notice).to_be_visible()
    assert board.stored() == before
    board.free_storage()
    board.press("new_game")
    expect(board.find("[data-notice]")).to_have_count(0)
    assert len(board.records()) == 1
    board.fill_storage()
    board.type("1")
    expect(notice).to_be_visible()


def test_a_hint_a_warning_and_the_grid_are_there_again_after_a_reload(visit):
    board = visit(stored=save_of(guesses=["9640"], notes="oxxxoxoxxo") | settings_of(fitAid=True))
    board.press("coach.hint", "coach.show")
    words = board.find("[data-step]").inner_text()
    expect(board.reload().find("[data-step]")).to_have_text(words)
    board.press("coach.add")
    board.type("1234")
    expect(board.remark).to_contain_text("If 1234 were the secret")
    expect(board.reload().remark).to_contain_text("If 1234 were the secret")
    expect(board.find(".places [data-mark=out]")).to_have_count(4)


@pytest.mark.parametrize(
    ("agent", "persists", "warned"),
    [
        (SAFARI, "false", 1),
        pytest.param(SAFARI, "true", 0, marks=pytest.mark.full),
        pytest.param(None, "false", 0, marks=pytest.mark.full),
    ],
)
def test_persistence_is_asked_for_once_and_a_risk_is_told_once(visit, agent, persists, warned):
    spy = f"window.asked = 0; navigator.storage.persist = async () => (asked++, {persists})"
    board = visit(stored=save_of(), user_agent=agent, before=lambda page: page.add_init_script(spy))
    board.guess("1234")
    assert board.page.evaluate("asked") == 0
    board.guess("4096")
    board.page.wait_for_function("() => asked === 1")
    expect(board.find("[data-notice=at_risk]").get_by_role("button", name="Export")).to_have_count(
        warned
    )
    board.reload().press("new_game")
    board.solve()
    expect(board.find("[data-notice]")).to_have_count(0)
    assert board.page.evaluate("asked") == 0


@pytest.mark.full
@pytest.mark.parametrize("installed", [False, True])
def test_on_ios_the_warning_says_to_export_before_installing(visit, installed):
    spy = f"navigator.standalone = !!{int(installed)}; navigator.storage.persist = () => false"
    board = visit(
        stored=save_of(), user_agent=SAFARI, before=lambda page: page.add_init_script(spy)
    )
    board.guess("4096")
    board.wait_until_stored("keepAsked", "settings")
    board.press("new_game")
    warning = board.find("[data-notice=at_risk]").get_by_text("export first")
    expect(warning).to_have_count(0 if installed else 1)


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
    newer = save_of(version=4)
    board = visit(stored=newer)
    expect(board.find("[data-notice=newer]")).to_be_visible()
    board.guess("1234")
    assert newer.items() <= board.stored().items()


def test_other_games_on_the_origin_are_left_alone(visit):
    theirs = {"settings": "theirs", "game:solo-4": "theirs", "history:0": "theirs"}
    plant = f"Object.assign(localStorage, {json.dumps(theirs)})"
    board = visit(stored=save_of(), before=lambda page: page.add_init_script(plant))
    board.guess("4096")
    board.backup()
    board.press("transfer.text")
    assert "theirs" not in board.find("textarea[readonly]").input_value()
    everything = board.page.evaluate("({...localStorage})")
    assert {k: v for k, v in everything.items() if not k.startswith("bullscows:")} == theirs


def test_moving_from_the_site_to_the_offline_file(visit, dist, import_file):
    site = visit(stored=save_of() | save_of("409", ["123"]))
    site.guess("4096")
    site.backup()
    with site.page.expect_download() as download:
        site.press("transfer.file")
    text = json.dumps(json.loads(download.value.path().read_bytes()), indent=4)

    file = visit("?digits=3", url=(dist / "bullscows.html").as_uri())
    file.backup()
    import_file(file, text.replace("\n", "\r\n").encode("utf-16"))
    expect(news(file)).to_contain_text("Finished games added: 1")
    expect(file.rows).to_have_attribute("data-guess", "123")
    file.dialog.get_by_role("textbox").fill(text)
    file.press("transfer.import_pasted")
    expect(news(file)).to_have_text(file.t("transfer.nothing_new"))
    assert file.records() == site.records()


def test_an_import_keeps_both_games_and_refuses_by_cause(visit, import_file):
    board = visit(stored=save_of(guesses=["1234"]))
    board.backup()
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
    assert board.stored() == before
    theirs = json.loads(save_of("5281", ["9876"])["game:solo-4"])
    document = {"app": "bullscows", "version": 1, "games": [theirs], "history": []}
    import_file(board, json.dumps(document).encode())
    expect(news(board)).to_contain_text(board.t("transfer.waiting"))
    expect(board.reload().rows).to_have_attribute("data-guess", "1234")
    assert board.records() == []
    board.guess("4096")
    board.press("new_game")
    expect(board.rows).to_have_attribute("data-guess", "9876")


def test_the_first_release_s_settings_and_waiting_moves_are_carried_out(visit):
    board, views = visit(stored=released("storage")), released("views")
    sent = [*views["solo-4"]["sent"], "9876", "5678"]
    expect(board.rows).to_have_count(len(sent))
    assert [guess for guess, _ in board.clues()] == sent
    board.shows_entry("90")
    expect(board.note("5")).to_have_attribute("data-note", "out")
    expect(board.find("html")).to_have_attribute("data-notation", "letters")
    board.press("mode.race")
    board.shows_outcome("lost")
    board.choose("digits", 3)
    expect(board.find("[data-own-secret]")).to_have_text("528")
    expect(board.rows).to_have_attribute("data-guess", "123")
    board.shows_entry("4")
    board.press("mode.solo")
    expect(board.rows).to_have_attribute("data-guess", "321")
    expect(board.find("[data-notice]")).to_have_count(0)
    assert len(board.records()) == len(released("records")) + 1


def test_a_migration_that_finds_storage_full_loses_nothing(visit):
    board = visit(
        stored=released("storage"), before=lambda page: page.add_init_script(f"({FILL})()")
    )
    expect(board.rows).to_have_count(4)
    expect(board.find("[data-notice=unsaved]")).to_be_visible()
    assert board.stored() == released("storage")
    expect(board.reload().rows).to_have_count(4)


def test_the_earliest_dump_opens_whole(visit):
    board = visit(stored=json.loads((FIXTURES / "storage-v1.json").read_bytes()))
    assert board.clues() == [("1234", (0, 1)), ("5678", (0, 1))]
    board.shows_entry("90")
    expect(board.note("7")).to_have_attribute("data-note", "out")
    expect(board.find("[data-cell='0:4'] span")).to_have_attribute("data-mark", "out")
    board.press("mode.race")
    expect(board.replies).to_have_count(1)
    board.menu("progress")
    expect(board.find(".recent li")).to_have_count(2)
    board.press("close", "mode.solo")
    board.menu("paper")
    expect(board.find("[data-count]")).to_have_attribute("data-count", "720")
    expect(board.find("[data-notice]")).to_have_count(0)
