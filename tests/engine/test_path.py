"""The path: its stops stay as they are, its puzzles keep to their ideas, and its stars add up."""

import json
from hashlib import sha256
from itertools import pairwise

import pytest

from bullscows import Rules, coach, next_guess
from bullscows.analysis import TOPICS
from bullscows.bridge import handle
from bullscows.game.path import STOPS
from tests.plain import plain_fitting, plain_score
from tests.plain_arguments import check_hints
from tests.saved import FIXTURES
from tests.tour import Client, Refused

PUZZLES = [number for number, stop in STOPS.items() if stop.given]
#: Reading a plus, and seeing that the secret is full. Every puzzle ends with these.
PLAIN_STEPS = {"length", "exact", "plus", "taken"}


def at(client, number):
    client.open(f"{STOPS[number].mode}-{number}")
    if client.view["ending"]:
        client.act("new")
    return client


def stars(client, number):
    return client.career()["path"]["stars"][number - 1]


def race(client, number, wins):
    """The player wins at once, or gives up after a guess."""
    at(client, number).hide("5281"[: STOPS[number].digits], level="easy")
    if wins:
        client.solve()
    else:
        client.miss().act("give_up")
    return client


def rows_of(stop):
    return [(guess, plain_score(stop.secret, guess)) for guess in stop.given]


def test_no_stop_ever_changes_its_number_kind_or_chapter():
    released = [tuple(STOPS[number]._replace(secret="", given=())) for number in range(1, 61)]
    assert sha256(repr(released).encode()).hexdigest()[:16] == "662071602ccd7f05"


def test_it_runs_from_a_clue_at_three_digits_to_a_match_and_teaches_every_lesson():
    assert (STOPS[1].topic, STOPS[1].digits) == ("clue", 3)
    assert (STOPS[60].level, STOPS[60].wins) == ("master", 3)
    assert sorted(s.topic for s in STOPS.values() if s.mode == "lesson") == sorted(TOPICS)
    for one, other in pairwise(STOPS.values()):
        assert (one.mode, one.digits) != (other.mode, other.digits)


@pytest.mark.parametrize("number", PUZZLES)
def test_a_puzzle_has_one_answer_and_needs_its_idea_and_none_that_is_yet_to_come(number):
    stop, rules = STOPS[number], Rules(STOPS[number].digits)
    assert list(plain_fitting(rules, rows_of(stop))) == [stop.secret]
    used = {
        "clue" if {step["code"] for step in proof["steps"]} <= PLAIN_STEPS else proof["technique"]
        for proof in coach.solution(rules, rows_of(stop))
    }
    taught = {STOPS[n].topic for n in range(1, number) if STOPS[n].mode == "lesson"}
    assert stop.topic in used <= taught


def gives_every_digit_away(stop):
    return any(sum(clue) == stop.digits for _, clue in rows_of(stop))


def manner_of(stop):
    """What the player does: how they begin, find the digits, rule out others, and place them."""
    proofs = coach.solution(Rules(stop.digits), rows_of(stop))
    ways = {(proof["fact"]["kind"], proof["steps"][-1]["code"]) for proof in proofs}
    return proofs[0]["steps"][-1]["code"], ways


def test_few_early_puzzles_are_anagrams_and_no_two_neighbours_are_alike():
    early = [STOPS[number] for number in PUZZLES if number <= 20]
    assert sum(map(gives_every_digit_away, early)) <= len(early) / 3
    for one, other in pairwise(STOPS[number] for number in PUZZLES):
        assert not (gives_every_digit_away(one) and gives_every_digit_away(other))
    for (start, ways), (next_start, next_ways) in pairwise(manner_of(STOPS[n]) for n in PUZZLES):
        assert start != next_start or len(ways ^ next_ways) > 1


@pytest.mark.parametrize("number", PUZZLES)
def test_every_argument_of_a_puzzle_is_valid(number):
    assert check_hints(Rules(STOPS[number].digits), rows_of(STOPS[number]))


