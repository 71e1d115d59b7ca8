from collections import Counter, defaultdict
from pkgutil import get_data

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.strength import master_total
from bullscows import Clue, Contradiction, Rules, candidates, next_guess
from bullscows.core.dice import Dice
from bullscows.core.sets import universe
from bullscows.game.slots import rules_name
from bullscows.strategy.master import book, book_guess
from bullscows.strategy.master.search import EXACT_UP_TO
from bullscows.strategy.master.totals import mean_guesses
from tests.plain import all_numbers, plain_fitting, plain_score, play, seeded_games

CLASSIC_3, CLASSIC_4, CLASSIC_5 = (Rules(digits, zero_may_lead=True) for digits in (3, 4, 5))
ALL_RULES = [Rules(3), Rules(4), Rules(5), CLASSIC_3, CLASSIC_4, CLASSIC_5]
COLORS = Rules(4, symbols="123456", repeats=True)
BOOKLESS = [rules for rules in book.OFFERED_RULES if rules not in book.BOOK_RULES]
#: Rules that only a challenge code or the library can bring.
ODD_RULES = [
    Rules(3, symbols="012"),
    Rules(4, symbols="0357"),
    Rules(5, symbols="01", repeats=True),
    Rules(3, symbols="48", repeats=True),
    Rules(4, True, symbols="02468", repeats=True),
    Rules(4, symbols="1234567"),
]
slow, full = pytest.mark.slow, pytest.mark.full


def split(guess, secrets):
    """The secrets that `guess` misses, by clue."""
    classes = defaultdict(list)
    for secret in secrets:
        if secret != guess:
            classes[plain_score(secret, guess)].append(secret)
    return classes


def lengths(rules, history=(), seed=0, level="master"):
    """How many of the secrets that fit `history` take each number of further guesses."""
    taken = Counter()

    def walk(rows, secrets):
        guess = next_guess(rules, level, rows, seed)
        assert guess not in dict(rows)
        taken[len(rows) - len(history) + 1] += guess in secrets
        for clue, members in split(guess, secrets).items():
            walk([*rows, (guess, clue)], members)

    walk(list(history), plain_fitting(rules, history))
    return taken


def total(taken):
    return sum(length * count for length, count in taken.items())


def random_history(rules, seed, at_most):
    """Random guesses against a random secret, until `at_most` numbers fit."""
    dice, numbers, history = Dice(seed), universe(rules).numbers, []
    secret = dice.pick(numbers)
    while len(candidates(rules, history)) > at_most:
        if (guess := dice.pick(numbers)) != secret:
            history.append((guess, plain_score(secret, guess)))
    return history


def optimum(rules, secrets):
    """The lowest total, by trying every split that any guess makes."""
    solved = {}

    def lowest(members, splits):
        if len(members) <= 2:
            return 2 * len(members) - 1
        if members not in solved:
            own = {frozenset(filter(None, map(members.intersection, parts))) for parts in splits}
            own.discard(frozenset([members]))
            solved[members] = len(members) + min(
                sum(lowest(part, own) for part in parts) for parts in own
            )
        return solved[members]

    classes = (split(guess, secrets).values() for guess in all_numbers(rules))
    return lowest(frozenset(secrets), {frozenset(map(frozenset, parts)) for parts in classes})


@pytest.mark.parametrize(
    ("rules", "expected", "worst"),
    [
        (Rules(3), 3_151, 6),
        (CLASSIC_3, 3_575, 7),
        (Rules(3, symbols="123456789"), 2_337, 6),
        (Rules(4, symbols="123456"), 1_446, 5),
        (COLORS, 5_625, 6),
        pytest.param(Rules(4, symbols="123456789"), 14_914, 7, marks=slow),
        pytest.param(Rules(4), 23_283, 7, marks=slow),
        pytest.param(CLASSIC_4, 26_274, 7, marks=[slow, full]),
        pytest.param(Rules(5), 152_528, 8, marks=[slow, full]),
    ],
    ids=str,
)
def test_totals_over_every_secret(rules, expected, worst):
    taken = lengths(rules, seed=11)
    assert (taken.total(), total(taken), max(taken)) == (rules.size, expected, worst)


