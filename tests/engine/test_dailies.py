"""The daily puzzle, stars, and streaks across missed days, the date line and wrong clocks."""

from datetime import date, timedelta
from functools import cache
from hashlib import sha256
from itertools import pairwise
from math import ceil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows import Rules, coach
from bullscows.analysis import GRADES
from bullscows.analysis.puzzles import grade_of
from bullscows.bridge import handle
from bullscows.core.rules import LENGTHS
from bullscows.game.daily import FIRST_DAY, daily_puzzle
from bullscows.progress.streaks import Series
from bullscows.saves.records import read_past_game
from bullscows.strategy.master.totals import mean_guesses
from tests.plain import plain_fitting, plain_score
from tests.tour import TODAY, Client, Refused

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
    ("days", "current", "best", "news"),
    [
        ("sss.", 3, 3, {}),
        ("sss..", 3, 3, {"forgiven": True}),
        ("sss.s", 4, 4, {"forgiven": True}),
        ("sss.ss", 5, 5, {}),
        ("sssls", 4, 4, {"forgiven": True}),
        ("sss...", 0, 3, {"ended": 3}),
        ("sss..s", 1, 3, {}),
        ("s.sssss..", 5, 6, {"shortened": True}),
        ("s.ssssss.s", 8, 8, {"forgiven": True}),
        ("ssg", 2, 2, {}),
        ("ssg.", 2, 2, {"forgiven": True}),
        ("ssgs", 3, 3, {"forgiven": True}),
        ("ss.g", 2, 2, {"forgiven": True}),
        ("..", 0, 0, {}),
    ],
)
def test_one_missed_day_in_any_seven_is_forgiven(client, mode, days, current, best, news):
    expected = {"current": current, "best": best, "forgiven": False, "shortened": False, "ended": 0}
    assert live(client, days, mode).items() >= (expected | news).items()
    assert client.calendar(mode)["streak"] == expected | news


def on_day(client, number):
    """Of January 2027."""
    client.today = f"2027-01-{number:02}"
    return client


def daily_of(client, number, mode="daily"):
    return client.open(f"{mode}-4-2027-01-{number:02}")


def keep(client, numbers):
    for number in numbers:
        daily_of(on_day(client, number), number).solve()
    return client


def streak_of(client):
    streak = client.calendar()["streak"]
    return streak["current"], streak["best"]


@pytest.mark.parametrize(
    ("kept", "today", "streak"),
    [
        ({*range(1, 31)} - {21}, 30, (29, 29)),
        ({*range(3, 31)} - {8}, 30, (27, 27)),
        ({1, *range(3, 31)} - {8}, 30, (27, 27)),
        ({*range(1, 21)} - {10, 14}, 20, (9, 12)),
        ({*range(1, 21)} - {10, 11}, 20, (9, 9)),
        ({*range(1, 10)}, 12, (0, 9)),
    ],
)
def test_a_streak_is_the_longest_stretch_with_one_missed_day_in_any_seven(
    client, kept, today, streak
):
    assert streak_of(on_day(keep(client, sorted(kept)), today)) == streak


@cache
def kept_daily(number):
    return read_past_game(keep(Client(handle), [number]).records[0])


@given(st.sets(st.integers(1, 24), max_size=6), st.integers(1, 24))
def test_a_streak_is_what_trying_every_stretch_gives(missed, today):
    kept = {day for day in range(1, today + 1) if day not in missed}

    def length(first, last):
        gone = [day for day in range(first, last + 1) if day not in kept and day != today]
        holds = all(later - earlier >= 7 for earlier, later in pairwise(gone))
        return len(kept & {*range(first, last + 1)}) if holds else 0

    days = range(1, today + 1)
    streak = Series(map(kept_daily, kept), date(2027, 1, today)).streak()
    assert streak["current"] == max(length(first, today) for first in days)
    assert streak["best"] == max(length(first, last) for first in days for last in days)


def test_giving_up_an_old_daily_leaves_the_streak_as_it_was(client):
    daily_of(on_day(keep(client, range(1, 21)), 21), 21).miss()
    assert streak_of(keep(client, range(22, 31))) == (29, 29)
    daily_of(client, 21).act("give_up")
    assert streak_of(client) == (29, 29)


