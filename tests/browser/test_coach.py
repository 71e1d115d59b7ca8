"""Hints, aids and the paper helper, in both languages."""

import pytest
from playwright.sync_api import expect

from bullscows import Rules
from tests.browser.screens import CORNERED, TRIAL
from tests.plain import plain_fitting
from tests.saved import save_of, settings_of

both_languages = pytest.mark.parametrize(
    "language", ["en", pytest.param("tr", marks=pytest.mark.full)]
)


@both_languages
def test_hints_in_steps(visit, language):
    board = visit(f"?lang={language}", save_of())
    hint, cost = board.find("[data-hint]"), board.button("coach.hint")
    board.guess("1234")
    expect(hint).to_have_count(0)
    expect(cost).to_have_accessible_description(board.t("coach.costs"))
    board.press("coach.hint")
    expect(hint.locator("[data-suggested]")).to_be_visible()
    expect(cost).to_have_accessible_description("")
    expect(board.find("[data-par]")).to_have_text("★★☆")
    line = board.find("[data-par]").get_by_role("img")
    spoken = {"en": "6 guesses · 2 stars of 3", "tr": "6 tahmin · 3 üzerinden 2 yıldız"}[language]
    expect(line).to_have_accessible_name(spoken)
    board.guess("5678")
    expect(hint).to_have_count(0)

    board.hit("h")
    claim = {"en": "So 9 and 0 are in the secret.", "tr": "ki 9 ve 0 gizli sayıda var."}[language]
    expect(hint).to_have_attribute("data-argument", "add")
    expect(hint).to_have_attribute("data-steps", "3")
    expect(board.find(".lit")).to_have_count(2)
    board.press("coach.show")
    expect(hint.locator("[data-step='0'] .chip")).to_have_text("1234")
    expect(hint).not_to_contain_text(claim)
    expect(board.find(".lit [data-spot]")).to_have_text(list("1234"))
    board.press("coach.add", "coach.on", "coach.on")
    expect(hint.locator(".line").last).to_contain_text(claim)
    expect(hint.locator(".line").last.locator(".tile")).to_have_text(["9", "0"])
    expect(board.find("[data-note=in]")).to_have_text(["0", "9"])
    board.press("coach.hint")
    expect(hint).not_to_contain_text(claim)
    board.press("coach.suggest")
    expect(hint).to_have_attribute("data-hint", "guess")
    board.press("coach.use")
    expect(board.button("guess")).to_have_attribute("aria-disabled", "false")

    board.hit("Escape", "Escape")
    board.guess("4096")
    expect(board.ending).to_contain_text(board.t("end.help_cost_a_star"))
    board.press("share")
    assert board.t("with_help", result="") in board.dialog.get_by_role("textbox").input_value()


def test_only_what_was_shown_is_listed_and_the_list_fills_the_notes(visit):
    board = visit(stored=save_of(guesses=["1235", "4678"]))
    board.press("coach.hint")
    pointer = board.find("[data-hint] .coach-words").inner_text()
    board.press("coach.close", "coach.hint")
    expect(board.find(".coach-words")).to_have_text(pointer)
    board.press("coach.show", "coach.hint", "coach.show")
    board.reload().press("coach.hint")
    board.click(board.find("[data-hint]").get_by_role("button", name="Facts so far (2)"))
    expect(board.find(".facts li")).to_have_count(2)
    expect(board.find("[data-note=out]")).to_have_count(0)
    board.press("coach.add")
    expect(board.find("[data-note=out]")).to_have_text(list("1235"))
    board.click(board.find(".fact").last)
    expect(board.find("[data-step='0']")).to_be_visible()
    expect(board.find("[data-hint]")).to_have_attribute("data-argument", "add")


def test_a_supposition_is_drawn_in_pencil_breaks_a_clue_and_is_wiped(visit):
    board = visit(stored=TRIAL)
    pencil, ink = (
        board.find(f".row [data-mark]{which}") for which in ("[data-pencil]", ":not([data-pencil])")
    )
    board.press("coach.hint", "coach.prove", "coach.show")
    expect(board.find("[data-hint]")).to_have_attribute("data-steps", "5")
    expect(pencil.first).to_be_visible()
    supposed = pencil.all_text_contents()
    board.press("coach.on", "coach.on", "coach.on")
    expect(board.find(".broken")).to_have_count(1)
    expect(ink).to_have_count(0)
    board.reload().press("coach.on")
    expect(ink).to_have_text(supposed)
    expect(pencil).to_have_count(0)
    board.press("coach.close")
    expect(ink).to_have_count(0)


