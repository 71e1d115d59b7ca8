"""A dozen things that are marked the first time that they happen."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from bullscows.game.path import STOPS
from bullscows.saves.path_match import matches_taken
from bullscows.saves.path_standing import by_stop
from bullscows.saves.records import Head
from bullscows.saves.streaks import Series

#: The least first. A game that is several at once is marked as the greatest.
First = Literal[
    "puzzle", "daily", "quick", "five", "medium_puzzle", "easy",
    "medium", "week", "hard_puzzle", "hard", "master", "match",
]  # fmt: skip

#: The mode that a host must offer for each to be shown.
FIRSTS: dict[First, str] = {
    "puzzle": "puzzle",
    "daily": "daily",
    "quick": "solo",
    "five": "solo",
    "medium_puzzle": "puzzle",
    "easy": "race",
    "medium": "race",
    "week": "daily",
    "hard_puzzle": "puzzle",
    "hard": "race",
    "master": "race",
    "match": "path-race",
}
_QUICK, _WEEK = 5, 7

#: Each is asked of a success.
_TESTS: dict[First, Callable[[Head], bool]] = {
    "puzzle": lambda head: head.puzzle,
    "daily": lambda head: head.declared.named_by == "day" and not head.late,
    "easy": lambda head: head.level == "easy",
    "quick": lambda head: _is_own_hunt(head) and head.rules[0] > "3" and head.guesses <= _QUICK,
    "medium": lambda head: head.level == "medium",
    "five": lambda head: _is_own_hunt(head) and head.rules[0] == "5",
    "medium_puzzle": lambda head: head.grade == "medium" and not head.assisted,
    "hard": lambda head: head.level == "hard",
    "hard_puzzle": lambda head: head.grade == "hard" and not head.assisted,
    "master": lambda head: head.level == "master",
}


def _is_own_hunt(head: Head) -> bool:
    return not (head.puzzle or head.assisted)


def firsts(heads: Sequence[Head], dailies: Iterable[Series]) -> dict[First, Head]:
    """Each that has happened, the least first, with the game in which it did."""
    successes = [head for head in heads if head.succeeded and head.declared.rated]
    found = {name: next(filter(test, successes), None) for name, test in _TESTS.items()}
    found["week"] = min(
        filter(None, (days.first_to_reach(_WEEK) for days in dailies)), default=None
    )
    deciding = (
        race
        for number, races in by_stop(heads).items()
        if STOPS[number].wins > 1
        for race, _ in matches_taken(races, STOPS[number].wins)
    )
    found["match"] = min(deciding, default=None)
    return {name: head for name in FIRSTS if (head := found[name])}
