"""What the first release stored, sent and printed. Its fixtures are never edited."""

import json
from datetime import date

import pytest

from bullscows import Rules
from bullscows.bridge import handle
from bullscows.game.codes import read_code, write_code
from bullscows.game.daily import daily_secret
from bullscows.saves.games import load_game, save_game
from tests.engine.as_released import (
    assert_same_guesses,
    assert_same_results,
    by_kind,
    opened,
    released_streaks,
    replayed,
    streaks_of,
)
from tests.saved import FIXTURES, released
from tests.tour import Client

VIEWS = released("views")
SLOTS = sorted(VIEWS.keys() - {"statistics", "calendar", "solo-5"})


def as_released(view):
    """A view in the shape that the first release gave it, less the text of its record."""
    opponent = view["opponent"] or {"level": None, "target": None, "rows": []}
    same = (
        "id",
        "mode",
        "phase",
        "sent",
        "puzzle",
        "rows",
        "notes",
        "places",
        "left",
        "assisted",
        "day",
        "late",
        "rival",
    )
    return {name: view[name] for name in same} | {
        "digits": view["rules"]["digits"],
        "level": opponent["level"] or view["grade"],
        "own_secret": opponent["target"],
        "replies": opponent["rows"],
        "answers": [
            {
                "answer": answer,
                "breaks": misfit and misfit["row"],
                "would": misfit and {"plus": misfit["plus"], "minus": misfit["minus"]},
            }
            for answer, misfit in map(dict.values, view["attempts"])
        ],
        "ending": without_record(view)["ending"],
    }


def without_record(view):
    """That release also called a tie "level"."""
    if not (end := view["ending"]):
        return view
    versus = "tie" if end["versus"] == "level" else end["versus"]
    same = {name: end[name] for name in ("outcome", "secret", "gave_up", "found")}
    return view | {"ending": same | {"record": bool(end["record"]), "versus": versus}}


def stored():
    return Client(handle, entries=released("storage"))


def imported():
    client = Client(handle)
    client.import_((FIXTURES / "release-1" / "export.json").read_bytes())
    return client


@pytest.mark.parametrize("source", [stored, imported])
def test_every_slot_shows_what_it_showed_before_and_after_it_is_rewritten(source):
    client = source()
    for slot in SLOTS * 2:
        assert as_released(opened(client, slot)) == without_record(VIEWS[slot]), slot
        assert client.answer["notice"] is None
    assert len(client.records) == len(released("records"))
    assert client.texts("aside:") == ["{cut"]
    assert len(client.read("advise_paper", rules="4")["paper"]["rows"]) == 2


def test_every_record_replays_as_it_did(client):
    for record, view in released("records").items():
        assert as_released(replayed(client, record)) == without_record(view)


@pytest.mark.parametrize("source", [stored, imported])
def test_the_figures_are_what_they_were(source):
    kinds, then = source().every_kind(), by_kind(VIEWS["statistics"])
    assert kinds.keys() == then.keys()
    for name, kind in kinds.items():
        assert_same_results(kind, then[name])
        # That release counted tries at a friend's puzzle as guesses.
        if kind["group"] != "friends":
            assert_same_guesses(kind, then[name])
    assert streaks_of(kinds) == released_streaks(VIEWS["statistics"])
    assert source().calendar()["streak"].items() >= VIEWS["calendar"]["streak"].items()


@pytest.mark.parametrize("slot", ["solo-4", "race-4", "daily-4-2026-03-14"])
def test_a_rewrite_that_is_cut_off_anywhere_loses_nothing(slot):
    whole = stored().open(slot).solve()
    old, new = released("storage"), whole.entries
    added = [(key, text) for key, text in new.items() if key not in old]
    for count in range(len(added) + 1):
        view = Client(handle, entries=old | dict(added[:count])).open(slot).view
        assert view["sent"] == (whole.view if count else VIEWS[slot])["sent"]


def test_the_earliest_dumps_open_whole(client):
    client.entries = json.loads((FIXTURES / "storage-v1.json").read_bytes())
    games = list(map(load_game, client.texts("game:")))
    assert {game.setup.mode for game in games} == {"solo", "race", "daily", "puzzle", "challenge"}
    assert [load_game(save_game(game)) for game in games] == games
    assert json.loads(client.export())["set_aside"] == {}
    fresh = Client(handle)
    merge = fresh.import_((FIXTURES / "export-v1.json").read_bytes())
    assert (merge["records"], fresh.open("solo-4").view["sent"]) == (8, ["1234", "5678"])


def test_codes_keep_their_meaning_and_their_spelling():
    for code, meaning in released("codes").items():
        rules, secret, given, rival = invitation = read_code(code)
        assert {
            "secret": secret,
            "given": list(given),
            "rival": rival and rival._asdict(),
        } == meaning
        assert (rules, write_code(invitation)) == (Rules(len(secret)), code)


def test_dailies_keep_their_secrets():
    for day, secrets in released("dailies").items():
        assert [daily_secret(Rules(n), date.fromisoformat(day)) for n in (3, 4, 5)] == secrets
