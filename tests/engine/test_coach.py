"""Hints are true, validly argued in every step, and blind to the secret."""

from collections import Counter
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain, combinations, product, repeat
from operator import eq, ge, le
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.coach import OTHER_RULES, worded_share
from bullscows import Rules, candidates
from bullscows.analysis import GRADES
from bullscows.analysis.puzzles import make_puzzle
from bullscows.bridge import handle
from bullscows.coach import hint, learned, solution, suggestion
from bullscows.coach.arguments import Technique
from bullscows.core.dice import Dice
from bullscows.errors import IllegalAction
from bullscows.game.slots import rules_name, rules_named
from tests.plain import all_numbers, plain_fitting, plain_score, seeded_games
from tests.saved import save_of
from tests.tour import Client

MARKS = ("in", "out", "at", "not_at")
COPIES = {"no_fewer": ge, "no_more": le, "exactly": eq}
COLOURS = Rules(4, symbols="123456", repeats=True)
#: Only a challenge code can ask for these.
ODD_RULES = list(
    map(rules_named, ["3s123", "4s0123", "3rs01", "5zrs07", "4rs059", "4zs02468", "5s013579"])
)


def holds(fact, number):
    """For a fact about one digit."""
    digits = fact["digits"]
    if fact["places"]:
        cells = zip(digits, fact["places"], strict=True)
        return all((number[place] == digit) == (fact["kind"] == "at") for digit, place in cells)
    return (digits in number) == (fact["kind"] == "in")


@lru_cache(maxsize=64)
def fitting_row(rules, guess, clue):
    # For so many numbers the plain scorer is too slow for this. test_rules.py checks the engine's.
    fitting = candidates if rules.size > 10_000 else plain_fitting
    return frozenset(fitting(rules, [(guess, clue)]))


@lru_cache(maxsize=400)
def true_of(rules, kind, digits, places, count, copies=()):
    fact = {"kind": kind, "digits": digits, "places": places, "count": count}
    kind = "no_fewer" if kind == "copy_in" else kind
    if kind in COPIES and len(digits) == 1:
        return frozenset(n for n in everyone(rules) if COPIES[kind](n.count(digits), *copies))
    if kind not in MARKS:
        each = zip(digits, copies or [1] * len(digits), strict=True)
        part = kind if kind in COPIES else "no_fewer"
        having = [true_of(rules, part, digit, (), 0, (copy,)) for digit, copy in each]
        if kind in COPIES:
            return frozenset.intersection(*having)
        found = Counter(chain.from_iterable(having))
        allows = {"least": ge, "most": le, "count": eq}[kind]
        return frozenset(n for n in everyone(rules) if allows(found[n], count))
    if len(digits) > 1:
        parts = (true_of(rules, kind, d, places[i : i + 1], 0) for i, d in enumerate(digits))
        return frozenset.intersection(*parts)
    return frozenset(number for number in all_numbers(rules) if holds(fact, number))


@cache
def everyone(rules):
    return frozenset(all_numbers(rules))


def allowed_by(rules, rows=(), facts=()):
    """The numbers that fit these rows by the plain scorer, and of which these facts are true."""
    sets = [fitting_row(rules, *row) for row in rows]
    sets += [
        true_of(rules, f["kind"], f["digits"], tuple(f["places"]), f["count"], tuple(f["copies"]))
        for f in facts
    ]
    return frozenset.intersection(*sorted(sets, key=len)) if sets else everyone(rules)


def proves(rules, rows, fact):
    return allowed_by(rules, rows) <= allowed_by(rules, facts=[fact])


def check_step(rules, history, step):
    """It follows from just what it cites and is given. Even 0's rule must be given."""
    cited = [(row["guess"], (row["plus"], row["minus"])) for row in step["cited"]]
    assert set(cited) <= set(history)
    assert all(history[spot["row"]] in cited for spot in step["spots"])
    named = [step["digits"], *(fact["digits"] for fact in step["given"] + step["facts"])]
    assert set("".join(named)) <= set(rules.symbols)
    assert step["code"] != "zero_first" or ("0" in rules.symbols and not rules.zero_may_lead)
    if figures := step["figures"]:
        excess = sum(figures["terms"]) - figures["total"]
        assert figures["sign"] == "<=>"[(excess > 0) + (excess >= 0)]
        assert (excess != 0) == step["dead_end"]
    if step["numbers"]:
        left = allowed_by(rules, cited)
        shown = set(step["numbers"])
        if step["code"] == "few_sets":
            left, shown = ({tuple(sorted(n)) for n in numbers} for numbers in (left, shown))
        assert (step["count"], shown <= left) == (len(left), True)
        assert shown == left or step["code"] == "many_fit"
    if not step["numbers"] and step["code"] not in ("zero_first", "rules"):
        rules = replace(rules, zero_may_lead=True)
    # These cite rows only to mark them.
    rows = () if step["code"].startswith(("sum_", "taken")) else cited
    left = allowed_by(rules, rows, step["given"])
    assert not left if step["dead_end"] else left <= allowed_by(rules, facts=step["facts"])


