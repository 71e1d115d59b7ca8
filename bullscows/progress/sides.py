"""One side of a finished game, as a review looks at it."""

from typing import Literal, NamedTuple

from bullscows.analysis.review import Stakes
from bullscows.core.rules import Rows
from bullscows.errors import Unreadable
from bullscows.game.game import Game
from bullscows.game.moves import GiveUp
from bullscows.game.seats import Seat
from bullscows.strategy.levels import is_sure_to_hit

#: The first seat and the second, which with two players is a person's.
SideName = Literal["player", "computer"]


class Side(NamedTuple):
    game: Game
    name: SideName
    #: None if it stayed in the player's head.
    secret: str | None
    rows: Rows

    @property
    def stakes(self) -> Stakes:
        """What depended on its last guess."""
        game, opponent = self.game, self.game.opponent
        if opponent is None or game.has(GiveUp):
            return "open"
        own, other = (opponent, game.player) if self.name == "computer" else (game.player, opponent)
        guesses_second = (own is opponent) != opponent.starts
        if guesses_second:
            return "must_hit" if other.found else "last"
        # The other side's rows were in view, so its hit could be seen coming.
        sure = is_sure_to_hit(game.rules, other.level, other.rows[:-1])
        return "must_hit" if sure and other.found else "last"

    @property
    def is_computer(self) -> bool:
        return self.name == "computer" or self.game.player.level is not None

    def rows_before(self, start: int) -> Rows:
        """The first `start` rows. The secret must still have been hidden after them."""
        was_found = self.rows[-1][0] == self.secret
        if not 0 <= start <= len(self.rows) - was_found:
            raise Unreadable("bad_field", field="start")
        return self.rows[:start]


def side_of(game: Game, name: SideName) -> Side:
    seat = game.player if name == "player" else game.opponent
    if game.setup.given or not (seat and sound_rows(seat)):
        raise Unreadable("nothing_to_review")
    return Side(game, name, seat.secret, sound_rows(seat))


def sound_rows(seat: Seat) -> Rows:
    """Without a last clue that left no number."""
    return seat.rows[:-1] if seat.stuck else seat.rows
