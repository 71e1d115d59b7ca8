"""Two friends who play by message."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows import Rules, candidates
from bullscows.core.dice import Dice
from bullscows.errors import Unreadable
from bullscows.game.codes import Invitation, Result, code_for, value_in, write_code
from bullscows.game.legs import Leg
from bullscows.game.letters import Letter, read_message, write_letter
from bullscows.game.score import Score
from bullscows.saves.friends import Friends
from tests.friend import Friend
from tests.plain import ANY_RULES
from tests.saved import released
from tests.tour import Refused


@pytest.fixture
def ada():
    return Friend(1, name="Ada")


@pytest.fixture
def can():
    return Friend(2, name="Çağan 🦊")


def rounds(friend):
    """For each, how many rows the two sides show."""
    return [
        tuple(r[side] and len(r[side]["rows"]) for side in ("mine", "theirs"))
        for r in friend.match["rounds"]
    ]


def test_a_reply_to_a_shared_result_opens_as_the_comparison(ada, can):
    code = ada.open("solo-4").solve(misses=4).view["ending"]["code"]
    ada.read("note_shared", text=code)
    assert (ada.reads(code).match["slot"], ada.rows) == (None, [])
    with pytest.raises(Refused, match="redirect"):
        ada.open(f"challenge-{code}")
    assert (ada.answer["redirect"]["match"], ada.answer["redirect"]["slot"]) == (ada.match, None)
    # As a link opens it, with no letter filed.
    can.id = can.open(f"challenge-{code}").solve(misses=2).slot
    assert can.rows == [("", [1, 0, 0], "send")]
    reply = can.writes()
    ada.reads(f"Here is how I did: https://games.example/?challenge={reply}.")
    assert (ada.opened["slot"], rounds(ada)) == (None, [(5, 3)])
    assert (ada.rows, can.rows) == ([(can.name, [0, 1, 0], "next")], [("", [1, 0, 0], "next")])
    theirs = ada.match["rounds"][0]["theirs"]["record"]
    assert ada.call("review", record=theirs, side="player")["view"]["sent"] == can.view["sent"]
    # On another device only her result is known.
    assert rounds(Friend(3).reads(reply, accepted=True)) == [(0, 3)]


def test_a_match_of_hidden_secrets_says_whose_turn_it_is(ada, can):
    first = ada.deals("4096").writes()
    assert (ada.reads(first).match["slot"], ada.rows) == (None, [("", [0, 0, 0], "wait")])
    assert can.reads(first).rows == [("Ada", [0, 0, 0], "play")]
    assert can.finds_in(5).match["turn"] == "hide"
    assert can.deals("5281").match["turn"] == "send"
    assert rounds(ada.reads(can.writes())) == [(0, 5)]
    assert ada.finds_in(4).rows == [(can.name, [1, 0, 0], "send")]
    assert (rounds(can.reads(ada.deals("4096").writes())), can.match["score"]) == (
        [(5, 4)],
        [0, 1, 0],
    )
    assert can.open(can.match["slot"]).view["untouched"]
    ada.read("name_friend", match=ada.id, name=" Bro ")
    assert ada.reads(can.writes()).rows == [("Bro", [1, 0, 0], "wait")]


def test_a_match_s_page_judges_each_side_s_guesses_as_its_review_does(ada, can):
    can.reads(ada.deals("4096").writes()).finds_in(3).deals("5281")
    ada.reads(can.writes()).finds_in(2)
    assert ada.read("show_match", match=ada.id).keys() == {"match"}
    page = ada.page("show_match", match=ada.id, with_verdicts=True)
    (only_round,) = page["match"]["rounds"]
    for side, judged in zip(("mine", "theirs"), page["judged"], strict=True):
        record = only_round[side]["record"]
        rows = ada.review(record)["judged"]["rows"]
        assert judged == {"record": record, "verdicts": [row["verdict"] for row in rows]}


def test_a_first_letter_without_a_name_is_short_enough_to_type():
    assert len(Friend(1).deals("4096").writes()) <= 22


def test_an_even_round_waits_to_be_sent_and_hides_the_guesses_until_both_have_played(ada, can):
    assert ada.deals_even().rows == [("", [0, 0, 0], "play")]
    secret = ada.finds_in(4).secret
    ada.open("solo-4").read("tidy", keep=[])
    assert ada.rows == [("", [0, 0, 0], "send")]
    assert rounds(can.reads(ada.writes())) == [(0, 0)]
    assert (can.opened["slot"], secret in json.dumps(can.match)) == (can.match["slot"], False)
    assert rounds(can.finds_in(6)) == [(6, 4)]
    assert rounds(ada.reads(can.deals_even().finds_in(3).writes())) == [(0, 0), (4, 6)]
    assert (rounds(ada.finds_in(5)), ada.match["score"]) == ([(5, 3), (4, 6)], [1, 1, 0])


def test_playing_on_from_a_plain_reply_and_from_one_with_a_secret_loses_no_round(ada, can):
    plain = can.reads(ada.deals_even().finds_in(2).writes()).finds_in(3).writes()
    with_secret = can.deals("5281").writes()
    from_plain = ada.reads(plain).deals_even().finds_in(2).writes()
    late = can.reads(from_plain).finds_in(4).writes()
    ada.reads(with_secret).finds_in(1).deals("7312")
    ada.reads(can.reads(ada.writes()).finds_in(2).writes()).reads(late)
    assert (ada.match["score"], can.match["score"]) == ([3, 0, 0], [0, 3, 0])
    assert ada.reads(plain).rows == [(can.name, [3, 0, 0], "next")]


def test_a_secret_that_the_player_has_hidden_or_met_is_still_a_game(ada, can):
    bare = write_code(Invitation(Rules(4), "4096"))
    ada.entries["letter@0"] = f"sent {bare}"
    ada.deals("4096").writes()
    met = ada.open("solo-4").solve(misses=1).view["ending"]["code"]
    for code in (bare, met, can.deals("4096").writes(), Friend(3).deals("4096").writes()):
        assert ada.open(ada.reads(code).opened["slot"]).view["untouched"]
        assert ada.solve().reads(code).opened["slot"] is None


def test_one_invitation_begins_a_match_with_each_friend_who_answers(ada, can):
    first, eda = ada.deals_even().finds_in(3).writes(), Friend(3, name="Eda")
    replies = [friend.reads(first).finds_in(n).writes() for friend, n in ((can, 2), (eda, 4))]
    for reply in replies:
        ada.reads(reply)
    can.reads(ada.reads(replies[0]).deals("4096").writes())
    assert ada.rows == [(can.name, [0, 1, 0], "wait"), ("Eda", [1, 0, 0], "next")]


def test_a_released_match_goes_on_as_one(can):
    ada, codes = Friend(1, released("storage", 2)), list(released("letters", 2))
    for number, code in enumerate(codes):
        can.entries[f"letter@{number}"] = f"{'sent' if number % 2 else 'got'} {code}"
    before = len(ada.rows)
    # The first new letters cross, so neither knows the other's tag.
    hers, his = (
        ada.reads(codes[-1]).finds_in(1).writes(),
        can.reads(codes[0]).deals("9046").writes(),
    )
    can.reads(ada.reads(his).finds_in(1).deals("1357").writes()).reads(hers).finds_in(2)
    assert ada.reads(can.writes()).match["score"] == [4, 1, 1]
    assert (can.rows, len(ada.rows)) == ([("", [1, 4, 1], "next")], before)


def test_a_long_match_keeps_its_score_on_a_new_device_and_its_letters_short(ada, can):
    one, other, letter = ada, can, ada.deals_even().finds_in(1).writes()
    for _ in range(9):
        letter = other.reads(letter).finds_in(2).deals_even().finds_in(1).writes()
        one, other = other, one
    assert (Friend(3).reads(letter, accepted=True).match["score"], len(letter) < 200) == (
        [5, 4, 0],
        True,
    )


def act(friend, dice):
    """Something that the match's page offers, or once did. Returns a letter, if one is written."""
    deed = dice.pick(["play", "play", "hide", "even", "write", "write"])
    if deed == "play" and friend.match["slot"]:
        friend.finds_in(1 + dice.below(3))
    elif deed == "hide" and not friend.match["slot"]:
        friend.deals(dice.pick(["987", "986"]))
    elif deed == "even" and not friend.match["slot"]:
        friend.deals_even()
    return friend.writes() if deed == "write" and friend.match["may_send"] else None


