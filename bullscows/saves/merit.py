"""What a result is worth: its stars, and which of two results of one game counts."""

import re
from collections.abc import Sequence

from bullscows.game.moves import MOVE_NAMES, Standing, Tell
from bullscows.game.path import STOPS
from bullscows.game.slots import rules_named
from bullscows.game.stars import Tally, star_line_for, stars_for
from bullscows.saves.records import PastGame, fault_of

#: From the best to the worst.
_SUCCEEDED, _DRAWN, _MISSED, _UNREADABLE = range(4)
_STANDING = re.compile(rf"\({MOVE_NAMES[Standing]}\.(\d)\.(\d)\.(\d)\)")


def stars_of(past: PastGame) -> int:
    """0 unless it was a success."""
    if not past.succeeded:
        return 0
    if past.declared.players == ("computer",):
        # The secret is told each time that the clues leave no number.
        return stars_for(mistakes=past.record.count(f"({MOVE_NAMES[Tell]}."))
    return stars_for(past.guesses - _guesses_allowed(past), mistakes=past.assisted)


def _guesses_allowed(past: PastGame) -> int:
    """A race has only to be won, and a puzzle to be right at the first try."""
    if past.level:
        return past.guesses
    if past.puzzle:
        return 1
    stop = STOPS.get(past.ordinal("stop") or 0) if past.declared.named_by == "stop" else None
    return (stop and stop.star_line) or star_line_for(rules_named(past.rules))


def tally_before(race: PastGame) -> Tally | None:
    """How the path's final stood before this race, if the race records that."""
    found = _STANDING.search(race.record)
    return Tally(*map(int, found.groups())) if found else None


def stars_of_final(race: PastGame, wins: int) -> int:
    """Those of the path's final, if this race won it. Else 0."""
    before = tally_before(race)
    after = before and before.after(race.outcome, stars_of(race))
    return after.stars if after and after.won == wins else 0


def best_of(results: Sequence[PastGame]) -> PastGame:
    """The better, else the earlier."""
    return min(results, key=best_first) if len(results) > 1 else results[0]


def best_first(past: PastGame) -> tuple[tuple[int, ...], PastGame]:
    """A key to sort by. It replays the game, so it is only for those that have two results."""
    return _shortcomings(past), past


def _shortcomings(past: PastGame) -> tuple[int, ...]:
    """The gravest first."""
    setup = past.setup
    if setup is None or fault_of(past.record):
        return (_UNREADABLE,)
    if setup.players == ("person", "person"):
        return (_DRAWN,)  # What is better for one is worse for the other.
    if not past.succeeded:
        return (_MISSED if past.missed else _DRAWN,)
    if setup.named_by in ("code", "word"):
        return _SUCCEEDED, past.guesses, past.assisted  # Among friends only guesses count.
    final_stars = stars_of_final(past, setup.wins)
    return _SUCCEEDED, past.late, -final_stars, -stars_of(past), past.assisted, past.guesses