def test_a_puzzle_that_was_begun_before_it_was_replaced_finishes_as_it_was(client):
    former = {"given": ["680", "218", "478", "743"], "grade": "easy", "stop": 2}
    save = json.loads(at(client, 2).mark("6", "out").save)
    save["setup"] |= former | {"secret": "473"}
    client.entries = {"game:path-puzzle-2": json.dumps(save)}
    assert [row["guess"] for row in at(client, 2).view["rows"]] == former["given"]
    assert (client.guess("473").view["ending"]["stars"], stars(client, 2)) == (3, 3)
    assert client.review(client.records[-1])["solution"][0]["key"] == "i347"
    assert tuple(row["guess"] for row in at(client, 2).view["rows"]) == STOPS[2].given
    assert stars(client, 2) == 3


def test_the_grid_is_open_where_places_are_taught_and_needed(client):
    slots = {n: f"{s.mode}-{s.topic if s.mode == 'lesson' else n}" for n, s in STOPS.items()}
    needing = [n for n in range(1, 25) if client.open(slots[n]).view["needs_places"]]
    assert needing == [9, 10, 12, 13, 14, 15, 20]


@pytest.mark.parametrize(("misses", "next_stop"), [(0, 8), (1, 5)])
def test_three_stars_in_a_puzzle_stand_in_for_the_lesson_of_its_chapter(client, misses, next_stop):
    for number in (6, 7, 2):
        at(client, number).solve(misses if number > 5 else 0)
    play(client, 3)
    at(client, 4).solve()
    assert client.career()["path"]["next"] == next_stop
    at(client, 8).solve()
    path = client.career()["path"]
    assert path["finished"] == ["clue", "leftover"][: 2 - misses]
    assert path["stars"][0] == 0


def test_the_puzzles_rise_gently():
    solutions = (coach.solution(Rules(STOPS[n].digits), rows_of(STOPS[n])) for n in PUZZLES)
    work = [sum(len(proof["steps"]) for proof in proofs) for proofs in solutions]
    assert all(-2 <= later - earlier <= 5 for earlier, later in pairwise(work))
    assert work[-1] > 4 * work[0]


def test_a_stop_keeps_its_best_stars(client):
    earned = []
    for misses in (13, 9, 8, 12):  # Its line is at 9.
        ending = at(client, 8).solve(misses).view["ending"]
        earned.append((ending["stars"], stars(client, 8)))
    assert earned == [(1, 1), (2, 2), (3, 3), (1, 3)]
    at(client, 2).act("give_up")
    assert (stars(client, 2), stars(at(client, 2).solve(misses=1), 2)) == (0, 2)


def test_a_slip_in_the_computer_s_clues_costs_a_star(client):
    at(client, 3)
    while not client.view["scoring"]["stuck"]:
        client.gives(0, 0)
    client.tell("528")
    client.act("mend")
    while not client.view["ending"]:
        client.gives(*plain_score("528", client.view["scoring"]["asked"]))
    assert (client.view["ending"]["stars"], stars(client, 3)) == (2, 2)


def test_a_race_has_its_stop_s_level_and_a_host_hears_of_the_path(client):
    (event,) = race(client, 57, wins=True).answer["events"]
    assert (event["mode"], event["stop"], event["level"]) == ("path", 57, "hard")


def test_the_match_goes_to_the_first_with_three_wins(client):
    told = []
    for wins in (True, False, False, True, False, True, True, False, True):
        career = race(client, 60, wins).career()
        told.append((career["path"]["score"], stars(client, 60)))
    assert told[3:] == [
        ([2, 2], 0),
        ([2, 3], 0),
        ([1, 0], 0),
        ([2, 0], 0),
        ([2, 1], 0),
        ([3, 1], 3),
    ]


def test_the_next_stop_follows_the_last_that_was_done_and_then_fills_gaps(client):
    assert client.career()["path"]["next"] == 1
    assert client.career(["clue"])["path"]["next"] == 2
    assert at(client, 12).solve().career(["last_place"])["path"]["next"] == 14
    for _ in range(3):
        race(client, 60, wins=True)
    assert client.career()["path"]["next"] == 1


