"""The rivals: their moods and lines, the record against each, and how a race's end is told."""

from itertools import pairwise

import pytest

from bullscows import Rules, candidates
from bullscows.bridge import handle
from bullscows.strategy.levels import LEVELS
from tests.plain import plain_score
from tests.saved import save_of
from tests.tour import Client

MINE = "5281"
NUMBERS = candidates(Rules(4))


def fits(number, rows):
    return all(plain_score(number, row["guess"]) == (row["plus"], row["minus"]) for row in rows)


def race_views(level, seed):
    """Round by round, of a race in which the player never hits."""
    client = Client(handle, seed).open("race-4").hide(MINE, level=level)
    views = [client.view]
    while not client.view["ending"]:
        views.append(client.miss().view)
    return views


def race_at(level, replies, secret="4096", guesses=None):
    guesses = guesses or NUMBERS[: len(replies)]
    saved = save_of(secret, guesses, "race", own_secret=MINE, level=level, replies=replies)
    return Client(handle, entries=saved).open("race-4")


def lose(client, level, slot="race-4"):
    client.open(slot, wishes=["fresh"]).hide(MINE[: int(slot[-1])], level=level)
    while not client.view["ending"]:
        client.miss()
    return client


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(4))
def test_a_mood_follows_from_what_the_level_knows(level, seed):
    first, *middle, last = race_views(level, seed)
    assert (first["rival"]["mood"], last["rival"]["mood"]) == ("ready", "won")
    for view in middle:
        rival, rows = view["rival"], view["opponent"]["rows"]
        remembered = rows[-2:] if level == "easy" and len(rows) < 10 else rows
        sent = {row["guess"] for row in rows}
        left = sum(fits(number, remembered) for number in NUMBERS if number not in sent)
        forgot = level == "easy" and not fits(rows[-1]["guess"], rows[:-1])
        assert (rival["left"], rival["is_close"]) == (left, left <= 20)
        if left == 1:
            assert (rival["mood"], view) == ("sure", middle[-1])
        elif forgot:
            assert rival["mood"] == "sheepish"
        else:
            assert rival["mood"] == ("closing-in" if left <= 20 else "at-a-loss")


@pytest.mark.parametrize("level", LEVELS)
def test_a_rival_speaks_only_at_turning_points(level):
    said = set()
    for seed in range(6):
        lines = [view["rival"]["line"] for view in race_views(level, seed)]
        assert (lines[0], lines[1], lines[-1]) == ("greeting", None, "won")
        assert not any(line and line == later for line, later in pairwise(lines))
        assert lines.count("sheepish") <= 1
        said.update(filter(None, lines))
    forgets = {"sheepish"} if level == "easy" else set()
    assert said == {"greeting", "closing-in", "sure", "won"} | forgets


def test_only_the_calf_is_sheepish_about_a_guess_that_could_not_win():
    replies = ["1234", "5678", "1243"]
    assert race_at("easy", replies).view["rival"]["mood"] == "sheepish"
    assert race_at("master", replies).view["rival"]["mood"] != "sheepish"


def test_the_calf_is_not_sure_of_what_only_a_forgotten_clue_would_tell():
    replies = ["5218", "8215", "1235", "3467"]
    rivals = {level: race_at(level, replies).view["rival"] for level in ("easy", "medium")}
    assert (rivals["medium"]["mood"], rivals["easy"]["is_close"]) == ("sure", False)


@pytest.mark.parametrize("level", LEVELS)
def test_a_mood_tells_nothing_of_the_rival_s_own_secret(level):
    replies = ["1235", "8215"]
    # The last guess is one digit from the first secret, and far from the second.
    near, far = (race_at(level, replies, secret, ["1234", "4097"]) for secret in ("4096", "5768"))
    assert near.view["rival"] == far.view["rival"]


@pytest.mark.parametrize(
    ("guess", "reply", "mood"),
    [("4096", "1234", "beaten"), ("4096", MINE, "drawn"), ("1234", MINE, "won")],
)
def test_the_end_shows_on_its_face(guess, reply, mood):
    view = race_at("hard", [reply], guesses=[guess]).view
    assert (view["rival"]["mood"], view["rival"]["line"]) == (mood, mood)
    assert view["ending"]["buttons"][0] == "race_again"


