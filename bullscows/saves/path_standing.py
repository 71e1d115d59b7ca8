"""The best that each stop on the path has earned, and the stop to go to next."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import TypedDict

from bullscows.game.path import STOPS
from bullscows.game.score import MOST_STARS
from bullscows.saves.path_match import matches_taken, tallies
from bullscows.saves.records import Head
from bullscows.saves.stars import stars_of


class PathStanding(TypedDict):
    #: Of each stop in turn.
    stars: list[int]
    #: The first without stars after the one that last earned any. None once all have some.
    next: int | None
    #: Races won and lost in the match at the end: after the last race, and before the next.
    score: list[int]
    next_score: list[int]


def by_stop(heads: Iterable[Head]) -> dict[int, list[Head]]:
    games = defaultdict(list)
    for head in heads:
        if head.declared.named_by == "stop" and (stop := head.ordinal("stop")) in STOPS:
            games[stop].append(head)
    return games


def path_standing(heads: Sequence[Head], lessons: Collection[str]) -> PathStanding:
    games = by_stop(heads)
    earned = {number: _earned(number, games[number]) for number in STOPS}
    stars = {number: max((stars for _, stars in earned[number]), default=0) for number in STOPS}
    stars |= {
        number: MOST_STARS
        for number, stop in STOPS.items()
        if stop.mode == "lesson" and stop.topic in lessons
    }
    times = ((game.ended, number) for number in STOPS for game, _ in earned[number])
    _, latest = max(times, default=(0, 0))
    open_stops = [number for number in STOPS if not stars[number]]
    match = max(STOPS, key=lambda number: STOPS[number].wins)
    last, coming = tallies(games[match], STOPS[match].wins)
    return {
        "stars": list(stars.values()),
        "next": min(open_stops, key=lambda number: (number < latest, number), default=None),
        "score": [last.won, last.lost],
        "next_score": [coming.won, coming.lost],
    }


def _earned(number: int, games: Sequence[Head]) -> list[tuple[Head, int]]:
    """Each game that earned stars at this stop, and how many."""
    stop = STOPS[number]
    if stop.wins > 1:
        return matches_taken(games, stop.wins)
    return [(game, stars_of(game, stop.par)) for game in games if game.succeeded]
