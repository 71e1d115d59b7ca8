"""Games through the bridge: the race table, refusals, and any sequence of actions."""

import json
from typing import get_args

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from bullscows import Rules, next_guess
from bullscows.bridge import OPERATIONS, handle
from bullscows.bridge.controls import Due
from bullscows.game.declaration import CommandName
from bullscows.strategy.levels import LEVELS
from tests.plain import plain_score
from tests.saved import save_of
from tests.tour import TODAY, Client, Refused, tour


@pytest.mark.parametrize(
    ("player_hits", "computer_hits", "outcome"),
    [(False, False, None), (False, True, "lost"), (True, False, "won"), (True, True, "draw")],
)
def test_the_race_table(client, player_hits, computer_hits, outcome):
    opening = next_guess(
        Rules(4), "medium", [], json.loads(client.open("race-4").save)["setup"]["seed"]
    )
    client.hide(opening if computer_hits else "5281", level="medium")
    client.solve() if player_hits else client.miss()
    assert (client.view["ending"] or {}).get("outcome") == outcome
    assert len(client.view["rows"]) == len(client.view["opponent"]["rows"]) == 1


def test_master_s_last_guess_could_be_the_secret():
    for seed in range(25):
        client = Client(handle, seed).open("race-4")
        client.hide("5281", level="master")
        client.miss()
        client.miss()
        if not client.view["ending"]:
            *earlier, last = client.solve().view["opponent"]["rows"]
            clues = [plain_score(last["guess"], row["guess"]) for row in earlier]
            assert clues == [(row["plus"], row["minus"]) for row in earlier]


@pytest.mark.parametrize(("misses", "filed"), [(0, []), (1, [["race", "4", "hl0"]])])
def test_discarding_a_race_is_a_loss_once_it_has_guesses(client, misses, filed):
    client.open("race-4").hide("5281", level="hard")
    for _ in range(misses):
        client.miss()
    client.act("new")
    assert [record.split(",")[2:5] for record in client.records] == filed


@pytest.mark.parametrize(
    ("kind", "fields", "code"),
    [
        ("enter", {"number": "1023"}, "already_sent"),
        ("enter", {"number": "1123"}, "repeated_digit"),
        ("enter", {"number": "5678", "seen": {"turn": 0}}, "stale"),
        ("enter", {"number": "5678", "seen": {"game": "another"}}, "stale"),
        ("new", {"seen": {"turn": 0}}, "stale"),
        ("enter", {"number": "5678", "seen": {"due": "secret"}}, "already_started"),
        ("mark", {"marks": [{"digit": "12", "mark": "in", "place": None}]}, "bad_note"),
        ("cheat", {}, "bad_field"),
    ],
)
def test_an_illegal_action_is_refused_by_name(client, kind, fields, code):
    client.open("solo-4").guess("1023")
    with pytest.raises(Refused) as refusal:
        client.act(kind, **fields)
    assert refusal.value.code == code


def test_a_guess_delivered_twice_counts_once(client):
    client.open("solo-4").guess("1023")
    client.enter("1023", "guess", seen={"turn": 0})
    assert client.view["sent"] == ["1023"]


def test_guesses_made_before_the_game_was_on_the_board_follow_its_rows(client):
    client.open("solo-4").guess("1023")
    for turn, number in enumerate(("1234", "5678")):
        client.enter(number, "guess", seen={"game": None, "turn": turn})
    assert client.view["sent"] == ["1023", "1234", "5678"]


def test_a_number_is_never_taken_for_something_else_than_it_was_typed_for(client):
    with pytest.raises(Refused, match="not_started"):
        client.open("race-4").enter("1234", "guess", seen={"game": None})
    client.hide("5281")
    with pytest.raises(Refused, match="already_started"):
        client.hide("1234", seen={"game": None, "turn": 0})
    client.enter("5281", "guess", seen={"game": None, "turn": 0})
    assert (client.view["opponent"]["target"], client.view["sent"]) == ("5281", ["5281"])


def test_an_answer_to_a_puzzle_that_was_not_on_the_board_costs_no_try(client):
    with pytest.raises(Refused, match="unseen_puzzle"):
        client.open("puzzle-4").enter("1234", "guess", seen={"game": None})
    assert client.view["untouched"]


