"""The stars of a finished game, and the best that each stop on the path has earned."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from math import ceil
from typing import TypedDict

from bullscows.game.moves import MOVE_NAMES, Tell
from bullscows.game.path import STOPS
from bullscows.game.score import NIL
from bullscows.saves.records import Head

MOST_STARS = 3
_GUESSES_A_STAR = 2


class PathStanding(TypedDict):
    #: Of each stop in turn.
    stars: list[int]
    #: The first without stars after the one that last earned any. None once all have some.
    next: int | None
    #: Races won and lost in the match at the end: the one under way, else the last.
    score: list[int]


def stars_of(head: Head, par: int | None) -> int:
    """Without a par, a race has only to be won, and a puzzle to be right at the first try."""
    if not head.succeeded:
        return 0
    if head.declared.players == ("computer",):
        # The secret is told each time that the clues leave no number.
        return max(1, MOST_STARS - head.line.count(f"({MOVE_NAMES[Tell]}."))
    over = 0 if head.level else max(0, head.guesses - (par or 1))
    return max(1, MOST_STARS - ceil(over / _GUESSES_A_STAR) - head.assisted)


def by_stop(heads: Iterable[Head]) -> dict[int, list[Head]]:
    games = defaultdict(list)
    for head in heads:
        if head.declared.named_by == "stop" and (stop := head.ordinal("stop")) in STOPS:
            games[stop].append(head)
    return games


def matches_won(races: Iterable[Head], wins: int) -> tuple[list[list[Head]], list[int]]:
    """The wins that made up each match won, and the latest score. A draw counts for nobody."""
    matches, won, score = [], list[Head](), NIL
    for race in races:
        if wins in (score.won, score.lost):
            won, score = [], NIL
        score = score.after(race.outcome)
        won += [race] * (race.outcome == "won")
        if score.won == wins:
            matches.append(won)
    return matches, [score.won, score.lost]


def _best(number: int, games: Sequence[Head], lessons: Collection[str]) -> int:
    stop = STOPS[number]
    if stop.mode == "lesson":
        return MOST_STARS * (stop.topic in lessons)
    tries = matches_won(games, stop.wins)[0] if stop.wins > 1 else ([game] for game in games)
    return max((min(stars_of(game, stop.par) for game in each) for each in tries), default=0)


def path_standing(heads: Sequence[Head], lessons: Collection[str]) -> PathStanding:
    games = by_stop(heads)
    stars = {number: _best(number, games[number], lessons) for number in STOPS}
    earned = [(games[n][-1].ended, n) for n in STOPS if games[n] and stars[n]]
    latest = max(earned, default=(0, 0))[1]
    open_stops = [number for number in STOPS if not stars[number]]
    match = max(STOPS, key=lambda number: STOPS[number].wins)
    return {
        "stars": list(stars.values()),
        "next": min(open_stops, key=lambda number: (number < latest, number), default=None),
        "score": matches_won(games[match], STOPS[match].wins)[1],
    }
