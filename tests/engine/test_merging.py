"""Two devices, or two tabs: whatever each did, merging loses no result and counts none twice."""

import json
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows import Rules
from bullscows.bridge import handle
from bullscows.game.game import replay
from bullscows.game.moves import Guess, Hide
from bullscows.game.setups import Duel
from bullscows.saves.games import load_game
from bullscows.saves.merging import combine, in_play, undone
from tests.saved import settings_of
from tests.tour import TODAY, Client, Refused

DAILY = f"daily-4-{TODAY}"
NOTHING = {"add": [], "drop": []}


@pytest.fixture
def phone():
    return Client(handle, 1)


@pytest.fixture
def laptop():
    return Client(handle, 2)


def games_counted(client):
    return sum(kind["games"] for kind in client.every_kind().values())


def test_two_devices_merge_without_loss_or_doubles(phone, laptop):
    phone.open("solo-4").solve(2)
    laptop.open("solo-3").solve(1).import_(phone.export())
    phone.import_(laptop.export())
    laptop.import_(phone.export())
    assert sorted(phone.records) == sorted(laptop.records)
    assert len(phone.records) == 2


@pytest.mark.parametrize("began_as_one", [False, True])
def test_an_import_keeps_both_games_and_the_one_here_stays_on_the_board(
    phone, laptop, began_as_one
):
    if began_as_one:
        laptop.import_(phone.open("solo-4").mark("7", "out").export())
    phone.open("solo-4").guess("1023")
    laptop.now += 10_000
    assert phone.import_(laptop.open("solo-4").guess("9876").export())["waiting"] == 1
    assert phone.import_(laptop.guess("9875").export())["waiting"] == 0
    assert (phone.open("solo-4").view["sent"], phone.records) == (["1023"], [])
    phone.solve().act("new")
    assert (phone.view["sent"], phone.answer["resumed"]) == (["9876", "9875"], True)
    assert games_counted(phone.solve()) == 2


@pytest.mark.parametrize("tidied", [False, True])
def test_a_solved_daily_outranks_an_untouched_one_either_way(phone, laptop, tidied):
    phone.open(DAILY).solve(2)
    laptop.open(DAILY)
    if tidied:
        phone.read("tidy", keep=[])
    exports = phone.export(), laptop.export()
    for device, other in zip((laptop, phone), exports, strict=True):
        device.import_(other)
        assert device.open(DAILY).view["ending"]["outcome"] == "solved"
        assert games_counted(device) == 1


@pytest.mark.parametrize("plays_on", [False, True])
def test_a_game_finished_elsewhere_is_no_longer_in_play(phone, laptop, plays_on):
    laptop.import_(phone.open("solo-4").miss().export())
    laptop.open("solo-4").solve(1)
    if plays_on:
        laptop.act("new")
    assert phone.import_(laptop.export())["waiting"] == 0
    assert (phone.open("solo-4").view["phase"], games_counted(phone)) == ("over", 1)


@pytest.mark.parametrize("first", ["solved", "gave-up"])
def test_a_day_has_one_result_and_it_is_the_better(phone, laptop, first):
    phone.today = "2026-03-13"
    phone.open("daily-4-2026-03-13").solve().today = TODAY
    (laptop if first == "solved" else phone).now += 10_000
    phone.open(DAILY).solve(misses=1)
    laptop.open(DAILY).guess("9876").act("give_up")
    phone.import_(laptop.export())
    laptop.import_(phone.export())
    for device in (phone, laptop):
        answer = device.read("open_game", slot=DAILY, shown=device.save, grade="easy", count=False)
        calendar = device.calendar()
        assert calendar["days"][-1]["state"] == answer["view"]["ending"]["outcome"] == "solved"
        assert (calendar["streak"]["current"], games_counted(device)) == (2, 2)
        assert (answer["overtaken"], len(device.records)) == ([], 3)


@pytest.mark.parametrize("kept", [3, 10, 12, 30, -3, -1])
def test_a_good_backup_mends_a_line_that_was_cut_short(phone, kept):
    backup, records = phone.open("puzzle-4").solve(1).export(), phone.records
    phone.entries = {"history:games": records[0][:kept]}
    assert phone.import_(backup)["records"] == 1
    assert phone.records == records


@pytest.mark.parametrize("opened", [False, True])
def test_a_good_backup_mends_a_save_that_was_cut_short(phone, opened):
    backup = phone.open("solo-4").guess("1023").export()
    phone.entries = {key: text[:-20] for key, text in phone.entries.items()}
    if opened:
        phone.open("solo-4")
    assert phone.import_(backup)["games"] == 1
    assert (phone.open("solo-4").view["sent"], len(phone.texts("aside:"))) == (["1023"], 1)


def test_an_import_brings_settings_but_no_aid(phone, laptop):
    phone.entries = settings_of(theme="dark", notation="letters", countAid=True, fitAid=True)
    laptop.entries = settings_of(theme="light")
    laptop.import_(phone.export())
    assert json.loads(laptop.export())["settings"] == {"theme": "light", "notation": "letters"}


