"""What the second release stored and sent. Its fixtures are never edited."""

import pytest

from bullscows.bridge import handle
from bullscows.bridge.view import rules_view
from bullscows.game.codes import read_code, value_in, write_code
from bullscows.game.letters_d import old_letter_in
from tests.engine.as_released import (
    assert_matches,
    assert_same_figures,
    commands_of,
    opened,
    released_streaks,
    replayed,
    streaks_of,
)
from tests.saved import FIXTURES, released
from tests.tour import Client

VIEWS, RECORDS, LETTERS = (released(name, 2) for name in ("views", "records", "letters"))
SLOTS = sorted(VIEWS.keys() - {"statistics", "calendar", "letters", "papers"})


def assert_same_view(view, fixture):
    later_commands = {"prove", "explain"}
    allowed = set(view["allowed"]) - later_commands
    assert_matches(view | {"allowed": allowed}, fixture | {"allowed": commands_of(fixture)})


def stored():
    return Client(handle, entries=released("storage", 2))


def imported():
    client = Client(handle)
    client.import_((FIXTURES / "release-2" / "export.json").read_bytes())
    return client


def exported_again():
    client = Client(handle)
    client.import_(stored().export())
    return client


every_source = pytest.mark.parametrize("source", [stored, imported, exported_again])


@every_source
def test_every_slot_shows_what_it_showed_before_and_after_it_is_rewritten(source):
    client = source()
    for slot in SLOTS * 2:
        assert_same_view(opened(client, slot), VIEWS[slot])
        assert client.answer["notice"] is None, slot
    assert len(client.records) == len(RECORDS)
    assert client.texts("aside:") == ["{cut"]


@pytest.mark.parametrize("slot", [slot for slot in SLOTS if VIEWS[slot]["phase"] == "play"])
def test_a_game_in_play_takes_a_move_and_keeps_the_rest(slot):
    client, before = stored().open(slot), VIEWS[slot]
    digit = next(d for d in before["rules"]["symbols"] if before["notes"][int(d)] == "none")
    notes = [*before["notes"]]
    notes[int(digit)] = "out"
    after = opened(client.mark(digit, "out"), slot)
    assert_same_view(after, before | {"notes": notes, "untouched": False})


@every_source
def test_both_papers_keep_their_rows_and_rules(source):
    client = source()
    for rules, paper in VIEWS["papers"].items():
        assert_matches(client.read("advise_paper", rules=rules)["paper"], paper)


def test_every_record_replays_as_it_did_and_so_does_its_rewriting(client):
    for record, view in RECORDS.items():
        rewritten = replayed(client, record)["ending"]["record"]
        for line in (record, rewritten):
            assert_same_view(replayed(client, line), view)


@every_source
def test_the_figures_are_what_they_were(source):
    client = source()
    client.now += 12 * 3_600_000  # The fixture's games took the morning.
    kinds = client.every_kind()
    assert_same_figures(kinds, VIEWS["statistics"])
    assert streaks_of(kinds) == released_streaks(VIEWS["statistics"])
    assert client.read("progress", mode="solo", rules="4", lessons=[])["unreadable"] == 0
    calendar = client.calendar()
    # That release drew a day that was solved late like any other.
    assert (calendar["days"][0]["state"], calendar["days"][0]["game"]["late"]) == ("late", True)
    calendar["days"][0]["state"] = "solved"
    assert_matches(calendar, VIEWS["calendar"])


def test_codes_keep_their_meaning_and_their_spelling():
    for code, meaning in released("codes", 2).items():
        invitation = read_code(code)
        read = {
            "rules": rules_view(invitation.rules),
            "secret": invitation.secret,
            "given": list(invitation.given),
            "rival": invitation.rival and invitation.rival._asdict(),
        }
        assert_matches(read, meaning)
        assert write_code(invitation) == code


def test_letters_keep_their_meaning():
    def leg_of(leg):
        return leg and {
            "secret": leg.secret,
            "result": leg.result._asdict(),
            "guesses": list(leg.guesses),
            "given": list(leg.given),
        }

    for code, fixture in LETTERS.items():
        letter = old_letter_in(value_in(code)[1])
        read = {
            "rules": rules_view(letter.rules),
            "score": list(letter.score),
            "last": letter.last and list(map(leg_of, letter.last)),
            "open": leg_of(letter.open),
            "secret": letter.secret,
            "given": [],
        }
        assert_matches(read, fixture["meaning"])


def legs_in(rounds):
    """The guesses that each round shows. A round that showed none is left out."""
    sides = (
        [each[side]["rows"] if each[side] else [] for side in ("mine", "theirs")] for each in rounds
    )
    return list(filter(any, sides))


def test_a_letter_shows_its_rounds_and_score_on_a_new_device():
    for code, fixture in LETTERS.items():
        match, then = (
            Client(handle).read("open_message", text=code, accepted=True)["match"],
            fixture["on_a_new_device"],
        )
        assert (match["score"], match["turn"] == "play") == (then["score"], then["to_play"])
        assert legs_in(match["rounds"]) == legs_in(then["rounds"])


@every_source
def test_every_letter_opens_the_match_as_it_stands(source):
    client, latest = source(), list(LETTERS.values())[-1]["in_storage"]
    for code in LETTERS:
        match = client.read("open_message", text=code)["match"]
        assert (match["score"], match["turn"]) == (latest["score"], "play")
        assert legs_in(match["rounds"])[0] == legs_in(latest["rounds"])[0]
    assert len(client.texts("letter")) == len(stored().texts("letter"))
    listed = client.read("list_friends")["matches"]
    assert [each["score"] for each in listed].count(latest["score"]) == 1
    waiting = {client.read("show_match", match=each["id"])["match"]["slot"] for each in listed}
    assert waiting >= {
        s for s in SLOTS if VIEWS[s]["mode"] in ("challenge", "match") and not VIEWS[s]["ending"]
    }
