"""What the second release left in a browser, and with a host."""

import zipfile
from datetime import datetime

from playwright.sync_api import expect

from tests.board import Board
from tests.saved import FIXTURES, released

STORAGE, VIEWS = released("storage", 2), released("views", 2)


def on_that_day(page):
    page.clock.set_fixed_time(datetime.fromisoformat("2026-03-14T13:00Z"))


def returning(visit, query=""):
    return visit(query, STORAGE, before=on_that_day, timezone_id="UTC")


def shows_guesses(board, guesses):
    expect(board.rows).to_have_count(len(guesses))
    assert [guess for guess, _ in board.clues()] == guesses


def test_waiting_moves_are_carried_out_once_and_entries_are_kept(visit):
    board = returning(visit)
    for _ in range(2):
        shows_guesses(board, [*VIEWS["solo-4"]["sent"], "9876"])
        board.shows_entry("90")
        expect(board.note("5")).to_have_attribute("data-note", "out")
        expect(board.note("7")).to_have_attribute("data-note", "out")
        expect(board.find("[data-cell='0:4'] span")).to_have_attribute("data-mark", "in")
        board.reload()
    board.press("mode.race")
    shows_guesses(board, VIEWS["race-4"]["sent"])
    board.choose("digits", 3)
    expect(board.find("[data-own-secret]")).to_have_text("528")
    shows_guesses(board, ["123"])
    expect(board.replies).to_have_count(1)
    board.shows_entry("4")
    expect(board.find("[data-notice]")).to_have_count(0)
    assert len(board.records()) == len(released("records", 2))


def test_settings_and_finished_lessons_are_kept(visit):
    board = returning(visit)
    expect(board.find("html")).to_have_attribute("data-notation", "letters")
    expect(board.find("html")).to_have_attribute("data-theme", "dark")
    board.press("mode.solo")
    expect(board.button("places")).to_have_attribute("aria-expanded", "true")
    board.menu("settings")
    expect(board.dialog.get_by_label(board.t("settings.letterKeys"))).not_to_be_checked()
    board.reload().menu("path")
    expect(board.find("[data-stop][data-stars='3'] b")).to_have_text(["5", "17"])


def test_a_game_under_house_rules_keeps_its_entry(visit):
    board = returning(visit, "?mode=solo&digits=4&zero=anywhere&repeats=1")
    shows_guesses(board, VIEWS["solo-4zr"]["sent"])
    board.shows_entry("00")


def test_a_half_hidden_duel_goes_on(visit):
    board = returning(visit, "?mode=duel&digits=3")
    expect(board.find(".turn")).to_contain_text("李明, hide your number")
    board.type("409\n")
    expect(board.find(".turn")).to_contain_text("Zoë, your turn")


def in_that_release_s_host(visit, serve, dist, release, before):
    with zipfile.ZipFile(dist / "bullscows-portal.zip") as archive:
        game = serve({name: archive.read(name) for name in archive.namelist()})
    tag = f'<body><script src="embed.js" data-name="game" data-src="{game.url}"></script>'
    script = (FIXTURES / f"release-{release}" / "embed.js").read_bytes()
    portal = serve({"index.html": tag.encode(), "embed.js": script})
    page = visit("embed.js", url=portal.url, before=before, timezone_id="UTC", wait=False).page
    kept = {
        f"bullscows-host:game|{key}": text
        for key, text in released("host-storage", release).items()
    }
    page.evaluate("(entries) => { Object.assign(localStorage, entries); }", kept)
    page.goto(portal.url)
    return Board(page, page.frame_locator("iframe")).ready()


def test_what_a_host_kept_opens_whole_through_that_release_s_script(visit, serve, dist):
    board = in_that_release_s_host(visit, serve, dist, 2, on_that_day)
    shows_guesses(board, ["1234", "5678"])
    board.shows_entry("90")
    expect(board.note("7")).to_have_attribute("data-note", "out")
    expect(board.find("html")).to_have_attribute("data-notation", "letters")
    board.wait_until_stored("5678", "game:solo-4")
    shows_guesses(board.reload(), ["1234", "5678"])
    board.menu("progress")
    expect(board.dialog.locator(".figures dd").first).to_have_text("1")
    board.press("close", "mode.daily")
    shows_guesses(board, ["1023"])
