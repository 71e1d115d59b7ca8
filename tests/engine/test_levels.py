"""Easy, Medium and Hard keep to their definitions."""

from collections import Counter

import pytest

from bullscows import Clue, Contradiction, Rules, candidates, next_guess
from bullscows.core.dice import Dice
from bullscows.core.sets import universe
from bullscows.game.slots import rules_name
from bullscows.strategy import levels
from bullscows.strategy.master.book import OFFERED_RULES
from tests.plain import plain_fitting, plain_score, play, seeded_games


def plain_safest(numbers):
    worst = {g: max(Counter(plain_score(s, g) for s in numbers).values()) for g in numbers}
    return [guess for guess in numbers if worst[guess] == min(worst.values())]


def allowed(rules, level, history):
    fitting = list(candidates(rules, history))
    if level == "easy" and len(history) < 10:
        return set(candidates(rules, history[-2:])) - {guess for guess, _ in history}
    return plain_safest(fitting) if level == "hard" and len(fitting) <= 400 else fitting


@pytest.mark.parametrize("digits", [3, 4, 5])
@pytest.mark.parametrize(("level", "games"), [("easy", 30), ("medium", 30), ("hard", 8)])
def test_every_move_obeys_the_level(level, games, digits):
    rules = Rules(digits)
    for history in seeded_games(rules, level, games):
        for turn, (guess, _) in enumerate(history):
            assert guess in allowed(rules, level, history[:turn])


@pytest.mark.thorough
@pytest.mark.parametrize("rules", OFFERED_RULES, ids=rules_name)
def test_the_levels_are_the_same_under_house_rules(rules):
    for seed, level in enumerate(("easy", "medium", "hard")):
        levels.prepare(rules, level)
        history = play(rules, level, Dice(seed).pick(universe(rules).numbers), seed)
        for turn, (guess, _) in enumerate(history[1:], 1):
            assert guess in allowed(rules, level, history[:turn])


def test_easy_starts_to_remember_at_guess_eleven():
    rules = Rules(4)
    history = [(guess, plain_score("4096", guess)) for guess in candidates(rules)[:4500:450]]
    ninth, tenth = plain_fitting(rules, history[:9]), plain_fitting(rules, history)
    assert any(next_guess(rules, "easy", history[:9], seed) not in ninth for seed in range(20))
    assert all(next_guess(rules, "easy", history, seed) in tenth for seed in range(20))


@pytest.mark.parametrize(("size", "searches"), [(400, True), (401, False)])
def test_hard_searches_at_400_and_not_at_401(monkeypatch, size, searches):
    # No short history leaves exactly these counts, so the candidates are handed in.
    pool = candidates(Rules(5), [("12345", Clue(1, 1)), ("16278", Clue(0, 3))])[:size]
    monkeypatch.setattr(levels, "Candidates", lambda *_: pool)
    chosen = {next_guess(Rules(5), "hard", [], seed) for seed in range(30)}
    assert (chosen <= set(plain_safest(pool))) == searches


def test_equals_are_picked_uniformly_and_repeatably():
    history = [("123", Clue(1, 2))]
    picks = [next_guess(Rules(3), "medium", history, seed) for seed in range(900)]
    assert sorted(Counter(picks)) == ["132", "213", "321"]
    assert all(250 < count < 350 for count in Counter(picks).values())
    assert picks[:50] == [next_guess(Rules(3), "medium", history, seed) for seed in range(50)]


def test_contradictions_and_unknown_levels_are_refused():
    with pytest.raises(Contradiction):
        next_guess(Rules(4), "hard", [("1234", Clue(3, 1))])
    with pytest.raises(ValueError, match="level must be"):
        next_guess(Rules(4), "expert")