def test_of_two_guesses_in_one_round_the_first_stays_and_the_other_is_handed_back(phone):
    tab = Client(handle, 2, phone.open("solo-4").entries).open("solo-4")
    tab.now += 100
    phone.guess("1234").entries |= tab.guess("5678").mark("7", "out").entries
    answer = phone.read("open_game", slot="solo-4", shown=tab.save, grade="easy", count=False)
    assert (answer["view"]["sent"], answer["view"]["notes"][7]) == (["1234"], "out")
    assert answer["overtaken"] == ["5678"]


def test_a_tab_that_follows_another_writes_only_if_its_own_guess_has_lost(phone):
    def refreshed(client):
        request = {"slot": "solo-4", "shown": client.save, "grade": "easy", "count": False}
        return phone.call("open_game", entries=phone.entries, is_refresh=True, **request)

    tab = Client(handle, 2, phone.open("solo-4").entries).open("solo-4")
    tab.now += 100
    phone.guess("1234").entries |= tab.guess("5678").entries
    winner, loser = refreshed(phone), refreshed(tab)
    assert winner["view"]["sent"] == loser["view"]["sent"] == ["1234"]
    assert (winner["changes"], winner["overtaken"]) == (None, [])
    assert (bool(loser["changes"]["drop"]), loser["overtaken"]) == (True, ["5678"])


def test_a_second_game_begun_in_a_slot_waits_for_new_game(phone, laptop):
    phone.open("solo-4").guess("1234").entries |= laptop.open("solo-4").guess("5678").entries
    phone.solve().act("new")
    assert (phone.view["sent"], phone.answer["resumed"], len(phone.records)) == (["5678"], True, 1)


SLOTS = ["solo-3", "race-3", f"daily-3-{TODAY}", "challenge-BR3G-0RT3"]
DEEDS = {
    "miss": Client.miss,
    "solve": Client.solve,
    "mark": lambda client: client.mark(str(client.now // 10 % 10), "out"),
    "other": lambda client: client.guess(("987", "876", "765")[client.seed % 3]),
    "start": lambda client: client.hide("528", level="easy"),
    "tidy": lambda client: client.read("tidy", keep=[]),
} | {kind: lambda client, kind=kind: client.act(kind) for kind in ("hint", "give_up", "new")}
LIVES = st.lists(st.tuples(st.sampled_from(SLOTS), st.sampled_from(sorted(DEEDS))), max_size=8)


def lived(seed, life, entries=()):
    client = Client(handle, seed, entries)
    client.now += 1000 * bool(entries) + seed % 2
    for slot, deed in life:
        try:
            DEEDS[deed](client.open(slot))
        except Refused as refusal:
            assert refusal.code != "internal"  # noqa: PT017
    return client


def what_counts(client):
    """The results, and the turns of every game in play. Which of those is shown may differ."""
    games = (load_game(save) for save in client.texts("game:"))
    going = {(game.slot, game.rows, game.seats[-1].rows) for game in games if in_play(game)}
    return client.every_kind(), going


@pytest.mark.thorough
@settings(max_examples=60)
@given(LIVES, st.lists(LIVES, min_size=3, max_size=3))
def test_importing_is_idempotent_and_independent_of_order(shared, lives):
    past = lived(9, [("solo-3", "mark"), *shared]).entries
    exports = [lived(seed, life, past).export() for seed, life in enumerate(lives)]
    devices = []
    for order in permutations(exports):
        devices.append(device := Client(handle))
        for export in order:
            device.import_(export)
            assert device.import_(export)["changes"] == NOTHING
    first, *others = (what_counts(device) for device in devices)
    assert all(other == first for other in others)


@settings(max_examples=60)
@given(
    st.sampled_from(SLOTS),
    st.lists(
        st.lists(st.sampled_from(sorted(DEEDS.keys() - {"new", "tidy"})), max_size=5),
        min_size=3,
        max_size=3,
    ),
)
def test_copies_of_a_game_combine_the_same_in_any_order_and_grouping(slot, lives):
    past = lived(9, [(slot, "mark")]).entries
    tabs = (lived(seed, [(slot, deed) for deed in life], past) for seed, life in enumerate(lives))
    copies = [load_game(tab.open(slot).save) for tab in tabs]
    whole = combine(copies)
    for a, b, c in permutations(copies):
        assert combine([combine([a, b]), c]) == whole == combine([whole, a])
    assert bool(whole.outcome) == any(copy.outcome for copy in copies)


def test_a_losing_guess_is_handed_back_even_if_it_is_a_secret():
    hidden = [Hide(1, "123"), Hide(2, "456")]
    lost, kept = (
        replay("0123456789", Rules(3), Duel(), [*hidden, *map(Guess, (3, 4), guesses)])
        for guesses in (["456"], ["789", "780"])
    )
    assert undone(lost, kept) == ["456"]