def test_a_daily_must_be_solved_by_the_end_of_the_next_day(client):
    for number in range(1, 11):
        daily_of(on_day(client, number), number).miss()
    on_day(client, 11)
    late = [daily_of(client, number).solve().view["late"] for number in range(1, 11)]
    assert (late, streak_of(client)) == ([True] * 9 + [False], (1, 1))


@pytest.mark.parametrize("mode", ["daily", "daily-puzzle"])
@pytest.mark.parametrize(("hinted_on", "late"), [(4, False), (5, True)])
def test_a_hint_begins_a_daily(client, mode, hinted_on, late):
    daily_of(on_day(client, hinted_on), 4, mode).hint()
    assert daily_of(on_day(client, 5), 4, mode).solve().view["late"] == late


def test_a_daily_begun_on_its_day_is_in_time_whatever_another_device_has_done(client):
    other = daily_of(on_day(Client(handle, 1), 5), 4).miss().miss()
    daily_of(on_day(client, 4), 4).miss()
    on_day(client, 5).import_(other.export())
    assert not daily_of(client, 4).solve().view["late"]


def test_the_week_and_the_calendar_tell_late_from_on_time(client):
    states = ["solved", "forgiven", "solved", "gave-up", "late", "open"]
    assert live(client, "s.sgl.")["week"] == states
    assert [day["state"] for day in client.calendar()["days"][3:]] == states
    recent = client.progress(mode="daily")["kind"]["recent"]
    assert [(game["day"], game["late"]) for game in recent[:2]] == [
        ("2027-01-08", True),
        ("2027-01-07", False),
    ]


def test_a_flight_west_over_the_date_line_keeps_the_streak_and_tomorrow_s_game(client):
    live(client, "ss")
    client.today = "2027-01-06"
    client.open("daily-4-2027-01-06").miss().today = "2027-01-05"
    assert client.open("daily-4-2027-01-06").solve().career()["dailies"]["daily-4"]["current"] == 3


def test_a_final_screen_has_the_streak_with_today_in_it_unless_the_game_was_late(client):
    live(client, "sss.sss")
    client.today = "2027-01-11"
    assert client.open("daily-4-2027-01-11").solve().career()["appraisal"]["streak"] == 7
    assert client.open("daily-4-2027-01-07").solve().career()["appraisal"]["streak"] is None
    assert client.open("solo-4").solve().career()["appraisal"]["streak"] is None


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
    solo = client.progress()["kind"]
    assert [game["outcome"] for game in solo["recent"]] == ["solved", "solved", "gave-up", "solved"]
    assert max(game["ended"] for game in solo["recent"]) <= client.now
    streak = client.open(f"daily-4-{TODAY}").solve().calendar()["streak"]
    assert (streak["current"], streak["best"]) == (1, 1)
    for slot in ("daily-3-2027-03-14", "daily-4-2026-03-15", "daily-puzzle-4-2026-03-15"):
        with pytest.raises(Refused, match="future_day"):
            client.open(slot)


@pytest.mark.parametrize("digits", LENGTHS)
def test_the_line_is_the_same_for_every_secret_and_a_guess_below_it_costs_a_star(client, digits):
    line = ceil(mean_guesses(Rules(digits)))
    for day in range(1, 13):
        assert client.open(f"daily-{digits}-2026-03-{day:02}").view["star_line"] == line
        assert client.solve(line - 1 + day % 2).view["ending"]["stars"] == 3 - day % 2


def test_no_date_s_puzzle_ever_changes():
    puzzles = [daily_puzzle(FIRST_DAY + timedelta(n)) for n in range(-400, 1500)]
    assert len(set(puzzles)) == len(puzzles)
    assert sha256(repr(puzzles).encode()).hexdigest()[:16] == "0833b1c2af5145a7"


@pytest.mark.parametrize("days", [14, pytest.param(364, marks=pytest.mark.full)])
def test_a_day_s_puzzle_has_one_answer_and_its_weekday_s_grade(days):
    for day in (FIRST_DAY + timedelta(n) for n in range(days)):
        secret, guesses, grade = daily_puzzle(day)
        rows = [(guess, plain_score(secret, guess)) for guess in guesses]
        assert list(plain_fitting(Rules(4), rows)) == [secret]
        needed = (grade_of(proof["technique"]) for proof in coach.solution(Rules(4), rows))
        weekday = GRADES[(day.isoweekday() > 2) + (day.isoweekday() > 5)]
        assert grade == weekday == max(needed, key=GRADES.index), day
