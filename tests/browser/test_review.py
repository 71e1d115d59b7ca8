"""The review, playing on from it, worked solutions, and past games."""

import pytest
from playwright.sync_api import expect

from bullscows import Rules, candidates
from bullscows.analysis.takeaway import skill_for
from bullscows.bridge import handle
from bullscows.game.path import STOPS
from tests.plain import plain_fitting
from tests.saved import save_of
from tests.tour import Client


@pytest.mark.parametrize("language", ["en", pytest.param("tr", marks=pytest.mark.full)])
def test_review_of_both_sides_of_a_race(visit, language):
    race = {"mode": "race", "own_secret": "5281", "level": "easy", "replies": ["1234", "1243"]}
    board = visit(f"?mode=race&lang={language}", save_of(guesses=["1235", "1467"], **race))
    board.guess("4096")
    sides = {"review.player": board.clues(), "review.computer": board.clues(board.replies)}
    misfits = {"review.player": ["1467", "1235"], "review.computer": ["1243", "1234"]}
    board.press("review")
    for side, history in sides.items():
        board.press(side)
        expect(board.find(f".chart[aria-label*='{board.t(side)}: ']")).to_be_attached()
        rows = board.find("[data-left]")
        left = [len(plain_fitting(Rules(4), history[:n])) for n in (1, 2, 3)]
        assert rows.evaluate_all("rows => rows.map((row) => +row.dataset.left)") == left
        assert float(rows.nth(1).get_attribute("data-lost")) >= 0
        expect(board.find("[data-takeaway]")).to_have_count(1)
        board.click(rows.nth(1).get_by_role("button"))
        expect(board.find("dialog[open]")).to_have_count(0)
        assert board.clues(board.find("[data-position] [data-guess]")) == history[:2]
        expect(board.find(".line").first.locator(".chip")).to_have_text(misfits[side])
        expect(board.find(".broken")).to_have_attribute("data-guess", misfits[side][1])
        board.hit("Escape")
        expect(rows.nth(1).get_by_role("button")).to_be_focused()


def test_a_position_draws_the_coach_s_argument_and_back_leaves_it_step_by_step(visit):
    board = visit(stored=save_of(guesses=["1235", "1253", "4096"], ended=1))
    board.press("review")
    board.click(board.find("[data-takeaway] button"))
    board.press("review.known")
    expect(board.find(".row [data-mark=out]")).to_have_text(list("1235"))
    board.type("12")
    board.page.go_back()
    expect(board.dialog.locator("[data-left]")).to_have_count(3)
    board.page.go_back()
    expect(board.find("dialog")).to_have_count(0)
    board.shows_outcome("solved")


def test_playing_on_from_a_lost_race_is_practice(visit):
    guesses = ["1234", "5678", "4906"]
    race = {"mode": "race", "own_secret": "5281", "level": "easy", "ended": 1}
    board = visit("?mode=race", save_of(guesses=guesses, replies=["1234", "2567", "5281"], **race))
    clues, real = board.clues(), board.saved("race-4")
    board.press("review")
    board.press("review.end")
    expect(board.find(".coach .chip")).to_have_text(plain_fitting(Rules(4), clues))
    board.press("review.play_on")
    expect(board.find(".heads")).to_contain_text(board.t("mode.practice"))
    board.guess("1253")
    board.type("98")
    board.reload()
    other_tab = visit(beside=board)
    expect(other_tab.rows).to_have_count(4)
    expect(board.rows).to_have_count(4)
    assert board.clues()[:3] == clues

    # Another position takes its place, while it is on the board.
    board.menu("progress")
    board.press("review")
    board.click(board.find("[data-left] button").nth(1))
    board.press("review.play_on", "discard.yes")
    expect(board.rows).to_have_count(1)
    board.shows_entry("")
    expect(other_tab.rows).to_have_count(1)
    other_tab.hit("Escape")
    other_tab.guess(board.saved("practice-4").setup.secret)
    board.shows_outcome("solved")
    assert (len(board.records()), board.saved("race-4")) == (1, real)


