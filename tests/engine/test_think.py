"""The player keeps a number in their head, and gives the clues."""

from collections import Counter

import pytest

from bullscows import Rules, candidates
from bullscows.bridge import handle
from bullscows.core.dice import Dice
from bullscows.game.slots import rules_name
from bullscows.strategy.levels import LEVELS
from tests.plain import ANY_RULES, plain_score
from tests.tour import Client, Refused

MINE = "5281"


def thinking(slot="think-4", level="medium", seed=0):
    client = Client(handle, seed)
    client.level = level
    return client.open(slot)


def asked(client):
    return client.view["scoring"]["asked"]


def truthfully(client, secret=MINE):
    return client.gives(*plain_score(secret, asked(client)))


def wrongly(client):
    right = list(plain_score(MINE, asked(client)))
    return client.gives(*next(c for c in client.view["scoring"]["clues"] if c != right))


def go_on(client):
    """Truthfully, until the game ends or no number is left."""
    while not (client.view["ending"] or client.view["scoring"]["stuck"]):
        truthfully(client) if asked(client) else client.miss()
    return client


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", ANY_RULES, ids=rules_name)
def test_every_level_finds_the_number_under_any_rules(level, rules):
    client = thinking(f"think-{rules_name(rules)}", level)
    secret = Dice(rules.size).pick(candidates(rules))
    while not client.view["ending"]:
        scoring = truthfully(client, secret).view["scoring"]
        fitting = candidates(
            rules, [(r["guess"], plain_score(secret, r["guess"])) for r in client.view["rows"]]
        )
        assert (scoring["level"], scoring["left"][-1]) == (level, len(fitting))
        assert all((shown["number"] in fitting) != shown["gone"] for shown in scoring["numbers"])
    assert (client.view["ending"]["outcome"], client.view["ending"]["secret"]) == ("solved", secret)


def test_only_a_clue_that_some_number_would_give_is_taken():
    for slot, rules in (("think-4", Rules(4)), ("think-4s123456", Rules(4, symbols="123456"))):
        client = thinking(slot)
        possible = {plain_score(number, asked(client)) for number in candidates(rules)}
        assert set(map(tuple, client.view["scoring"]["clues"])) == possible
        with pytest.raises(Refused, match="impossible_clue"):
            client.gives(3, 1)
        assert client.view["untouched"]


def test_a_clue_is_taken_back_and_one_delivered_twice_counts_once():
    client = truthfully(thinking())
    row, second = client.view["rows"][0], asked(client)
    client.act("answer", **row)
    assert (client.view["rows"], asked(client)) == ([row], second)
    client.act("take_back", kept=0)
    assert (client.view["rows"], asked(client)) == ([], row["guess"])
    with pytest.raises(Refused, match="stale"):
        client.act("answer", guess=second, plus=0, minus=0)
    assert asked(truthfully(client)) == second


@pytest.mark.parametrize("slot", ["think-4", "think-race-4"])
@pytest.mark.parametrize("seed", range(12))
def test_wrong_clues_are_found_and_the_game_goes_on_from_the_first(slot, seed):
    client, slips = thinking(slot, LEVELS[seed % 4], seed), []
    for row in range(3):
        if not (asked(client) or client.view["scoring"]["stuck"]):
            client.miss()
        if asked(client):
            slips += [row] * (row != seed % 3)
            (truthfully if row == seed % 3 else wrongly)(client)
    view = go_on(client).view
    assert (view["ending"], asked(client), view["scoring"]["left"][-1]) == (None, None, 0)

    client.tell(MINE)
    corrections = client.open(slot).view["scoring"]["corrections"]
    assert [right["row"] for right in corrections] == slips
    for right in corrections:
        counted, clue = Counter(right["counts"]), plain_score(MINE, right["guess"])
        assert (right["plus"], right["minus"]) == (counted["plus"], counted["minus"]) == clue
    client.act("mend")
    rows = (client.view["opponent"] or client.view)["rows"]
    assert (len(rows), client.view["scoring"]["told"]) == (slips[0] + 1, None)
    ending = go_on(client).view["ending"]
    assert ending["outcome"] == ("solved" if slot == "think-4" else "lost")
    assert (
        client.call("review", record=ending["record"], side="player")["view"]["rows"]
        == client.view["rows"]
    )


