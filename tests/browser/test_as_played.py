"""A whole game of each mode as a player meets it: by taps, with motion and the tap guard on."""

import pytest
from playwright.sync_api import expect

from bullscows import Rules, candidates, next_guess
from bullscows.game.codes import Invitation, write_code
from bullscows.game.game import split_slot
from bullscows.game.modes import SETUPS
from bullscows.saves.records import read_record
from tests.friend import Friend
from tests.plain import plain_score
from tests.saved import save_of

RULES = Rules(3)
#: Longer than the guard against second taps, as a person's is between two different buttons.
REACH_MS = 700


class Player:
    """Each tap carries its own time, so the page sees a person's pace on any machine."""

    def __init__(self, board):
        self.board, self.browser = board, board.page.context.new_cdp_session(board.page)
        self.moment = board.page.evaluate("Date.now()")

    def tap(self, target, after_ms=REACH_MS):
        # This waits until it stands still and nothing covers it.
        target.hover()
        box = target.bounding_box()
        self.moment += after_ms
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1}
            event |= {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            self.browser.send("Input.dispatchMouseEvent", event | {"timestamp": self.moment / 1000})

    def press(self, *keys):
        for key in keys:
            self.tap(self.board.button(key))

    def send(self, number, key="guess"):
        for place, digit in enumerate(number):
            self.tap(self.board.key(digit), 120 if place else REACH_MS)
        self.tap(self.board.button(key), 120)

    def find_secret(self, rules=RULES):
        board = self.board
        while not (
            board.ending.count() or any(plus == rules.digits for _, (plus, _) in board.clues())
        ):
            rows = board.clues()
            self.send(next_guess(rules, "master", rows))
            expect(board.rows).to_have_count(len(rows) + 1)
            expect(board.find(".thinking")).to_have_count(0)


def race(player):
    player.press("mode.race")
    player.send("528", "start")
    player.find_secret()


def puzzle(player):
    player.press("mode.puzzle")
    answer(player)


def answer(player, rules=RULES):
    expect(player.board.given.first).to_be_visible()
    player.send(*candidates(rules, player.board.clues(player.board.given)))


def daily_puzzle(player):
    player.press("mode.daily")
    player.tap(player.board.find("[data-daily=daily-puzzle]"))
    answer(player, Rules(4))


def duel(player):
    open_friends(player, "here")
    for number, key, words in [
        ("528", "start", "Player 1, hide"),
        ("409", "start", "Player 2, hide"),
        ("409", "guess", "Player 1, your turn"),
        ("123", "guess", "last guess"),
    ]:
        expect(player.board.find(".turn")).to_contain_text(words)
        player.send(number, key)


def think(player, mode="think"):
    player.press("mode.race")
    player.press("mode.think")
    if mode == "think-race":
        player.tap(player.board.root.get_by_role("checkbox"))
        expect(player.board.find(".invitation")).to_contain_text("I have one too")
    give_clues(player)


def give_clues(player):
    board = player.board
    due = board.find("[data-asked], [data-outcome], .writing")
    expect(board.find(".invitation")).to_contain_text("Think of a number")
    while not board.ending.count():
        if board.find(".writing").count():
            player.send(next_guess(RULES, "master", board.clues()))
        clue = RULES.score("528", guess := board.find("[data-asked]").get_attribute("data-asked"))
        for group, count in zip(("Plus", "Minus"), clue, strict=True):
            player.tap(board.root.get_by_role("group", name=group).get_by_role("button").nth(count))
        player.press("think.answer")
        expect(board.replies.last).to_have_attribute("data-guess", guess)
        board.wait_until_answered()
        expect(due).to_be_visible()


def room(player):
    open_friends(player, "room")
    player.press("room.enter")
    player.tap(player.board.find(".room .primary"))
    expect(player.board.find(".invitation")).to_contain_text("Everyone in")
    player.find_secret(Rules(4))


def challenge(player):
    open_friends(player)
    code = write_code(Invitation(RULES, "409"))
    player.board.dialog.get_by_label("Code or link").fill(code)
    player.press("match.open")
    find_secret_once_open(player)


def match(player):
    """Only an earlier release dealt these, so this one is in storage."""
    open_friends(player)
    player.tap(player.board.find("[data-match]"))
    player.press("match.play")
    find_secret_once_open(player)


def practice(player):
    player.send("123")
    player.send("409")
    player.press("review")
    player.tap(player.board.find("[data-left] button").last)
    player.press("review.play_on")
    expect(player.board.find("[data-position]")).to_have_count(0)
    find_secret_once_open(player)


def lesson(player):
    board = player.board
    player.send("409")
    open_stop(player, 37)
    player.press("coach.show")
    for _ in range(3):
        player.tap(board.find("[data-go-on]"))
        expect(board.find(".asking")).to_be_visible()
        player.send(candidates(RULES, board.clues(board.given))[0], "think.tell")


def open_stop(player, number):
    player.press("menu.title", "path")
    player.tap(player.board.find(f"[data-stop='{number}']"))
    expect(player.board.find(".choices")).to_contain_text(f"Stop {number}")


def open_friends(player, way=None):
    player.press("friends")
    if way:
        player.tap(player.board.find(f"[data-friends={way}]"))


def find_secret_once_open(player):
    expect(player.board.dialog).to_have_count(0)
    expect(player.board.find(".sheet")).not_to_contain_text("Opening")
    player.find_secret()


GAMES = {
    "solo": Player.find_secret,
    "think-race": lambda player: think(player, "think-race"),
    "daily": lambda player: (player.press("mode.daily"), player.find_secret()),
}
GAMES |= {play.__name__: play for play in (race, think, puzzle, duel, challenge, match, room)}
GAMES |= {"practice": practice, "lesson": lesson, "daily-puzzle": daily_puzzle}
GAMES |= {
    "path-puzzle": lambda player: (open_stop(player, 2), answer(player)),
    "path-think": lambda player: (open_stop(player, 3), give_clues(player)),
    "path-hunt": lambda player: (open_stop(player, 8), player.find_secret()),
    "path-race": lambda player: (
        open_stop(player, 11),
        player.send("528", "start"),
        player.find_secret(),
    ),
}


def outcome_due(board, mode):
    """Every game above is played to a hit, so only a race against the computer is open."""
    if mode == "duel":
        return "won"
    if mode not in ("race", "think-race", "path-race"):
        return "solved"
    ours, theirs = board.clues(board.rows), board.clues(board.replies)
    assert len(ours) == len(theirs)
    assert theirs == [(guess, plain_score("528", guess)) for guess, _ in theirs]
    we_hit = ours[-1][0] == board.ending.get_attribute("data-secret")
    it_hit = theirs[-1][0] == "528"
    return {(True, False): "won", (True, True): "draw", (False, True): "lost"}[we_hit, it_hit]


def ends_rightly(board, mode):
    """The clues are true of the secret shown, and the screen and the history have the outcome."""
    expect(board.ending).to_be_visible()
    secret, rows = board.ending.get_attribute("data-secret"), board.clues()
    assert rows == [(guess, plain_score(secret, guess)) for guess, _ in rows]
    outcome = outcome_due(board, mode)
    board.shows_outcome(outcome)
    (game,) = map(read_record, board.records())
    # Practice is not filed, which leaves the game that it went on from.
    assert (game.setup.mode, game.outcome) == ("solo" if mode == "practice" else mode, outcome)


def case(mode):
    """The path's games are played on the boards of four other modes, so they wait for --full."""
    return pytest.param(mode, marks=pytest.mark.full) if mode.startswith("path-") else mode


@pytest.mark.pyodide
@pytest.mark.parametrize("mode", [case(mode) for mode in SETUPS])
def test_a_whole_game(visit, mode):
    phone = {"viewport": {"width": 375, "height": 667}, "reduced_motion": "no-preference"}
    board = visit("?digits=3", save_of("409") | Friend(1).deals_even(rules="3").entries, **phone)
    GAMES[mode](Player(board))
    if mode == "lesson":
        expect(board.find(".foot[data-done]")).to_be_visible()
    else:
        ends_rightly(board, mode)
    assert split_slot(board.page.evaluate("history.state.slot"))[0].mode == mode
    assert len(board.records()) == 1
