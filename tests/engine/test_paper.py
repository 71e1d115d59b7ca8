"""Advice on a game played elsewhere, whose clues may be wrong."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows import Rules
from bullscows.analysis.paper import advise
from bullscows.core.dice import Dice
from bullscows.core.rules import row_view
from tests.plain import all_numbers, plain_fitting, seeded_games

RULES = Rules(3, zero_may_lead=True)
CLUES = [(plus, minus) for plus in range(4) for minus in range(4 - plus)]


@pytest.mark.thorough
@settings(max_examples=40)
@given(
    st.lists(st.tuples(st.sampled_from(all_numbers(RULES)), st.sampled_from(CLUES[:6])), max_size=5)
)
def test_advice_agrees_with_a_plain_search(rows):
    advice, numbers = advise(RULES, rows), plain_fitting(RULES, rows)
    assert advice["count"] == len(numbers)
    assert advice["places"] == ["".join(sorted({n[place] for n in numbers})) for place in range(3)]
    if numbers:
        assert advice["guess_fits"] == (advice["guess"] in numbers)
        return
    conflict = [rows[row] for row in advice["conflict"]]
    assert not plain_fitting(RULES, conflict)
    assert all(plain_fitting(RULES, fewer) for fewer in combinations(rows, len(conflict) - 1))
    mends = [
        {"row": row, "plus": clue[0], "minus": clue[1], "count": len(left)}
        for row, (guess, _) in enumerate(rows)
        for clue in CLUES
        if (left := plain_fitting(RULES, [*rows[:row], (guess, clue), *rows[row + 1 :]]))
    ]
    assert sorted(advice["corrections"], key=str) == sorted(mends, key=str)


@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(st.sampled_from(["867", "859", "708", "224", "360"]), st.sampled_from(CLUES[:6])),
        max_size=4,
    )
)
def test_other_rules_are_offered_exactly_when_they_help(rows):
    advice = advise(Rules(3), rows)
    assert advice["count"] == len(plain_fitting(Rules(3), rows))
    assert bool(advice["guess"]) == bool(advice["count"])
    rescued = not advice["count"] and plain_fitting(Rules(3, True, repeats=True), rows)
    assert bool(advice["other_rules"]) == bool(rescued)
    for other in advice["other_rules"]:
        numbers = plain_fitting(Rules(3, other["zero_may_lead"], repeats=other["repeats"]), rows)
        assert other["count"] == len(numbers)
        assert other["candidates"] == (numbers if len(numbers) <= 30 else [])


def edited(client, **edit):
    return client.read("edit_paper", rules="4", edit=edit)


def test_one_slip_is_always_among_the_rows_to_check_with_its_right_clue(client):
    found = 0
    for seed, rows in enumerate(seeded_games(Rules(4), "medium", 40)):
        dice, written = Dice(seed), [row_view(row) for row in rows[:-1]]
        slip = dice.below(len(written))
        _, (plus, minus) = rows[slip]
        written[slip] |= {"plus": minus, "minus": plus}
        answer = edited(client, clear=True, add=written)
        if answer["advice"]["count"] == 0:
            (suspect,) = (each for each in answer["suspects"] if each["row"] == slip)
            assert (plus, minus) in [(fix["plus"], fix["minus"]) for fix in suspect["clues"]]
            assert answer["doubted"] == sorted(each["row"] for each in answer["suspects"])
            found += 1
    assert found > 10


def test_no_rule_outlives_clearing_the_sheet(client):
    fresh = edited(client)["paper"]
    row = {"guess": "0112", "plus": 1, "minus": 0}
    edited(client, zero_may_lead=True, repeats=True, guesses_repeat=True, add=[row])
    assert edited(client, clear=True)["paper"] == fresh
    assert client.read("advise_paper", rules="4")["paper"] == fresh


@given(
    st.lists(st.tuples(st.sampled_from(all_numbers(RULES)), st.sampled_from(CLUES[:6])), max_size=4)
)
@settings(max_examples=40)
def test_a_swap_is_offered_exactly_when_it_helps(rows):
    swapped = plain_fitting(RULES, [(guess, clue[::-1]) for guess, clue in rows])
    offer = {"count": len(swapped), "candidates": swapped if len(swapped) <= 30 else []}
    helps = swapped and not plain_fitting(RULES, rows)
    assert advise(RULES, rows)["swapped"] == (offer if helps else None)


def test_swapping_mends_the_sheet_and_a_second_tap_changes_nothing(client):
    rows = [("1234", 0, 2), ("5678", 0, 2), ("9012", 1, 0), ("2753", 1, 3)]
    right = [{"guess": guess, "plus": plus, "minus": minus} for guess, plus, minus in rows]
    written = [row | {"plus": row["minus"], "minus": row["plus"]} for row in right]
    answer = edited(client, add=written)
    assert answer["advice"]["swapped"] == {"count": 1, "candidates": ["7352"]}
    for _ in range(2):
        answer = edited(client, swap=True)
        assert (answer["paper"]["rows"], answer["advice"]["guess"]) == (right, "7352")