def test_marks_that_are_only_tried_are_kept_or_wiped_together(visit):
    board = visit(stored=save_of(guesses=["1235"], notes=".x........"))
    crossed = board.find("[data-note=out]")
    for keep, left in (("what_if.wipe", "1"), ("what_if.keep", "123")):
        board.press("what_if")
        for digit in "235":
            board.click(board.note(digit))
        board.press("undo")
        expect(board.reload().find(".row [data-pencil]")).to_have_text(list("23"))
        assert board.saved().player.notes.plain == ".x........"
        board.press(keep)
        expect(board.find("[data-pencil]")).to_have_count(0)
        expect(crossed).to_have_text(list(left))
    board.press("undo")
    expect(crossed).to_have_text(["1"])
    assert not board.saved().result.assisted


def test_a_player_whom_only_a_hit_can_save_is_told_so(visit):
    board = visit("?mode=race", CORNERED)
    board.press("coach.hint", "coach.suggest")
    expect(board.find("[data-hint=guess]")).to_contain_text(board.t("coach.must_hit"))
    guess = board.find("[data-suggested]").get_attribute("data-suggested")
    assert guess in plain_fitting(Rules(4), board.clues())


@both_languages
def test_a_wrong_note_comes_first(visit, language):
    board = visit(f"?lang={language}", save_of(guesses=["1235"], notes="..o......."))
    board.press("coach.hint", "coach.show")
    claim = {"en": "your notes say that 2 is in the secret.", "tr": "göre 2 gizli sayıda var."}
    expect(board.find("[data-hint=wrong_note]")).to_contain_text(claim[language])
    expect(board.note("2")).to_have_attribute("data-note", "in")
    board.press("coach.mend")
    expect(board.note("2")).to_have_attribute("data-note", "out")


@both_languages
def test_aids_count_and_warn_but_never_block(visit, language):
    board = visit(f"?lang={language}", save_of(guesses=["1235"]))
    board.menu("settings")
    for aid in ("countAid", "fitAid"):
        board.dialog.get_by_label(board.t(f"settings.{aid}")).check()
    board.press("close")
    expect(board.find(".heads")).to_contain_text(board.t("sheet.left", count=300))
    board.type("1467")
    warning = board.t("status.misfit", number="1467", guess="1235", would="+1", clue="0")
    expect(board.remark).to_have_text(warning)
    expect(board.find(".broken")).to_have_count(1)
    expect(board.find(".lit")).to_have_count(0)
    board.hit("Enter")
    expect(board.rows).to_have_count(2)
    assert board.saved().result.assisted


def test_a_hint_about_a_place_brings_out_the_grid_for_this_game_only(visit):
    board = visit(stored=save_of(guesses=["9640"], notes="oxxxoxoxxo"))
    board.press("coach.hint", "coach.show", "coach.add")
    expect(board.find(".places [data-mark=out]")).to_have_count(4)
    expect(board.find("[data-cell^='0:']")).to_have_text(list("····4·6··9"))
    board.press("coach.hint")
    expect(board.find("[data-hint]")).to_be_visible()
    board.press("new_game", "discard.yes")
    expect(board.rows).to_have_count(0)
    expect(board.find(".places")).to_have_count(0)


@both_languages
def test_place_notes_are_saved_and_are_not_help(visit, language):
    board = visit(f"?lang={language}", save_of(guesses=["1235"]) | settings_of(placeNotes=True))
    board.find("[data-cell='0:0']").focus()
    board.hit("ArrowDown", "ArrowRight", "Space", "Space")
    board.reload()
    name = {"en": "1, second: here", "tr": "1, ikinci sıra: burada"}
    expect(board.find("[data-cell='1:1']")).to_have_accessible_name(name[language])
    expect(board.note("1")).to_have_attribute("data-note", "none")
    assert not board.saved().result.assisted


def test_paper_helper(visit):
    board = visit()
    board.menu("paper")
    advice = board.find("[data-count]")

    def add(guess, plus, minus):
        board.dialog.get_by_role("textbox", name="New row").fill(guess)
        board.dialog.get_by_label("New row: in place").select_option(str(plus))
        board.dialog.get_by_label("New row: elsewhere").select_option(str(minus))
        board.press("paper.add")

    add("0123", 1, 1)
    expect(board.dialog).to_contain_text("cannot start with 0")
    board.choose("rules.zero", "anywhere")
    board.press("paper.add")
    expect(advice).to_have_attribute("data-count", "720")
    add("4567", 0, 3)
    expect(advice).to_contain_text("Check again: 0123 and 4567")
    board.dialog.get_by_role("button", name="4567 should get −2").click()
    count = len(plain_fitting(Rules(4, True), [("0123", (1, 1)), ("4567", (0, 2))]))
    expect(advice).to_have_attribute("data-count", str(count))
    board.reload().menu("paper")
    expect(advice).to_have_attribute("data-count", str(count))
    board.dialog.get_by_role("button", name="Remove row 2").click()
    expect(advice).to_have_attribute("data-count", "720")


