"""What the third release stored and sent. Its fixtures are never edited."""

import json

import pytest

from bullscows.bridge import handle
from bullscows.bridge.view import rules_view
from bullscows.game.codes import value_in
from bullscows.game.letters import read_message, write_letter
from bullscows.game.rooms import write_card
from tests.engine.as_released import (
    assert_matches,
    assert_same_figures,
    commands_of,
    opened,
    released_streaks,
    streaks_of,
)
from tests.saved import FIXTURES, released
from tests.tour import Client

VIEWS, FIGURES, LETTERS = (released(name, 3) for name in ("views", "figures", "letters"))
#: It was 12. Days 3, 6 and 14 were missed, and the stretch after the first of them now counts.
LONGER = {"current": 14, "best": 14}


def on_that_day(entries=()):
    client = Client(handle, entries=entries)
    client.today, client.now = "2027-01-20", 1_800_450_000_000
    return client


def stored():
    return on_that_day(released("storage", 3))


def imported():
    client = on_that_day()
    client.import_((FIXTURES / "release-3" / "export.json").read_bytes())
    return client


def exported_again():
    client = on_that_day()
    client.import_(stored().export())
    return client


every_source = pytest.mark.parametrize("source", [stored, imported, exported_again])


def without(name, value):
    return {key: item for key, item in value.items() if key != name}


def as_still_shown(view):
    """Less its commands, and a field of a lesson's proof that the board never drew.

    A question now asks about one digit of its pair, and is judged without naming a mark.
    """
    lesson = view["lesson"] and without("about", view["lesson"])
    if lesson and lesson["judgement"]:
        lesson |= {"judgement": {"right": lesson["judgement"]["right"]}}
    if lesson and lesson["proof"]:
        lesson = lesson | {"proof": without("proof_rows", lesson["proof"])}
    return without("allowed", view) | {"lesson": lesson}


@every_source
def test_every_slot_shows_what_it_showed(source):
    client = source()
    for slot, then in VIEWS.items():
        view = opened(client, slot)
        assert_matches(view, as_still_shown(then))
        assert {*view["allowed"]} ^ commands_of(then) <= {"take_back"}
        if then["ending"]:
            assert view["ending"]["record"] == then["ending"]["record"]
        assert client.answer["notice"] is None


@every_source
def test_stars_and_statistics_are_what_they_were_and_no_streak_is_shorter(source):
    client = source()
    career, then = client.career(["clue"]), FIGURES["career"]
    # The next stop was 5, a lesson that three stars at stop 6 now stand in for.
    assert_matches(career["path"], then["path"] | {"next_score": then["path"]["score"], "next": 9})
    assert_matches(career["dailies"], then["dailies"] | {"daily-4": LONGER})
    assert_matches(client.calendar()["days"], FIGURES["calendar"]["days"])
    kinds, statistics = client.every_kind(), FIGURES["statistics"]
    assert_same_figures(kinds, statistics)
    longer = {("daily", "4"): (LONGER["current"], LONGER["best"])}
    assert streaks_of(kinds) == released_streaks(statistics) | longer


def test_the_match_at_the_last_stop_goes_on_from_its_score():
    client = stored().open("path-race-60").solve()
    assert client.career()["path"]["score"] == [2, 1]
    client.act("new")
    client.hide("5281", level="master")
    assert client.solve().career()["path"]["score"] == [3, 1]


@every_source
def test_matches_and_rooms_stand_as_they_did(source):
    client = source()
    assert_matches(client.read("list_friends"), FIGURES["friends"])
    for then in FIGURES["matches"]:
        assert client.read("show_match", match=then["id"])["match"] == without("is_first", then)
    for then in FIGURES["rooms"]:
        assert_matches(client.read("show_room", word=then["word"], name="Ada"), then)


def test_letters_keep_their_meaning_and_their_spelling():
    for code, fixture in LETTERS.items():
        letter = read_message(*value_in(code))
        meaning = letter._asdict() | {"rules": rules_view(letter.rules)}
        # That release had another word for a leg.
        meaning["hunts"] = [leg._asdict() for leg in meaning.pop("legs")]
        assert (json.loads(json.dumps(meaning)), write_letter(letter)) == (fixture["meaning"], code)


def test_a_letter_shows_its_rounds_and_score_on_a_new_device():
    for code, fixture in LETTERS.items():
        match = on_that_day().read("open_message", text=code, accepted=True)["match"]
        assert_matches(match, fixture["on_a_new_device"])


@every_source
def test_every_letter_opens_its_match_with_no_question_and_adds_nothing(source):
    client, known = source(), {match["id"] for match in FIGURES["matches"]}
    for code in LETTERS:
        answer = client.read("open_message", text=code)
        assert (answer["match"]["id"] in known, answer["changes"]["add"]) == (True, [])


def test_cards_keep_their_meaning_and_their_spelling():
    for code, meaning in released("cards", 3).items():
        card = read_message(*value_in(code))
        read = {"word": card.word, "player": card.player, "name": card.name}
        assert (read | {"counts": [*card.counts]}, write_card(card)) == (meaning, code)
