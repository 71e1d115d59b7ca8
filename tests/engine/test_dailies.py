"""The daily puzzle, par, and streaks across missed days, the date line and wrong clocks."""

from datetime import date, timedelta
from hashlib import sha256
from math import ceil

import pytest

from bullscows import Rules, coach
from bullscows.analysis import GRADES
from bullscows.analysis.puzzles import grade_of
from bullscows.core.rules import LENGTHS
from bullscows.game.daily import FIRST_DAY, daily_puzzle
from bullscows.strategy.master.totals import mean_guesses
from tests.plain import plain_fitting, plain_score
from tests.tour import TODAY, Refused

MONDAY = date(2027, 1, 4)
YEAR_MS = 365 * 86_400_000


def live(client, days, mode="daily"):
    """From Monday, a sign for each day: solved, missed, given up, or made up for a day late."""
    for ago, sign in enumerate(days):
        day = MONDAY + timedelta(ago)
        client.today = str(day + timedelta(sign == "l"))
        if sign == "g":
            client.open(f"{mode}-4-{day}").act("give_up")
        elif sign != ".":
            client.open(f"{mode}-4-{day}").solve()
    client.today = str(day)
    return client.career()["dailies"][f"{mode}-4"]


@pytest.mark.parametrize("mode", ["daily", "daily-puzzle"])
@pytest.mark.parametrize(
    ("days", "current", "best", "forgiven", "ended"),
    [
        ("sss.", 3, 3, False, 0),
        ("sss..", 3, 3, True, 0),
        ("sss.s", 4, 4, True, 0),
        ("sss.ss", 5, 5, False, 0),
        ("sssls", 4, 4, True, 0),
        ("sss...", 0, 3, False, 3),
        ("sss..s", 1, 3, False, 0),
        ("s.sssss..", 0, 6, False, 6),
        ("s.ssssss.s", 8, 8, True, 0),
        ("ssg", 0, 2, False, 2),
        ("ssg.", 0, 2, False, 2),
        ("ssgs", 1, 2, False, 0),
        ("ss.g", 0, 2, False, 2),
        ("..", 0, 0, False, 0),
    ],
)
def test_one_missed_day_in_any_seven_is_forgiven(
    client, mode, days, current, best, forgiven, ended
):
    expected = {"current": current, "best": best, "forgiven": forgiven, "ended": ended}
    assert live(client, days, mode).items() >= expected.items()
    assert client.calendar(mode)["streak"] == expected


def test_the_week_and_the_calendar_tell_late_from_on_time(client):
    states = ["solved", "forgiven", "solved", "gave-up", "late", "open"]
    assert live(client, "s.sgl.")["week"] == states
    assert [day["state"] for day in client.calendar()["days"][3:]] == states
    (group,) = client.read("statistics")["groups"]
    assert [(game["day"], game["late"]) for game in group["recent"][:2]] == [
        ("2027-01-08", True),
        ("2027-01-07", False),
    ]


def test_a_flight_west_over_the_date_line_keeps_the_streak_and_tomorrow_s_game(client):
    live(client, "ss")
    client.today = "2027-01-06"
    client.open("daily-4-2027-01-06").miss().today = "2027-01-05"
    assert client.open("daily-4-2027-01-06").solve().career()["dailies"]["daily-4"]["current"] == 3


def test_the_seventh_day_is_a_first_even_over_a_forgiven_one(client):
    live(client, "sss.sss")
    assert "week" not in client.career()["firsts"]
    client.today = "2027-01-11"
    assert client.open("daily-4-2027-01-11").solve().career()["appraisal"]["firsts"] == ["week"]


def test_games_under_a_clock_a_year_ahead_leave_later_streaks_and_lists_right(client):
    client.open("solo-4").solve().act("new")
    client.now, client.today = client.now + YEAR_MS, "2027-03-14"
    client.miss().act("give_up")
    client.open("daily-4-2027-03-14").solve().open("daily-3-2027-03-14").miss()
    # The board's keys go on growing, whatever the clock does.
    client.entries = {k.replace("@", "@0"): text for k, text in sorted(client.entries.items())}
    client.now, client.today = client.now - YEAR_MS, TODAY
    for misses in (1, 2):
        client.open("solo-4").act("new")
        client.solve(misses)
    assert client.career()["appraisal"]["streak"] == 2
    solo = next(group for group in client.read("statistics")["groups"] if group["mode"] == "solo")
    assert solo["streak"]["current"] == 2
    assert [game["outcome"] for game in solo["recent"]] == ["solved", "solved", "gave-up", "solved"]
    assert max(game["ended"] for game in solo["recent"]) <= client.now
    streak = client.open(f"daily-4-{TODAY}").solve().calendar()["streak"]
    assert (streak["current"], streak["best"]) == (1, 1)
    for slot in ("daily-3-2027-03-14", "daily-4-2026-03-15", "daily-puzzle-4-2026-03-15"):
        with pytest.raises(Refused, match="future_day"):
            client.open(slot)


@pytest.mark.parametrize("digits", LENGTHS)
def test_par_is_the_same_for_every_secret_and_the_guess_after_it_costs_a_star(client, digits):
    par = ceil(mean_guesses(Rules(digits)))
    for day in range(1, 13):
        assert client.open(f"daily-{digits}-2026-03-{day:02}").view["par"] == par
        assert client.solve(par - 1 + day % 2).career()["appraisal"]["stars"] == 3 - day % 2


def test_no_date_s_puzzle_ever_changes():
    puzzles = [daily_puzzle(FIRST_DAY + timedelta(n)) for n in range(-400, 1500)]
    assert len(set(puzzles)) == len(puzzles)
    assert sha256(repr(puzzles).encode()).hexdigest()[:16] == "0833b1c2af5145a7"


@pytest.mark.parametrize("days", [14, pytest.param(364, marks=pytest.mark.full)])
def test_a_day_s_puzzle_has_one_answer_and_its_weekday_s_grade(days):
    for day in (FIRST_DAY + timedelta(n) for n in range(days)):
        secret, given, grade = daily_puzzle(day)
        rows = [(guess, plain_score(secret, guess)) for guess in given]
        assert list(plain_fitting(Rules(4), rows)) == [secret]
        needed = (grade_of(proof["technique"]) for proof in coach.solution(Rules(4), rows))
        weekday = GRADES[(day.isoweekday() > 2) + (day.isoweekday() > 5)]
        assert grade == weekday == max(needed, key=GRADES.index), day