def test_a_pasted_riddle_is_shown_as_read_and_finds_its_rules(visit):
    board = visit()
    board.menu("paper")
    board.dialog.get_by_label(board.t("digits"), exact=True).select_option("5")
    expect(board.find("[data-count]")).to_have_attribute("data-count", "27216")
    board.find(".paste summary").click()
    riddle = "Crack it\n867 +1\n859 one right but misplaced\n708 0A2B\n346 nothing\n360 "
    board.find(".paste textarea").fill(f"{riddle}1")
    expect(board.find("[data-read=refused]")).to_contain_text("could mean two things")
    expect(board.button("paste.add")).to_have_attribute("aria-disabled", "true")
    board.find(".paste textarea").fill(f"{riddle}-1")
    expect(board.find("[data-read=row] .clue")).to_have_text(["+1", "−1", "−2", "0", "−1"])
    board.press("paste.add")
    expect(board.find("[data-count] h3")).to_have_text("Check again: 708")
    expect(board.find(".field.lit input")).to_have_value("708")
    expect(board.find("[data-other-rules]")).to_contain_text("097")
    board.find("[data-other-rules]").click()
    expect(board.find("[data-best]")).to_have_attribute("data-best", "097")

    board.dialog.get_by_label("Row 3: in place").select_option("2")
    expect(board.dialog.get_by_label("Row 3: elsewhere")).to_have_value("0")
    first = board.dialog.get_by_role("textbox", name="Row 1")
    first.fill("866")
    first.blur()
    expect(first).to_have_value("867")
    board.dialog.get_by_label(board.t("paper.guesses_repeat")).check()
    first.fill("866")
    first.blur()
    board.wait_until_stored('"866"', "paper")
    board.reload().menu("paper")
    expect(first).to_have_value("866")


def test_rows_that_a_hint_folds_away_leave_a_sign_and_the_rest_keep_their_size(visit):
    stored = save_of(guesses=["1392", "3956", "4789", "2740", "4582", "1467", "9413"])
    board = visit(stored=stored, viewport={"width": 375, "height": 667})
    height = board.rows.first.bounding_box()["height"]
    board.press("coach.hint")
    expect(board.find(".lit")).to_have_count(2)
    expect(board.find(".page")).to_have_attribute("data-folded", "rows")
    expect(board.rows.last).to_have_css("border-top-style", "dashed")
    assert board.rows.last.bounding_box()["height"] == height


def test_a_pasted_row_that_the_rules_keep_out_is_marked_and_its_rule_offered(visit):
    board = visit()
    board.menu("paper")
    board.find(".paste summary").click()
    board.find(".paste textarea").fill("1234 0\n0192 +1\n5678 -1")
    expect(board.find("[data-read=refused]")).to_contain_text("cannot start with 0.0192 +1")
    expect(board.button("paste.add")).to_have_attribute("aria-disabled", "true")
    board.click(board.find("[data-allow]"))
    expect(board.find("[data-read=row]")).to_have_count(3)
    board.press("paste.add")
    expect(board.find(".suspect")).to_have_count(2)
    board.click(board.dialog.get_by_role("button", name="Remove row 1"))
    put_back = board.dialog.get_by_role("button", name="Put 1234 back")
    expect(put_back).to_be_visible()
    board.press("paper.clear", "paper.clear_yes")
    expect(board.find("[data-count]")).to_have_attribute(
        "data-count", "4536"
    )  # 0 may not lead again.
    expect(put_back).to_have_count(0)


def test_the_aids_ticks_are_true_in_a_game_that_was_begun_without_them(visit):
    board = visit(stored=save_of(guesses=["1235"]))
    board.press("mode.puzzle")
    board.menu("settings")
    for aid in ("countAid", "fitAid"):
        board.checkbox(f"settings.{aid}").check()
    board.press("close")
    board.guess(board.saved("puzzle-4").setup.secret)
    expect(board.find(".ending [data-stars]")).to_have_attribute("data-stars", "3")
    board.press("mode.solo")
    board.menu("settings")
    expect(board.dialog).to_contain_text(board.t("settings.aids.next_game"))
    for aid in ("countAid", "fitAid"):
        expect(board.checkbox(f"settings.{aid}")).to_be_checked()
