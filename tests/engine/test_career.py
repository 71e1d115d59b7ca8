"""What the history adds to a final screen, and whom it says the player is."""

from bullscows.game.offers import EVERYTHING
from tests.tour import TODAY


def appraisal(client):
    return client.career()["appraisal"]


def test_the_average_is_that_of_progress_and_has_the_game_just_played(client):
    client.open("solo-4")
    averages = []
    for guesses in (6, 8, 4):
        averages.append(appraisal(client.solve(misses=guesses - 1))["average"])
        assert client.progress()["kind"]["average"] == averages[-1]
        client.act("new")
    assert averages == [6, 7, 6]


def test_the_average_has_games_with_help_but_none_of_another_kind(client):
    client.open("solo-3").solve(misses=8)
    client.open(f"daily-4-{TODAY}").solve(misses=8)
    client.open("solo-4").miss().act("give_up")
    client.act("new")
    client.solve(misses=5).act("new")
    client.miss().act("hint")
    assert appraisal(client.solve())["average"] == client.progress()["kind"]["average"] == 4


def test_a_game_given_up_and_a_puzzle_have_no_average(client):
    client.open("solo-4").solve().act("new")
    client.miss().act("give_up")
    assert (appraisal(client)["average"], appraisal(client)["new_best"]) == (None, False)
    assert appraisal(client.open("puzzle-3").solve())["average"] is None


def test_a_new_best_beats_the_earlier_games_without_help(client):
    client.open("solo-4")
    told = []
    for guesses, helped in [(6, False), (8, False), (4, False), (2, True), (4, False), (3, False)]:
        client.miss()
        if helped:
            client.act("hint")
        told.append(appraisal(client.solve(misses=guesses - 2))["new_best"])
        client.act("new")
    assert told == [False, False, True, False, False, True]


def test_the_first_win_over_each_level_is_marked_once_whatever_the_length(client):
    client.open("race-5").hide("52817", level="easy").miss().act("give_up")
    told = [appraisal(client)["first_win"]]
    for digits, level in ((5, "easy"), (4, "easy"), (4, "master"), (5, "master")):
        client.open(f"race-{digits}", wishes=["fresh"]).hide("52817"[:digits], level=level)
        told.append(appraisal(client.solve())["first_win"])
    assert told == [None, "easy", None, "master", None]


def test_a_final_screen_keeps_its_news_after_later_games(client):
    client.open("race-5").hide("52817", level="easy").solve()
    client.open("race-4").hide("5281", level="easy").solve()
    assert appraisal(client.open("race-5"))["first_win"] == "easy"


def test_a_daily_adds_to_the_streak_of_its_own_length(client):
    career = client.open(f"daily-4-{TODAY}").solve().career()
    assert career["appraisal"]["streak"] == 1
    assert [name for name, daily in career["dailies"].items() if daily["current"]] == ["daily-4"]


def test_a_player_is_a_newcomer_until_three_games_are_finished(client):
    told = []
    for _ in range(3):
        career = client.open("solo-3", wishes=["fresh"]).solve().career()
        told.append("newcomer" in career["audiences"])
    assert told == [True, True, False]


def test_the_path_is_recommended_where_it_is_offered_and_has_earned_no_star(client):
    assert "off_path" in client.career()["audiences"]
    assert "off_path" not in client.career(lessons=["clue"])["audiences"]
    only_solo = EVERYTHING | {"modes": ["solo"]}
    career = client.read("appraise", record=None, lessons=[], offered=only_solo)
    assert "off_path" not in career["audiences"]
