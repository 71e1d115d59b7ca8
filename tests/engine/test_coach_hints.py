"""Which hint, nudge or suggestion the coach gives in a known position, and what it holds."""

import pytest

from bullscows import Rules
from bullscows.coach import hint, learned, solution, suggestion
from bullscows.game.slots import rules_name
from tests.plain import plain_fitting, plain_score, seeded_games
from tests.plain_arguments import check_argument

COLOURS = Rules(4, symbols="123456", repeats=True)


@pytest.mark.parametrize(
    ("secret", "guesses", "key", "technique"),
    [
        ("4096", ["1235"], "o1235", "clue"),
        ("4096", ["1234", "5678"], "i90", "add"),
        ("4096", ["1234", "1239", "1235"], "o1235", "clue"),
        ("4096", ["4123", "4129"], "i9", "compare"),
        ("2169", ["5379", "4379"], "o5", "swap"),
        ("1596", ["1234", "5678"], "c190", "add"),
    ],
)
def test_familiar_arguments(secret, guesses, key, technique):
    first = hint(Rules(4), [(guess, plain_score(secret, guess)) for guess in guesses])
    assert (first["key"], first["technique"]) == (key, technique)


@pytest.mark.parametrize(
    ("guess", "clue", "key", "fact", "code"),
    [
        ("1111", (1, 0), "e01", ("exactly", "1", [1]), "total"),
        ("3331", (1, 2), "f0313", ("no_fewer", "3", [2]), "needed"),
        ("1122", (0, 0), "o12", ("out", "12", []), "zero"),
    ],
)
def test_familiar_arguments_about_repeats(guess, clue, key, fact, code):
    first = hint(COLOURS, [(guess, clue)])
    assert (first["key"], [step["code"] for step in first["steps"]]) == (key, [code])
    assert tuple(first["fact"][name] for name in ("kind", "digits", "copies")) == fact
    assert learned(COLOURS, [(guess, clue)], [key]) == [
        {name: first[name] for name in ("key", "fact", "marks")}
    ]


def test_a_step_marks_its_digits_and_has_its_figures():
    proof = hint(Rules(4), [("4123", (1, 0)), ("4129", (1, 1))], seen_hints=["o3"])
    *_, last = hint(Rules(4), [("1234", (0, 1)), ("5678", (0, 1))])["steps"]
    assert last["figures"] == {"terms": [1, 1, 2], "sign": "=", "total": 4}
    marked = [[(spot["row"], spot["place"]) for spot in step["spots"]] for step in proof["steps"]]
    assert marked == [[(1, 3), (0, 3)]]
    (step,) = hint(Rules(4), [("1235", (0, 0)), ("1496", (0, 3))], seen_hints=["o1235", "i4"])[
        "steps"
    ]
    assert [spot["place"] for spot in step["spots"]] == [0, 2, 3]
    assert not step["uses_places"]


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


def test_a_short_argument_from_the_notes_beats_a_trial():
    history = [("583", (0, 1)), ("809", (0, 0)), ("615", (1, 1)), ("654", (2, 0))]
    step = hint(Rules(3), history, "xx.xx.o.xx")
    assert (step["key"], step["technique"]) == ("i5", "leftover")


def test_the_facts_learned_are_those_of_true_keys():
    history = [("1234", (0, 1)), ("5678", (1, 1))]
    seen_hints = ["start-0", "c190", "i9", "c190", "xi1i2-2", "a99", "n00-1", ""]
    facts = [item["fact"] for item in learned(Rules(4), history, seen_hints)]
    assert [(fact["kind"], fact["digits"]) for fact in facts] == [("count", "90"), ("not_at", "0")]


def test_keys_beyond_the_rules_are_no_facts():
    seen_hints = ["o9", "n09", "m19", "m41", "e99", "f11", "c119", "m11"]
    (only,) = learned(COLOURS, [("1111", (1, 0))], seen_hints)
    assert (only["fact"]["kind"], only["fact"]["digits"], only["marks"]) == ("no_more", "1", [])
    assert not learned(Rules(4), [("1234", (1, 0))], ["m11", "f11"])