@pytest.mark.thorough
@pytest.mark.parametrize("rules", book.BOOK_RULES, ids=rules_name)
def test_each_book_gives_the_stated_mean(rules):
    assert master_total(rules, seed=3) / rules.size == mean_guesses(rules)


@slow
@pytest.mark.parametrize(
    "rules", [pytest.param(r, marks=[full] * (r.size > 6600)) for r in BOOKLESS], ids=rules_name
)
def test_with_no_book_the_search_gives_the_stated_mean_and_beats_hard(rules):
    assert master_total(rules) / rules.size == mean_guesses(rules)
    games = seeded_games(rules, "hard", 600)
    assert mean_guesses(rules) < sum(map(len, games)) / len(games)


@pytest.mark.parametrize("rules", ODD_RULES, ids=rules_name)
def test_other_rules_are_played_out_and_their_mean_is_estimated(rules):
    taken = lengths(rules)
    assert (taken.total(), total(taken)) == (rules.size, master_total(rules))
    margin = 0.2 if rules.size > 150 else 1.1
    assert mean_guesses(rules) == pytest.approx(total(taken) / rules.size, abs=margin)


@pytest.mark.parametrize("rules", [Rules(3), CLASSIC_3, Rules(3, repeats=True)], ids=str)
def test_the_seed_does_not_change_the_totals(rules):
    assert lengths(rules, seed=0) == lengths(rules, seed=-5) == lengths(rules, seed=2**70)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_the_seed_varies_the_opening(rules):
    openings = {next_guess(rules, "master", seed=seed) for seed in range(60)}
    assert len(openings) > 45
    assert all(rules.parse(opening) == opening for opening in openings)


@pytest.mark.parametrize("rules", [r for r in BOOKLESS if r.repeats], ids=rules_name)
def test_with_no_book_the_opening_is_chosen_and_only_its_digits_vary(rules):
    openings = {next_guess(rules, "master", seed=seed) for seed in range(20)}
    (different,) = {len(set(rules.parse(opening))) for opening in openings}
    assert different >= 3
    assert len(openings) > 15


def test_the_books_fit_their_allowance():
    files = [
        get_data("bullscows.strategy.master", f"books/{book.file_name(r)}") for r in book.BOOK_RULES
    ]
    assert 0 < sum(map(len, files)) <= 80_000


def test_a_book_gives_back_the_lines_of_its_tree():
    deep = book.Tree("98765", {Clue(0, 5): book.Tree("01234", {})})
    data = book.encode(book.Tree("12345", {Clue(3, 2): book.Tree("54321", {}), Clue(0, 1): deep}))
    assert book.line(data, 5, []) == ["12345"]
    assert book.line(data, 5, [Clue(3, 2), Clue(0, 5)]) == ["12345", "54321"]
    assert book.line(data, 5, [Clue(0, 1), Clue(0, 5), Clue(0, 1)]) == ["12345", "98765", "01234"]
    assert book.line(data, 5, [Clue(0, 1), Clue(3, 2)]) == ["12345", "98765"]
    assert book.line(data, 5, [Clue(0, 5), Clue(0, 1)]) == ["12345"]


@pytest.mark.parametrize("rules", [*ALL_RULES[:5], COLORS, Rules(3, repeats=True)], ids=str)
def test_a_line_played_from_one_seed_is_on_the_book_for_any_other(rules):
    for seed in range(15):
        history = play(rules, "master", Dice(seed).pick(all_numbers(rules)), seed)
        for turn, (own, _) in enumerate(history):
            fitting = candidates(rules, history[:turn])
            if 2 < len(fitting) < 1000:
                other = book_guess(rules, history[:turn], seed + 1)
                sizes = [{c: len(m) for c, m in split(g, fitting).items()} for g in (own, other)]
                assert sizes[0] == sizes[1]


