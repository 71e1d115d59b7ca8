"""House rules and Color Code, on the board."""

import re

import pytest
from playwright.sync_api import expect

from bullscows import Rules, next_guess
from tests.board import hold_python
from tests.plain import plain_score
from tests.saved import played, save_of

COLORS = Rules(4, symbols="123456", repeats=True)


def examples_are_true(board, rules):
    board.press("help.title")
    secret = board.find(".examples").get_attribute("data-example-secret")
    examples = [
        li.get_attribute("data-example").split(",") for li in board.find(".examples li").all()
    ]
    assert len(examples) > 2
    assert len(secret) == rules.digits
    for guess, *clue in examples:
        assert plain_score(rules.parse(secret), rules.parse(guess)) == tuple(map(int, clue))
    board.hit("Escape")


def test_changing_the_rules_parks_the_game_and_the_board_follows_them(visit):
    loose = played("solo-4zr", "0022")
    board = visit(stored=save_of(guesses=["1234"]) | loose)
    expect(board.find(".house")).to_have_count(0)
    examples_are_true(board, Rules(4))
    board.menu("settings")
    board.unfold_rules()
    board.choose("rules.zero", "never")
    expect(board.dialog).to_contain_text("3,024")
    board.hit("Escape")
    expect(board.key("0")).to_be_disabled()
    expect(board.note("0")).to_have_count(0)
    examples_are_true(board, Rules(4, symbols="123456789"))

    board.click(board.find(".house"))
    board.unfold_rules()
    board.choose("rules.zero", "anywhere")
    board.checkbox("paper.repeats").check()
    board.hit("Escape")
    expect(board.find(".house")).to_contain_text("repeats allowed, 0 may come first")
    board.guess("0200")
    assert board.reload().clues() == [("0200", (1, 2))]
    board.guess("0022")
    board.shows_outcome("solved")

    board.menu("progress")
    expect(board.dialog.locator(".recent li")).to_have_count(1)
    board.hit("Escape", "Escape")
    board.press("mode.daily")
    expect(board.find(".house")).to_have_count(0)
    board.press("mode.solo")
    board.shows_outcome("solved")
    board.menu("settings")
    board.unfold_rules()
    board.choose("rules.zero", "later")
    board.checkbox("paper.repeats").uncheck()
    board.hit("Escape")
    expect(board.rows).to_have_attribute("data-guess", "1234")
    board.menu("progress")
    expect(board.dialog.locator("[data-rules]")).to_have_attribute("data-rules", "4zr")
    expect(board.dialog.locator(".recent li")).to_have_count(1)


@pytest.mark.parametrize(
    "digits", [4, *(pytest.param(digits, marks=pytest.mark.full) for digits in (3, 5))]
)
def test_the_help_s_examples_fit_the_length_and_the_rules(visit, digits):
    for query, rules in {
        "": Rules(digits),
        "zero=never": Rules(digits, symbols="123456789"),
        "zero=anywhere&repeats=1": Rules(digits, zero_may_lead=True, repeats=True),
        "game=colors": Rules(digits, symbols="123456", repeats=True),
        "colors=8&repeats=0": Rules(digits, symbols="12345678"),
        "colors=6&repeats=0": Rules(digits, symbols="123456"),
    }.items():
        board = visit(f"?digits={digits}&{query}", before=hold_python, wait=False)
        examples_are_true(board, rules)


@pytest.mark.pyodide
def test_color_code_is_a_game_of_its_own(visit):
    board = visit(stored=save_of(guesses=["1234"]) | played("solo-4rs123456", "1123"))
    board.press("help.title")
    board.click(board.dialog.get_by_role("button", name="Try Color Code"))
    expect(board.find("h1")).to_have_text("Color Code")
    expect(board.find("[data-symbol]")).to_have_count(6)
    examples_are_true(board, COLORS)
    board.tap(["blue", "blue"])
    board.type("r1\n")
    expect(board.rows).to_have_attribute("aria-label", "blue blue red red: two elsewhere")
    expect(board.rows.locator(".pins .white")).to_have_count(2)
    assert board.clues() == [("4411", (0, 2))]
    board.type("9nb")
    expect(board.note("4")).to_have_attribute("aria-label", "blue: crossed out")
    board.reload().guess("1123")
    board.shows_outcome("solved")
    board.press("share")
    text = board.find("textarea").input_value()
    assert text.startswith("Color Code · Solo · 4 pegs\nFound in 2 guesses\n🎯 ")
    assert "\n⚪⚪➖➖\n⚫⚫⚫⚫\n" in text
    board.hit("Escape")

    board.press("mode.race")
    board.pick("master")
    board.type("6655\n")
    while not board.ending.count():
        board.guess(next_guess(COLORS, "medium", board.clues(), seed=1))
    replies = board.clues(board.replies)
    assert replies == [(guess, plain_score("6655", guess)) for guess, _ in replies]
    board.menu("game")
    board.press("mode.solo")
    expect(board.rows).to_have_attribute("data-guess", "1234")


