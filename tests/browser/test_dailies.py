"""The dailies as the days go by: dates, streaks, links and wrong clocks."""

import re
from datetime import date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from bullscows import Rules
from bullscows.game.daily import daily_puzzle, daily_secret
from tests.board import Board


def at(moment):
    return lambda page: page.clock.set_fixed_time(datetime.fromisoformat(moment))


def secret_on(day):
    return daily_secret(Rules(4), date.fromisoformat(day))


def streak(board):
    board.press("daily.past")
    expect(board.find(".day").first).to_be_visible()
    figure = board.dialog.locator(".figures dd").first.inner_text()
    board.press("close")
    return figure


@pytest.mark.parametrize(
    ("zone", "moment", "day", "wait"),
    [
        ("Europe/London", "2027-03-28T00:30Z", "2027-03-28", "22 h 30 min"),
        ("Europe/London", "2027-10-30T23:30Z", "2027-10-31", "24 h 30 min"),
        ("Pacific/Kiritimati", "2028-02-28T11:00Z", "2028-02-29", "23 h 0 min"),
        ("Etc/GMT+12", "2028-03-01T11:00Z", "2028-02-29", "1 h 0 min"),
    ],
)
def test_one_daily_for_each_local_date(visit, zone, moment, day, wait):
    board = visit("?mode=daily", before=at(moment), timezone_id=zone)
    board.guess(secret_on(day))
    board.shows_outcome("solved")
    expect(board.ending).to_contain_text(wait)


def test_a_daily_counts_for_the_day_it_began(visit):
    board = visit("?mode=daily", before=at("2027-05-01T23:59Z"), timezone_id="UTC")
    board.guess("1023")
    at("2027-05-02T00:01Z")(board.page)
    board.reload().guess(secret_on("2027-05-01"))
    board.shows_outcome("solved")
    assert streak(board) == "1"
    board.press("next.daily")
    expect(board.rows).to_have_count(0)
    board.guess(secret_on("2027-05-02"))
    board.reload().shows_outcome("solved")
    assert streak(board) == "2"

    board.press("daily.past")
    board.press("daily.month_back")
    board.find("[data-day='2027-04-30']").click()
    board.guess(secret_on("2027-04-30"))
    expect(board.ending).to_contain_text(board.t("end.late"))
    assert streak(board) == "2"
    at("2027-05-03T08:00Z")(board.page)
    board.page.goto(board.page.url)
    board.ready().guess(secret_on("2027-05-03"))
    assert streak(board) == "3"


def test_overnight_an_untouched_daily_and_the_calendar_become_today_s(visit):
    board = visit(
        "?mode=daily",
        before=lambda page: page.clock.install(time="2027-12-31T23:50Z"),
        timezone_id="UTC",
    )
    board.type("12")
    board.press("daily.past")
    expect(board.find("[aria-current=date]")).to_have_attribute("data-day", "2027-12-31")
    board.page.clock.fast_forward("20:00")
    expect(board.find("[aria-current=date]")).to_have_attribute("data-day", "2028-01-01")
    board.press("daily.month_back")
    expect(board.find("[data-day='2027-12-31']")).to_have_accessible_name(
        "December 31, 2027: not played"
    )
    board.press("close")
    board.shows_entry("12")
    board.hit("Escape")
    board.guess(secret_on("2028-01-01"))
    board.shows_outcome("solved")


def test_overnight_a_begun_daily_says_which_day_it_is_and_offers_today_s(visit):
    board = visit(
        "?mode=daily",
        before=lambda page: page.clock.install(time="2027-05-01T23:50Z"),
        timezone_id="UTC",
    )
    board.guess("1023")
    board.page.clock.fast_forward("20:00")
    expect(board.find("[data-notice=overnight]")).to_contain_text("May 1")
    board.reload().press("daily.today")
    expect(board.rows).to_have_count(0)


def shows_streak(board, count):
    expect(board.find("[data-streak]")).to_have_attribute("data-streak", str(count))


