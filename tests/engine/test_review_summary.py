"""A review's summary: its skill, its luck, and that it never contradicts a row."""

from itertools import pairwise

import pytest

from bullscows import Rules, candidates
from bullscows.analysis.hindsight import master_line
from bullscows.analysis.review import judged
from bullscows.analysis.takeaway import summary, summary_of
from bullscows.core.dice import Dice
from tests.engine.test_review import RULES, game, plain_classes
from tests.plain import plain_fitting, plain_score


def human_game(rules, dice):
    """Some guesses fit and some do not. It may open as the help advises, or be cut short."""
    secret, rows = dice.pick(candidates(rules)), []
    opening = ["12345"[: rules.digits], "67890"[: rules.digits]] * dice.below(2)
    while not rows or (rows[-1][0] != secret and dice.below(12)):
        known = rows[-dice.pick((1, 2, 9, 9)) :]
        guess = opening.pop(0) if opening else dice.pick(candidates(rules, known))
        rows += [] if guess in dict(rows) else game(guess, secret=secret)
    return rows


def clues_of(guess, numbers):
    return len({plain_score(number, guess) for number in numbers})


def check_better(row, possible):
    """The reason that a row gives is true of the numbers that were possible."""
    guess, best = row["guess"], row["best"]
    worst, best_worst = (max(plain_classes(n, possible), default=0) for n in (guess, best))
    assert {
        "only": possible == [best],
        "chance": best in possible and guess not in possible,
        "safer": (row["best_worst"], row["worst"]) == (best_worst, worst) and best_worst < worst,
        "sharper": clues_of(best, possible) > clues_of(guess, possible),
        "quicker": row["lost"] > 0 and best != guess,
    }[row["better"]]


@pytest.mark.parametrize(
    "games", [40, pytest.param(1500, marks=[pytest.mark.slow, pytest.mark.full])]
)
def test_the_summary_never_contradicts_a_row(games):
    met = set()
    for seed in range(games):
        dice = Dice(seed)
        rules = Rules(dice.pick((3, 3, 4)))
        history = human_game(rules, dice)
        rows = list(judged(rules, history, dice.pick(("open", "open", "last", "must_hit"))))
        whole, last = summary_of(rows), rows[-1]
        marked = [i for i, row in enumerate(rows) if row["verdict"] in ("loose", "costly")]
        code, blamed = whole["takeaway"]["code"], whole["takeaway"]["row"]
        assert marked == [i for i, row in enumerate(rows) if row["better"]]
        assert blamed in marked if marked else code in ("clean", "unclaimed")
        assert (code in ("clean", "unclaimed")) == (not marked)
        assert code != "missed" or rows[blamed]["before"] == 1
        assert code != "no_shot" or not rows[blamed]["fits"]
        assert all(row["lost"] == 0 for row in rows if row["verdict"] in ("hit", "opening"))
        assert whole["lost"] == pytest.approx(sum(row["lost"] for row in rows))
        assert all(one["after"] == other["before"] for one, other in pairwise(rows))
        if whole["skill"] is not None:
            assert 0 <= whole["skill"] <= (96 if marked else 100)
            assert whole["skill"] == 100 or whole["lost"] > 0
        assert whole["luck"] != "good" or last["verdict"] == "hit"
        assert whole["luck"] != "bad" or last["verdict"] != "hit" or last["stakes"] == "open"
        for i in marked:
            check_better(rows[i], plain_fitting(rules, history[:i]))
        met |= {code, whole["luck"]}
    assert met >= {"clean", "slip", "missed", "good", None}


def test_luck_is_named_only_where_it_decided_the_game():
    slow = max((master_line(RULES, secret) for secret in candidates(RULES)[::30]), key=len)
    usual = next(line for n in candidates(RULES) if len(line := master_line(RULES, n)) == 5)
    lucks = [summary(RULES, rows)["luck"] for rows in (game("1235", "4096"), usual, slow)]
    assert lucks == ["good", None, "bad"]


def test_a_game_that_is_given_up_has_no_figure_for_skill():
    assert summary(RULES, game("1235"))["skill"] is None
    assert summary(RULES, game("1235"), "last")["skill"] == 100