def check_argument(rules, history, proof, known):
    """Each step is valid, is given only what stands by then, and the last gives the conclusion."""
    standing, supposed, failed = [list(known)], [], []
    for step in proof["steps"]:
        code, depth, facts = step["code"], step["depth"], step["facts"]
        if code in ("suppose", "first_case", "second_case"):
            standing[depth:], supposed[depth - 1 :] = [list(facts)], [facts]
        elif code in ("refuted", "both_fail", "one_of_two"):
            assert (depth, supposed) == (0, [])
            excluded = frozenset().union(*(allowed_by(rules, facts=f) for f in failed))
            assert everyone(rules) - excluded <= allowed_by(rules, facts=facts)
        else:
            assert depth == len(supposed)
            check_step(rules, history, step)
            so_far = [fact for level in standing for fact in level]
            assert all(is_shown(fact, so_far) for fact in step["given"]) or code == "rules"
            standing[depth] += facts
            if step["dead_end"]:
                failed.append([fact for level in supposed for fact in level])
                # The first case leaves the outer supposition open.
                second_follows = depth == 2 and supposed[1][0]["kind"] in ("in", "no_fewer", "at")
                del supposed[1 if second_follows else 0 :]
    if proof["fact"]:
        assert (step["facts"], step["depth"]) == ([proof["fact"]], 0)
    else:
        assert step["dead_end"] or step["numbers"]
    cited = {row["guess"] for step in proof["steps"] for row in step["cited"]}
    assert {history[row][0] for row in proof["rows"]} == cited


def atoms(fact):
    places = fact["places"] or [None] * len(fact["digits"])
    return {(fact["kind"], *cell) for cell in zip(fact["digits"], places, strict=True)}


def limits(fact):
    """The fewest and the most copies that it allows of each of its digits."""
    for digit, n in zip(fact["digits"], fact["copies"] or repeat(0), strict=False):
        by_kind = {"in": (1, 5), "out": (0, 0), "no_fewer": (n, 5), "no_more": (0, n)}
        yield digit, *(by_kind | {"exactly": (n, n), "copy_in": (n, 5)}).get(fact["kind"], (0, 5))


def copies_shown(digit, facts):
    placed = {atom for fact in facts for atom in atoms(fact) if atom[:2] == ("at", digit)}
    found = [limit[1:] for fact in facts for limit in limits(fact) if limit[0] == digit]
    fewest, most = zip((len(placed), 5), *found, strict=True)
    return max(fewest), min(most)


def is_shown(fact, facts):
    """Whether it is among `facts`, or goes without saying because a digit is placed or out."""
    if fact["kind"] not in (*MARKS, *COPIES, "copy_in"):
        return fact in facts
    if fact["kind"] in ("in", "copy_in", *COPIES):
        return all(
            least <= copies_shown(digit, facts)[0] and copies_shown(digit, facts)[1] <= most
            for digit, least, most in limits(fact)
        )
    shown = set().union(*(atoms(other) for other in facts))
    return all(
        (kind, digit, place) in shown or (kind == "not_at" and ("out", digit, None) in shown)
        for kind, digit, place in atoms(fact)
    )


def check_hints(rules, history):
    """Follows the hints to their end, and returns them."""
    proofs = []
    while (proof := hint(rules, history, told=[p["key"] for p in proofs]))["kind"] == "fact":
        fact, rows = proof["fact"], [history[row] for row in proof["proof_rows"]]
        assert proof["key"] not in [earlier["key"] for earlier in proofs]
        assert proves(rules, rows, fact)
        fewer = combinations(history, len(rows) - 1) if rows else ()
        assert not any(proves(rules, subset, fact) for subset in fewer)
        check_argument(rules, history, proof, [earlier["fact"] for earlier in proofs])
        proofs.append(proof)
    assert proofs == solution(rules, history)
    return proofs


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


@pytest.mark.slow
@pytest.mark.parametrize("code", ["first_case", "one_of_two", "few_fit", "few_sets", "many_fit"])
def test_the_rare_arguments_and_evidence_are_valid(code):
    found = [rows for rows, codes in late_positions() if code in codes]
    assert found
    for rows in found[:2]:
        check_hints(Rules(4), rows)


@cache
def late_positions():
    games = seeded_games(Rules(4), "medium", 200)
    return [
        (rows, {step["code"] for proof in solution(Rules(4), rows) for step in proof["steps"]})
        for rows in (game[:turn] for game in games for turn in (3, 4) if turn < len(game))
    ]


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


@pytest.mark.parametrize("seeds", [1, pytest.param(40, marks=pytest.mark.full)])
@pytest.mark.parametrize("grade", GRADES)
def test_puzzles_under_other_rules_are_argued_and_graded(grade, seeds):
    grades = {"suppose": 1, "chain": 2, "cases": 2, "none": 3}
    for rules, seed in product(OTHER_RULES, range(seeds)):
        rows = make_puzzle(rules, grade, seed)
        (secret,), proofs = candidates(rules, rows), solution(rules, rows)
        assert max(grades.get(proof["technique"], 0) for proof in proofs) == GRADES.index(grade)
        marks = [mark for proof in proofs for mark in proof["marks"] if mark["mark"] == "in"]
        placed = {mark["place"]: mark["digit"] for mark in marks}
        assert "".join(placed[place] for place in range(rules.digits)) == secret
        assert all(len(candidates(rules, some)) > 1 for some in combinations(rows, len(rows) - 1))