def test_with_no_fact_to_show_a_hint_offers_a_guess_and_says_what_it_tests():
    history = [("1234", (1, 1))]
    advice = hint(Rules(4), history)["suggestion"]
    assert advice["guess"] in plain_fitting(Rules(4), history)
    assert (set(advice["tests"]), advice["untried"]) == (set(advice["guess"]) - set("1234"), True)


@pytest.mark.parametrize(
    ("history", "code"),
    [([], "start_mixed"), ([("1123", (1, 0))], "try"), ([("1122", (0, 4))], "one_left")],
)
def test_nudges_under_repeats(history, code):
    keys = [proof["key"] for proof in solution(COLOURS, history)]
    nudge = hint(COLOURS, history, seen_hints=keys)
    assert (nudge["code"], bool(nudge["suggestion"])) == (code, code == "try")


def test_one_pin_for_two_pairs_takes_one_step():
    history, steps = [("1122", (0, 1))], {}
    while (proof := hint(COLOURS, history, seen_hints=list(steps), short=True))["kind"] == "fact":
        steps[proof["key"]] = len(proof["steps"])
    assert steps["c112"] == 1


@pytest.mark.parametrize("rules", [Rules(3), Rules(4), COLOURS], ids=rules_name)
@pytest.mark.parametrize("games", [4, pytest.param(60, marks=[pytest.mark.slow, pytest.mark.full])])
def test_a_short_hint_is_valid_in_four_steps_and_a_longer_one_is_offered(rules, games):
    offered = 0
    for game in seeded_games(rules, "medium", games):
        for history in (game[:turn] for turn in range(1, len(game))):
            shown = []
            while "steps" in (
                proof := hint(rules, history, seen_hints=[p["key"] for p in shown], short=True)
            ):
                assert len(proof["steps"]) <= 4
                check_argument(rules, history, proof, [earlier["fact"] for earlier in shown])
                shown.append(proof)
            if proof["longer"]:
                offered += 1
                assert hint(rules, history, seen_hints=[p["key"] for p in shown])["kind"] == "fact"
    assert offered


def test_a_supposition_is_in_pencil_and_is_rubbed_out_before_the_next(client):
    proof = client.open("lesson-cases").view["lesson"]["proof"]
    drawn = {
        step["code"]: {(mark["digit"], mark["mark"], mark["pencil"]) for mark in step["drawn"]}
        for step in proof["steps"]
    }
    (supposed,) = drawn["suppose"]
    (digit, mark, _), *others = drawn["first_case"] - {supposed}
    assert (supposed[2], mark, others) == (True, "in", [])
    assert drawn["second_case"] == {supposed, (digit, "out", True)}
    assert drawn["both_fail"] == {(supposed[0], proof["fact"]["kind"], False)}


@pytest.mark.parametrize("rules", [Rules(4), COLOURS], ids=rules_name)
def test_a_suggestion_s_figures_are_right(rules):
    history = [("1234", (1, 1)), ("1567" if rules == Rules(4) else "1556", (0, 1))]
    advice, possible = suggestion(rules, history), plain_fitting(rules, history)
    clues = [plain_score(number, advice["guess"]) for number in possible]
    assert (advice["possible"], advice["fits"]) == (len(possible), advice["guess"] in possible)
    assert advice["worst"] == max(map(clues.count, clues))


@pytest.mark.parametrize("short", [True, False])
def test_rows_that_share_a_digit_are_added_up_only_in_a_longer_hint(short):
    rows = [("5083", (1, 0)), ("4987", (0, 1)), ("2046", (1, 0)), ("2173", (0, 2))]
    seen, steps = [], []
    while (found := hint(Rules(4), rows, seen_hints=seen, short=short))["kind"] == "fact":
        seen.append(found["key"])
        steps += found["steps"]
    added = [step["cited"] for step in steps if step["code"].startswith("sum_")]
    digits = ["".join(row["guess"] for row in cited) for cited in added]
    assert any(len(set(each)) < len(each) for each in digits) != short
