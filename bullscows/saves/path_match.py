"""The match at a stop of the path: races until one side has won enough of them.

Each race records how the match stood before it. So the race that took a match says so by itself,
whatever other races an import puts around it. Races from before that was recorded are *unplaced*.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bullscows.game.moves import MOVE_NAMES, Standing
from bullscows.game.score import MOST_STARS
from bullscows.saves.records import Head
from bullscows.saves.stars import stars_of

_STANDING = re.compile(rf"\({MOVE_NAMES[Standing]}\.(\d)\.(\d)\.(\d)\)")


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    #: Those of the weakest win, which the match has if it is taken.
    stars: int = MOST_STARS

    def after(self, race: Head) -> "Tally":
        """A draw counts for nobody."""
        if race.outcome == "won":
            return Tally(self.won + 1, self.lost, min(self.stars, stars_of(race, None)))
        return self._replace(lost=self.lost + (race.outcome == "lost"))

    def or_afresh(self, wins: int) -> "Tally":
        """A new match, if this one is decided."""
        return Tally() if wins in (self.won, self.lost) else self


def tallies(races: Iterable[Head], wins: int) -> tuple[Tally, Tally]:
    """How the last race left its match, and what the next race begins with.

    After an import several matches may be under way. The player goes on with the best of them.
    """
    last = last_unplaced = Tally()
    under_way = Counter[Tally]()
    for race in races:
        recorded = _tally_before(race)
        before = recorded or last_unplaced.or_afresh(wins)
        last = before.after(race)
        if not recorded:
            last_unplaced = last
        under_way -= Counter([before])
        under_way[last.or_afresh(wins)] += 1
    choices = [last.or_afresh(wins), *(tally for tally in under_way if tally.won)]
    return last, max(choices, key=lambda tally: (tally.won, -tally.lost, tally.stars))


def matches_taken(races: Sequence[Head], wins: int) -> list[tuple[Head, int]]:
    """The race that took each, and its stars."""
    taken = [(race, stars) for race in races if (stars := stars_taken_by(race, wins))]
    # Nothing tells which unplaced losses were in which match, and an import may add more of them.
    # So there the wins alone count.
    unplaced = [race for race in races if race.outcome == "won" and not _tally_before(race)]
    if len(unplaced) >= wins:
        best_first = sorted((stars_of(race, None) for race in unplaced), reverse=True)
        taken.append((unplaced[wins - 1], best_first[wins - 1]))
    return taken


def stars_taken_by(race: Head, wins: int) -> int:
    """Those of the match, if this race took it. Else 0."""
    before = _tally_before(race)
    after = before and before.after(race)
    return after.stars if after and after.won == wins else 0


def _tally_before(race: Head) -> Tally | None:
    found = _STANDING.search(race.line)
    return Tally(*map(int, found.groups())) if found else None