def test_progress_reaches_older_games_and_a_puzzle_s_solution(visit):
    client = Client(handle)
    for misses in range(12):
        client.open("solo-3").act("new")
        client.solve(misses % 4)
    client.open("puzzle-3").act("give_up")
    board = visit("?digits=3", client.entries)
    board.menu("progress")
    games = board.find(".recent li")
    expect(games).to_have_count(10)
    board.press("stats.older")
    expect(games).to_have_count(12)
    expect(games.last).to_contain_text("Solved · 1 guess")
    expect(board.find(".improving .chart circle")).to_have_count(12)
    expect(board.button("stats.older")).to_have_count(0)

    board.choose("mode", "puzzle")
    board.press("review")
    steps = client.review(client.records[-1])["solution"]
    expect(board.find("[data-solution] > li")).to_have_count(len(steps))
    expect(board.dialog).to_contain_text(board.t("puzzle.right", answer=client.secret))
    board.click(board.find(".fact").first)
    expect(board.find("[data-steps]")).to_have_attribute("data-steps", str(len(steps[0]["steps"])))
    board.press("review.next_fact")
    expect(board.find("[data-hint]")).to_have_attribute("data-argument", steps[1]["technique"])


def test_each_row_shows_what_it_did_and_a_marked_one_names_a_better_guess(visit):
    board = visit(stored=save_of("1243", ["1234", "5678", "1256", "1243"], ended=1))
    board.press("review")
    rows = board.find("[data-left]")
    expect(rows.locator(".narrowed")).to_have_text(["4,536 → 6", "6 → 6", "6 → 1", "1 → 1"])
    expect(rows.nth(1)).to_have_attribute("data-lost", "0")
    lost = sum(rows.evaluate_all("rows => rows.map((row) => +row.dataset.lost)"))
    expect(board.find("[data-skill]")).to_contain_text(f"Skill {skill_for(lost)} of 100")
    marked = board.find("[data-verdict=loose], [data-verdict=costly]")
    expect(marked).to_have_count(1)
    better = marked.locator("small .chip").first.inner_text()
    board.click(marked.get_by_role("button"))
    expect(board.find("[data-better]")).to_have_attribute("data-better", better)


def test_a_worked_solution_keeps_its_marks_leads_to_reasons_and_ends_on_the_answer(visit):
    board = visit("?mode=path&stop=14")
    board.guess(STOPS[14].secret)
    board.press("review")
    board.click(board.find(".fact").nth(2))
    expect(board.find(".row [data-mark=out]")).to_have_text(list("37462027"))
    step = board.find("[data-step]").inner_text()
    board.click(board.find(".reasons .fact").first)
    expect(board.find("[data-step]")).to_contain_text("The clue says that no digit of")
    board.press("coach.close")
    expect(board.find("[data-step]")).to_have_text(step, use_inner_text=True)
    while board.button("coach.on").get_attribute("aria-disabled") == "false":
        page = board.find(".stepper").inner_text()
        expect(board.find("[data-position] [data-spot]").first).to_be_visible()
        board.press("coach.on")
        expect(board.find(".stepper")).not_to_have_text(page, use_inner_text=True)
    expect(board.find("[data-so-far]")).to_have_attribute("data-so-far", STOPS[14].secret)
    expect(board.find(".coach")).to_contain_text(f"The secret is {STOPS[14].secret}")


def test_a_sixty_guess_game_stays_usable(visit):
    board = visit("?digits=5", save_of("40967", candidates(Rules(5))[:59]))
    board.hit("h")
    expect(board.find("[data-hint]")).to_be_visible()
    board.guess("40967")
    board.press("review")
    expect(board.find("[data-left]").first).to_be_visible()
    board.press("close", "new_game")
    board.guess("12345")
    board.menu("progress")
    board.button("review").last.click()
    expect(board.find("[data-takeaway]")).to_be_visible()
    expect(board.find("[data-left]")).to_have_count(60)
