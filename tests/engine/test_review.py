"""Cost and luck measure what they claim to, and a review tells the truth about each position."""

from collections import Counter
from statistics import mean

import pytest

from bullscows import Rules, candidates, coach, next_guess
from bullscows.analysis import GRADES, review
from bullscows.analysis.hindsight import master_line
from bullscows.analysis.puzzles import make_puzzle
from bullscows.analysis.review import judged
from bullscows.analysis.takeaway import summary
from bullscows.bridge import handle
from bullscows.coach.worked import worked_solution
from bullscows.game.codes import Invitation, write_code
from bullscows.game.game import replay
from bullscows.game.moves import GiveUp, Guess, Hide
from bullscows.game.setups import Race, Solo
from bullscows.saves.records import write_record
from bullscows.strategy.levels import LEVELS
from tests.plain import ANY_RULES, plain_fitting, plain_score, seeded_games
from tests.plain_arguments import check_argument
from tests.tour import Client, Refused

RULES = Rules(4)
#: After these, only 4096 fits.
PINNING = ["1235", "4567", "8901", "6490"]


def review_row(rules, rows, index):
    return list(judged(rules, rows))[index]


def game(*guesses, secret="4096"):
    return [(guess, plain_score(secret, guess)) for guess in guesses]


def solo(*guesses, secret="4096", rules=RULES):
    moves = [Guess(1, guess) for guess in guesses] + [GiveUp(1)] * (guesses[-1] != secret)
    return write_record(replay("0123456789", rules, Solo(secret), moves))


def race(mine, theirs, level="hard", own="5281"):
    rounds = [Guess(1, guess) for pair in zip(mine, theirs, strict=True) for guess in pair]
    moves = [Hide(1, own, level), *rounds]
    return write_record(replay("0123456789", RULES, Race("4096"), moves))


def last_row(client, record):
    return client.review(record)["judged"]["rows"][-1]


def takeaway(client, record, side="player"):
    found = client.review(record, side)["judged"]["summary"]["takeaway"]
    return found["code"], found["row"]


def as_rows(views):
    return [(row["guess"], (row["plus"], row["minus"])) for row in views]


def plain_classes(guess, numbers):
    return Counter(plain_score(number, guess) for number in numbers if number != guess).values()


def test_counts_agree_with_a_plain_scorer():
    history = game("1234", "5678", "1290", "4096")
    for index, (guess, _) in enumerate(history[1:], 1):
        row, before = review_row(RULES, history, index), plain_fitting(RULES, history[:index])
        after = plain_fitting(RULES, history[: index + 1])
        assert (row["before"], row["after"]) == (len(before), len(after))
        assert row["fits"] == (guess in before)
        assert row["worst"] == max(plain_classes(guess, before))
        assert row["best_worst"] == max(plain_classes(row["best"], before))


@pytest.mark.parametrize(
    "rules",
    [
        pytest.param(r, marks=[pytest.mark.slow, pytest.mark.full] * (r.size > 10_000))
        for r in ANY_RULES
    ]
    + [Rules(4, repeats=True)],
    ids=str,
)
def test_judging_and_suggestions_hold_under_any_rules(rules):
    (history,) = seeded_games(rules, "easy", 1)
    secret, before = history[-1][0], plain_fitting(rules, [])
    for index, (row, (guess, clue)) in enumerate(zip(judged(rules, history), history, strict=True)):
        after = [number for number in before if plain_score(number, guess) == clue]
        assert (row["before"], row["after"]) == (len(before), len(after))
        assert row["best_worst"] == max(plain_classes(row["best"], before), default=0)
        assert 0 <= row["lost"] <= int(row["guess"] != row["best"])
        advice = coach.suggestion(rules, history[:index])
        assert (advice["possible"], advice["fits"]) == (len(before), advice["guess"] in before)
        assert advice["worst"] == max(plain_classes(advice["guess"], before), default=0)
        before = after
    assert summary(rules, master_line(rules, secret))["lost"] == 0


