"""What an ending says of a game, and the step that it suggests."""

import pytest

from bullscows import Rules
from bullscows.analysis.hindsight import master_line
from tests.tour import TODAY


def appraisal(client):
    return client.career()["appraisal"]


@pytest.mark.parametrize(("guesses", "stars"), [(2, 3), (6, 3), (8, 2), (12, 1), (30, 1)])
def test_a_quicker_win_has_more_stars_and_a_slow_one_still_has_one(client, guesses, stars):
    verdict = appraisal(client.open("solo-4").solve(guesses - 1))
    master = len(master_line(Rules(4), client.secret))
    versus = "ahead" if guesses < master else "tie" if guesses == master else "behind"
    assert (verdict["stars"], verdict["master"], verdict["versus_master"]) == (
        stars,
        master,
        versus,
    )


def test_a_best_beats_the_earlier_games_and_the_mean_has_this_one_too(client):
    client.open("solo-4")
    told = []
    for misses, helped in [(5, False), (7, False), (3, False), (1, True), (3, False)]:
        client.miss()
        if helped:
            client.act("hint")
        verdict = appraisal(client.solve(misses - 1))
        told.append((verdict["new_best"], verdict["mean"], client.career()["newcomer"]))
        client.act("new")
    assert told == [
        (False, None, True),
        (False, None, True),
        (True, 6, False),
        (False, 6, False),
        (False, 5.5, False),
    ]
    client.miss().act("give_up")
    assert [appraisal(client)[name] for name in ("stars", "master", "streak")] == [0, None, None]


def test_the_next_step_is_the_daily_while_it_is_open(client):
    assert appraisal(client.open("solo-4").solve())["next"]["mode"] == "daily"
    verdict = appraisal(client.open(f"daily-4-{TODAY}").solve())
    assert (verdict["streak"], verdict["next"]["mode"]) == (1, "race")
    done = [name for name, daily in client.career()["dailies"].items() if daily["current"]]
    assert done == ["daily-4"]


@pytest.mark.parametrize(("level", "third"), [("easy", "medium"), ("master", None)])
def test_three_wins_suggest_the_next_level(client, level, third):
    client.open("race-5")
    steps = []
    for _ in range(3):
        client.act("start", number="52817", level=level)
        steps.append(appraisal(client.solve())["next"]["level"])
        client.act("new")
    assert steps == [None, None, third]


@pytest.mark.parametrize(("grade", "harder"), [("easy", "medium"), ("hard", None)])
def test_a_solved_puzzle_suggests_a_harder_one(client, grade, harder):
    assert appraisal(client.open("puzzle-3", grade).solve())["next"]["grade"] == harder


def test_a_hint_before_the_first_guess_is_no_help(client):
    assert client.open("solo-4").act("hint")["hint"]["kind"] == "nudge"
    assert client.view["untouched"]


def test_an_aid_costs_a_star_only_if_it_has_shown_something(client):
    client.open("puzzle-4", count=True).act("check", number=client.secret, count=True)
    assert appraisal(client.solve())["stars"] == 3
    client.act("new")
    assert client.act("check", number=client.view["rows"][0]["guess"])["misfit"]
    assert appraisal(client.solve())["stars"] == 2