def test_stars_travel_with_an_export_and_merge(client):
    other = Client(handle, seed=1)
    at(at(client, 2).solve(), 4).solve(misses=3)
    at(at(other, 2).solve(misses=3), 4).solve(misses=1)
    client.import_(other.export())
    assert client.career()["path"]["stars"][:4] == [0, 3, 0, 2]


def test_lessons_that_the_second_release_finished_are_stops(client):
    client.import_((FIXTURES / "release-2" / "export.json").read_bytes())
    finished = [
        topic for topic in TOPICS if f'{{"lesson.{topic}":true}}' in client.texts("settings")
    ]
    earned = client.career(finished)["path"]["stars"]
    assert [STOPS[n].topic for n in STOPS if earned[n - 1] == 3] == ["leftover", "fit"]


@pytest.mark.parametrize("slot", ["path-hunt-2", "path-hunt-0", "path-hunt-08", "path-race-61"])
def test_a_slot_must_name_a_stop_of_its_kind(client, slot):
    with pytest.raises(Refused, match="redirect"):
        client.open(slot)
    assert (client.answer["redirect"]["slot"], client.entries) == (None, {})


def learn(client, topic):
    client.open(f"lesson-{topic}")
    while not client.view["lesson"]["after"]:
        client.act("next")
        client.answer_lesson()


def play(client, number):
    """From the rows alone, as well as Master would."""
    stop, rules = STOPS[number], Rules(STOPS[number].digits)
    mine = next_guess(rules, "easy", [], client.now % 10**6)
    if at(client, number).view["phase"] == "setup":
        client.hide(mine, level="easy")
    while not client.view["ending"]:
        rows = [(row["guess"], (row["plus"], row["minus"])) for row in client.view["rows"]]
        if stop.mode == "path-think":
            client.gives(*plain_score(mine, client.view["scoring"]["asked"]))
        else:
            client.guess(next_guess(rules, "master", rows))


@pytest.mark.slow
def test_the_whole_path_can_be_played_in_order(client):
    lessons, order = [], []
    while (number := client.career(lessons)["path"]["next"]) and len(order) < 300:
        order.append(number)
        if STOPS[number].mode == "lesson":
            learn(client, STOPS[number].topic)
            lessons.append(STOPS[number].topic)
        else:
            play(client, number)
    assert (number, list(dict.fromkeys(order))) == (None, list(STOPS))


def test_the_next_stop_is_not_moved_by_a_replay_that_earned_nothing(client):
    at(at(client, 59).solve(), 2).solve()
    at(client, 59).act("give_up")
    assert client.career()["path"]["next"] == 3


@pytest.mark.parametrize("lost_after", range(5))
def test_a_match_that_was_won_stays_won_whenever_an_imported_race_was_lost(client, lost_after):
    other = Client(handle, seed=1)
    for number, wins in enumerate((True, False, True, False, True)):
        if number == lost_after:
            other.now = client.now
            client.now = race(other, 60, wins=False).now
        race(client, 60, wins)
    client.import_(other.export())
    assert stars(client, 60) == 3


def test_a_match_keeps_count_under_a_clock_that_stands_still(client):
    start = client.now
    for misses in (2, 1, 0):
        client.now = start + misses
        at(client, 60).hide("5281", level="master")
        client.solve(misses)
    assert (client.career()["path"]["score"], stars(client, 60)) == ([3, 0], 3)


@pytest.mark.parametrize("imported_wins", [False, True])
def test_a_match_under_way_goes_on_whatever_later_race_is_imported(client, imported_wins):
    other = Client(handle, seed=1)
    other.now = race(race(client, 60, wins=True), 60, wins=True).now
    client.now = race(other, 60, imported_wins).now
    client.import_(other.export())
    assert client.career()["path"]["next_score"] == [2, 0]
    assert (race(client, 60, wins=True).career()["path"]["score"], stars(client, 60)) == ([3, 0], 3)