def test_cost_ignores_the_clue_and_luck_averages_nothing():
    known = game("1234", "5678")
    rows = [
        review_row(RULES, known + game("9015", secret=secret), 2)
        for secret in plain_fitting(RULES, known)
    ]
    assert len({row["lost"] for row in rows if row["verdict"] != "hit"}) == 1
    assert mean(row["luck"] for row in rows) == pytest.approx(0, abs=0.01)
    by_luck = sorted((row for row in rows if row["plus"] < 4), key=lambda row: row["luck"])
    assert [row["after"] for row in by_luck] == sorted((r["after"] for r in by_luck), reverse=True)


def test_a_good_test_is_no_mistake_and_one_that_tells_nothing_costs_a_whole_guess():
    history = game(*PINNING, "9046", "4096")
    test, miss, hit = (review_row(RULES, history, index) for index in (1, 4, 5))
    assert (test["verdict"], test["fits"]) == ("good", False)
    assert (miss["lost"], miss["verdict"], miss["best"]) == (1, "costly", "4096")
    assert (hit["lost"], hit["verdict"]) == (0, "hit")


def test_the_coach_s_best_guess_is_never_marked_down():
    histories = [*seeded_games(RULES, "easy", 6), game("1235", "1253", "4567", "4096")]
    for history in histories:
        for turn in range(len(history)):
            for ending in ("open", "last", "must_hit"):
                advice = coach.suggestion(RULES, history[:turn], must_fit=ending == "must_hit")
                guess = advice["guess"]
                rows = [*history[:turn], *game(guess, secret=history[-1][0])]
                *_, row = judged(RULES, rows, ending)
                assert (row["lost"], row["best"]) == (0, guess)


@pytest.mark.parametrize(
    ("guesses", "expected"),
    [
        (["4096"], ("clean", None)),
        (["1235", "1253", "4096"], ("slip", 1)),
        (["1235", "4567", "6490", "9046", "9064", "4096"], ("missed", 3)),
        (["1235", "1253", *PINNING[1:], "9046", "4096"], ("missed", 5)),
        (["1638", "4796", "6721", "4596"], ("unclaimed", 4)),
    ],
)
def test_the_one_thing_to_take_away(client, guesses, expected):
    assert takeaway(client, solo(*guesses)) == expected


def test_the_help_s_opening_is_never_marked_or_counted():
    verdicts = Counter()
    for secret in candidates(RULES)[::37]:
        rows = list(judged(RULES, game("1234", "5678", secret=secret)))
        assert [(row["lost"], row["better"]) for row in rows] == [(0, None)] * 2
        verdicts[rows[1]["verdict"]] += 1
    assert verdicts.keys() == {"good", "opening"}
    whole = summary(RULES, game("1234", "5678", "1243", secret="1243"))
    assert (whole["skill"], whole["takeaway"]["code"]) == (100, "clean")


def test_a_weak_guess_that_hits_is_not_scolded():
    known = game("1234", "5678", "1290")
    fitting = plain_fitting(RULES, known)
    weakest = max(fitting, key=lambda n: review_row(RULES, [*known, *game(n)], 3)["lost"])
    assert review_row(RULES, [*known, *game(weakest)], 3)["better"]
    hit = review_row(RULES, [*known, *game(weakest, secret=weakest)], 3)
    assert (hit["verdict"], hit["lost"], hit["better"]) == ("hit", 0, None)


def test_a_last_guess_that_could_have_won_is_not_blamed(client):
    known = ["1234", "5678", "1290"]
    misses = [number for number in plain_fitting(RULES, game(*known)) if number != "4096"]
    weakest = max(misses, key=lambda n: review_row(RULES, game(*known, n), 3)["lost"])
    assert last_row(client, solo(*known, weakest))["verdict"] != "good"
    row = last_row(client, race([*known, weakest], ["1234", "2567", "9012", "5281"]))
    assert (row["lost"], row["verdict"]) == (0, "good")


