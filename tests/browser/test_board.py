"""Finding things, the first minute, thinking on the board, the race's rhythm, and endings."""

import re

from playwright.sync_api import expect

from bullscows import Rules
from tests.browser.screens import SCREENS, regular
from tests.plain import plain_fitting
from tests.saved import save_of, settings_of

RACE = {"mode": "race", "own_secret": "5281", "level": "medium", "replies": ["1234"]}


def test_each_way_to_play_is_one_tap_away_and_the_daily_shows_whether_it_is_open(visit):
    board = visit(viewport={"width": 320, "height": 568})
    for mode in ("puzzle", "race", "solo", "daily"):
        board.press(f"mode.{mode}")
        expect(board.find(".tabs [aria-pressed=true]")).to_have_text(board.t(f"mode.{mode}"))
    expect(board.button("mode.daily")).to_have_attribute("data-today", "open")
    board.solve()
    expect(board.button("mode.daily")).to_have_attribute("data-today", "done")
    expect(board.find(".ending [data-streak]")).to_have_text("Streak1")
    expect(board.find("[data-next]")).to_have_text(["Today’s puzzle"])
    board.press("mode.race")
    board.type("5281\n")
    board.press("menu.title")
    expect(board.find("[data-menu]")).to_have_count(5)
    expect(board.find("[data-menu=paper]")).to_have_count(0)


def controls(board):
    """Their names, leaving out the keypad, the notes and the sheet."""
    return board.find(":is(header, .tools) :is(button, select)").evaluate_all(
        "(all) => all.map((control) => control.ariaLabel ?? control.textContent)"
    )


def test_the_first_screen_has_eight_controls_and_the_rest_come_with_the_first_clue(visit):
    board = visit(stored=save_of())
    expect(board.find(".invitation")).to_contain_text("Type any guess.")
    expect(board.find("[data-par]")).to_have_attribute("data-par", "6")
    first = ["How to play", "Menu", "Solo", "vs Computer", "Daily", "Puzzle", "Friends", "Digits"]
    assert controls(board) == first
    keypad = board.find(".keypad").bounding_box()
    board.guess("4567")
    later = {"New game", "Give up", "Undo", "What if?", "Hint"}
    assert set(controls(board)) == {*first, *later}
    assert board.find(".keypad").bounding_box() == keypad
    board.press("mode.puzzle")
    expect(board.given.first).to_be_visible()
    assert later <= set(controls(board))


def test_five_wins_in_a_row_each_have_one_suggestion_and_it_changes(visit):
    board = visit()
    suggested = []
    for _ in range(5):
        board.wait_until_stored('"moves":[]', "game:")
        board.guess(board.saved().setup.secret)
        expect(board.find("[data-next]")).to_have_count(1)
        suggested.append(board.find("[data-next]").get_attribute("data-next"))
        if len(suggested) < 5:
            board.press("new_game")
    assert suggested == ["race", "daily", "puzzle", "try_path", "race"]
    board.press("next.race")
    expect(board.button("start")).to_be_visible()


def test_a_newcomer_is_told_each_clue_in_words_until_they_have_played(visit):
    board = visit(stored=save_of())
    tutor = board.find("[data-caption$=clue]")
    board.guess("4567")
    words = "one digit is in its place, another is in the secret but elsewhere"
    expect(tutor).to_have_text(f"+1 −1 means that {words}; you are not told which.")
    board.guess("1235")
    captions = board.find(".status > p:not(:empty), .invitation")
    expect(captions).to_have_text(["0 means that none of these digits is in the secret."])
    board.guess("8901")
    expect(captions).to_have_text([board.t("caption.notes")])
    board.type("0")
    expect(captions).to_have_text([re.compile("cannot start with 0")])
    board.guess("6490")
    expect(captions).to_have_text([board.t("caption.ring")])
    board.press("mode.puzzle")
    task = re.escape(board.t("caption.puzzle"))
    expect(captions).to_have_text([re.compile(rf"^{task} \d{{4}}: [\w ]+ digits? (is|are) in ")])

    veteran = visit(stored=regular())
    expect(veteran.button("mode.daily")).to_have_attribute("data-today", "open")
    expect(veteran.find("[data-caption$=clue]")).to_have_count(0)
    veteran.rows.nth(1).locator(".clue").click()
    expect(veteran.remark).to_have_text(f"4567: {words}.")
    veteran.guess("4096")
    expect(veteran.ending).to_contain_text("A new best!")
    expect(veteran.find(".ending .primary")).to_have_count(1)
    expect(veteran.find(".confetti")).to_be_hidden()
    expect(veteran.find(".ending .detail")).to_contain_text(veteran.t("end.above_line"))
    expect(veteran.find(".ending dd")).to_have_text(["7.25"])
    expect(veteran.ending.get_by_role("img", name="3 stars of 3")).to_be_visible()


