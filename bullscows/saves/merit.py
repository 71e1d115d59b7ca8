"""Which of two results of one game counts: the better, else the earlier."""

from collections.abc import Sequence

from bullscows.saves.path_match import stars_taken_by
from bullscows.saves.records import Head, fault_of
from bullscows.saves.stars import par_of, stars_of

#: From the best to the worst.
_SUCCEEDED, _DRAWN, _MISSED, _UNREADABLE = range(4)


def best_of(results: Sequence[Head]) -> Head:
    return min(results, key=best_first) if len(results) > 1 else results[0]


def best_first(head: Head) -> tuple[tuple[int, ...], Head]:
    """A key to sort by. It replays the game, so it is only for those that have two results."""
    return _shortcomings(head), head


def _shortcomings(head: Head) -> tuple[int, ...]:
    """The gravest first."""
    setup = head.setup
    if setup is None or fault_of(head.line):
        return (_UNREADABLE,)
    if setup.players == ("person", "person"):
        return (_DRAWN,)  # What is better for one is worse for the other.
    if not head.succeeded:
        return (_MISSED if head.missed else _DRAWN,)
    if setup.named_by in ("code", "word"):
        return _SUCCEEDED, head.guesses, head.assisted  # Among friends only guesses count.
    match_stars, stars = stars_taken_by(head, setup.wins), stars_of(head, par_of(head))
    return _SUCCEEDED, head.late, -match_stars, -stars, head.assisted, head.guesses