def test_a_relabelling_moves_zero_only_where_it_may_lead():
    assert book_guess(Rules(3), [("975", Clue(0, 1))], 0)
    assert book_guess(Rules(3), [("905", Clue(0, 1))], 0) is None
    assert book_guess(CLASSIC_3, [("905", Clue(0, 1))], 0)


def test_a_line_is_left_when_a_guess_is_no_relabelling_of_it():
    assert book_guess(Rules(4), [("1234", Clue(0, 1)), ("1243", Clue(0, 1))], 0) is None


def test_a_relabelling_keeps_the_pattern_of_repeats():
    openings = ["1111", "1112", "1122", "5251", "1234"]
    on_book = [guess for guess in openings if book_guess(COLORS, [(guess, Clue(1, 0))], 0)]
    assert on_book == ["5251"]


@pytest.mark.parametrize("rules", [*ALL_RULES[:5], COLORS, Rules(4, repeats=True)], ids=str)
def test_a_last_guess_could_be_the_secret(rules):
    replaced = 0
    for seed in range(40):
        history = play(rules, "master", Dice(seed).pick(all_numbers(rules)), seed)
        for turn, (usual, _) in enumerate(history):
            fitting = candidates(rules, history[:turn])
            guess = next_guess(rules, "master", history[:turn], seed, must_fit=True)
            assert guess in fitting
            assert guess == usual or usual not in fitting or rules in BOOKLESS
            replaced += guess != usual
    assert replaced


@pytest.mark.parametrize("rules", [*book.OFFERED_RULES, *ODD_RULES], ids=rules_name)
@settings(max_examples=4)
@given(seed=st.integers(0, 2**32), at_most=st.sampled_from([12, 3, 40, 300, 9000]))
def test_any_history_gets_a_legal_repeatable_and_useful_guess(rules, seed, at_most):
    history = random_history(rules, seed, at_most)
    fitting = candidates(rules, history)
    guess = next_guess(rules, "master", history, seed)
    assert guess == rules.parse(guess) == next_guess(rules, "master", history, seed)
    assert all(len(members) < len(fitting) for members in split(guess, fitting).values())
    assert next_guess(rules, "master", history, seed, must_fit=True) in fitting


@pytest.mark.parametrize(
    ("rules", "at_most", "games"),
    [
        (Rules(3), 8, 8),
        (Rules(3, symbols="123456", repeats=True), 9, 6),
        pytest.param(COLORS, 9, 6, marks=slow),
        pytest.param(CLASSIC_3, EXACT_UP_TO, 20, marks=slow),
        pytest.param(Rules(4), 9, 6, marks=slow),
        pytest.param(Rules(5), 7, 3, marks=slow),
    ],
    ids=str,
)
def test_small_endgames_are_played_perfectly(rules, at_most, games):
    histories = (random_history(rules, seed, at_most) for seed in range(1000))
    hard = (history for history in histories if len(candidates(rules, history)) >= 6)
    for _, history in zip(range(games), hard, strict=False):
        assert total(lengths(rules, history)) == optimum(rules, plain_fitting(rules, history))


def test_a_number_that_cannot_win_is_guessed_when_that_pays():
    history = [("123", Clue(2, 0)), ("124", Clue(2, 0))]
    fitting = plain_fitting(Rules(3), history)
    assert next_guess(Rules(3), "master", history) not in fitting
    assert total(lengths(Rules(3), history)) == optimum(Rules(3), fitting) < 21


@slow
def test_off_the_book_master_still_beats_hard():
    history = [("1023", Clue(1, 1))]
    assert book_guess(Rules(4), history, 0) is None
    master, hard = (total(lengths(Rules(4), history, level=level)) for level in ("master", "hard"))
    assert master < hard


def test_after_a_hit_the_secret_is_the_only_guess():
    assert next_guess(Rules(4), "master", [("4096", Clue(4, 0))]) == "4096"


def test_clues_that_nothing_fits_are_refused():
    with pytest.raises(Contradiction):
        next_guess(Rules(4), "master", [("1234", Clue(3, 1))])
