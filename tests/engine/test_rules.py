"""Numbers, clues and candidates, against a plain scorer and published figures."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows import BullsCowsError, Clue, InvalidClue, InvalidNumber, Rules, candidates, score
from bullscows.core.sets import universe
from tests.plain import ANY_RULES, all_numbers, plain_fitting, plain_score, seeded_games

CLASSIC = Rules(4, zero_may_lead=True)


@pytest.mark.parametrize(
    ("guess", "written"),
    [("4567", "+1 −1"), ("4012", "+2"), ("9640", "−4"), ("1235", "0"), ("4096", "+4")],
)
def test_clues_as_written(guess, written):
    assert str(score("4096", guess)) == written


def test_sizes():
    sizes = [len(candidates(Rules(n, zero))) for zero in (False, True) for n in (3, 4, 5)]
    assert sizes == [648, 4536, 27216, 720, 5040, 30240]


@pytest.mark.parametrize("text", ["4567", " 4 5 6 7 ", "45-67", "４５６７", "٤٥٦٧", "4,567\n"])
def test_parse_accepts(text):
    assert Rules(4).parse(text) == "4567"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "too_short"),
        ("12345", "too_long"),
        ("0123", "leading_zero"),
        ("1123", "repeated_digit"),
        ("12a4", "not_digits"),
        ("-1234", "not_digits"),
        ("123²", "not_digits"),
        (1234, "not_digits"),
    ],
)
def test_parse_names_the_cause(text, code):
    with pytest.raises(InvalidNumber) as refusal:
        Rules(4).parse(text)
    assert refusal.value.code == code


def test_other_refusals_are_typed():
    with pytest.raises(BullsCowsError, match="3, 4 or 5"):
        Rules(6)
    with pytest.raises(InvalidNumber):
        score("123", "1234")
    with pytest.raises(InvalidClue):
        candidates(Rules(4), [("1234", Clue(3, 2))])


@pytest.mark.thorough
@given(st.data(), st.builds(Rules, st.sampled_from([3, 4, 5]), st.booleans()))
def test_candidates_agree_with_a_plain_scorer(data, rules):
    everyone = all_numbers(rules)
    numbers = st.integers(0, rules.size - 1).map(everyone.__getitem__)
    secret, other = data.draw(numbers), data.draw(numbers)
    guesses = data.draw(st.lists(numbers, min_size=1, max_size=4))
    # Now and then a clue comes from another secret, so that some histories contradict.
    secrets = st.sampled_from([secret, secret, secret, other])
    history = [(guess, plain_score(data.draw(secrets), guess)) for guess in guesses]
    fast, plain = candidates(rules, history), plain_fitting(rules, history)
    assert (list(fast), len(fast), other in fast) == (plain, len(plain), other in plain)
    assert score(secret, other) == plain_score(secret, other)


@pytest.mark.parametrize(
    ("secret", "guess", "written"),
    [("1122", "1213", "+1 −2"), ("1234", "1111", "+1"), ("1123", "4411", "−2")],
)
def test_with_repeats_a_digit_is_matched_once(secret, guess, written):
    assert str(Rules(4, repeats=True).score(secret, guess)) == written
    with pytest.raises(InvalidNumber):
        score(secret, guess)


@pytest.mark.parametrize("symbols", ["123", "1123", "12ab", 1234])
def test_symbols_are_enough_different_digits(symbols):
    with pytest.raises(BullsCowsError, match="symbols must be"):
        Rules(4, symbols=symbols)


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "master"])
@pytest.mark.parametrize("rules", [rules for rules in ANY_RULES if rules.size < 6000], ids=str)
def test_any_rules_are_scored_counted_and_played(rules, level):
    assert (list(candidates(rules)), rules.size) == (all_numbers(rules), len(all_numbers(rules)))
    for rows in seeded_games(rules, level, 3):
        assert [rules.score(rows[-1][0], guess) for guess, _ in rows] == [clue for _, clue in rows]
        assert list(candidates(rules, rows[:2])) == plain_fitting(rules, rows[:2])


def test_published_classes_of_a_first_guess():
    sizes = Counter(score(secret, "0123") for secret in candidates(CLASSIC)).values()
    assert sorted(sizes) == [1, 6, 8, 9, 24, 72, 180, 216, 264, 360, 480, 720, 1260, 1440]


def test_published_cost_of_always_guessing_the_smallest():
    index = universe(CLASSIC)

    def depths(left, depth):
        yield depth
        for clue, members in index.split(index.members(left)[0], left).items():
            if clue.plus < 4:
                yield from depths(members, depth + 1)

    needed = list(depths(index.everyone, 1))
    assert (len(needed), sum(needed), max(needed)) == (5040, 28_024, 9)
