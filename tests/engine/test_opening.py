"""Opening a slot: wishes for another game, names that lead elsewhere, and what gets loaded."""

import json
import subprocess
import sys

import pytest
from tooling import ROOT

from bullscows import Rules
from bullscows.game.codes import Invitation, write_code
from bullscows.game.offers import EVERYTHING
from tests.friend import Friend
from tests.tour import TODAY, Refused

EVERY_WISH = ["fresh", "grade", "level"]
CODE = write_code(Invitation(Rules(4), "4096"))


def test_a_fresh_game_replaces_a_finished_one_whose_result_stays(client):
    finished = client.open("solo-4").solve().view
    assert client.open("solo-4").view == finished
    assert client.open("solo-4", wishes=["fresh"]).view["untouched"]
    assert client.records == [finished["ending"]["record"]]
    fresh = client.view
    assert client.open("solo-4", wishes=["fresh"]).view == fresh


def test_an_untouched_puzzle_gives_way_to_one_of_the_grade_that_is_wished_for(client):
    easy = client.open("puzzle-3", "easy").view
    assert client.open("puzzle-3", "hard").view == easy
    assert client.open("puzzle-3", "easy", wishes=["grade"]).view == easy
    assert client.open("puzzle-3", "hard", wishes=["grade"]).view["grade"] == "hard"
    assert client.records == []


@pytest.mark.parametrize("slot", ["think-4", "think-race-4"])
def test_an_untouched_game_takes_the_level_that_is_wished_for(client, slot):
    client.open(slot).level = "hard"
    assert client.open(slot).view["scoring"]["level"] == "medium"
    assert client.open(slot, wishes=["level"]).view["scoring"]["level"] == "hard"
    assert client.records == []


@pytest.mark.parametrize(
    ("slot", "move"),
    [
        ("solo-4", lambda client: client.miss()),
        ("puzzle-3", lambda client: client.miss()),
        ("puzzle-3", lambda client: client.mark("7", "out")),
        ("race-4", lambda client: client.hide("5281")),
        ("think-4", lambda client: client.gives(0, 1)),
        ("think-race-4", lambda client: client.miss()),
    ],
)
def test_no_wish_replaces_a_game_in_play(client, slot, move):
    before = move(client.open(slot, "easy")).view
    client.level = "master"
    assert client.open(slot, "hard", wishes=EVERY_WISH).view == before


def test_no_wish_replaces_a_daily_or_a_score_between_two_players(client):
    client.open(f"daily-puzzle-4-{TODAY}").solve()
    assert client.open(client.slot, "easy", wishes=EVERY_WISH).view["ending"]
    client.open("duel-3").hide("528").hide("409").guess("409", "123")
    assert client.open("duel-3", wishes=EVERY_WISH).view["ending"]


@pytest.mark.parametrize("slot", ["path-puzzle-2", "path-think-3"])
def test_a_stop_keeps_its_own_grade_and_level(client, slot):
    before = client.open(slot).view
    client.level = "master"
    assert client.open(slot, "hard", wishes=EVERY_WISH).view == before


def redirected(client, slot, **request):
    with pytest.raises(Refused):
        client.open(slot, **request)
    return client.answer


def test_a_letter_in_a_link_is_filed_and_leads_to_its_secret():
    letter, can = Friend(1, name="Ada").deals("4096").writes(), Friend(2)
    answer = redirected(can, f"challenge-{letter}")
    assert (answer["why"], answer["keeps_typing"]) == (None, True)
    assert can.open(answer["redirect"]["slot"]).secret == "4096"
    assert can.rows == [("Ada", [0, 0, 0], "play")]


def test_a_reply_for_somebody_else_only_brings_the_question(client):
    reply = Friend(2).reads(Friend(1).deals("4096").writes()).finds_in(2).deals("5281").writes()
    answer = redirected(client, f"challenge-{reply}")
    assert (answer["redirect"]["slot"], answer["keeps_typing"], client.entries) == (None, False, {})
    code = answer["redirect"]["unasked"]["code"]
    assert client.read("open_message", text=code, accepted=True)["match"]["turn"] == "play"


def test_a_code_in_another_spelling_leads_to_its_game(client):
    answer = redirected(client, f"challenge-{CODE.lower().replace('-', '')}")
    assert (answer["redirect"]["slot"], answer["keeps_typing"]) == (f"challenge-{CODE}", True)


def test_a_room_s_word_leads_to_its_first_open_secret(client):
    client.open("room-cay7_1").solve()
    answer = redirected(client, "room-Çay 7")
    assert answer["redirect"]["room"] == {"word": "cay7", "typed": "Çay 7"}
    assert (answer["redirect"]["slot"], answer["keeps_typing"]) == ("room-cay7_2", True)


@pytest.mark.parametrize(
    ("slot", "why"), [(f"challenge-{CODE[:-1]}", "bad_code"), ("room-?!", "bad_word")]
)
def test_a_mistyped_code_or_word_leads_to_no_game_and_says_why(client, slot, why):
    answer = redirected(client, slot)
    assert (answer["redirect"]["slot"], answer["why"]["code"]) == (None, why)
    assert (answer["keeps_typing"], client.entries) == (False, {})


@pytest.mark.parametrize("series", ["daily-3", "daily-puzzle-4"])
def test_a_future_day_leads_to_today(client, series):
    answer = redirected(client, f"{series}-2026-03-20")
    assert (answer["redirect"]["slot"], answer["why"]["code"]) == (
        f"{series}-{TODAY}",
        "future_day",
    )


@pytest.mark.parametrize(
    ("slot", "offer"),
    [
        (f"challenge-{CODE}", {"lengths": [3, 5]}),
        (f"challenge-{CODE}", {"games": ["colors"]}),
        (f"challenge-{Friend(1).deals('4096').writes()}", {"lengths": [3]}),
        ("practice-5", {"lengths": [4]}),
        ("room-tiger", {"modes": ["solo"]}),
    ],
)
def test_a_game_that_the_host_does_not_offer_is_neither_opened_nor_stored(client, slot, offer):
    answer = redirected(client, slot, offered=EVERYTHING | offer)
    assert (answer["redirect"]["slot"], answer["why"]["code"]) == (None, "not_offered")
    assert client.entries == {}


PLAY_ONE_GAME = """
import json, sys
from bullscows.bridge import handle
from tests.tour import Client

client = Client(handle).open("solo-4").solve(misses=3)
assert client.open("solo-4").career()["appraisal"]["suggestion"]
print(json.dumps(list(sys.modules)))
"""


def test_a_plain_game_and_its_final_screen_load_neither_the_coach_nor_the_review():
    if sys.platform == "emscripten":
        pytest.skip("Pyodide cannot start another interpreter")
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", PLAY_ONE_GAME], cwd=ROOT))
    review = [
        f"bullscows.analysis.{name}" for name in ("review", "hindsight", "takeaway", "misses")
    ]
    assert [name for name in loaded if name.startswith(("bullscows.coach", *review))] == []
