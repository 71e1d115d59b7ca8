"""Released formats, export and import, and what damage does to each."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.history import long_history
from bullscows.bridge import handle
from bullscows.saves.games import load_game, save_game
from tests.saved import FIXTURES, save_of
from tests.tour import Client, Refused, tour


@pytest.fixture(scope="module")
def veteran():
    return tour(handle)


@pytest.fixture(scope="module")
def requests():
    sent = []
    tour(lambda request: sent.append(request) or handle(request))
    return sent


@pytest.mark.parametrize(
    "change",
    [
        {"secret": "1123"},
        {"guesses": ["1234", "1234"]},
        {"guesses": ["4096", "1234"]},
        {"guesses": ["4096"], "gave_up": True},
        {"guesses": ["1 2 3 4"]},
        {"replies": ["1234"]},
        {"notes": "<script>"},
        {"level": "hard"},
        {"late": True, "guesses": ["1234"]},
        {"mode": "race", "guesses": ["1234"]},
        {"mode": "puzzle", "level": "easy", "given": ["1234"]},
        {"mode": "daily", "day": "2026-03-14", "guesses": ["4096"], "ended": 1},
    ],
    ids=str,
)
def test_a_save_that_breaks_the_rules_is_set_aside(client, change):
    client.entries = save_of(**change)
    ((key, text),) = client.entries.items()
    client.open(key.removeprefix("game:"))
    assert (client.answer["notice"], client.view["untouched"]) == ("damaged", True)
    assert client.texts("aside:") == [text]


def test_a_newer_save_stays_through_play_and_goes_into_exports(client):
    newer = save_of(version=4)
    client.entries = dict(newer)
    assert client.open("solo-4").answer["notice"] == "newer"
    client.solve(misses=1).act("new")
    assert newer.items() <= client.entries.items()
    assert list(json.loads(client.export())["set_aside"].values()) == list(newer.values())


def test_small_chunks_of_history_are_joined(client):
    for _ in range(45):
        client.open("solo-3").solve().act("new")
    records = client.records
    client.read("tidy", keep=[])
    assert (len(client.texts("history:")), sorted(client.records)) == (1, sorted(records))


def test_long_work_reports_its_progress(client):
    shares = []
    source = Client(lambda request: handle(request, shares.append), entries=long_history(1000))
    Client(source.handle).import_(source.export())
    assert shares == [step / 10 for step in range(10)] * 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_an_export_resaved_by_an_editor_imports_the_same(veteran, client, encoding):
    text = json.dumps(json.loads(veteran.export()), indent="\t").replace("\n", "\r\n")
    client.import_(text.encode(encoding))
    assert json.loads(client.export()) == json.loads(veteran.export())
    assert client.import_(f"```json\n{veteran.export()}\n```")["changes"] == {"add": [], "drop": []}


def test_what_an_older_release_set_aside_opens_if_this_one_can_read_it(client):
    data = (FIXTURES / "release-2" / "mixed-export.json").read_bytes()
    set_aside = json.loads(data)["set_aside"]
    games = [load_game(text) for text in set_aside.values() if text.startswith('{"version":2')]
    records = [text for key, text in set_aside.items() if key.startswith("aside:history")]
    client.import_(data)
    assert (len(games), len(records), client.texts("aside:")) == (6, 4, ["{cut"])
    assert set(records) <= set(client.records)
    for game in games:
        assert client.open(game.slot).view["sent"] == list(game.seats[game.turn].guesses)


def test_what_cannot_be_read_still_travels(client):
    broken = Client(handle)
    broken.entries = {"game:solo-4": "{broken", "history:a": "junk"}
    client.import_(broken.export())
    assert sorted(client.entries.values()) == ["junk", "{broken"]


@pytest.mark.slow
@pytest.mark.full
def test_ten_thousand_races_fit_half_the_quota_and_import(client):
    source = Client(handle)
    source.entries = long_history(10_000)
    # Some browsers count two bytes a character against the 5 MB.
    assert 2 * sum(len(key + text) for key, text in source.entries.items()) < 2_500_000
    assert client.import_(source.export())["records"] == 10_000


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


def mutated(data, value):
    """`value` with one part changed, dropped or garbled; JSON inside a string is entered too."""
    if isinstance(value, str) and value.startswith("{") and data.draw(st.booleans()):
        return json.dumps(mutated(data, json.loads(value)))
    how = data.draw(st.integers(0, 5))
    if how == 5 or not value or not isinstance(value, str | list | dict):
        return data.draw(JSON)
    if isinstance(value, str):
        start = data.draw(st.integers(0, len(value)))
        patch = data.draw(st.text('0159azZ,-"{[\n\ud800', max_size=3))
        return value[:start] + patch + value[start + data.draw(st.integers(0, 3)) :]
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    value = value.copy()
    if how == 4:
        del value[key]
    else:
        value[key] = mutated(data, value[key])
    return value


@pytest.mark.thorough
@settings(max_examples=600)
@given(data=st.data())
def test_a_mutated_request_gets_an_answer_or_a_coded_error(requests, data):
    request = mutated(data, json.loads(data.draw(st.sampled_from(requests))))
    answer = json.loads(handle(json.dumps(request)))
    assert answer.get("error", {}).get("code") != "internal", answer
    if "view" in answer and "save" in answer:
        assert save_game(load_game(answer["save"])) == answer["save"]


@pytest.mark.thorough
@settings(max_examples=200)
@given(data=st.data())
def test_a_mutated_import_lands_whole_or_not_at_all(veteran, data):
    client = Client(handle)
    try:
        client.import_(json.dumps(mutated(data, json.loads(veteran.export()))))
    except Refused as refusal:
        assert refusal.code != "internal"  # noqa: PT017
        assert client.entries == {}
    else:
        assert Client(handle).import_(client.export())["records"] == len(client.records)
