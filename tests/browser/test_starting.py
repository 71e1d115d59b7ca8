"""Before Python is ready, which is every invited friend's first visit."""

import pytest
from playwright.sync_api import expect

from bullscows import Rules
from bullscows.game.codes import Invitation, write_code
from tests.board import hold_python
from tests.saved import save_of

FIVE = write_code(Invitation(Rules(5), "40967"))
FOUR = write_code(Invitation(Rules(4), "4096"))
PUZZLE = write_code(Invitation(Rules(4), "4096", ("1235", "4567", "8901", "6490")))

# Notes which games have been dealt at the moment when the page first says that it is ready.
WATCH_FOR_READY = """new MutationObserver(() => {
  if (document.documentElement.dataset.engine !== "ready") return;
  const slots = Object.keys(localStorage).map((key) => key.match(/:game:(.*)@/)?.[1]);
  window.dealtWhenReady ??= slots.filter(Boolean);
}).observe(document, { subtree: true, attributeFilter: ["data-engine"] })"""


@pytest.fixture
def starting(visit):
    return lambda *arguments, **options: visit(
        *arguments, before=hold_python, wait=False, **options
    )


def started(board):
    expect(board.find("html")).to_have_attribute("data-engine", "loading")
    board.page.release_python()
    return board.ready()


@pytest.mark.pyodide
def test_typing_is_kept_and_sent_once(starting):
    board = starting(stored=save_of())
    expect(board.root.get_by_role("progressbar")).to_be_attached()
    board.type("1234\n\n5678\n90")
    expect(board.find(".waiting")).to_have_count(2)
    expect(started(board).rows).to_have_count(2)
    assert board.clues() == [("1234", (0, 1)), ("5678", (0, 1))]
    board.shows_entry("90")


@pytest.mark.parametrize("code", [FIVE, FIVE.lower()])
def test_a_challenge_claims_no_length(starting, code):
    board = starting(f"?challenge={code}")
    expect(board.find(".invitation")).to_have_text(board.t("sheet.opening", mode="challenge"))
    board.type("12345\n678")
    expect(started(board).rows).to_have_attribute("data-guess", "12345")
    board.shows_entry("678")


@pytest.mark.parametrize(
    ("query", "slot"),
    [
        ("room=tiger42", "room-tiger42_1"),
        (f"challenge={FOUR.lower()}", f"challenge-{FOUR}"),
        ("challenge=nonsense", "solo-4"),
    ],
)
def test_the_page_is_ready_only_once_a_link_has_led_to_its_game(visit, query, slot):
    board = visit(f"?{query}", before=lambda page: page.add_init_script(WATCH_FOR_READY))
    assert board.page.evaluate("dealtWhenReady") == [slot]


def test_a_guess_at_a_puzzle_that_was_not_shown_is_handed_back(starting):
    board = starting(f"?challenge={PUZZLE}")
    board.type("1234\n")
    expect(started(board).remark).to_contain_text("read its clues first")
    board.shows_entry("1234")
    expect(board.find("[data-answer]")).to_have_count(0)


def test_random_number_waits_and_never_overwrites(starting):
    board = starting("?mode=race")
    board.press("random")
    expect(board.remark).to_contain_text(board.t("status.wait.random"))
    board.type("52")
    started(board).shows_entry("52")


def test_give_up_shows_that_it_waits(visit, starting):
    first = visit(stored=save_of())
    first.guess("1234")
    board = starting(beside=first)
    board.press("give_up", "give_up.yes")
    expect(board.remark).to_contain_text(board.t("status.wait.give_up"))
    started(board).shows_outcome("gave-up")


def test_a_begun_challenge_takes_guesses_while_it_loads_again(visit, starting):
    first = visit(f"?challenge={FOUR}")
    first.guess("9876")
    visit(f"?challenge={FIVE}", beside=first).page.close()
    again = starting(f"?challenge={FOUR}", beside=first)
    again.type("1234\n5678\n")
    expect(started(again).rows).to_have_count(3)
    expect(again.remark).to_be_empty()
