"""Dailies, puzzles, challenge codes and statistics."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows import Rules, candidates
from bullscows.analysis.puzzles import GRADES, grade_of, make_puzzle
from bullscows.coach import hint
from bullscows.errors import Unreadable
from bullscows.game.challenge import Challenge, read_code, write_code
from bullscows.game.daily import daily_secret
from bullscows.game.game import Result
from tests.plain import all_numbers, plain_score
from tests.tour import Refused

PINNED_DAILIES = {
    "2026-12-25": ["681", "7438", "15689"],
    "2028-02-29": ["687", "2896", "36542"],
    "2040-01-01": ["317", "6319", "90843"],
}
PINNED_CODES = {
    "BR3G-0RT3": Challenge(secret="409", given=(), rival=None),
    "BCM0-WXVZ-YD": Challenge(secret="40967", given=(), rival=Result(guesses=6, assisted=True)),
    "B6TS-RR1V-8B1W-1B9B-KSMM": Challenge(
        secret="4096",
        given=("1235", "4567", "8901", "6490"),
        rival=Result(guesses=0, assisted=False),
    ),
}


def test_dailies_never_change():
    for day, secrets in PINNED_DAILIES.items():
        assert [daily_secret(Rules(n), date.fromisoformat(day)) for n in (3, 4, 5)] == secrets


def test_streaks_count_only_days_played_on_the_day(client):
    def streak():
        return client.call("calendar", digits=4, history=client.history)["streak"]

    for client.today in ("2028-02-28", "2028-02-29", "2028-03-01", "2028-03-03"):
        client.open(f"daily-4-{client.today}").solve()
    client.open("daily-4-2028-03-02").solve()
    client.today = "2028-03-04"
    assert streak() == {"current": 1, "best": 3}
    client.today = "2028-03-05"
    assert streak() == {"current": 0, "best": 3}
    with pytest.raises(Refused, match="future_day"):
        client.open("daily-4-2028-03-06")


def test_a_daily_is_played_once_even_after_its_save_is_tidied_away(client):
    view = client.open("daily-4-2026-03-14").solve(misses=2).view
    del client.entries["game:daily-4-2026-03-14"]
    assert client.open("daily-4-2026-03-14").view == view


def rows_broken(number, rows):
    """The first two rows that `number` breaks, which is all that minimality needs."""
    broken = []
    for row, (guess, clue) in enumerate(rows):
        if plain_score(number, guess) != clue and len(broken := [*broken, row]) == 2:
            break
    return broken


@pytest.mark.slow
@pytest.mark.parametrize(("digits", "seeds"), [(3, 600), (4, 340), (5, 60)])
def test_a_thousand_puzzles_are_unique_and_minimal(digits, seeds):
    rules = Rules(digits)
    for seed in range(seeds):
        rows = make_puzzle(rules, GRADES[seed % 3], seed)
        broken = [rows_broken(number, rows) for number in all_numbers(rules)]
        assert broken.count([]) == 1
        assert all([row] in broken for row in range(len(rows)))
        assert all(clue.plus < digits for _, clue in rows)
        assert grade_of(rules, rows) == GRADES[seed % 3]


def test_harder_grades_need_more_trial_and_error_from_the_coach():
    def trials_needed(rows):
        told, trials = [], 0
        while (step := hint(Rules(4), rows, told=told))["kind"] == "fact":
            told.append(step["key"])
            trials += step["argument"]["code"].startswith(("forced", "trial"))
        return trials

    easy, medium, hard = (
        sum(trials_needed(make_puzzle(Rules(4), grade, seed)) for seed in range(30))
        for grade in GRADES
    )
    assert easy < medium < hard


def test_released_codes_keep_their_meaning():
    assert {code: read_code(code) for code in PINNED_CODES} == PINNED_CODES


@given(
    st.sampled_from([3, 4, 5]),
    st.integers(0, 10**6),
    st.booleans(),
    st.none() | st.builds(Result, st.integers(0, 254), st.booleans()),
)
def test_codes_round_trip_through_a_chat_app(digits, seed, puzzle, rival):
    rules = Rules(digits)
    rows = make_puzzle(rules, "medium", seed)
    secret = candidates(rules, rows)[0]
    challenge = Challenge(secret, tuple(guess for guess, _ in rows if puzzle), rival)
    code = write_code(challenge)
    link = f"Try https://games.example/?challenge={code}&from=chat."
    for text in (code, f" {code.lower()}!", code.replace("-", " ") + ".", link, f"It is “{code}”"):
        assert read_code(text) == challenge


def test_any_one_typo_or_swap_is_caught():
    code = write_code(Challenge("4096")).replace("-", "")
    typos = {code[:i] + c + code[i + 1 :] for i in range(len(code)) for c in "0123456789ABCXYZ"}
    swaps = {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(len(code) - 1)}
    for text in (typos | swaps | {code[:-1], ""}) - {code}:
        with pytest.raises(Unreadable):
            read_code(text)


def test_statistics_by_mode_length_level_and_help(client):
    for misses in (1, 3, None, 14):
        client.open("solo-4").act("new")
        client.solve(misses) if misses else (client.miss(), client.act("give_up"))
    client.act("new")
    client.act("hint")
    client.solve()
    client.open("race-5").act("start", number="52817", level="easy")
    client.solve()
    answer = client.call("statistics", history=[*client.history, *client.history, "junk"])
    solo, race = answer["groups"]
    assert solo["unassisted"] == {
        "games": 4,
        "mean": 7,
        "best": 2,
        "histogram": [0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1],
        "levels": {},
    }
    assert (solo["assisted"]["games"], solo["streak"]) == (1, {"current": 2, "best": 2})
    assert [game["guesses"] for game in solo["recent"]] == [1, 15, 1, 4, 2]
    assert (race["unassisted"]["levels"], answer["unreadable"]) == ({"easy": {"won": 1}}, 1)