@pytest.mark.thorough
@pytest.mark.parametrize(
    "seed",
    [0, 1, 2, *(pytest.param(n, marks=[pytest.mark.slow, pytest.mark.full]) for n in range(3, 30))],
)
def test_whatever_the_post_does_both_see_one_score_and_every_round_counts_once(ada, can, seed):
    dice, both = Dice(seed), (ada, can)
    can.reads(ada.deals("987", rules="3").writes())
    post = {ada: [], can: []}
    for _ in range(45):
        friend, other = dice.shuffled(both)
        # Any letter may come at any time: twice, late, or for now not at all.
        if post[friend] and dice.below(3) == 0:
            friend.reads(dice.pick(post[friend]))
        elif letter := act(friend, dice):
            post[other].append(letter)
    for friend, other in (both, both[::-1]):
        post[other].append(friend.writes())
    for friend in both:
        for letter in dice.shuffled(post[friend]):
            friend.reads(letter)
    (won, lost, draws), theirs = ada.match["score"], can.match["score"]
    assert (theirs, len(ada.rows), len(can.rows)) == ([lost, won, draws], 1, 1)

    # Once nothing is left open, there are as many rounds as either has played games.
    for friend, other in (both, both[::-1]) * 3:
        while friend.match["slot"]:
            friend.finds_in(1)
        while Friends(friend.entries).matches()[0].to_hide_in:
            friend.deals("985")
        other.reads(friend.writes())
    assert sum(ada.match["score"]) == len(ada.records) == len(can.records) > 0