def test_a_hit_that_goes_against_an_earlier_clue_ends_nothing():
    client = next(
        c
        for c in (
            thinking(level="easy", seed=n).gives(0, 1).gives(0, 1).gives(0, 1) for n in range(30)
        )
        if asked(c) and plain_score(asked(c), c.view["sent"][0]) != (0, 1)
    )
    assert (client.gives(4, 0).view["ending"], client.view["scoring"]["stuck"]) == (None, True)


def test_in_a_race_the_clue_comes_before_the_next_guess_and_the_last_try_counts():
    client = thinking("think-race-4").miss()
    with pytest.raises(Refused, match="clue_first"):
        client.miss()
    truthfully(client).solve()
    assert client.view["ending"] is None
    record = truthfully(client).view["ending"]["record"]
    assert (client.view["ending"]["outcome"], client.view["opponent"]["target"]) == ("won", None)
    # The secret never came out, so there is no line of Master's to set beside the computer's.
    assert client.review(record, "computer")["judged"]["master"] == []
    assert client.call("review_position", record=record, side="computer", start=1)["rows"]


def test_giving_up_while_a_clue_is_due_loses_the_race():
    client = truthfully(thinking("think-race-4").miss()).miss()
    client.act("take_back", kept=0)
    client.act("give_up")
    assert client.view["ending"]["outcome"] == "lost"


def test_the_review_covers_the_computer_and_the_player_s_figures_do_not():
    client = thinking()
    client.act("new")
    assert client.records == []
    record = go_on(client).view["ending"]["record"]
    overview = client.review(record)["judged"]
    assert (overview["master"][0], overview["summary"]["lost"] < 2) == (4536, True)
    raced = go_on(client.open("think-race-4")).view["ending"]["record"]
    for line in (record, raced):
        appraisal = client.read("appraise", record=line, lessons=[])["appraisal"]
        assert (appraisal["average"], appraisal["first_win"]) == (None, None)
        # The history's limit allows 125 characters a game.
        assert len(line) < 125
    kind = client.progress(mode="think")["kind"]
    assert [game["mode"] for game in kind["recent"]] == ["think-race", "think"]
    assert (kind["average"], kind["best"], kind["levels"]) == (None, None, [])


def test_a_clue_that_ended_the_game_is_taken_back_with_its_record():
    client = truthfully(thinking())
    guess = asked(client)
    assert (client.gives(4, 0).view["ending"]["secret"], len(client.records)) == (guess, 1)
    client.act("take_back", kept=1)
    assert (asked(client.open("think-4")), len(client.view["rows"])) == (guess, 1)
    assert client.records == []
    while not client.view["ending"]:
        truthfully(client)
    (record,) = client.records
    assert client.call("review", record=record, side="player")["view"]["ending"]["secret"] == MINE


def test_an_export_from_before_the_slip_was_taken_back_does_not_end_the_game_again():
    client = thinking().gives(4, 0)
    export = client.export()
    client.act("take_back", kept=0)
    client.import_(export)
    assert client.open("think-4").view["phase"] == "play"


def test_a_race_that_has_shown_its_secret_goes_on_with_help():
    client = thinking("think-race-4").miss().gives(4, 0)
    assert client.view["ending"]["outcome"] == "lost"
    client.act("take_back", kept=0)
    assert (client.view["phase"], client.view["assisted"]) == ("play", True)
    client.act("give_up")
    with pytest.raises(Refused, match="game_over"):
        client.act("take_back", kept=0)


def test_a_stop_keeps_its_stars_when_its_last_clue_is_taken_back():
    client = thinking("path-think-3").gives(3, 0)
    client.act("take_back", kept=0)
    assert client.career()["path"]["stars"][2] == 3
