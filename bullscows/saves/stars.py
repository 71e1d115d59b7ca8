"""The stars of a finished game."""

from functools import lru_cache
from math import ceil

from bullscows.core.rules import Rules
from bullscows.game.moves import MOVE_NAMES, Tell
from bullscows.game.score import MOST_STARS
from bullscows.game.slots import rules_named
from bullscows.saves.records import Head
from bullscows.strategy.master.totals import mean_guesses

_GUESSES_A_STAR = 2


def stars_of(head: Head, par: int | None) -> int:
    """Without a par, a race has only to be won, and a puzzle to be right at the first try."""
    if not head.succeeded:
        return 0
    if head.declared.players == ("computer",):
        # The secret is told each time that the clues leave no number.
        return max(1, MOST_STARS - head.line.count(f"({MOVE_NAMES[Tell]}."))
    over = 0 if head.level else max(0, head.guesses - (par or 1))
    return max(1, MOST_STARS - ceil(over / _GUESSES_A_STAR) - head.assisted)


def par_of(head: Head) -> int | None:
    """Where no line is ruled, it is Master's mean, unless Master needs more for this secret."""
    setup, rules = head.setup, rules_named(head.rules)
    if setup is None or head.level:
        return None
    if ruled := setup.par(rules):
        return ruled
    master = master_needs(head)
    return master and max(master, ceil(mean_guesses(rules)))


def master_needs(head: Head) -> int | None:
    """Master's guesses for the same secret. None unless the player has guessed their way to it."""
    setup = head.setup
    if setup is None or not setup.rated or head.puzzle or head.missed:
        return None
    return _master_s_count(rules_named(head.rules), setup.secret)


@lru_cache
def _master_s_count(rules: Rules, secret: str) -> int:
    from bullscows.analysis.hindsight import master_line  # Loaded on first use.

    return len(master_line(rules, secret))
