"""Hints, aids and the paper helper, in both languages."""

import pytest
from playwright.sync_api import expect

from bullscows import Rules
from tests.plain import plain_fitting
from tests.saved import save_of, settings_of

both_languages = pytest.mark.parametrize(
    "language", ["en", pytest.param("tr", marks=pytest.mark.full)]
)


@both_languages
def test_hints_in_steps(visit, language):
    board = visit(f"?lang={language}", save_of())
    hint = board.find("[data-hint]")
    board.guess("1234")
    expect(hint).to_have_count(0)
    board.press("coach.hint")
    expect(hint).to_have_attribute("data-hint", "nudge")
    board.guess("5678")
    expect(hint).to_have_count(0)

    board.hit("h")
    claim = {"en": "9 and 0 are in.", "tr": "9 ve 0 var."}[language]
    expect(hint).to_have_attribute("data-argument", "add")
    expect(board.find(".lit")).to_have_count(2)
    expect(hint).not_to_contain_text(claim)
    hint.locator(".lesson-link").click()
    expect(board.dialog.get_by_role("heading").first).to_have_text(board.t("technique.add"))
    board.press("close", "coach.show")
    expect(hint).to_contain_text(claim)
    step = {"en": "1234 has one right digit.", "tr": "1234 tahmininde bir doğru rakam var."}
    expect(hint.locator("[data-step='0']")).to_have_text(step[language])
    expect(board.find(".lit [data-spot]")).to_have_text(list("1234"))
    board.press("coach.on", "coach.on")
    expect(hint.locator(".tally")).to_have_text(["●", "●", "●●", "●●●●"])
    board.press("coach.add")
    expect(board.find("[data-note=in]")).to_have_text(["0", "9"])
    board.press("coach.hint")
    expect(hint).not_to_contain_text(claim)
    board.press("coach.suggest", "coach.use")
    expect(board.button("guess")).to_have_attribute("aria-disabled", "false")

    board.hit("Escape", "Escape")
    board.guess("4096")
    expect(board.ending).to_contain_text(board.t("end.assisted_star"))
    board.press("share")
    assert board.t("assisted") in board.dialog.get_by_role("textbox").input_value()


def test_only_what_was_shown_is_listed_and_the_list_fills_the_notes(visit):
    board = visit(stored=save_of(guesses=["1235", "4678"]))
    board.press("coach.hint")
    pointer = board.find(".coach-words").inner_text()
    board.press("coach.close", "coach.hint")
    expect(board.find(".coach-words")).to_have_text(pointer)
    board.press("coach.show", "coach.hint", "coach.show")
    board.reload().page.get_by_role("button", name="Facts (2)").click()
    expect(board.find(".facts li")).to_have_count(2)
    expect(board.find("[data-note=out]")).to_have_count(0)
    board.press("coach.add")
    expect(board.find("[data-note=out]")).to_have_text(list("1235"))


@both_languages
def test_a_wrong_note_comes_first(visit, language):
    board = visit(f"?lang={language}", save_of(guesses=["1235"], notes="..o......."))
    board.press("coach.hint", "coach.show")
    claim = {"en": "Your notes say that 2 is in, but 2 is out.", "tr": "göre 2 var; oysa 2 yok."}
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
    board.dialog.get_by_label("Numbers may start with 0").check()
    board.press("paper.add")
    expect(advice).to_have_attribute("data-count", "720")
    add("4567", 0, 3)
    expect(advice).to_contain_text("The clues of 0123 and 4567 cannot be right together")
    board.dialog.get_by_role("button", name="4567: not −3, but −2").click()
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
