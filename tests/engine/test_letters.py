"""Two friends who play by message."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows import Rules, candidates
from bullscows.bridge import handle
from bullscows.core.dice import Dice
from bullscows.errors import Unreadable
from bullscows.game.codes import Invitation, Result, sealed, unsealed, write_code
from bullscows.game.letters import Hunt, Letter, read_letter, write_letter
from bullscows.game.score import Score
from tests.plain import ANY_RULES
from tests.tour import Client, Refused


class Friend(Client):
    def __init__(self, seed):
        super().__init__(handle, seed)

    def reads(self, text):
        self.opened = self.read("read_challenge", text=text)
        return self.opened["comparison"]

    def hunts(self, code, guesses):
        assert self.reads(code)["to_play"]
        return self.open(f"challenge-{self.opened['code']}").solve(misses=guesses - 1)

    def hides(self, secret, answering=None):
        asked = {"rules": "4", "secret": secret, "answering": answering}
        return self.read("challenge_from_secret", **asked)["code"]

    def leads(self, guesses, answering=None):
        code = self.read("begin_match", rules="4", answering=answering)["code"]
        return self.open(f"match-{code}").solve(misses=guesses - 1).writes()

    def writes(self):
        return self.read("write_back", record=self.view["ending"]["record"])["code"]


def rounds(comparison):
    """For each, how many rows the two sides show."""
    return [
        tuple(r[side] and len(r[side]["rows"]) for side in ("mine", "theirs"))
        for r in comparison["rounds"]
    ]


def test_a_reply_to_a_shared_result_opens_as_the_comparison():
    ada, can = Friend(1), Friend(2)
    code = ada.open("solo-4").solve(misses=4).view["ending"]["code"]
    assert len(code) <= 11
    assert ada.reads(code)["own"]
    reply = can.hunts(code, 3).writes()
    compared = ada.reads(f"Here is how I did: https://games.example/?challenge={reply}.")
    assert (ada.opened["code"], rounds(compared), compared["score"]) == (None, [(5, 3)], [0, 1, 0])
    theirs = compared["rounds"][0]["theirs"]["record"]
    assert ada.call("review_game", record=theirs)["sent"] == can.view["sent"]
    # On another device only her result is known, and she is still not dealt the secret.
    elsewhere = Friend(3)
    assert rounds(elsewhere.reads(reply)) == [(0, 3)]
    assert not elsewhere.reads(code)["to_play"]


def test_nobody_is_dealt_a_secret_that_they_chose_or_played():
    ada = Friend(1)
    ada.hides("4096")
    played = ada.open("solo-4").solve(misses=1).secret
    for secret, rows in (("4096", None), (played, 2)):
        # As the first release sends a result back.
        code = write_code(Invitation(Rules(4), secret, rival=Result(7, assisted=False)))
        with pytest.raises(Refused, match="known_secret"):
            ada.open(f"challenge-{code}")
        assert (rounds(ada.reads(code)), ada.opened["code"]) == ([(rows, 0)], None)
    assert ada.reads(write_code(Invitation(Rules(4, repeats=True), "4096")))["to_play"]


def test_a_match_of_hidden_secrets_pairs_each_hunt_with_the_next():
    ada, can = Friend(1), Friend(2)
    first = ada.hides("4096")
    second = can.hunts(first, 5).hides("5281", first)
    assert rounds(ada.reads(second)) == [(None, 5)]
    assert not can.reads(first)["may_be_even"]
    third = ada.hunts(second, 4).hides("7312", second)
    compared = can.reads(third)
    assert (rounds(compared), compared["score"]) == ([(5, 4)], [0, 1, 0])
    assert (can.reads(first)["answer"], can.reads(third)["answer"]) == (second, None)
    assert can.hides("5281", first) == second
    with pytest.raises(Refused, match="used_secret"):
        can.hides("4096", third)
    fourth = can.hunts(third, 2).hides("9046", third)
    assert ada.hunts(fourth, 2).reads(fourth)["score"] == [1, 0, 1]


def test_a_bare_reply_to_a_hidden_secret_leaves_the_round_to_be_finished_later():
    ada, can = Friend(1), Friend(2)
    first = ada.hides("4096")
    reply = can.hunts(first, 2).writes()
    assert ada.reads(reply)["stalled"]
    second = can.hides("5281", first)
    assert ada.hunts(second, 3).reads(second)["score"] == [0, 1, 0]


def test_an_even_match_hides_the_guesses_until_both_have_played():
    ada, can = Friend(1), Friend(2)
    first = ada.leads(4)
    assert can.reads(first)["rounds"] == []
    assert ada.secret not in str(can.read("latest_letters"))
    assert rounds(can.hunts(first, 6).reads(can.opened["code"])) == [(6, 4)]
    second = can.leads(3, answering=first)
    compared = ada.reads(second)
    assert (rounds(compared), compared["score"]) == ([(4, 6)], [1, 0, 0])
    compared = ada.hunts(second, 5).reads(second)
    assert (rounds(compared), compared["score"]) == ([(5, 3), (4, 6)], [1, 1, 0])


def test_twice_late_or_out_of_order_counts_nothing_twice_and_discards_nothing():
    ada, can = Friend(1), Friend(2)
    letters = [ada.leads(4)]
    for player, hunt, lead in ((can, 6, 3), (ada, 5, 2), (can, 2, 7)):
        letters.append(player.hunts(letters[-1], hunt).leads(lead, answering=letters[-1]))
    ada.reads(letters[3])
    ada.open(f"challenge-{ada.opened['code']}").miss()
    before = dict(ada.entries)
    scores = [ada.reads(letters[i])["score"] for i in (3, 1, 0, 2, 1, 3)]
    assert scores == [[1, 1, 1], [1, 1, 0], [0, 0, 0], [1, 1, 0], [1, 1, 0], [1, 1, 1]]
    assert ada.entries == before

    moved = Friend(3)
    for _ in range(2):
        moved.import_(ada.export())
    assert moved.read("latest_letters") == ada.read("latest_letters")
    assert len(moved.texts("letter")) == len(ada.texts("letter"))


def test_a_damaged_letter_travels_as_set_aside_and_is_refused_inside_an_export():
    ada = Friend(1)
    code = ada.hides("4096")
    ada.entries["letter@0"] = "got D123"
    exported = ada.export()
    assert json.loads(exported)["set_aside"] == {"aside:letter": "got D123"}
    Friend(2).import_(exported)
    with pytest.raises(Refused, match="damaged_export"):
        Friend(2).import_(exported.replace(code, code[:-1]))


def any_letter(rules, dice):
    numbers = candidates(rules)[:70]

    def hunt():
        secret, found = dice.pick(numbers), dice.below(2)
        misses = [number for number in numbers if number != secret][: dice.below(60)]
        guesses = (*misses, *[secret] * found)
        return Hunt(secret, Result(len(guesses) * found, bool(dice.below(2))), guesses)

    parts = [dice.pick([None, part]) for part in ((hunt(), hunt()), hunt(), dice.pick(numbers))]
    return Letter(rules, Score(dice.below(999), 1, dice.below(9)), *parts)


@given(st.sampled_from(ANY_RULES), st.integers(0, 2**32))
def test_a_letter_survives_its_code_and_a_chat(rules, seed):
    letter = any_letter(rules, Dice(seed))
    code = write_letter(letter)
    assert len(code) < 1000
    assert read_letter(f"Your turn! {code.lower().replace('-', '-' + chr(10), 2)} :)") == letter
    with pytest.raises(Unreadable):
        read_letter(code[:-9])


@settings(max_examples=200)
@given(st.integers(0, 2**32), st.lists(st.integers(0, 200), min_size=1, max_size=3))
def test_an_altered_letter_is_refused_or_is_a_true_one(seed, bits):
    value = unsealed(write_letter(any_letter(Rules(3), Dice(seed))))[1]
    code = sealed("D", value ^ sum(1 << bit for bit in set(bits)))
    try:
        letter = read_letter(code)
    except Unreadable:
        with pytest.raises(Refused, match="bad_code"):
            Friend(1).reads(code)
    else:
        assert read_letter(Friend(1).reads(code)["code"]) == letter