def test_two_weeks_across_a_missed_day_and_the_date_line(visit):
    def morning(day, streak, news=None):
        """The page finds out about the new day as it comes back into view."""
        at(f"{day}T09:00Z")(board.page)
        board.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        board.press("mode.daily")
        number = (day - date(2026, 12, 24)).days
        expect(board.find("[data-daily=daily]")).to_have_text(f"Number #{number}")
        expect(board.find(".week [data-state]")).to_have_count(day.isoweekday())
        shows_streak(board, streak)
        expect(board.find("[data-news]")).to_have_count(int(bool(news)))
        assert not news or board.find("[data-news]").get_attribute("data-news") == news

    board = visit("?mode=daily", before=at("2026-12-25T09:00Z"), timezone_id="UTC")
    day, streak = date(2026, 12, 25), 0
    # A day ill; one lost to a flight west, a week later; and one played twice on the way back.
    for step in (0, 1, 1, 2, 1, 1, 1, 1, 1, 2, 1):
        day += timedelta(step)
        morning(day, streak, "forgiven" if step == 2 else None)
        board.guess(secret_on(str(day)))
        board.shows_outcome("solved")
        shows_streak(board, streak := streak + 1)
    at(f"{day - timedelta(1)}T22:00Z")(board.page)
    board.page.goto(board.page.url)
    shows_streak(board.ready(), 11)
    morning(day + timedelta(2), 2, "shortened")
    morning(day + timedelta(3), 0, "ended")
    expect(board.find("[data-news]")).to_have_text("Your streak ended after 11 days.")


def test_a_share_has_the_number_stars_and_streak_and_its_link_opens_that_day(visit, site_url):
    public = "https://games.example/"
    page = visit("cover.png", wait=False).page
    at("2027-01-09T12:00Z")(page)
    frame = f'<iframe src="{site_url}?mode=daily-puzzle&public-url={public}" height=600></iframe>'
    page.evaluate("(frame) => document.body.innerHTML = frame", frame)
    board = Board(page, page.frame_locator("iframe")).ready()
    expect(board.find(".choices")).to_contain_text("Hard")
    board.find(".week").click()
    secret, given, _ = daily_puzzle(date(2027, 1, 9))
    board.guess(secret[:2] + secret[:1:-1], secret)
    board.press("share")
    *lines, link = board.find("textarea").input_value().splitlines()
    assert lines == [
        "Bulls and Cows · Daily puzzle · #16 · January 9 · 4 digits",
        "Solved in 2 tries",
        "★★☆ · Streak 1",
    ]
    friend = visit(link.removeprefix(public), before=at("2027-01-12T12:00Z"))
    assert tuple(dict(friend.clues(friend.given))) == given
    expect(friend.reload().find("[data-daily=daily-puzzle]")).to_have_text("Puzzle #16")
    friend.press("mode.daily")
    expect(friend.reload().find("[aria-pressed=true][data-daily]")).to_have_text("Number #19")


@pytest.mark.parametrize("day", ["2027-01-11", "2027-02-31", "soon"])
def test_a_link_to_a_day_that_is_not_there_opens_today_s(visit, day):
    board = visit(f"?mode=daily&day={day}", before=at("2027-01-09T12:00Z"), timezone_id="UTC")
    expect(board.find("[data-daily=daily]")).to_have_text("Number #16")
    board.guess("1023")
    notices = board.find("[data-notice] p")
    expect(notices).to_have_text([board.t("error.future_day")] if "-01-" in day else [])
    board.press("mode.solo")
    expect(notices).to_have_count(0)


def test_a_daily_begun_under_a_clock_a_year_ahead_does_not_come_back(visit):
    board = visit("?mode=daily", before=at("2028-01-09T12:00Z"), timezone_id="UTC")
    board.guess("1023")
    at("2027-01-09T12:00Z")(board.page)
    for page in (board.reload(), visit(beside=board, before=at("2027-01-09T12:00Z"))):
        expect(page.find("[data-daily=daily]")).to_have_text("Number #16")
        expect(page.rows).to_have_count(0)


def test_the_line_is_ruled_under_the_last_row_that_earns_three_stars(visit):
    board = visit("?mode=daily", before=at("2027-01-09T12:00Z"), timezone_id="UTC")
    board.guess("1023", "1024", "1025", "1026", "1027")
    expect(board.find(".status")).to_have_text(board.t("caption.last_above_line"))
    row, line = (board.find(part).bounding_box() for part in (".writing", "[data-par]"))
    assert abs(row["y"] + row["height"] - line["y"] - line["height"]) < 3
    board.guess(secret_on("2027-01-09"))
    expect(board.find(".pen")).to_have_attribute("data-stars", "3")
    board.click(board.find("[data-next=daily-puzzle]"))
    expect(board.given.first).to_be_visible()
    board.menu("progress")
    expect(board.find(".recent li")).to_have_text(re.compile("#16 · January 9.*played on its day"))