def test_boxes_fill_in_any_order_and_rows_take_notes(visit):
    board = visit(stored=save_of(guesses=["1235"]))
    board.find("[data-place='3']").click()
    board.tap("6")
    board.reload().shows_entry("___6")
    expect(board.button("guess")).to_have_attribute("aria-disabled", "true")
    board.hit("ArrowRight", "0", "9", "4")
    board.shows_entry("4096")
    for mark in ("out", "in"):
        board.rows.locator(".number > *").nth(2).click()
        expect(board.note("3")).to_have_attribute("data-note", mark)

    board.entry.focus()
    board.hit("Tab", "Tab", "Tab", "Tab", "ArrowRight", "Space", "Tab")
    expect(board.note("1")).to_have_attribute("data-note", "out")
    expect(board.button("places")).to_be_focused()
    board.hit("Tab", "ArrowDown")
    expect(board.key("6")).to_be_focused()
    assert board.find(":is(.notes, .keypad) [tabindex='0']").count() == 2


def test_the_reply_lands_a_beat_later_and_the_last_try_is_a_moment(visit):
    stored = save_of(guesses=["1235"], **RACE) | settings_of(countAid=True, level="hard")
    board = visit(
        "?mode=race",
        stored,
        before=lambda page: page.clock.install(),
        reduced_motion="no-preference",
    )
    clock = board.page.clock
    clock.pause_at(board.page.evaluate("Date.now()") / 1000 + 5)
    expect(board.face).to_have_attribute("data-rival", "medium")
    expect(board.find(".choices option:checked").last).to_have_text("Next: Hard")
    board.guess("4567")
    board.type("40")
    board.shows_entry("40")
    expect(board.replies).to_have_count(1)
    clock.run_for(600)
    expect(board.replies).to_have_count(2)
    left = len(plain_fitting(Rules(4), board.clues(board.replies)))
    expect(board.find("[data-its-count]")).to_have_attribute("data-its-count", str(left))

    board.type("96\n")
    expect(board.remark).to_have_text(board.t("status.last_try"))
    clock.run_for(1000)
    expect(board.ending).to_have_count(0)
    clock.run_for(1000)
    board.shows_outcome("won")


def test_crossing_out_leaves_the_sheet_where_it_is(visit):
    board = visit(
        stored=save_of(
            guesses=["1235", *(f"40{n}" for n in range(10, 30) if n % 11 and n % 10 not in (0, 4))]
        )
    )
    board.root.get_by_role("button", name="Cross out 1 2 3 5").click()
    expect(board.note("5")).to_have_attribute("data-note", "out")
    assert board.find(".page").evaluate(
        "(page) => [page.scrollTop < 50, page.scrollHeight > page.clientHeight + 50]"
    ) == [True, True]


def test_a_public_site_shares_its_own_address(visit, site_url):
    def as_public(page):
        """The page believes that it is on that host. Every request is answered from loopback."""
        page.route(
            "**/*",
            lambda route: route.fulfill(
                response=route.fetch(url=route.request.url.replace(public, site_url))
            ),
        )

    public = "https://games.example/bulls/"
    board = visit("?lang=en", SCREENS["solved"].entries(), url=public, before=as_public)
    board.press("share")
    code = board.find("[data-code]").inner_text()
    assert board.find("textarea").input_value().endswith(f"\n{public}?challenge={code}")
