"""Whole games on the built site, and a reload in every phase."""

import pytest
from playwright.sync_api import expect

from bullscows import Rules, candidates, next_guess
from tests.plain import plain_score, play
from tests.saved import save_of


def race_of(rounds_left, level="medium"):
    """A race in which the computer hits that many rounds from now."""
    theirs = [guess for guess, _ in play(Rules(4), level, "5281", seed=7)][:-rounds_left]
    mine = candidates(Rules(4))[: len(theirs)]
    race = {"mode": "race", "own_secret": "5281", "level": level, "seed": 7, "replies": theirs}
    return save_of("4096", mine, **race)


@pytest.mark.parametrize(("digits", "by_mouse"), [(3, True), (4, False), (5, False)])
def test_solo_is_won_from_the_clues_on_screen(visit, digits, by_mouse):
    board = visit()
    board.choose("digits", digits)
    rules, history = Rules(digits), []
    while not history or history[-1][1] != (digits, 0):
        guess = next_guess(rules, "medium", history)
        if by_mouse:
            board.tap(guess)
            board.press("guess")
        else:
            board.type(f"{guess}\n")
        expect(board.rows).to_have_count(len(history) + 1)
        history = board.clues()
    board.shows_outcome("solved")
    expect(board.ending).to_have_attribute("data-secret", guess)
    expect(board.ending).to_contain_text(board.t("end.solved", count=len(history)))
    board.press("new_game")
    expect(board.rows).to_have_count(0)
    assert len(board.records()) == 1


@pytest.mark.parametrize(("level", "digits"), [("easy", 3), ("hard", 5), ("master", 4)])
def test_a_race_from_set_up_to_a_loss(visit, level, digits):
    board = visit()
    expect(board.root.get_by_role("combobox", name="Computer level")).to_have_count(0)
    board.press("mode.race")
    board.choose("digits", digits)
    board.pick(level)
    board.press("random")
    expect(board.button("start")).to_have_attribute("aria-disabled", "false")
    mine = board.entry.get_attribute("data-entry")
    board.press("start")
    expect(board.find("[data-own-secret]")).to_have_text(mine)
    secret = board.saved(f"race-{digits}").setup.secret
    misses = (number for number in candidates(Rules(digits)) if number != secret)
    while not board.ending.count():
        board.guess(next(misses))
    board.shows_outcome("lost")
    expect(board.ending).to_have_attribute("data-secret", secret)
    seed = board.saved(f"race-{digits}").setup.seed
    assert board.clues(board.replies) == play(Rules(digits), level, mine, seed)
    assert all(clue == plain_score(secret, guess) for guess, clue in board.clues())


@pytest.mark.parametrize(("rounds_left", "outcome"), [(1, "draw"), (2, "won")])
def test_the_computer_gets_its_last_guess(visit, rounds_left, outcome):
    board = visit("?mode=race", race_of(rounds_left))
    board.guess("4096")
    board.shows_outcome(outcome)
    assert board.replies.count() == board.rows.count()


def test_a_reload_in_every_phase_of_a_race(visit):
    board = visit("?mode=race&level=easy")
    board.type("52")
    board.reload().shows_entry("52")
    board.type("81\n")
    secret = board.saved("race-4").setup.secret
    board.guess("1023" if secret != "1023" else "1024")
    board.note("7").click()
    board.type("98")
    before = board.clues(), board.clues(board.replies)
    board.reload().shows_entry("98")
    assert (board.clues(), board.clues(board.replies)) == before
    expect(board.note("7")).to_have_attribute("data-note", "out")
    board.press("give_up", "give_up.yes")
    board.shows_outcome("lost")
    board.reload().shows_outcome("lost")
    expect(board.ending).to_have_attribute("data-secret", secret)
    assert len(board.records()) == 1


def test_a_reload_between_the_two_guesses_of_a_round(visit):
    board = visit("?mode=race", race_of(2))
    rounds = board.rows.count()
    board.page.evaluate("() => { Worker.prototype.postMessage = () => {}; }")
    board.type("9876\n")
    expect(board.find(".waiting")).to_be_visible()
    board.reload()
    expect(board.rows).to_have_count(rounds + 1)
    assert board.clues(board.replies) == play(Rules(4), "medium", "5281", seed=7)[:-1]


def test_switching_parks_a_game_and_links_discard_none(visit):
    board = visit(stored=save_of(guesses=["1234"]))
    board.type("56")
    board.choose("digits", 3)
    expect(board.rows).to_have_count(0)
    board.press("mode.race", "mode.solo")
    board.choose("digits", 4)
    board.shows_entry("56")
    other = visit("?mode=nonsense&digits=4&level=9&lang=xx&theme=pink", beside=board)
    assert other.clues() == [("1234", (0, 1))]


def test_a_new_level_waits_for_the_next_race(visit):
    board = visit("?mode=race", race_of(2))
    board.choose("level", "hard")
    expect(board.remark).to_contain_text("next game")
    assert board.saved("race-4").opponent.level == "medium"
    board.press("new_game", "cancel")
    assert board.rows.count() > 0
    board.press("new_game", "discard.yes")
    board.type("1234\n")
    expect(board.find(".rival [data-rival]")).to_have_attribute("data-rival", "hard")
    board.wait_until_answered()
    assert [record.split(",")[2:5] for record in board.records()] == [["race", "4", "ml0"]]


def test_notes_cycle_show_on_guesses_and_block_nothing(visit):
    board = visit(stored=save_of(guesses=["1235", "4567"]))
    for mark in ("out", "in", "none", "out"):
        board.note("4").click()
        expect(board.note("4")).to_have_attribute("data-note", mark)
    expect(board.rows.last.locator("[data-mark=out]")).to_have_text("4")
    board.root.get_by_role("button", name="Cross out 1 2 3 5").click()
    expect(board.find("[data-note=out]")).to_have_text(list("12345"))
    board.tap("4096")
    board.press("guess")
    board.shows_outcome("solved")
    board.press("new_game")
    expect(board.find("[data-note=none]")).to_have_count(10)


def test_settings_change_the_page_and_last(visit):
    board = visit(stored=save_of(guesses=["4567"]), locale="tr-TR")
    expect(board.page).to_have_title("Sayı Bulmaca")
    clue = board.rows.locator(".clue")
    expect(clue).to_have_text("+1 −1")
    board.menu("settings")
    board.unfold_rules()
    board.choose("settings.notation", "letters")
    expect(clue).to_have_text("1A1B")
    board.choose("settings.notation", "animals")
    board.choose("settings.theme", "dark")
    board.choose("settings.language", "en")
    board.language = "en"
    board.reload()
    expect(board.rows.locator(".clue")).to_have_text("1 bull 1 cow")
    expect(board.find("html")).to_have_css("color-scheme", "dark")


def test_a_round_is_announced_in_words(visit):
    board = visit(stored=save_of())
    board.guess("4567")
    expect(board.find("[data-announcer]")).to_have_text("4 5 6 7: one in place, one elsewhere.")
    expect(board.rows).to_have_accessible_name("4 5 6 7: one in place, one elsewhere")
