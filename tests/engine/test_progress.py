"""The Progress page: its figures, the trend in skill, and the idea missed most."""

import pytest

from bullscows.bridge import handle
from bullscows.game.offers import EVERYTHING
from tests.saved import played
from tests.tour import TODAY, Client


def finding(client, rules="4"):
    return client.progress(rules=rules)["improvement"]


def with_games(*games):
    """Each is a secret's misses; the secret is 4096."""
    client = Client(handle)
    for number, misses in enumerate(games):
        save = played("solo-4", "4096", *misses)["game:solo-4"]
        own = Client(handle, entries={"game:solo-4": save.replace("tests", f"game{number}")})
        own.now -= 10**6 - number * 1000
        (client.entries[f"history:games@{number}"],) = own.open("solo-4").solve().records
    return client


def opens_on(client, **request):
    kind = client.progress(**request)["kind"]
    return kind["group"], kind["rules"]


def test_there_are_no_figures_until_a_game_is_finished(client):
    page = client.open("solo-4").miss().progress()
    assert page == {"kind": None, "unreadable": 0}


def test_it_opens_on_the_game_on_the_board_or_else_the_nearest_that_was_played(client):
    client.open("race-3").hide("528").solve()
    assert opens_on(client, mode="solo", rules="4") == ("race", "3")
    client.open("solo-5").solve()
    client.open("solo-3").solve()
    assert opens_on(client, mode="solo", rules="5") == ("solo", "5")
    assert opens_on(client, mode="race", rules="5") == ("race", "3")
    # Among equals it is the latest.
    assert opens_on(client, mode="solo", rules="4") == ("solo", "3")
    assert opens_on(client, mode="puzzle", rules="4") == ("solo", "3")


def test_the_player_chooses_among_what_was_played(client):
    client.open("solo-3").solve().open("solo-4").solve().open("puzzle-3").solve()
    kind = client.progress()["kind"]
    assert (kind["groups"], kind["played_rules"]) == (["solo", "puzzle"], ["3", "4"])
    assert opens_on(client, chosen_rules="3") == ("solo", "3")
    assert opens_on(client, chosen_group="puzzle") == ("puzzle", "3")


def test_what_was_not_played_has_no_figure(client):
    client.open("solo-4").miss().act("give_up")
    solo = client.progress()["kind"]
    assert (solo["games"], solo["levels"], solo["grades"]) == (1, [], [])
    assert [solo[name] for name in ("average", "best", "streak", "path_stars")] == [None] * 4

    client.open("race-4").hide("5281", level="hard").solve()
    client.open("puzzle-4", grade="easy").solve()
    race, puzzle = (client.progress(mode=mode)["kind"] for mode in ("race", "puzzle"))
    assert race["levels"] == [{"level": "hard", "won": 1, "draw": 0, "lost": 0}]
    assert puzzle["grades"] == [{"grade": "easy", "solved": 1, "gave_up": 0}]
    assert (race["star_line"], puzzle["star_line"], puzzle["streak"]) == (None, None, None)


def test_dailies_have_a_streak(client):
    streak = client.open(f"daily-4-{TODAY}").solve().progress(mode="daily")["kind"]["streak"]
    assert streak == client.calendar()["streak"]


def test_the_path_shows_its_stars_even_if_only_a_lesson_has_earned_any(client):
    kind = client.progress(lessons=["clue"])["kind"]
    assert (kind["group"], kind["games"], kind["path_stars"]) == ("path", 0, 3)
    client.open("path-puzzle-2").solve(misses=1)
    assert client.progress(lessons=["clue"])["kind"]["path_stars"] == 5


def test_digits_and_colours_are_kept_apart(client):
    client.open("solo-4rs123456").solve()
    assert client.progress()["kind"] is None
    client.open("solo-4").solve()
    assert client.progress(rules="4rs123456")["kind"]["played_rules"] == ["4rs123456"]


def test_what_a_host_does_not_offer_is_left_out(client):
    client.open("solo-3").solve().open("solo-4").solve().open("puzzle-4").solve()
    offered = EVERYTHING | {"modes": ["solo"], "lengths": [4]}
    kind = client.progress(offered=offered, lessons=["clue"])["kind"]
    assert (kind["groups"], kind["played_rules"]) == (["solo"], ["4"])


#: After 1235 gets 0, a 1 is tried again. And 1234 and 5678 leave 9 and 0, which are never tried.
IGNORES_A_ZERO = ("1235", "4678", "1234", "1237")
IGNORES_A_SUM = ("1234", "5678", "2165")
CLEAN = ()


@pytest.mark.parametrize(
    ("games", "code"),
    [
        ([IGNORES_A_ZERO] * 2 + [CLEAN] * 2, "better"),
        ([CLEAN] * 2 + [IGNORES_A_ZERO] * 2, "worse"),
        ([IGNORES_A_ZERO] * 4, "steady"),
        ([IGNORES_A_ZERO] * 3, "early"),
    ],
)
def test_the_trend_sets_the_newer_half_against_the_older(games, code):
    trend = finding(with_games(*games))["trend"]
    assert trend["code"] == code


def test_progress_has_the_figures_for_skill_that_the_reviews_have():
    client = with_games(IGNORES_A_ZERO, IGNORES_A_SUM, IGNORES_A_ZERO, CLEAN)
    skills = [client.review(record)["judged"]["summary"]["skill"] for record in client.records]
    trend = finding(client)["trend"]
    assert (trend["skills"], trend["games"]) == (skills, 2)
    assert (trend["before"], trend["now"]) == (
        round(sum(skills[:2]) / 2),
        round(sum(skills[2:]) / 2),
    )


def test_the_idea_missed_in_most_games_comes_with_the_latest_position_to_play_on_from():
    client = with_games(IGNORES_A_SUM, IGNORES_A_SUM, IGNORES_A_ZERO, CLEAN)
    weakest = finding(client)["weakest"]
    assert (weakest["topic"], weakest["record"][:5], weakest["start"]) == ("add", "game1", 2)
    client.read("play_on", record=weakest["record"], side="player", start=weakest["start"])
    assert [row["guess"] for row in client.open("practice-4").view["rows"]] == ["1234", "5678"]
    assert finding(with_games(IGNORES_A_ZERO))["weakest"]["topic"] == "clue"
    assert finding(with_games(CLEAN))["weakest"] is None


def test_a_wrong_answer_to_a_puzzle_misses_an_idea_but_has_no_position(client):
    client.open("path-puzzle-2").guess("401").solve()
    weakest = finding(client)["weakest"]
    assert (weakest["topic"], weakest["start"]) == ("clue", None)
    # It is told with the kind of game in which it happened.
    client.open("solo-4").solve()
    assert finding(client)["weakest"] is None


def test_giving_the_clues_is_counted_apart_from_races(client):
    client.open("race-4").hide("5281").solve()
    client.open("think-4").gives(4, 0)
    race, think = (client.progress(mode=mode)["kind"] for mode in ("race", "think-race"))
    assert (race["games"], sum(race["histogram"])) == (1, 1)
    assert (think["group"], think["games"], think["average"]) == ("think", 1, None)
    assert [page["recent"][0]["found_by_computer"] for page in (race, think)] == [False, True]


def test_giving_up_early_is_no_improvement():
    client = with_games(IGNORES_A_ZERO, IGNORES_A_ZERO)
    before = finding(client)["trend"]
    for _ in range(2):
        client.open("solo-4").miss().act("new")
    assert finding(client)["trend"] == before
