"""A mode that is only declared is saved, recorded, counted and reviewed."""

import json
from dataclasses import dataclass
from datetime import date

import pytest

from bullscows import Rules
from bullscows.analysis import Grade
from bullscows.errors import Unreadable
from bullscows.game.declaration import HOST_MODES, Setup
from bullscows.game.game import replay
from bullscows.game.modes import SETUPS
from bullscows.game.moves import GiveUp, Guess, Number
from bullscows.game.offers import EVERYTHING
from bullscows.saves.games import load_game, save_game
from bullscows.saves.records import fault_of, read_record, write_record

ID = "0123456789"


@dataclass(frozen=True)
class Sprint(Setup):
    mode = "solo-sprint"

    secret: Number


@dataclass(frozen=True)
class Everything(Setup):
    """With the kinds of field that a room, a daily puzzle or a stop on a path would have."""

    mode = "everything"
    needs = ("puzzle",)

    text: str
    number: int
    secret: Number
    day: date
    grade: Grade | None
    shared: bool = False


@pytest.fixture
def declared(monkeypatch):
    for setup in (Sprint, Everything):
        monkeypatch.setitem(SETUPS, setup.mode, setup)


def test_every_mode_needs_something_that_a_host_can_list():
    for setup in SETUPS.values():
        # Lessons were released as part of every game with digits.
        assert bool(set(setup.needs) & set(HOST_MODES)) == (setup.mode != "lesson")
        assert set(setup.needs) <= {*HOST_MODES, "digits", "3", "4"}


@pytest.mark.usefixtures("declared")
def test_a_new_mode_goes_through_to_progress_and_review(client):
    client.open("solo-sprint-4").solve(misses=2)
    record = client.view["ending"]["record"]
    kind = client.progress(offered=EVERYTHING | {"modes": list(SETUPS)})["kind"]
    assert (kind["recent"][0]["mode"], kind["best"]) == ("solo-sprint", 3)
    assert client.review(record)["judged"]["summary"]["lost"] > 0
    assert json.loads(client.export())["history"] == [record]


@pytest.mark.usefixtures("declared")
@pytest.mark.parametrize("word", ["", "çay, 猫.:"])
def test_fields_are_stored_by_their_types(word):
    setup = Everything(word, 0, "4096", date(2026, 12, 25), None, shared=True)
    game = replay(ID, Rules(4), setup, [Guess(5, "1234"), GiveUp(5)])
    assert load_game(save_game(game)) == read_record(write_record(game)) == game


def test_a_mode_or_move_of_a_later_release_is_newer_and_not_damaged():
    game = replay(ID, Rules(4), Sprint("4096"), [Guess(5, "4096")])
    known = replay(ID, Rules(4), SETUPS["solo"]("4096"), [Guess(5, "1234"), GiveUp(5)])
    assert fault_of(write_record(game)) == "newer"
    assert fault_of(write_record(known).replace("give_up", "resign")) == "newer"
    for save in (save_game(game), save_game(known).replace("give_up", "resign")):
        with pytest.raises(Unreadable, match="newer"):
            load_game(save)
