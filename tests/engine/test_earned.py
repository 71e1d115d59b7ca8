"""More history never gives less: two or three devices play every mode, and are merged."""

from datetime import date, timedelta
from itertools import permutations

import pytest

from bullscows.bridge import handle
from bullscows.core.dice import Dice
from bullscows.game.modes import SETUPS
from bullscows.game.path import STOPS
from bullscows.saves.history import History
from bullscows.saves.merit import stars_of
from tests.friend import Friend
from tests.plain import plain_score
from tests.tour import Client, Refused

FIRST_DAY, DAYS, DAY_MS = date(2027, 1, 1), 12, 86_400_000
FRIEND = Friend(99)
INVITATION = FRIEND.deals("987", rules="3").writes()
SLOTS = [
    *(f"{mode}-3" for mode in ("solo", "race", "think", "think-race", "puzzle", "duel")),
    *(f"{STOPS[number].mode}-{number}" for number in (2, 3, 8, 57)),
    *(f"room-tiger_{number}" for number in range(1, 6)),
    Friend(98).reads(INVITATION).match["slot"],
    Friend(97).deals_even(rules="3").match["slot"],
]
OUTCOMES = ["gave-up", "lost", "draw", "won", "solved"]


def play(client, slot, dice):
    """Some way into a game, and mostly to its end."""
    if client.open(slot).view["ending"]:
        if "new" not in client.view["allowed"]:
            return
        client.act("new")
    mine = "52817"[: client.view["rules"]["digits"]]
    while client.view["phase"] == "setup":
        client.hide(mine, level="easy")
        mine = mine[::-1]
    for _ in range(dice.below(9)):
        view, deed = client.view, dice.pick(["miss"] * 3 + ["hint", "hit", "hit", "give_up"])
        if view["ending"]:
            return
        if view["scoring"] and view["scoring"]["asked"]:
            client.gives(*plain_score(mine, view["scoring"]["asked"]))
        elif view["duel"]:
            client.guess(dice.pick([n for n in (mine, mine[::-1], "409") if n not in view["sent"]]))
        elif deed == "hit":
            client.solve()
        elif deed in view["allowed"]:
            client.act(deed)
        else:
            client.miss()


def lived(seed, dice, entries=()):
    client = Client(handle, seed, entries)
    start = client.now + DAY_MS * bool(entries)
    for number in range(DAYS if entries else 1):
        today = FIRST_DAY + timedelta(number)
        client.today, client.now = str(today), start + number * DAY_MS + dice.below(3000)
        day = today - timedelta(dice.pick([0, 0, 0, 1, 3]))
        dailies = [f"daily-3-{today}", f"daily-3-{day}", f"daily-puzzle-4-{day}"]
        for slot in (*dailies, "path-race-60", *dice.shuffled(SLOTS)[:4]):
            try:
                play(client, slot, dice)
            except Refused as refusal:
                assert refusal.code == "already_sent"  # noqa: PT017
    return client


def earned(client):
    """Every figure that may not fall, by its name. More is better in each."""
    client.today, client.view = str(FIRST_DAY + timedelta(DAYS - 1)), None
    client.now += 2 * DAYS * DAY_MS
    career = client.career()
    figures = {("stop", n): stars for n, stars in enumerate(career["path"]["stars"], 1)}
    for series, streak in career["dailies"].items():
        figures |= {(series, kind): streak[kind] for kind in ("best", "current")}
    for room in client.read("list_friends")["rooms"]:
        figures |= {(room["word"], n): 13 - (count or 13) for n, count in enumerate(room["counts"])}
    for past in History(client.entries).results():
        if past.mode == "duel":
            worth = ()
        elif past.declared.named_by in ("code", "word"):
            worth = past.succeeded, -past.guesses * past.succeeded
        else:
            is_kept = past.succeeded and not past.late
            worth = max(OUTCOMES.index(past.outcome), 1), is_kept, stars_of(past)
        figures[past.mode, past.identity] = worth
    return figures


@pytest.mark.slow
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.full) for n in range(1, 8))]
)
def test_a_merge_has_at_least_what_each_history_had_in_any_order(seed):
    dice = Dice(seed)
    # They begin as copies of one device, so some games are finished on each in its own way.
    past = lived(9, dice)
    for slot in SLOTS:
        past.open(slot)
    devices = [lived(number, dice, past.entries) for number in range(3)]
    exports = [device.export() for device in devices]
    merged = []
    for first, *others in dice.shuffled(list(permutations(range(3))))[:3]:
        device = Client(handle, 7, devices[first].entries)
        device.now += 2 * DAYS * DAY_MS
        for other in (*others, first):
            device.import_(exports[other])
        merged.append(earned(device))

    assert all(other == merged[0] for other in merged)
    for device in devices:
        assert {name: was for name, was in earned(device).items() if merged[0][name] < was} == {}
    modes = {mode for mode, _ in merged[0]} & SETUPS.keys()
    assert modes == {mode for mode, setup in SETUPS.items() if setup.counts}
