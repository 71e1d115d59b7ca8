"""What the history says of the rivals: whom the player last chose, and the record against each."""

from collections.abc import Sequence

from bullscows.progress.statistics import LevelTally, by_kind, level_tallies
from bullscows.saves.records import PastGame
from bullscows.strategy.levels import Level

#: A new player's rival.
FIRST_LEVEL: Level = "easy"


def last_level(past_games: Sequence[PastGame]) -> Level | None:
    """The path does not count, since its stops choose the rival."""
    chosen = (past.level for past in reversed(past_games) if "level" in past.declared.choices)
    return next(chosen, None)


def race_records(past_games: Sequence[PastGame]) -> dict[str, list[LevelTally]]:
    """By the name of the rules, as Progress shows them."""
    races = by_kind(past for past in past_games if past.declared.group == "race")
    return {kind.rules: level_tallies(alike) for kind, alike in races.items()}
