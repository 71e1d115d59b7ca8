"""Puzzles under other rules: one answer, no spare row, and the grade of their hardest argument."""

from itertools import combinations, product

import pytest

from benchmarks.coach import OTHER_RULES
from bullscows import Rules, candidates
from bullscows.analysis import GRADES
from bullscows.analysis.puzzles import grade_of, make_puzzle
from bullscows.bridge.worksheet import PRINTED_TECHNIQUES
from bullscows.coach import solution
from bullscows.errors import IllegalAction


@pytest.mark.parametrize("seeds", [1, pytest.param(40, marks=[pytest.mark.slow, pytest.mark.full])])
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


@pytest.mark.parametrize(
    "every",
    [
        [Rules(3)],
        pytest.param([Rules(4), *OTHER_RULES], marks=[pytest.mark.slow, pytest.mark.full]),
    ],
)
@pytest.mark.parametrize("technique", PRINTED_TECHNIQUES)
def test_a_worksheet_s_puzzles_need_the_chosen_technique(technique, every):
    for rules in every:
        # Of two such guesses with different totals, one has all five, and so needs no other.
        if (technique, rules) == ("compare", Rules(5, symbols="123456")):
            with pytest.raises(IllegalAction, match="bad puzzle"):
                make_puzzle(rules, "easy", 1, technique)
            continue
        rows = make_puzzle(rules, grade_of(technique), 1, technique)
        assert technique in [proof["technique"] for proof in solution(rules, rows)]
