"""Hints are true and validly argued in every step, in any position and under any rules."""

from functools import cache
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.coach import OTHER_RULES, worded_share
from bullscows import Rules
from bullscows.analysis import GRADES
from bullscows.analysis.puzzles import make_puzzle
from bullscows.coach import hint, solution
from bullscows.coach.arguments import Technique
from bullscows.core.dice import Dice
from bullscows.game.slots import rules_name, rules_named
from tests.plain import all_numbers, plain_score, seeded_games
from tests.plain_arguments import allowed_by, check_argument, check_hints, proves

COLOURS = Rules(4, symbols="123456", repeats=True)
#: Only a challenge code can ask for these.
ODD_RULES = list(
    map(rules_named, ["3s123", "4s0123", "3rs01", "5zrs07", "4rs059", "4zs02468", "5s013579"])
)


def positions(rules, count):
    """From a computer's games, from puzzles, and from a person's small changes to a guess."""
    for seed, game in enumerate(seeded_games(rules, "medium", count)):
        yield game[: 1 + seed % max(1, len(game) - 1)]
        yield make_puzzle(rules, GRADES[seed % 3], seed)
        dice, secret, guesses = Dice(seed), game[-1][0], [game[0][0]]
        while len(guesses) < 5:
            old, new = dice.pick(guesses[-1]), dice.pick("0123456789")
            guess = guesses[-1].translate(str.maketrans(old + new, new + old))
            guesses += [guess] if guess[0] != "0" and guess not in (secret, *guesses) else []
        yield [(guess, plain_score(secret, guess)) for guess in guesses if guess != secret]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("digits", "count"),
    [
        (3, 80),
        pytest.param(4, 40, marks=pytest.mark.full),
        pytest.param(5, 8, marks=pytest.mark.full),
    ],
)
def test_every_hint_is_true_minimal_and_validly_argued(digits, count):
    rules = Rules(digits)
    proofs = [proof for rows in positions(rules, count) for proof in check_hints(rules, rows)]
    assert {proof["technique"] for proof in proofs} >= set(get_args(Technique)) - {"none", "cases"}


@cache
def late_positions():
    games = seeded_games(Rules(4), "medium", 200)
    return [
        (rows, {step["code"] for proof in solution(Rules(4), rows) for step in proof["steps"]})
        for rows in (game[:turn] for game in games for turn in (3, 4) if turn < len(game))
    ]


@pytest.mark.slow
@pytest.mark.parametrize("code", ["first_case", "one_of_two", "few_fit", "few_sets", "many_fit"])
def test_the_rare_arguments_and_evidence_are_valid(code):
    found = [rows for rows, codes in late_positions() if code in codes]
    assert found
    for rows in found[:2]:
        check_hints(Rules(4), rows)


def random_positions(rules, count):
    """Medium's games, and rows of which each differs from the last in a place or two."""
    for seed, game in enumerate(seeded_games(rules, "medium", count)):
        yield game[: 1 + seed % max(1, len(game) - 1)]
        dice, secret, guesses = Dice(seed), game[-1][0], [game[0][0]]
        for _ in range(4):
            drawn = (dice.pick(all_numbers(rules)) for _ in range(300))
            others = [number for number in drawn if number not in (secret, *guesses)]
            guesses += sorted(others, key=lambda n: -plain_score(n, guesses[-1]).plus)[:1]
        yield [(guess, plain_score(secret, guess)) for guess in guesses if guess != secret]


def check_rules(rules, count):
    """Returns the codes of the steps that it checked."""
    histories = [[], *random_positions(rules, count)]
    if rules in OTHER_RULES:
        histories += [make_puzzle(rules, GRADES[seed % 3], seed) for seed in range(count)]
    proofs = [proof for rows in histories for proof in check_hints(rules, rows)]
    return {step["code"] for proof in proofs for step in proof["steps"]}


@pytest.mark.slow
@pytest.mark.full
def test_every_kind_of_step_about_repeats_is_valid():
    codes = check_rules(COLOURS, 40)
    for rare in (
        [("3524", (0, 3)), ("4263", (1, 1)), ("4335", (1, 1)), ("1465", (0, 1))],
        [("2423", (1, 0)), ("2165", (1, 3))],
    ):
        codes |= {step["code"] for proof in check_hints(COLOURS, rare) for step in proof["steps"]}
    assert codes >= {
        "too_often",
        "needed",
        "last_places",
        "crowded",
        "all_placed",
        "placed_again",
        "first_case",
    }


@pytest.mark.thorough
@pytest.mark.parametrize(
    "rules",
    [
        pytest.param(
            rules, marks=pytest.mark.full if rules.size > 1000 else (), id=rules_name(rules)
        )
        for rules in OTHER_RULES + ODD_RULES
    ],
)
def test_every_hint_is_validly_argued_under_other_rules(rules):
    assert check_rules(rules, 3 if rules.size > 10_000 else 6)


@st.composite
def any_position(draw):
    defaults = [Rules(digits, zero) for digits in (3, 3, 4) for zero in (False, True)]
    others = [rules for rules in OTHER_RULES + ODD_RULES if rules.size < 1300]
    rules = draw(st.sampled_from(defaults) | st.sampled_from(others))
    numbers = st.sampled_from(all_numbers(rules))
    secret, *guesses = draw(st.lists(numbers, min_size=2, max_size=7, unique=True))
    return rules, [(guess, plain_score(secret, guess)) for guess in guesses]


@pytest.mark.slow
@settings(max_examples=100, deadline=None, derandomize=True)
@given(any_position())
def test_every_step_is_valid_in_any_position(position):
    check_hints(*position)


@pytest.mark.slow
@settings(max_examples=120, deadline=None, derandomize=True)
@given(any_position(), st.dictionaries(st.integers(0, 39), st.sampled_from("xo"), max_size=6))
def test_every_step_is_valid_with_any_notes(position, marks):
    rules, history = position
    signs = "".join(marks.get(cell, ".") for cell in range(10 + 10 * rules.digits))
    notes, *places = (signs[start : start + 10] for start in range(0, len(signs), 10))
    noted = [
        {
            "kind": ("out", "in", "not_at", "at")[(sign == "o") + 2 * (cell > 9)],
            "digits": str(cell % 10),
            "places": [cell // 10 - 1] * (cell > 9),
            "copies": [],
            "count": 0,
        }
        for cell, sign in marks.items()
        if str(cell % 10) in rules.symbols
    ]
    known, seen_hints = [fact for fact in noted if proves(rules, history, fact)], []
    while (proof := hint(rules, history, notes, places, seen_hints))["kind"] != "nudge":
        check_argument(rules, history, proof, known)
        assert not proof["wrong_notes"] or not allowed_by(rules, history, proof["wrong_notes"])
        seen_hints.append(proof["key"])
        known += filter(None, [proof["fact"]])


@pytest.mark.parametrize("rules", [Rules(4), COLOURS, Rules(4, repeats=True)], ids=rules_name)
def test_nearly_all_hints_come_with_an_argument(rules):
    assert worded_share(rules, games=40) >= 0.95


def test_an_earlier_count_is_a_premise_only_if_it_is_true():
    history = [("87509", (2, 0)), ("83512", (1, 2)), ("32504", (2, 0)), ("37561", (3, 1))]
    seen_hints = ["i5", "c150", "c935", "c2578", "c1"]
    while (step := hint(Rules(5), history, seen_hints=seen_hints))["kind"] == "fact":
        assert proves(Rules(5), history, step["fact"])
        seen_hints.append(step["key"])
    assert any(key.startswith("o") and "0" in key for key in seen_hints)
