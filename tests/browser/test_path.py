"""The path and Progress, as a player comes to them and goes on."""

import re

import pytest
from playwright.sync_api import expect

from bullscows import Rules, candidates, next_guess
from bullscows.game.path import STOPS
from tests.board import Board, hold_python
from tests.browser.screens import SCREENS, SOLVED, walker
from tests.tour import lesson_answer


def is_at(board, number):
    expect(board.find(".choices strong")).to_have_text(f"Stop {number}")


def learn(board, topic):
    """The answers are read from the save: other tests show that they follow from the rows."""
    for right in [1, 2, 3] * (2 if topic == "clue" else 1):
        board.click(board.find("[data-go-on]"))
        expect(board.find("[data-hint=question]")).to_be_visible()
        board.wait_until_answered()
        setup = board.saved(f"lesson-{topic}").setup
        answer = lesson_answer(setup.asks, setup.secret, setup.answer)
        if setup.asks == "number":
            board.type(f"{answer}\n")
        else:
            board.click(board.find(f"[data-choice='{answer}']"))
        expect(board.find("[data-right]")).to_have_attribute("data-right", str(right))


def play(board, stop):
    rules = Rules(stop.digits)
    mine = candidates(rules)[321]
    if stop.given:
        expect(board.given).to_have_count(len(stop.given))
        board.guess(*candidates(rules, board.clues(board.given)))
    if stop.mode == "path-race":
        board.type(f"{mine}\n")
    while not board.ending.count():
        if stop.mode == "path-think":
            guess = board.find("[data-asked]").get_attribute("data-asked")
            board.type("{}{}\n".format(*rules.score(mine, guess)))
            board.wait_until_answered()
        else:
            board.guess(next_guess(rules, "master", board.clues()))


@pytest.mark.parametrize("last", [4, pytest.param(60, marks=pytest.mark.full)])
def test_from_the_map_each_stop_leads_to_the_next_by_one_tap(visit, last):
    board = visit(stored=SOLVED)
    board.menu("path")
    board.click(board.find("[data-go-on]"))
    for number in range(1, last + 1):
        is_at(board, number)
        stop = STOPS[number]
        if stop.mode == "lesson":
            learn(board, stop.topic)
        else:
            play(board, stop)
        if number < last:
            board.click(board.find("[data-next=next_stop], [data-go-on]"))
    board.press("path")
    for number in range(1, last + 1):
        if STOPS[number].mode != "path-race":  # A race may be lost.
            stars = "[123]" if STOPS[number].star_line else "3"
            expect(board.find(f"[data-stop='{number}']")).to_have_attribute(
                "data-stars", re.compile(stars)
            )


def test_a_teacher_s_link_opens_a_stop_and_the_address_follows_the_player(visit):
    board = visit("?mode=path&stop=12", before=hold_python, wait=False)
    is_at(board, 12)
    board.type(STOPS[12].secret[:2])
    board.page.release_python()
    expect(board.given).to_have_count(len(STOPS[12].given))
    board.reload().shows_entry(STOPS[12].secret[:2])
    board.type(f"{STOPS[12].secret[2:]}\n")
    board.click(board.find("[data-next=next_stop]"))
    is_at(board.reload(), 13)
    assert board.page.url.endswith("?mode=path&stop=13")
    board.press("mode.solo")
    assert board.page.url.endswith("?mode=solo")
    expect(board.find("[data-place]")).to_have_count(4)


@pytest.mark.parametrize("query", ["?mode=path", "?mode=path&stop=61"])
def test_the_map_opens_by_its_address_and_a_finished_stop_starts_afresh(visit, query):
    board = visit(query)
    expect(board.reload().find("[data-stop]")).to_have_count(60)
    for _ in range(2):
        board.click(board.find("[data-stop='2']"))
        expect(board.entry).to_be_visible()
        play(board, STOPS[2])
        board.press("path")
        expect(board.find("[aria-current=step]")).to_have_attribute("data-stop", "3")


def test_the_map_shows_the_rivals_and_the_player_s_place_and_folds_what_is_finished(visit):
    board = SCREENS["path"].reach(visit, viewport={"width": 375, "height": 667})
    expect(board.find("[aria-current=step]")).to_have_attribute("data-stop", "9")
    expect(board.find("[aria-current=step]")).to_be_in_viewport()
    expect(board.find("[data-stop] .picture svg")).to_have_count(60)
    for number, stop in STOPS.items():
        if stop.mode == "path-race":
            expect(board.find(f"[data-stop='{number}'] .face.{stop.level}")).to_be_attached()
    folded = board.find(".leaf:not([open])")
    expect(folded).to_have_attribute("data-chapter", "leftover")
    expect(board.find("[data-stop='6']")).to_be_hidden()
    board.click(folded.locator("summary"))
    visit(beside=board).guess("1023")  # Another tab's save draws this one again.
    board.click(board.find("[data-stop='6']"))
    is_at(board, 6)


def test_progress_leads_to_the_player_s_own_position_and_to_the_figures(visit):
    board = SCREENS["progress"].reach(visit)
    expect(board.find(".figures dd")).to_have_text(["5", "6.2", "3"])
    expect(board.find("[data-trend]")).to_have_attribute("data-trend", "better")
    expect(board.find("[data-skill]")).to_contain_text(re.compile(r"Skill \d+ of 100"))
    board.press("progress.practise")
    expect(board.find(".choices")).to_contain_text("Practice")
    expect(board.rows.first).to_have_attribute("data-guess", "1023")
    board.menu("progress")
    board.choose("mode", "path")
    expect(board.dialog.locator(".figures dd")).to_have_text(["5", "17/180"])
    expect(board.find(".recent b")).to_have_text([f"Stop {n}" for n in (8, 7, 6, 4, 2)])


def test_a_host_that_offers_only_solo_has_none_of_it_and_keeps_its_lessons(visit, site_url):
    page = visit("cover.png", walker() | SOLVED, wait=False).page
    frame = f'<iframe src="{site_url}?modes=solo&mode=path&stop=2" height=600></iframe>'
    page.evaluate("(frame) => document.body.innerHTML = frame", frame)
    board = Board(page, page.frame_locator("iframe")).ready()
    expect(board.find(".pen[data-stars]")).to_be_visible()
    expect(board.find("[data-next], [data-stop], [data-streak]")).to_have_count(0)
    board.press("menu.title")
    expect(board.find("[data-menu=path]")).to_have_count(0)
    board.press("lessons")
    expect(board.find("[data-lesson]:has(small)")).to_have_count(2)
    board.click(board.find("[data-lesson=fit]"))
    learn(board, "fit")
    expect(board.find("[data-go-on]")).to_contain_text(board.t("technique.leftover"))
    board.hit("Enter")
    expect(board.find(".heads")).to_contain_text(board.t("technique.leftover"))
    expect(board.find(".choices")).not_to_contain_text("Stop")
