"""Matches in a group chat, where everyone opens every link, and some people have two devices."""

import pytest

from bullscows.core.dice import Dice
from bullscows.saves.friends import Friends
from tests.friend import Friend


@pytest.fixture
def ada():
    return Friend(1, name="Ada")


@pytest.fixture
def can():
    return Friend(2, name="Can")


@pytest.fixture
def eda():
    return Friend(3, name="Eda")


def shares_result(friend, misses=4):
    code = friend.open("solo-4").solve(misses).view["ending"]["code"]
    friend.read("note_shared", text=code)
    return code


def answers_link(friend, code, guesses):
    """As a short code's link opens it, with no letter filed."""
    friend.id = friend.open(f"challenge-{code}").solve(guesses - 1).slot
    return friend


def is_asked_about(friend, code):
    """Whether opening it only brings the question, which must show nothing and store nothing."""
    before = dict(friend.entries)
    opened = friend.read("open_message", text=code)
    if opened["unasked"]:
        shown = {name for name, value in opened.items() if value} - {"changes"}
        assert (shown, opened["unasked"].keys()) == (
            {"unasked"},
            {"code", "sender", "reader", "rules", "may_spoil"},
        )
        assert friend.entries == before
    return bool(opened["unasked"])


@pytest.mark.parametrize("has_answered", [False, True])
@pytest.mark.parametrize("kind", ["hidden", "even", "shared"])
def test_a_reply_opens_only_for_whom_it_was_written(ada, can, eda, kind, has_answered):
    if kind == "shared":
        invitation = shares_result(ada)
    else:
        invitation = (
            ada.deals("4096") if kind == "hidden" else ada.deals_even().finds_in(5)
        ).writes()
    if has_answered:
        eda.reads(invitation).finds_in(5).writes()
    reply = can.reads(invitation).finds_in(5).deals("5281").writes()
    assert is_asked_about(eda, reply)
    assert not is_asked_about(ada, reply)
    second = ada.reads(reply).finds_in(2).deals("7312").writes()
    assert is_asked_about(eda, second)
    question = eda.read("open_message", text=second)["unasked"]
    assert (question["sender"], question["reader"]) == ("Ada", "Can")
    assert question["may_spoil"] == has_answered
    assert (can.reads(second).match["turn"], len(eda.rows)) == ("play", has_answered)


def test_a_second_browser_is_asked_once(ada, can):
    reply = can.reads(ada.deals_even().finds_in(3).writes()).finds_in(4).deals("5281").writes()
    other = Friend(4, name="Ada")
    assert is_asked_about(other, reply)
    assert other.reads(reply, accepted=True).rows == [("Can", [1, 0, 0], "play")]
    answer = can.reads(other.finds_in(1).deals("7312").writes()).finds_in(2).writes()
    assert other.reads(answer).match["score"] == ada.reads(answer).match["score"] == [2, 0, 0]
    assert len(can.rows) == 1


@pytest.mark.parametrize(
    ("signatures", "listed"),
    [
        (("", "Eda"), ["Mum", "Eda"]),
        (("Eda", ""), ["Eda", "Mum"]),
        (("Eda", "Ali"), ["Eda", "Ali"]),
        (("", ""), ["Mum", ""]),
        (("Eda", "mum"), ["Eda", "Mum"]),
    ],
)
def test_the_name_on_an_invitation_is_that_of_one_friend(ada, signatures, listed):
    invitation = ada.deals("4096", friend="Mum").writes()
    for seed, name in enumerate(signatures, 5):
        ada.reads(Friend(seed, name=name).reads(invitation).finds_in(2).writes())
    assert [name for name, *_ in reversed(ada.rows)] == listed
    # What the player calls a friend is private.
    ada.writes()
    assert ada.written["reader"] == signatures[1]


def test_a_name_that_the_player_has_come_to_use_stays_when_the_friend_signs(ada):
    mum = Friend(5).reads(ada.deals("4096", friend="Mum").writes()).finds_in(2)
    mum.reads(ada.reads(mum.writes()).deals("5281").writes()).finds_in(2).name = "Ayşe"
    assert ada.reads(mum.writes()).match["friend"] == "Mum"


def test_whoever_is_in_the_middle_of_a_shared_secret_is_warned_of_a_reply_to_it(ada, can, eda):
    code = shares_result(ada)
    eda.open(f"challenge-{code}").miss()
    reply = answers_link(can, code, 3).writes()
    assert eda.read("open_message", text=reply)["unasked"]["may_spoil"]


@pytest.mark.parametrize(("first", "second"), [(6, 1), (2, 6)])
@pytest.mark.parametrize("secrets", [("1357", "9753"), ("9753", "1357")])
def test_a_round_answered_again_changes_nothing_that_the_friend_has_seen(
    ada, can, first, second, secrets
):
    ada.reads(can.reads(ada.deals_even().finds_in(1).writes()).finds_in(1).writes())
    turn = ada.deals("4096").writes()
    tablet = Friend(4, name="Can").reads(turn, accepted=True)
    tablet.now = can.now + 10_000
    ada.reads(can.reads(turn).finds_in(first).deals(secrets[0]).writes())
    seen = ada.finds_in(4).match
    again = tablet.finds_in(second).deals(secrets[1]).writes()
    assert ada.reads(again).match | {"id": seen["id"]} == seen

    merged = Friend(5)
    for device in (tablet, can):
        merged.import_(device.export())
    merged.id = can.id
    assert merged.match["rounds"][0]["mine"]["guesses"] == first
    won, lost, draws = seen["score"]
    for device in (can, tablet, merged):
        assert device.reads(ada.writes()).rows == [("Ada", [lost, won, draws], "next")]