def test_a_last_test_is_a_mistake_only_if_the_end_could_be_seen_coming(client):
    mine, sure = ["1235", "1253", "4567"], ["5280", "1234", "5281"]
    assert len(plain_fitting(RULES, game(*sure[:2], secret="5281"))) > 1
    assert last_row(client, race(mine, sure))["verdict"] == "good"
    mine, sure = ["1235", "1253", "1325", "4567"], ["5280", "1285", "5218", "5281"]
    assert plain_fitting(RULES, game(*sure[:3], secret="5281")) == ["5281"]
    assert last_row(client, race(mine, sure, "easy"))["verdict"] == "good"
    row = last_row(client, race(mine, sure))
    assert (row["stakes"], row["verdict"]) == ("must_hit", "costly")
    assert row["best"] in plain_fitting(RULES, game(*mine[:3]))
    assert takeaway(client, race(mine, sure)) == ("no_shot", 3)


def test_against_master_there_is_one_master_line_and_it_has_no_mistake(client):
    theirs = []
    while not theirs or theirs[-1][0] != "5281":
        theirs += game(next_guess(RULES, "master", theirs, 7), secret="5281")
    record = race(candidates(RULES)[: len(theirs)], [guess for guess, _ in theirs], "master")
    mine, its = (client.review(record, s)["judged"] for s in ("player", "computer"))
    assert mine["master"] == [len(plain_fitting(RULES, theirs[:n])) for n in range(len(theirs) + 1)]
    assert (its["master"], its["summary"]["lost"]) == ([], 0)


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5])
def test_a_review_in_steps_has_every_row_once(client, count):
    guesses = [*PINNING[: count - 1], "4096"]
    rows = client.review(solo(*guesses))["judged"]["rows"]
    assert [row["guess"] for row in rows] == guesses


def test_a_step_past_the_last_row_ends_the_review(client):
    step = client.call("review", record=solo("1235", "4096"), side="player", resume=10**30)
    assert len(step["judged"]["rows"]) == 2


def test_a_position_says_what_could_be_known(client):
    record = solo("1235", "1253", "4567", "8901", "6490", "4096")

    def position(start):
        return client.call("review_position", record=record, side="player", start=start)

    early = position(2)
    assert as_rows(early["rows"]) == game("1235", "1253")
    assert early["misfit"] == {"number": "4567", "row": 0, "plus": 0, "minus": 1}
    assert early["facts"] == [coach.hint(RULES, game("1235")) | {"reasons": [[]]}]
    assert early["left"] == []

    assert position(5)["left"] == ["4096"]
    assert position(5)["misfit"] is None
    # A guess that fits goes against nothing, so the lead is what the latest row has added.
    late = position(5)["facts"][-1]
    assert 4 in late["rows"]
    for step in late["steps"]:
        assert all(position(5)["rows"][spot["row"]] in step["cited"] for spot in step["spots"])
    for start in (-1, 6):
        with pytest.raises(Refused, match="bad_field"):
            position(start)


def test_house_rules_have_a_review_and_practice(client):
    rules = Rules(4, symbols="123456", repeats=True)
    at = {"record": solo("1122", "3344", secret="1123", rules=rules), "side": "player", "start": 2}
    assert client.call("review_position", **at)["facts"][-1]["steps"]
    client.read("play_on", **at)
    assert client.open("practice-4").view["rules"]["repeats"]


