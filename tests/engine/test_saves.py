"""Released formats, export and import, and what damage does to each."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.history import long_history
from bullscows.bridge import handle
from bullscows.saves.games import load_game, save_game
from bullscows.saves.records import read_record, write_record
from tests.tour import Client, Refused, tour

FIXTURES = sorted((Path(__file__).parents[1] / "fixtures").glob("storage-v*.json"))


@pytest.fixture(scope="module")
def veteran():
    return tour(handle)


@pytest.fixture(scope="module")
def requests():
    sent = []
    tour(lambda request: sent.append(request) or handle(request))
    return sent


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_every_released_format_opens_whole(client, fixture):
    client.entries = json.loads(fixture.read_bytes())
    saves = [save for key, save in client.entries.items() if key.startswith("game:")]
    assert {load_game(save).mode for save in saves} == {
        "solo",
        "race",
        "daily",
        "puzzle",
        "challenge",
    }
    for save in saves:
        assert json.loads(save).items() <= json.loads(save_game(load_game(save))).items()
    assert [write_record(read_record(line)) for line in client.records] == client.records
    assert json.loads(client.export())["set_aside"] == {}


def test_a_released_export_imports(client):
    merge = client.import_((FIXTURES[0].parent / "export-v1.json").read_bytes())
    assert (merge["records"], client.open("solo-4").view["sent"]) == (8, ["1234", "5678"])


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"version": 2}, "newer"),
        ({"secret": "1123"}, "damaged"),
        ({"guesses": ["1234", "1234"]}, "damaged"),
        ({"guesses": ["4096", "1234"], "secret": "4096"}, "damaged"),
        ({"replies": ["1234"]}, "damaged"),
        ({"notes": "<script>"}, "damaged"),
        ({"mode": "race"}, "damaged"),
    ],
)
def test_a_save_that_breaks_the_rules_is_refused(client, change, code):
    client.entries["game:solo-4"] = json.dumps(json.loads(client.open("solo-4").save) | change)
    with pytest.raises(Refused) as refusal:
        client.open("solo-4")
    assert refusal.value.code == code


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_an_export_resaved_by_an_editor_imports_the_same(veteran, client, encoding):
    text = json.dumps(json.loads(veteran.export()), indent="\t").replace("\n", "\r\n")
    client.import_(text.encode(encoding))
    assert json.loads(client.export()) == json.loads(veteran.export())
    assert client.import_(f"```json\n{veteran.export()}\n```")["changes"] == {}


def test_two_devices_merge_without_loss_or_doubles():
    phone, laptop = Client(handle, 1).open("solo-4").solve(2), Client(handle, 2).open("solo-3")
    laptop.solve(1).import_(phone.export())
    phone.import_(laptop.export())
    laptop.import_(phone.export())
    assert sorted(phone.records) == sorted(laptop.records)
    assert len(phone.records) == 2


def test_a_game_in_progress_is_replaced_only_when_asked():
    here, there = Client(handle, 1).open("solo-4"), Client(handle, 2).open("solo-4")
    here.guess("1023")
    there.guess("9876")
    assert here.import_(there.export())["conflicts"] == ["game:solo-4"]
    assert here.open("solo-4").view["sent"] == ["1023"]
    here.import_(there.export(), replace=True)
    assert (here.open("solo-4").view["sent"], len(here.records)) == (["9876"], 1)
    there.guess("9875")
    assert here.import_(there.export())["conflicts"] == []
    assert here.open("solo-4").view["sent"] == ["9876", "9875"]


def test_what_cannot_be_read_still_travels(client):
    broken = Client(handle)
    broken.entries = {"game:solo-4": "{broken", "history:a": "junk"}
    client.import_(broken.export())
    assert sorted(client.entries.values()) == ["junk", "{broken"]


@pytest.mark.slow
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


@settings(max_examples=600)
@given(data=st.data())
def test_a_mutated_request_gets_an_answer_or_a_coded_error(requests, data):
    request = mutated(data, json.loads(data.draw(st.sampled_from(requests))))
    answer = json.loads(handle(json.dumps(request)))
    assert answer.get("error", {}).get("code") != "internal", answer
    if "view" in answer and "save" in answer:
        assert save_game(load_game(answer["save"])) == answer["save"]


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