def test_one_game_sent_from_two_devices_is_one_match(ada, can):
    invitation = ada.deals_even().finds_in(4).writes()
    tablet = Friend(4, name="Can")
    tablet.import_(can.reads(invitation).finds_in(6).export())
    for device in (can, tablet):
        ada.reads(device.reads(invitation).writes())
    assert ada.rows == [("Can", [1, 0, 0], "next")]


def test_a_second_answer_takes_neither_the_name_nor_the_round_even_by_an_import(ada, can, eda):
    ada.reads(can.reads(ada.deals_even().finds_in(1).writes()).finds_in(1).writes())
    turn = ada.deals_even().finds_in(4).writes()
    seen = ada.reads(can.reads(turn).finds_in(6).writes()).rows
    browser = Friend(4).reads(eda.reads(turn, accepted=True).finds_in(1).writes(), accepted=True)
    ada.import_(browser.export())
    assert ada.rows == seen == [("Can", [1, 0, 1], "next")]


@pytest.mark.parametrize("plays", [False, True])
@pytest.mark.parametrize("kind", ["hidden", "even", "shared"])
def test_one_s_own_invitation_on_another_device_is_no_match_once_they_are_merged(
    ada, can, kind, plays
):
    tablet = Friend(4, name="Ada")
    if kind == "shared":
        invitation = shares_result(ada)
    else:
        invitation = (
            ada.deals("4096") if kind == "hidden" else ada.deals_even().finds_in(5)
        ).writes()
    tablet.open(tablet.reads(invitation).match["slot"])
    if plays:
        tablet.solve().writes()
    before = ada.rows
    ada.import_(tablet.export())
    tablet.import_(ada.export())
    assert ada.rows == tablet.rows == before
    reply = can.reads(invitation).finds_in(3).writes()
    for device in (ada, tablet):
        assert [name for name, *_ in device.reads(reply).rows] == ["Can"]


def test_a_letter_is_worded_for_what_it_is(ada, can, eda):
    def purpose(friend):
        friend.writes()
        return friend.written["purpose"]

    assert purpose(eda.deals("4096")) == "hidden"
    assert purpose(Friend(5).deals_even().finds_in(2)) == "played"
    assert purpose(answers_link(can, shares_result(ada), 3)) == "results"
    assert purpose(can.deals("5281")) == "your_turn"


class Group:
    """Ada invites three friends at once. Can has a tablet too. `meant` is whom a letter is for."""

    def __init__(self, seed):
        self.dice = Dice(seed)
        names = ("Ada", "Can", "Eda", "Ali", "Can")
        self.devices = [Friend(number, name=name) for number, name in enumerate(names, 1)]
        self.ada = self.devices[0]
        invitation = self.ada.deals_even(rules="3").finds_in(2).writes()
        for device in self.devices:
            device.reads(invitation)
        self.chat = []
        #: By device and friend: the match's id, and the rounds that have been seen decided.
        self.ids, self.decided = {}, {}
        for friend in self.devices[1:4]:
            self.post(friend.finds_in(1 + self.dice.below(3)), "Ada")

    def post(self, writer, meant):
        self.ids[writer, meant] = writer.id
        self.chat.append((writer.writes(), writer.name, meant))

    def opens(self, device, code, writer, meant):
        before = device.rows
        is_asked = is_asked_about(device, code)
        if device.name == meant:
            assert not is_asked or device is self.devices[-1]
            self.ids[device, writer] = device.reads(code, accepted=True).id
        elif device.name != writer:
            assert (is_asked, device.rows) == (True, before)

    def acts(self, device):
        friends = sorted(friend for each, friend in self.ids if each is device)
        if not friends:
            return
        friend = self.dice.pick(friends)
        device.id = self.ids[device, friend]
        if device.match["slot"]:
            device.finds_in(1 + self.dice.below(3))
        if device.match["turn"] in ("hide", "next"):
            if device.match["turn"] == "hide" or self.dice.below(2):
                device.deals(self.dice.pick(["987", "986"]))
            else:
                device.deals_even()
        if device.match["may_send"]:
            self.post(device, friend)

    def check_nothing_seen_has_changed(self):
        """Ada has one device, so no round that she has seen decided may ever go otherwise."""
        friends = Friends(self.ada.entries)
        for match in map(friends.completed, friends.matches()):
            decided = {
                tuple((leg.task, leg.result) for leg in each.legs)
                for each in match.rounds
                if each.versus
            }
            assert decided >= self.decided.get(match.friend, set())
            assert sum(match.score) == len(decided)
            self.decided[match.friend] = decided


@pytest.mark.slow
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.full) for n in range(1, 10))]
)
def test_four_people_in_one_group_each_keep_their_own_matches(seed):
    group = Group(seed)
    dice, read = group.dice, dict.fromkeys(group.devices, 0)
    for _ in range(40):
        device = dice.pick([group.ada, *group.devices])
        # Mostly they catch up first. Else they act on what they know, and letters cross.
        if dice.below(4):
            for message in dice.shuffled(group.chat[read[device] :]):
                group.opens(device, *message)
            read[device] = len(group.chat)
        group.acts(device)
        group.check_nothing_seen_has_changed()

    for _ in range(2):
        for (device, friend), id in list(group.ids.items()):
            device.id = id
            group.post(device, friend)
        for device in group.devices:
            for message in group.chat[read[device] :]:
                group.opens(device, *message)
            read[device] = len(group.chat)
    group.check_nothing_seen_has_changed()
    scores = {name: score for name, score, _ in group.ada.rows}
    assert (sorted(scores), len(group.ada.rows)) == (["Ali", "Can", "Eda"], 3)
    assert sum(map(sum, scores.values())) > 3
    for device in group.devices[1:]:
        won, lost, draws = scores[device.name]
        assert [row[:2] for row in device.rows] == [("Ada", [lost, won, draws])]
