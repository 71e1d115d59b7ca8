"""Dailies, puzzles, challenge codes and statistics."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.coach import explained_puzzles
from bullscows import Rules, candidates
from bullscows.analysis import GRADES
from bullscows.analysis.puzzles import make_puzzle
from bullscows.coach import solution
from bullscows.errors import Unreadable
from bullscows.game.codes import Invitation, Result, read_code, write_code
from bullscows.game.daily import daily_secret
from tests.plain import all_numbers, plain_score

PINNED_DAILIES = {
    "2026-12-25": ["681", "7438", "15689"],
    "2028-02-29": ["687", "2896", "36542"],
    "2040-01-01": ["317", "6319", "90843"],
}
PINNED_CODES = {
    "BR3G-0RT3": Invitation(Rules(3), secret="409", given=(), rival=None),
    "BCM0-WXVZ-YD": Invitation(
        Rules(5), secret="40967", given=(), rival=Result(guesses=6, assisted=True)
    ),
    "B6TS-RR1V-8B1W-1B9B-KSMM": Invitation(
        Rules(4),
        secret="4096",
        given=("1235", "4567", "8901", "6490"),
        rival=Result(guesses=0, assisted=False),
    ),
}


def test_dailies_never_change():
    for day, secrets in PINNED_DAILIES.items():
        assert [daily_secret(Rules(n), date.fromisoformat(day)) for n in (3, 4, 5)] == secrets


def test_a_daily_is_played_once_even_after_its_save_is_tidied_away(client):
    view = client.open("daily-4-2026-03-14").solve(misses=2).view
    client.read("tidy", keep=[])
    assert client.texts("game:") == []
    assert client.open("daily-4-2026-03-14").view == view


@pytest.mark.parametrize(("made_on", "late"), [("2026-03-14", False), ("2026-03-15", True)])
def test_a_daily_counts_for_the_day_of_its_first_move_not_of_its_opening(client, made_on, late):
    client.open("daily-4-2026-03-14").today = "2026-03-15"
    client.enter("1023", "guess", seen={"day": made_on})
    assert client.view["late"] == late


def test_untouched_challenges_do_not_pile_up(client):
    slots = [f"challenge-{write_code(Invitation(Rules(3), n))}" for n in all_numbers(Rules(3))[:78]]
    for slot in slots:
        client.open(slot)
    client.open(slots[5]).miss()
    client.read("tidy", keep=slots[-1:])
    assert {row["id"] for row in client.read("list_friends")["matches"]} == {slots[5], slots[-1]}
    assert len(client.texts("game:")) == 2


def test_a_try_at_a_friend_s_puzzle_is_no_guess(client):
    for code in PINNED_CODES:
        if len(PINNED_CODES[code].secret) == 4:
            client.open(f"challenge-{code}").solve()
    client.open(f"challenge-{write_code(Invitation(Rules(4), '4096'))}").solve(misses=4)
    kind = client.progress(mode="challenge")["kind"]
    assert [kind[name] for name in ("games", "average", "best")] == [2, 5, 5]
    assert [game["puzzle"] for game in kind["recent"]] == [False, True]


def hardest_grade(rules, rows):
    techniques = {step["technique"] for step in solution(rules, rows)}
    assert "none" not in techniques
    if techniques & {"chain", "cases"}:
        return "hard"
    return "medium" if "suppose" in techniques else "easy"


def rows_broken(number, rows):
    """The first two rows that `number` breaks, which is all that minimality needs."""
    broken = []
    for row, (guess, clue) in enumerate(rows):
        if plain_score(number, guess) != clue and len(broken := [*broken, row]) == 2:
            break
    return broken


@pytest.mark.slow
@pytest.mark.parametrize(
    ("digits", "seeds"),
    [
        (3, 60),
        pytest.param(3, 600, marks=pytest.mark.full),
        pytest.param(4, 340, marks=pytest.mark.full),
        pytest.param(5, 60, marks=pytest.mark.full),
    ],
)
def test_puzzles_are_unique_and_minimal(digits, seeds):
    rules = Rules(digits)
    for seed in range(seeds):
        rows = make_puzzle(rules, GRADES[seed % 3], seed)
        broken = [rows_broken(number, rows) for number in all_numbers(rules)]
        assert broken.count([]) == 1
        assert all([row] in broken for row in range(len(rows)))
        assert all(clue.plus < digits for _, clue in rows)
        assert hardest_grade(rules, rows) == GRADES[seed % 3]


@pytest.mark.thorough
@pytest.mark.parametrize("digits", [3, 4, 5])
def test_every_step_of_a_puzzle_is_argued_and_the_hardest_gives_the_grade(digits):
    rules = Rules(digits)
    for grade in GRADES:
        assert explained_puzzles(rules, grade, seeds=8) == 8
        for seed in range(8):
            assert hardest_grade(rules, make_puzzle(rules, grade, seed)) == grade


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
    challenge = Invitation(rules, secret, tuple(guess for guess, _ in rows if puzzle), rival)
    code = write_code(challenge)
    link = f"Try https://games.example/?challenge={code}&from=chat."
    for text in (code, f" {code.lower()}!", code.replace("-", " ") + ".", link, f"It is “{code}”"):
        assert read_code(text) == challenge


def test_any_one_typo_or_swap_is_caught():
    code = write_code(Invitation(Rules(4), "4096")).replace("-", "")
    typos = {code[:i] + c + code[i + 1 :] for i in range(len(code)) for c in "0123456789ABCXYZ"}
    swaps = {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(len(code) - 1)}
    for text in (typos | swaps | {code[:-1], ""}) - {code}:
        with pytest.raises(Unreadable):
            read_code(text)


def test_statistics_have_the_line_of_their_own_rules(client):
    client.open("solo-4rs123456").guess(client.secret)
    (record,) = client.records
    client.entries["history:damaged"] = "0" * 10 + record[10:].replace("4rs123456", "4s11")
    lines = {rules: kind["star_line"] for (_, rules), kind in client.every_kind().items()}
    assert lines == {"4rs123456": 5, "4s11": None}
    assert client.progress()["improvement"] == {"trend": None, "weakest": None}


def test_statistics_by_mode_length_level_and_help(client):
    for misses in (1, 3, None, 14):
        client.open("solo-4").act("new")
        client.solve(misses) if misses else (client.miss(), client.act("give_up"))
    client.act("new")
    client.act("suggest")
    client.solve()
    client.open("race-5").hide("52817", level="easy")
    client.solve()
    client.entries["history:again"] = "\n".join([*client.records, "junk"])
    kinds = client.every_kind()
    assert list(kinds) == [("solo", "4"), ("race", "5")]
    solo, race = kinds.values()
    assert (solo["games"], solo["average"]) == (5, (2 + 4 + 15 + 1) / 4)
    assert solo["histogram"] == [1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1]
    # The game of one guess had help.
    assert (solo["best"], solo["had_help"], race["had_help"]) == (2, True, False)
    assert [game["guesses"] for game in solo["recent"]] == [1, 15, 1, 4, 2]
    assert race["levels"] == [{"level": "easy", "won": 1, "draw": 0, "lost": 0}]
    assert client.progress()["unreadable"] == 1