def test_a_hint_is_used_up_only_when_shown_and_then_stays_among_the_facts(client):
    client.entries = save_of("1596", ["1234", "5678"])
    first = client.open("solo-4").act("hint")["hint"]
    assert (client.act("hint")["hint"], client.view["learned"], client.view["assisted"]) == (
        first,
        [],
        True,
    )
    assert client.hint() == first != client.hint()
    client.guess("9012")
    either = {"kind": "count", "digits": "90", "places": [], "copies": [], "count": 1}
    assert client.open("solo-4").view["learned"][0] == {"key": "c190", "fact": either, "marks": []}


def test_the_tour_uses_every_operation_and_action():
    requests = []
    tour(lambda request: requests.append(json.loads(request)) or handle(request))
    assert {request["op"] for request in requests} == set(OPERATIONS)
    actions = [request["request"]["action"] for request in requests if request["op"] == "act"]
    assert {action["command"]["type"] for action in actions} == set(get_args(CommandName))


NUMBERS = st.one_of(
    st.permutations("1234567890").map("".join).map(lambda digits: digits[:3]),
    st.permutations("1234567890").map("".join).map(lambda digits: digits[:4]),
    st.text("0123 x", max_size=5),
)
MARKS = st.fixed_dictionaries(
    {
        "digit": st.sampled_from([*"01479", "", "x"]),
        "mark": st.sampled_from(["in", "out", "?"]),
        "place": st.none() | st.integers(-1, 4),
    },
)
SLOTS = ["solo-3", "solo-4", "race-3", "race-4", "puzzle-3", f"daily-4-{TODAY}"]


class AnyPlayer(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.client = Client(handle).open("race-3")
        self.finished = {}

    def attempt(self, kind, **fields):
        try:
            self.client.act(kind, **fields)
        except Refused as refusal:
            assert refusal.code not in ("internal", "damaged"), refusal.values  # noqa: PT017

    @rule(slot=st.sampled_from(SLOTS))
    def switch(self, slot):
        self.client.open(slot)

    @rule(number=NUMBERS, level=st.sampled_from([*LEVELS, "none"]))
    def start(self, number, level):
        self.attempt("enter", number=number, level=level, seen={"due": "secret"})

    @rule(numbers=st.lists(NUMBERS, min_size=1, max_size=5))
    def guess(self, numbers):
        for number in numbers:
            self.attempt("enter", number=number, seen={"due": "guess"})

    @rule()
    def hit(self):
        self.attempt("enter", number=self.client.secret, seen={"due": "guess"})

    @rule(marks=st.lists(MARKS, max_size=4))
    def mark(self, marks):
        self.attempt("mark", marks=marks)

    @rule(
        kind=st.sampled_from(get_args(CommandName)),
        number=NUMBERS,
        turn=st.integers(-1, 2),
        due=st.sampled_from(get_args(Due)),
    )
    def anything(self, kind, number, turn, due):
        self.attempt(kind, number=number, key=number, seen={"turn": turn, "due": due})

    @invariant()
    def the_rules_hold(self):
        view, secret = self.client.view, self.client.secret
        opponent = view["opponent"] or {"target": None, "rows": []}
        for target, rows in ((secret, view["rows"]), (opponent["target"], opponent["rows"])):
            guesses = [Rules(view["rules"]["digits"]).parse(row["guess"]) for row in rows]
            assert len(set(guesses)) == len(guesses)
            assert [plain_score(target, g) for g in guesses] == [
                (r["plus"], r["minus"]) for r in rows
            ]
            assert target not in (guesses[:-1] if view["ending"] else guesses)
        assert len(opponent["rows"]) == (len(view["rows"]) if view["mode"] == "race" else 0)

    @invariant()
    def the_secret_is_hidden_and_an_ending_is_final(self):
        view = self.client.view
        if view["ending"]:
            assert self.finished.setdefault(view["id"], view) == view
        else:
            assert view["id"] not in self.finished
            mine = view | {"opponent": None}
            assert f'"{self.client.secret}"' not in json.dumps(mine)

    @invariant()
    def the_save_reopens_to_the_same_view(self):
        view, save = self.client.view, self.client.save
        assert (self.client.open(self.client.slot).view, self.client.save) == (view, save)


TestAnyPlayer = AnyPlayer.TestCase
TestAnyPlayer.settings = settings(max_examples=60, stateful_step_count=30)