def test_the_same_rival_guesses_in_think_of_a_number(client):
    client.level = "hard"
    moods = [client.open("think-4").view["rival"]["mood"]]
    while not client.view["ending"]:
        client.gives(*plain_score(MINE, client.view["scoring"]["asked"]))
        moods.append(client.view["rival"]["mood"])
    assert (client.view["rival"]["level"], moods[:2], moods[-1]) == (
        "hard",
        ["ready", "at-a-loss"],
        "won",
    )


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_clues_that_no_number_fits_leave_it_at_a_loss(client, level):
    client.level = level
    client.open("think-4")
    while not client.view["scoring"]["stuck"]:
        client.gives(0, 0)
    rival = client.view["rival"]
    assert (rival["mood"], rival["is_close"], rival["line"]) == ("at-a-loss", False, None)


def test_a_stop_shows_its_rival_before_the_secret_is_hidden(client):
    assert client.open("path-race-60").view["rival"]["level"] == "master"
    assert client.open("race-4").view["rival"]["level"] is None
    assert [client.open(slot).view["rival"] for slot in ("solo-4", "duel-4")] == [None, None]


@pytest.mark.parametrize(
    ("guesses", "sentence"), [(["1235", "4567", "8901", "6490"], "near"), (["1235"], "far")]
)
def test_a_loss_says_how_close_the_player_was(guesses, sentence):
    replies = [*NUMBERS[: len(guesses) - 1], MINE]
    view = race_at("medium", replies, guesses=guesses).view
    left = sum(fits(number, view["rows"]) for number in NUMBERS)
    assert (view["ending"]["sentences"], view["ending"]["left"]) == ([sentence], left)


def test_a_new_player_races_easy_and_anyone_else_keeps_their_level(client):
    assert client.open("race-4").hide(MINE, level=None).view["rival"]["level"] == "easy"
    assert client.career()["level"] is None
    lose(client, "hard", "race-3")
    client.open("path-race-60").hide(MINE).solve()
    assert client.career()["level"] == "hard"
    assert client.open("race-5").hide("52817", level=None).view["rival"]["level"] == "hard"


def test_the_record_is_by_rules_and_is_the_one_that_progress_shows(client):
    lose(client, "hard", "race-3")
    lose(client, "hard")
    client.open("race-4", wishes=["fresh"]).hide(MINE, level="easy").solve()
    races = client.career()["races"]
    assert races == {
        "3": [{"level": "hard", "won": 0, "draw": 0, "lost": 1}],
        "4": [
            {"level": "easy", "won": 1, "draw": 0, "lost": 0},
            {"level": "hard", "won": 0, "draw": 0, "lost": 1},
        ],
    }
    assert races["4"] == client.progress(mode="race")["kind"]["levels"]


@pytest.mark.parametrize(
    ("levels", "offered"),
    [
        (["medium", "medium", "medium"], [None, "easy", "easy"]),
        (["master", "hard", "hard"], [None, None, "medium"]),
        (["easy", "easy"], [None, None]),
    ],
)
def test_a_second_loss_in_a_row_offers_the_rival_below(client, levels, offered):
    steps = [lose(client, level).career()["appraisal"]["suggestion"] for level in levels]
    assert [step["level"] if step["kind"] == "level_below" else None for step in steps] == offered


def test_a_win_between_two_losses_breaks_the_run(client):
    lose(client, "hard").open("race-4", wishes=["fresh"]).hide(MINE, level="hard").solve()
    assert lose(client, "hard").career()["appraisal"]["suggestion"]["kind"] != "level_below"


@pytest.mark.parametrize(
    ("guesses", "all_fitted"),
    [
        (["1235", "4678", "4096"], True),
        (["1235", "4671", "4096"], False),
        (["4096"], False),
    ],
)
def test_a_win_says_whether_every_guess_fitted(guesses, all_fitted):
    solo = Client(handle, entries=save_of(guesses=guesses)).open("solo-4").view["ending"]
    race = race_at("easy", NUMBERS[: len(guesses)], guesses=guesses).view["ending"]
    assert (solo["all_fitted"], race["all_fitted"]) == (all_fitted, all_fitted)
    assert solo["sentences"] == ([] if all_fitted else ["above_line"])


def test_only_the_player_s_own_win_is_praised_for_fitting(client):
    drawn = race_at("easy", ["1234", MINE], guesses=["1235", "4096"])
    client.open("think-4")
    while not client.view["ending"]:
        client.gives(*plain_score(MINE, client.view["scoring"]["asked"]))
    assert not drawn.view["ending"]["all_fitted"]
    assert not client.view["ending"]["all_fitted"]
