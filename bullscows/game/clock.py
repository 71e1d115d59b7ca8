"""How long a game was played."""

from collections.abc import Iterable
from itertools import pairwise

from bullscows.game.game import Game

#: A player who makes no move for longer has probably left, or parked the game.
LONGEST_THOUGHT_MS = 5 * 60 * 1000


def seconds_played(game: Game, since: int, pauses: Iterable[int]) -> int:
    """From `since`, when the game came on the board, or else its first move, to its last move.

    `pauses` has the times at which a pause ended and, negated, those at which one began. A move
    ends one too, since the page may have been closed in it.
    """
    # Version 1 kept no times, so its moves are only numbered.
    moves = [move.at for position, move in enumerate(game.moves, 1) if move.at > position]
    start = min([since or game.changed, *moves])
    marks = [(abs(at), at > 0) for at in pauses]
    # The game came in a pause if the next mark ends one.
    was_running = not min((mark for mark in marks if mark[0] > start), default=(0, False))[1]
    timeline = sorted(
        [
            (start, was_running),
            *((at, True) for at in moves),
            *(mark for mark in marks if start < mark[0] < game.changed),
        ]
    )
    spans = (end - begin for (begin, running), (end, _) in pairwise(timeline) if running)
    return round(sum(min(span, LONGEST_THOUGHT_MS) for span in spans) / 1000)