def test_a_puzzle_solved_or_given_up_has_the_coach_s_hints_as_its_solution(client):
    code = write_code(Invitation(RULES, "4096", tuple(PINNING)))
    for slot in ("puzzle-4", f"challenge-{code}"):
        client.open(slot)
        hints = []
        while (hint := client.hint())["kind"] == "fact":
            hints.append(hint)
        client.solve() if slot == "puzzle-4" else client.act("give_up")
        assert hints
        solution = client.review(client.view["ending"]["record"])["solution"]
        assert [proof["key"] for proof in solution] == [hint["key"] for hint in hints]


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("rules", [Rules(3), RULES, Rules(4, symbols="123456", repeats=True)])
def test_a_worked_solution_keeps_its_marks_and_each_fact_leads_to_its_reason(rules, grade):
    rows = make_puzzle(rules, grade, 1)
    solution, inked = worked_solution(rules, rows), set()
    for index, proof in enumerate(solution):
        # It must be valid with only the earlier facts that it links to.
        reasons = {reason for some in proof["reasons"] for reason in some}
        assert all(reason < index for reason in reasons)
        check_argument(rules, rows, proof, [solution[reason]["fact"] for reason in reasons])
        for step in proof["steps"]:
            ink = {(m["digit"], m["place"], m["mark"]) for m in step["drawn"] if not m["pencil"]}
            assert inked <= ink
        inked |= {(mark["digit"], mark["place"], mark["mark"]) for mark in proof["marks"]}
    (secret,) = plain_fitting(rules, rows)
    assert {(digit, place, "in") for place, digit in enumerate(secret)} <= ink


def test_playing_on_keeps_the_clues_and_draws_any_secret_that_fits(client):
    known = ["1234", "5678", "4906"]
    lost, secrets = race(known, ["1234", "2567", "5281"]), set()
    for _ in range(80):
        client.read("play_on", record=lost, side="player", start=3)
        assert as_rows(client.open("practice-4").view["rows"]) == game(*known)
        secrets.add(client.secret)
    assert len(secrets) > 1
    assert secrets == set(plain_fitting(RULES, game(*known)))
    assert len(client.texts("game:")) == 1
    with pytest.raises(Refused, match="already_sent"):
        client.guess("5678")


def test_practice_counts_for_nothing_and_displaces_nothing(client):
    client.open("solo-4").miss()
    before = dict(client.entries)
    client.read("play_on", record=solo("1235", "4096"), side="player", start=1)
    client.open("practice-4").guess("1253")
    assert client.answer["events"] == []
    other_tab = Client(handle, 1, client.entries).open("practice-4")
    other_tab.act("give_up")
    client.solve()
    assert (client.answer["events"], client.view["ending"]["record"]) == ([], None)

    client.entries |= other_tab.entries
    assert client.open("practice-4").view["ending"]["outcome"] == "gave-up"
    assert before.items() <= client.entries.items()
    assert (client.records, client.progress()["kind"]) == ([], None)
    elsewhere = Client(handle, 2)
    elsewhere.import_(client.export())
    assert (elsewhere.open("practice-4").view, elsewhere.records) == (client.view, [])


def test_every_past_game_can_be_reached(client):
    for misses in range(23):
        client.open("solo-3").act("new")
        client.solve(misses % 3)
    client.open("solo-4").solve()
    pages = [client.progress(rules="3", listed=n)["kind"]["recent"] for n in (10, 20)]
    assert [game["record"] for game in pages[1]] == client.records[-2::-1]
    assert pages[0] == pages[1][:20]


def test_a_long_game_is_searched_only_where_a_row_told_something(monkeypatch):
    searches = []
    monkeypatch.setattr(
        review, "next_guess", lambda *a, **named: searches.append(1) or next_guess(*a, **named)
    )
    rows = game(*candidates(RULES)[:1000], secret="9876")
    assert summary(RULES, rows)["takeaway"]["code"] == "missed"
    assert 0 < len(searches) < 30


@pytest.mark.slow
@pytest.mark.parametrize(
    ("digits", "games"),
    [
        pytest.param(3, 150, marks=pytest.mark.full),
        (4, 60),
        pytest.param(5, 30, marks=pytest.mark.full),
    ],
)
def test_the_levels_rank_in_their_true_order(digits, games):
    rules = Rules(digits)
    costs = [
        mean(summary(rules, history)["lost"] for history in seeded_games(rules, level, games))
        for level in LEVELS
    ]
    assert costs == sorted(set(costs), reverse=True)
    assert costs[-1] < 0.05
