"""Skill and luck measure what they claim to."""

from collections import Counter
from statistics import mean

import pytest

from bullscows import Rules, candidates
from bullscows.analysis import review
from bullscows.analysis.review import judged, master_line, summary
from bullscows.strategy.levels import LEVELS
from tests.plain import plain_fitting, plain_score, seeded_games

RULES = Rules(4)


def review_row(rules, rows, index):
    return list(judged(rules, rows))[index]


def game(*guesses, secret="4096"):
    return [(guess, plain_score(secret, guess)) for guess in guesses]


def plain_expected(guess, numbers):
    clues = Counter(plain_score(number, guess) for number in numbers if number != guess)
    return round(sum(size**2 for size in clues.values()) / len(numbers), 2)


def test_counts_and_expectations_agree_with_a_plain_scorer():
    history = game("1234", "5678", "1290", "4096")
    for index, (guess, _) in enumerate(history[1:], 1):
        row, before = review_row(RULES, history, index), plain_fitting(RULES, history[:index])
        assert (row["before"], row["after"]) == (
            len(before),
            len(plain_fitting(RULES, history[: index + 1])),
        )
        assert row["expected"] == plain_expected(guess, before)
        assert row["best_expected"] == plain_expected(row["best"], before)
        if len(before) <= 60:  # Then every number that fits is compared.
            assert row["best_expected"] <= min(plain_expected(other, before) for other in before)
        assert (row["ruled_out_by"] is None) == (guess in before)


def test_skill_ignores_the_clue_and_luck_averages_fifty():
    known = game("1234", "5678")
    rows = [
        review_row(RULES, known + game("9015", secret=secret), 2)
        for secret in plain_fitting(RULES, known)
    ]
    assert len({row["skill"] for row in rows}) == 1
    assert mean(row["luck"] for row in rows) == pytest.approx(50, abs=0.5)
    by_luck = sorted((row for row in rows if row["plus"] < 4), key=lambda row: row["luck"])
    assert [row["after"] for row in by_luck] == sorted((r["after"] for r in by_luck), reverse=True)


def test_a_probe_is_no_mistake_and_the_only_number_is_the_best_guess():
    history = game("1235", "4567", "8901", "6490", "9046", "4096")
    probe, miss, hit = (review_row(RULES, history, index) for index in (1, 4, 5))
    assert (probe["verdict"], probe["ruled_out_by"]) == ("probe", 0)
    assert (miss["skill"], miss["best"], hit["skill"]) == (0, "4096", 100)
    assert summary(RULES, history)["finish"] == {"code": "overlooked", "round": 4, "count": 1}


@pytest.mark.parametrize(
    ("guesses", "code"),
    [
        (["4096"], "lucky_hit"),
        (["1235"], "unfinished"),
        (["1235", "4567", "8901", "6490"], "unclaimed"),
        (["1235", "4567", "8901", "6490", "4096"], "forced"),
    ],
)
def test_how_the_hunt_ended(guesses, code):
    assert summary(RULES, game(*guesses))["finish"]["code"] == code


def test_a_long_game_is_searched_only_where_a_row_told_something(monkeypatch):
    searches = []
    monkeypatch.setattr(review, "candidates", lambda *args: searches.append(1) or candidates(*args))
    rows = game(*candidates(RULES)[:1000], secret="9876")
    assert summary(RULES, rows)["finish"]["code"] == "unclaimed"
    assert 0 < len(searches) < 30


def test_master_s_line_falls_to_one():
    line = master_line(RULES, "4096")
    assert (line[0], line[-1], line) == (4536, 1, sorted(line, reverse=True))


@pytest.mark.slow
@pytest.mark.parametrize(("digits", "games"), [(3, 150), (4, 60), (5, 30)])
def test_the_levels_rank_in_their_true_order(digits, games):
    rules = Rules(digits)
    skills = [
        mean(summary(rules, history)["skill"] for history in seeded_games(rules, level, games))
        for level in LEVELS
    ]
    assert skills == sorted(set(skills))
    assert skills[-1] >= 95
