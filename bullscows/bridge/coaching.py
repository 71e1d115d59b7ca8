"""The coach in a game: its next hint, an earlier one again, and what a race demands."""

from bullscows import coach
from bullscows.coach.hints import Hint
from bullscows.errors import IllegalAction
from bullscows.game.game import Game, replay
from bullscows.game.moves import Help, Note
from bullscows.strategy.levels import is_sure_to_hit

# So many marks may have been made between asking for a hint and being shown it.
_LATER_MARKS = 5


def must_hit(game: Game) -> bool:
    """Whether the computer is sure to find the player's secret in this round."""
    seat = game.opponent
    return bool(seat and seat.level and is_sure_to_hit(game.rules, seat.level, seat.rows))


def next_hint(game: Game, long: bool = False) -> Hint:
    """A puzzle allows no further guess, so its hints are as long as they need to be."""
    notes, short = game.player.notes, not (long or game.setup.given)
    seen = game.seen_hints
    return coach.hint(game.rules, game.rows, notes.plain, notes.places, seen, short=short)


def earlier_hint(game: Game, key: str) -> Hint:
    """A hint as it was argued when first shown, found by replaying the game up to there."""
    shown = (i for i, move in enumerate(game.moves) if isinstance(move, Help) and move.key == key)
    end = next(shown, None)
    if end is None:
        raise IllegalAction("stale")
    for count in range(end, max(0, end - _LATER_MARKS) - 1, -1):
        then = replay(game.id, game.rules, game.setup, game.moves[:count])
        for hint in (next_hint(then, long) for long in (False, True)):
            if hint["key"] == key and hint["kind"] != "nudge" and not hint["longer"]:
                return hint | {"kind": "fact", "wrong_notes": []}
        if not (count and isinstance(game.moves[count - 1], Note)):
            break
    # Another tab's notes, or another release's coach, may have led there by another way.
    if evidence := coach.evidence_for(game.rules, game.rows, key):
        return evidence
    raise IllegalAction("stale")
