"""The review, playing on from it, worked solutions, and past games."""

import pytest
from playwright.sync_api import expect

from bullscows import Rules, candidates
from bullscows.bridge import handle
from tests.plain import plain_fitting
from tests.saved import save_of
from tests.tour import Client


@pytest.mark.parametrize("language", ["en", pytest.param("tr", marks=pytest.mark.full)])
def test_review_of_both_sides_of_a_race(visit, language):
    race = {"mode": "race", "own_secret": "5281", "level": "easy", "replies": ["1234", "1243"]}
    board = visit(f"?mode=race&lang={language}", save_of(guesses=["1235", "1467"], **race))
    board.guess("4096")
    sides = {"review.player": board.clues(), "review.computer": board.clues(board.replies)}
    misfits = {
        "review.player": {"number": "1467", "guess": "1235", "would": "+1", "clue": "0"},
        "review.computer": {
            "number": "1243",
            "guess": "1234",
            "would": "+2\xa0−2",
            "clue": "+1\xa0−1",
        },
    }
    board.press("review")
    for side, history in sides.items():
        board.press(side)
        expect(board.find(f".chart[aria-label*='{board.t(side)}: ']")).to_be_attached()
        rows = board.find("[data-left]")
        left = [len(plain_fitting(Rules(4), history[:n])) for n in (1, 2, 3)]
        assert rows.evaluate_all("rows => rows.map((row) => +row.dataset.left)") == left
        rows.nth(1).locator("summary").click()
        expect(rows.nth(1)).to_contain_text(board.t("status.misfit", **misfits[side]))
        expect(board.find("[data-turning-point]").first).to_contain_text(board.t("review.line"))


def test_playing_on_from_a_lost_race_is_practice(visit):
    guesses = ["1234", "5678", "4906"]
    race = {"mode": "race", "own_secret": "5281", "level": "easy", "ended": 1}
    board = visit("?mode=race", save_of(guesses=guesses, replies=["1234", "2567", "5281"], **race))
    clues, real = board.clues(), board.saved("race-4")
    board.press("review")
    end = board.find("[data-turning-point=unfinished]")
    expect(end.locator(".candidates")).to_have_text(" ".join(plain_fitting(Rules(4), clues)))
    end.get_by_role("button", name=board.t("review.play_on")).click()
    expect(board.find(".heads")).to_contain_text(board.t("mode.practice"))
    board.guess("1253")
    board.type("98")
    board.reload()
    other_tab = visit(beside=board)
    expect(other_tab.rows).to_have_count(4)
    expect(board.rows).to_have_count(4)
    assert board.clues()[:3] == clues

    # Another position takes its place, while it is on the board.
    board.menu("statistics")
    board.press("review")
    row = board.find("[data-left]").nth(1)
    row.locator("summary").click()
    row.get_by_role("button", name=board.t("review.play_on")).click()
    expect(board.rows).to_have_count(1)
    board.shows_entry("")
    expect(other_tab.rows).to_have_count(1)
    other_tab.hit("Escape")
    other_tab.guess(board.saved("practice-4").setup.secret)
    board.shows_outcome("solved")
    assert (len(board.records()), board.saved("race-4")) == (1, real)


def test_statistics_reach_older_games_and_a_puzzle_s_solution(visit):
    client = Client(handle)
    for misses in range(12):
        client.open("solo-3").act("new")
        client.solve(misses % 4)
    oldest = client.call("review_summary", record=client.records[0], side="player")
    client.open("puzzle-3").act("give_up")
    board = visit("?digits=3", client.entries)
    board.menu("statistics")
    games = board.find(".recent [data-skill]")
    expect(games).to_have_count(10)
    board.press("stats.older")
    expect(games).to_have_count(12)
    expect(games.last).to_have_attribute("data-skill", str(oldest["summary"]["skill"]))
    chart = board.dialog.get_by_role("img", name=board.t("stats.skill", count=12))
    expect(chart.locator("circle")).to_have_count(12)
    expect(board.button("stats.older")).to_have_count(0)

    board.choose("mode", "puzzle")
    board.press("review")
    steps = client.call("worked_solution", record=client.records[-1])["steps"]
    expect(board.find("[data-solution] .steps > li")).to_have_count(len(steps))
    expect(board.dialog).to_contain_text(board.t("puzzle.right", answer=client.secret))


def test_a_sixty_guess_game_stays_usable(visit):
    board = visit("?digits=5", save_of("40967", candidates(Rules(5))[:59]))
    board.hit("h")
    expect(board.find("[data-hint]")).to_be_visible()
    board.guess("40967")
    board.press("review")
    expect(board.find("[data-left]").first).to_be_visible()
    board.press("close", "new_game")
    board.guess("12345")
    board.menu("statistics")
    board.button("review").last.click()
    expect(board.find("[data-turning-point] .position").first).to_be_visible()
    expect(board.find("[data-left]")).to_have_count(60)