@pytest.mark.full
def test_an_address_sets_the_rules_before_python_starts_and_stays_true(visit):
    board = visit("?colors=8&repeats=0&digits=3", before=hold_python, wait=False)
    board.type("ppc1\n")
    expect(board.find(".waiting")).to_contain_text("PCR")
    board.page.release_python()
    assert board.ready().saved("solo-3s12345678").rules == Rules(3, symbols="12345678")
    expect(board.rows).to_have_attribute("data-guess", "871")
    board.click(board.find(".house"))
    board.checkbox("paper.repeats").check()
    expect(board.page).to_have_url(re.compile("colors=8&repeats=1&digits=3"))
    other = visit("?digits=5&mode=puzzle&grade=medium&zero=never", beside=board)
    assert other.saved("puzzle-5s123456789").setup.grade == "medium"


@pytest.mark.full
def test_color_code_has_its_own_paper_and_challenges(visit):
    board = visit("?game=colors")
    board.menu("paper")
    for color in ("red", "red", "yellow", "yellow"):
        board.dialog.locator(".picker").get_by_role("button", name=color).click()
    board.press("paper.add")
    expect(board.find("[data-count]")).to_have_attribute("data-count", "256")
    board.hit("Escape")
    board.friends("message")
    board.dialog.get_by_label("Your secret").fill("vvbr")
    board.hit("Enter")
    friend = visit(f"?challenge={board.find('[data-code]').get_attribute('data-code')}")
    expect(friend.find("h1")).to_have_text("Color Code")
    friend.guess("6641")
    friend.shows_outcome("solved")
    board.hit("Escape", "Escape", "Escape")
    board.menu("game")
    board.menu("paper")
    expect(board.find("[data-count]")).to_have_attribute("data-count", "4536")


@pytest.mark.parametrize(
    ("home", "slot", "clues"),
    [
        ("chinese", "solo-4z", ["0A0B", "1A1B"]),
        pytest.param("baseball", "solo-4s123456789", ["Out", "1S 1B"], marks=pytest.mark.full),
        pytest.param("school", "solo-4", ["Bagel", "1 Fermi 1 Pico"], marks=pytest.mark.full),
    ],
)
def test_a_game_chosen_by_name_brings_its_rules_and_its_notation(visit, home, slot, clues):
    board = visit(stored=played(slot, "4896", "1235", "4567"))
    board.menu("settings")
    named = board.dialog.get_by_role("combobox", name=board.t("rules.title"))
    expect(named).to_have_value("classic")
    expect(board.dialog.get_by_label(board.t("rules.zero"))).to_be_hidden()
    board.choose("rules.title", home)
    expect(board.reload().find(".row .clue")).to_have_text(clues)
    board.menu("settings")
    expect(named).to_have_value(home)
    board.unfold_rules()
    board.choose("settings.notation", "pins")
    expect(named).to_have_value("own")


def test_a_game_chosen_by_name_leaves_another_tab_its_rules_and_its_notation(visit):
    def plays(board, name):
        board.menu("settings")
        named = board.dialog.get_by_role("combobox", name=board.t("rules.title"))
        expect(named).to_have_value(name)
        board.hit("Escape")

    first = visit(stored=save_of(guesses=["4567"]))
    second = visit(beside=first)
    second.menu("settings")
    second.choose("rules.title", "baseball")
    # The theme is for all tabs, so it shows that the first has heard of what came before.
    second.choose("settings.theme", "dark")
    expect(first.find("html")).to_have_attribute("data-theme", "dark")
    expect(first.find(".row .clue")).to_have_text("+1 −1")
    plays(visit(beside=first), "baseball")
    plays(first.reload(), "classic")
    plays(visit(beside=first), "classic")
    plays(second.reload(), "baseball")


def test_other_rules_leave_a_begun_daily_on_the_board_and_apply_to_solo(visit):
    board = visit("?mode=daily")
    board.guess("1023")
    board.menu("settings")
    board.choose("rules.title", "baseball")
    board.hit("Escape")
    expect(board.remark).to_have_text(board.t("rules.later"))
    expect(board.rows).to_have_attribute("data-guess", "1023")
    board.press("mode.solo")
    expect(board.key("0")).to_be_disabled()
    expect(board.note("0")).to_have_count(0)