def test_letters_travel_in_an_export_and_a_damaged_one_as_set_aside(ada, can):
    code = ada.deals_even().finds_in(2).writes()
    ada.reads(can.reads(code).finds_in(1).writes())
    ada.entries["letter@0"] = "got D123"
    exported, moved = ada.export(), Friend(3)
    assert json.loads(exported)["set_aside"] == {"aside:letter": "got D123"}
    for _ in range(2):
        moved.import_(exported)
    assert (moved.rows, len(moved.texts("letter"))) == (ada.rows, 3)
    with pytest.raises(Refused, match="damaged_export"):
        moved.import_(exported.replace(code, code[:-1]))


def any_letter(rules, dice):
    numbers = candidates(rules)[:70]

    def leg():
        secret, found = dice.pick(numbers), dice.below(2)
        misses = [number for number in numbers if number != secret][: dice.below(60)]
        guesses = (*misses, *[secret] * found)
        task = Leg(dice.below(999), bool(dice.below(2)), secret, (), dice.below(2**15))
        result = Result(len(guesses) * found, bool(dice.below(2)))
        return dice.pick([task, task._replace(result=result, guesses=guesses)])

    legs = tuple(leg() for _ in range(1 + dice.below(4)))
    names = dice.pick(["", "👩" * 24]), dice.pick(["", "山田\u3000花子"])
    return Letter(rules, legs, (dice.below(9), 2**20 - 1), names, 7, Score(dice.below(999), 1, 0))


@given(st.sampled_from(ANY_RULES), st.integers(0, 2**32))
def test_a_letter_survives_its_code_and_a_chat(rules, seed):
    letter = any_letter(rules, Dice(seed))
    code = write_letter(letter)
    assert len(code) < 1300
    chat = f"Your turn! {code.lower().replace('-', '-' + chr(10), 2)} :)"
    assert read_message(*value_in(chat)) == letter
    with pytest.raises(Unreadable):
        value_in(code[:-9])


@pytest.mark.thorough
@settings(max_examples=200)
@given(st.integers(0, 2**32), st.sets(st.integers(0, 200), min_size=1, max_size=3), st.booleans())
def test_an_altered_letter_is_refused_or_opens(seed, bits, is_old):
    dice = Dice(seed)
    old, new = dice.pick(list(released("letters", 2))), write_letter(any_letter(Rules(3), dice))
    version, value = value_in(old if is_old else new)
    value ^= sum(1 << bit for bit in bits)
    try:
        letter = read_message(version, value)
    except Unreadable:
        with pytest.raises(Refused, match="bad_code"):
            Friend(1).reads(code_for(version, value))
    else:
        match = Friend(1).reads(code_for(version, value), accepted=True).match
        assert match["rules"]["symbols"] == letter.rules.symbols
