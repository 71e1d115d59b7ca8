"""Hints are true, minimal, validly argued, and blind to the secret."""

from functools import cache
from itertools import combinations

import pytest

from benchmarks.coach import worded_share
from bullscows import Rules, candidates
from bullscows.analysis.puzzles import make_puzzle
from bullscows.bridge import handle
from bullscows.coach import hint, suggestion
from bullscows.core.dice import Dice
from tests.plain import plain_fitting, plain_score, seeded_games
from tests.saved import save_of
from tests.tour import Client


def holds(fact, number):
    digits = fact["digits"]
    if fact["places"]:
        cells = zip(digits, fact["places"], strict=True)
        return all((number[place] == digit) == (fact["kind"] == "at") for digit, place in cells)
    wanted = {"in": len(digits), "out": 0, "count": fact["count"]}[fact["kind"]]
    return sum(digit in number for digit in digits) == wanted


@cache
def fitting(rules, rows):
    return tuple(candidates(rules, rows))


def proves(rules, rows, fact, premises=()):
    numbers = fitting(rules, tuple(rows))
    return all(holds(fact, n) for n in numbers if all(holds(given, n) for given in premises))


def check_trial(rules, fact, argument, cited):
    """Each step follows from its own row and what was supposed so far, and so does the end."""
    supposed = [fact | {"kind": "out" if fact["kind"] == "in" else "in"}, *argument["premises"]]
    for row, step in zip(cited, argument["steps"], strict=False):
        assert proves(rules, [row], step, supposed)
        supposed.append(step)
    assert proves(rules, cited[len(argument["steps"]) :], fact, supposed)


def all_hints(rules, history):
    told = []
    while (step := hint(rules, history, told=told))["kind"] == "fact":
        assert step["key"] not in told
        told.append(step["key"])
        yield step


def positions(rules, count):
    """From a computer's games, from puzzles, and from a person's small changes to a guess."""
    for seed, game in enumerate(seeded_games(rules, "medium", count)):
        yield game[: 1 + seed % max(1, len(game) - 1)]
        yield make_puzzle(rules, "easy", seed)
        dice, secret, guesses = Dice(seed), game[-1][0], [game[0][0]]
        while len(guesses) < 5:
            old, new = dice.pick(guesses[-1]), dice.pick("0123456789")
            guess = guesses[-1].translate(str.maketrans(old + new, new + old))
            guesses += [guess] if guess[0] != "0" and guess not in (secret, *guesses) else []
        yield [(guess, plain_score(secret, guess)) for guess in guesses if guess != secret]


@pytest.mark.slow
@pytest.mark.parametrize(("digits", "count"), [(3, 80), (4, 40), (5, 8)])
def test_every_hint_is_true_minimal_and_validly_argued(digits, count):
    rules = Rules(digits)
    for history in positions(rules, count):
        for step in all_hints(rules, history):
            fact, argument = step["fact"], step["argument"]
            rows = [history[row] for row in step["rows"]]
            assert proves(rules, rows, fact)
            fewer = combinations(history, len(rows) - 1) if rows else ()
            assert not any(proves(rules, subset, fact) for subset in fewer)

            cited = [(row["guess"], (row["plus"], row["minus"])) for row in argument["cited"]]
            assert (set(cited) <= set(rows)) != step["cites_other_rows"]
            assert proves(rules, cited, fact, argument["premises"])
            assert all(proves(rules, history, given) for given in argument["premises"])
            if argument["code"].startswith("trial"):
                check_trial(rules, fact, argument, cited)


def test_most_first_hints_come_with_words():
    assert worded_share(games=200) >= 0.8


def test_two_secrets_with_the_same_clues_get_the_same_hints():
    history = [("1234", (0, 1)), ("5678", (0, 1)), ("9012", (1, 1))]
    replies = []
    for secret in plain_fitting(Rules(4), history)[:2]:
        client = Client(handle, entries=save_of(secret, [guess for guess, _ in history]))
        replies.append([client.open("solo-4").act(kind) for kind in ["hint"] * 6 + ["suggest"]])
    assert replies[0] == replies[1]


@pytest.mark.parametrize(
    ("secret", "guesses", "key", "code"),
    [
        ("4096", ["1235"], "o1235", "zero"),
        ("4096", ["1234", "5678"], "i90", "sum_short"),
        ("4096", ["1234", "1239", "1235"], "o1235", "zero"),
        ("4096", ["4123", "4129"], "i9", "gain"),
        ("2169", ["5379", "4379"], "o45", "change_idle"),
        ("1596", ["1234", "5678"], "c190", "sum_rest"),
    ],
)
def test_familiar_arguments(secret, guesses, key, code):
    first = hint(Rules(4), [(guess, plain_score(secret, guess)) for guess in guesses])
    assert (first["key"], first["argument"]["code"]) == (key, code)


def test_notes_are_not_repeated_and_wrong_ones_come_first():
    history = [("1235", (0, 0)), ("4678", (1, 1))]
    assert hint(Rules(4), history, ".xxx.x....")["key"] == "i90"
    wrong = hint(Rules(4), history, ".xxx.o....")
    assert (wrong["kind"], wrong["fact"]["digits"], wrong["rows"]) == ("wrong_note", "5", [0])
    clash = hint(Rules(4), history, "....o.oo..")
    assert ([note["digits"] for note in clash["wrong_notes"]], clash["rows"]) == (
        ["4", "6", "7"],
        [1],
    )


def test_a_short_argument_from_the_notes_beats_saying_that_rows_force_it():
    history = [("583", (0, 1)), ("809", (0, 0)), ("615", (1, 1)), ("654", (2, 0))]
    step = hint(Rules(3), history, "xx.xx.o.xx")
    assert (step["key"], step["argument"]["code"]) == ("i5", "row_needs")


def test_an_earlier_count_is_a_premise_only_if_it_is_true():
    history = [("87509", (2, 0)), ("83512", (1, 2)), ("32504", (2, 0)), ("37561", (3, 1))]
    told = ["i5", "c150", "c935", "c2578", "c1"]
    while (step := hint(Rules(5), history, told=told))["kind"] == "fact":
        assert proves(Rules(5), history, step["fact"])
        told.append(step["key"])
    assert any(key.startswith("o") and "0" in key for key in told)


def test_a_nudge_names_the_untested_digits():
    nudge = hint(Rules(4), [("1234", (1, 1))])
    assert (nudge["code"], nudge["digits"]) == ("untested", "567890")


def test_a_suggestion_s_figures_are_right():
    history = [("1234", (1, 1)), ("1567", (0, 1))]
    advice, possible = suggestion(Rules(4), history), plain_fitting(Rules(4), history)
    clues = [plain_score(number, advice["guess"]) for number in possible]
    assert (advice["possible"], advice["fits"]) == (len(possible), advice["guess"] in possible)
    assert advice["worst"] == max(map(clues.count, clues))
