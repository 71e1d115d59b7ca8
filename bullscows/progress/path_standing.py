"""The best that each stop on the path has earned, and the stop to go to next."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypedDict

from bullscows.analysis import TOPICS, Topic
from bullscows.game.path import STOPS
from bullscows.game.path_setups import CHAPTER_OF
from bullscows.game.stars import MOST_STARS
from bullscows.progress.path_final import finals_won, tallies
from bullscows.saves.merit import stars_of
from bullscows.saves.records import PastGame


class PathStanding(TypedDict):
    #: Of each stop in turn.
    stars: list[int]
    #: The first open stop after the one that last earned stars. None once no stop is open.
    next: int | None
    #: The chapters that have no open stop.
    finished: list[Topic]
    #: Races won and lost in the final at the end: after the last race, and before the next.
    score: list[int]
    next_score: list[int]


def by_stop(past_games: Iterable[PastGame]) -> dict[int, list[PastGame]]:
    games = defaultdict(list)
    for past in past_games:
        if past.declared.named_by == "stop" and (stop := past.ordinal("stop")) in STOPS:
            games[stop].append(past)
    return games


def path_standing(past_games: Sequence[PastGame], lessons: Collection[str]) -> PathStanding:
    games = by_stop(past_games)
    earned = {number: _earned(number, games[number]) for number in STOPS}
    stars = {number: max((stars for _, stars in earned[number]), default=0) for number in STOPS}
    stars |= {
        number: MOST_STARS
        for number, stop in STOPS.items()
        if stop.mode == "lesson" and stop.topic in lessons
    }
    times = ((game.ended, number) for number in STOPS for game, _ in earned[number])
    _, latest = max(times, default=(0, 0))
    open_stops = [number for number in STOPS if _is_open(number, stars)]
    open_chapters = {CHAPTER_OF[number] for number in open_stops}
    final = max(STOPS, key=lambda number: STOPS[number].wins)
    last, coming = tallies(games[final], STOPS[final].wins)
    return {
        "stars": list(stars.values()),
        "next": min(open_stops, key=lambda number: (number < latest, number), default=None),
        "finished": [topic for topic in TOPICS if topic not in open_chapters],
        "score": [last.won, last.lost],
        "next_score": [coming.won, coming.lost],
    }


def _is_open(number: int, stars: Mapping[int, int]) -> bool:
    """A lesson is not needed by someone who has three stars in a puzzle of its chapter."""
    if stars[number] or STOPS[number].mode != "lesson":
        return not stars[number]
    puzzles = (n for n, stop in STOPS.items() if stop.given and CHAPTER_OF[n] == CHAPTER_OF[number])
    return all(stars[puzzle] < MOST_STARS for puzzle in puzzles)


def _earned(number: int, games: Sequence[PastGame]) -> list[tuple[PastGame, int]]:
    """Each game that earned stars at this stop, and how many."""
    stop = STOPS[number]
    if stop.wins > 1:
        return finals_won(games, stop.wins)
    return [(game, stars_of(game)) for game in games if game.succeeded]