def test_a_puzzle_is_refused_where_the_rules_allow_none():
    with pytest.raises(IllegalAction):
        make_puzzle(Rules(3, symbols="123"), "hard", 0)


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
    known, told = [fact for fact in noted if proves(rules, history, fact)], []
    while (proof := hint(rules, history, notes, places, told))["kind"] != "nudge":
        check_argument(rules, history, proof, known)
        assert not proof["wrong_notes"] or not allowed_by(rules, history, proof["wrong_notes"])
        told.append(proof["key"])
        known += filter(None, [proof["fact"]])


@pytest.mark.parametrize("rules", [Rules(4), COLOURS, Rules(4, repeats=True)], ids=rules_name)
def test_nearly_all_hints_come_with_an_argument(rules):
    assert worded_share(rules, games=40) >= 0.95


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
    assert learned(COLOURS, [(guess, clue)], [key]) == [{n: first[n] for n in ("fact", "marks")}]


def test_keys_beyond_the_rules_are_no_facts():
    told = ["o9", "n09", "m19", "m41", "e99", "f11", "c119", "m11"]
    (only,) = learned(COLOURS, [("1111", (1, 0))], told)
    assert (only["fact"]["kind"], only["fact"]["digits"], only["marks"]) == ("no_more", "1", [])
    assert not learned(Rules(4), [("1234", (1, 0))], ["m11", "f11"])


@pytest.mark.parametrize(
    ("history", "code", "digits"),
    [
        ([], "start_mixed", ""),
        ([("1123", (1, 0))], "untested", "456"),
        ([("3456", (0, 0)), ("1233", (2, 0))], "how_many", "12"),
        ([("1122", (0, 4))], "one_left", ""),
        ([("1123", (1, 3))], "arrange", "1123"),
    ],
)
def test_nudges_under_repeats(history, code, digits):
    nudge = hint(COLOURS, history, told=[proof["key"] for proof in solution(COLOURS, history)])
    assert (nudge["code"], nudge["digits"]) == (code, digits)


def test_the_bridge_coaches_and_explains_a_puzzle_with_repeats():
    client = Client(handle)
    client.open("puzzle-4rs123456")
    facts = []
    while (step := client.hint())["kind"] == "fact":
        facts.append(step["fact"])
    assert (step["code"], [item["fact"] for item in client.view["learned"]]) == ("one_left", facts)
    client.act("give_up")
    steps = client.call("worked_solution", record=client.view["ending"]["record"])["steps"]
    assert [step["fact"] for step in steps] == facts


def test_a_step_marks_its_digits_and_has_its_figures():
    proof = hint(Rules(4), [("4123", (1, 0)), ("4129", (1, 1))], told=["o3"])
    *_, last = hint(Rules(4), [("1234", (0, 1)), ("5678", (0, 1))])["steps"]
    assert last["figures"] == {"terms": [1, 1, 2], "sign": "=", "total": 4}
    marked = [[(spot["row"], spot["place"]) for spot in step["spots"]] for step in proof["steps"]]
    assert marked == [[(0, 0), (0, 1), (0, 2)], [(1, 0), (1, 1), (1, 2), (1, 3)]]
    (step,) = hint(Rules(4), [("1235", (0, 0)), ("1496", (0, 3))], told=["o1235", "i4"])["steps"]
    assert [spot["place"] for spot in step["spots"]] == [0, 2, 3]
    assert not step["uses_places"]


def test_the_facts_learned_are_those_of_true_keys():
    history = [("1234", (0, 1)), ("5678", (1, 1))]
    told = ["start-0", "c190", "i9", "c190", "xi1i2-2", "a99", "n00-1", ""]
    facts = [item["fact"] for item in learned(Rules(4), history, told)]
    assert [(fact["kind"], fact["digits"]) for fact in facts] == [("count", "90"), ("not_at", "0")]


def test_two_secrets_with_the_same_clues_get_the_same_hints():
    history = [("1234", (0, 1)), ("5678", (0, 1)), ("9012", (1, 1))]
    replies = []
    for secret in plain_fitting(Rules(4), history)[:2]:
        client = Client(handle, entries=save_of(secret, [guess for guess, _ in history]))
        client.open("solo-4")
        replies.append([*(client.hint() for _ in range(6)), client.act("suggest")])
    assert replies[0] == replies[1]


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


@pytest.mark.parametrize("rules", [Rules(4), COLOURS], ids=rules_name)
def test_a_suggestion_s_figures_are_right(rules):
    history = [("1234", (1, 1)), ("1567" if rules == Rules(4) else "1556", (0, 1))]
    advice, possible = suggestion(rules, history), plain_fitting(rules, history)
    clues = [plain_score(number, advice["guess"]) for number in possible]
    assert (advice["possible"], advice["fits"]) == (len(possible), advice["guess"] in possible)
    assert advice["worst"] == max(map(clues.count, clues))
