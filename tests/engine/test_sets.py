"""Numbers that are never listed behave as if they were."""

import pytest

from bullscows import Clue, Rules, candidates
from bullscows.core.sets import Index, thinned, universe
from bullscows.game.slots import rules_name
from tests.plain import all_numbers, plain_fitting

WITH_REPEATS = [
    Rules(3, repeats=True),
    Rules(4, True, repeats=True),
    Rules(5, symbols="123456", repeats=True),
    Rules(3, symbols="07", repeats=True),
    Rules(5, symbols="058", repeats=True),
    pytest.param(Rules(5, True, repeats=True), marks=pytest.mark.slow),
]


@pytest.mark.parametrize("rules", WITH_REPEATS, ids=rules_name)
def test_periodic_masks_are_those_of_the_listed_numbers(rules):
    index, numbers = universe(rules), all_numbers(rules)
    listed = Index(numbers)
    assert (index.at, index.has, index.everyone) == (listed.at, listed.has, listed.everyone)
    assert list(index.numbers) == list(index.members(index.everyone)) == numbers
    assert [index.numbers[i] for i in (0, 3, -1, -3)] == [numbers[i] for i in (0, 3, -1, -3)]
    assert list(index.numbers[-2::-7]) == numbers[-2::-7]
    assert index.members(0) == ()
    for beyond in (rules.size, -rules.size - 1):
        with pytest.raises(IndexError):
            index.numbers[beyond]


@pytest.mark.parametrize("rules", [Rules(3), Rules(3, repeats=True)], ids=rules_name)
def test_one_candidate_is_picked_as_from_the_list(rules):
    history = [("123", Clue(0, 1))]
    fitting = plain_fitting(rules, history)
    places = range(-len(fitting), len(fitting))
    assert [candidates(rules, history)[place] for place in places] == fitting * 2
    for beyond in (places.start - 1, places.stop):
        with pytest.raises(IndexError):
            candidates(rules, history)[beyond]


def test_a_thinned_set_is_a_fair_sample():
    index = universe(Rules(5, True, repeats=True))
    whole = index.fitting([("01234", Clue(0, 2))])
    sample = thinned(whole, 800)
    assert sample & whole == sample
    assert 700 < sample.bit_count() < 1100
    for mask in (mask for place in index.at for mask in place.values()):
        shares = [(mask & among).bit_count() / among.bit_count() for among in (sample, whole)]
        assert shares[0] == pytest.approx(shares[1], abs=0.02)
    assert thinned(sample, sample.bit_count()) == sample
