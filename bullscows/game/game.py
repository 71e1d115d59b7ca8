"""One game as an immutable value. A move returns the next game, or raises."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from bullscows.core.notes import Notes
from bullscows.core.rules import Row, Rules, score
from bullscows.errors import IllegalAction
from bullscows.strategy.levels import LEVELS, next_guess

MODES = ("solo", "race", "daily", "puzzle", "challenge")
OUTCOMES = ("solved", "gave-up", "won", "lost", "draw")

# By whether the player, and then the computer, hit in this round.
_RACE_TABLE = {
    (False, False): None,
    (False, True): "lost",
    (True, False): "won",
    (True, True): "draw",
}


class Result(NamedTuple):
    """How someone did. `guesses` is 0 if they did not find the number."""

    guesses: int
    assisted: bool


@dataclass(frozen=True)
class Game:
    """What happened. Clues and the outcome are derived from it."""

    id: str
    mode: str
    secret: str
    notes: Notes
    guesses: tuple[str, ...] = ()
    gave_up: bool = False
    #: Milliseconds since 1970 at which the game ended, else 0.
    ended: int = 0
    assisted: bool = False
    #: The keys of the hints given, so that none is given twice.
    told: tuple[str, ...] = ()
    #: The computer's level in a race that has started, or a puzzle's grade.
    level: str | None = None
    #: In a race: the computer's seed, the number it hunts, and its guesses.
    seed: int = 0
    own_secret: str | None = None
    replies: tuple[str, ...] = ()
    #: In a puzzle: the guesses that are printed with their clues.
    given: tuple[str, ...] = ()
    #: In a daily: its date, and whether it was begun on another.
    day: date | None = None
    late: bool = False
    #: In a challenge: how the friend did, if they played it.
    rival: Result | None = None

    @cached_property
    def rules(self) -> Rules:
        return Rules(len(self.secret))

    @cached_property
    def history(self) -> tuple[Row, ...]:
        """All that the player knows. An answer to a puzzle gets no clue."""
        return tuple((guess, score(self.secret, guess)) for guess in self.given or self.guesses)

    @cached_property
    def computer_history(self) -> tuple[Row, ...]:
        target = self.own_secret
        return tuple((reply, score(target, reply)) for reply in self.replies) if target else ()

    @property
    def found(self) -> bool:
        return self.guesses[-1:] == (self.secret,)

    @property
    def outcome(self) -> str | None:
        if self.gave_up:
            return "lost" if self.mode == "race" and self.guesses else "gave-up"
        if self.mode == "race":
            return _RACE_TABLE[self.found, self.replies[-1:] == (self.own_secret,)]
        return "solved" if self.found else None

    @property
    def phase(self) -> str:
        if self.outcome:
            return "over"
        return "setup" if self.mode == "race" and self.own_secret is None else "play"

    @property
    def result(self) -> Result:
        return Result(len(self.guesses) if self.found else 0, self.assisted)

    @property
    def untouched(self) -> bool:
        """Whether the player would lose nothing if it were replaced."""
        acted = self.guesses or self.own_secret or self.gave_up or self.assisted
        return not acted and self.notes == Notes.empty(self.rules.digits)

    @property
    def belongs_in_history(self) -> bool:
        """A Solo game or a race that was given up before its first guess was never played."""
        return bool(self.outcome and (self.guesses or self.mode not in ("solo", "race")))

    def started(self, own_secret: str, level: str) -> "Game":
        """Begin a race."""
        if self.phase != "setup":
            raise IllegalAction("already_started")
        if level not in LEVELS:
            raise IllegalAction("bad_level")
        return replace(self, own_secret=self.rules.parse(own_secret), level=level)

    def guessed(self, text: str, now: int) -> "Game":
        """Play a whole round, so that no save ever falls between a guess and the reply."""
        self.require_play()
        guess = self.rules.parse(text)
        if guess in self.guesses:
            raise IllegalAction("already_sent", number=guess)
        replies = self.replies
        if self.mode == "race" and self.level:
            # With the player home only a hit can save it. The other levels do not adapt.
            must_fit = self.level == "master" and guess == self.secret
            history = self.computer_history
            replies += (next_guess(self.rules, self.level, history, self.seed, must_fit=must_fit),)
        game = replace(self, guesses=(*self.guesses, guess), replies=replies)
        return replace(game, ended=now) if game.outcome else game

    def given_up(self, now: int) -> "Game":
        self.require_play()
        return replace(self, gave_up=True, ended=now)

    def discarded(self, now: int) -> "Game":
        """How the game stands once it is replaced: given up, if it had guesses and no end."""
        return self.given_up(now) if self.guesses and not self.outcome else self

    def marked(self, digit: str, mark: str, place: int | None = None) -> "Game":
        self.require_play()
        return replace(self, notes=self.notes.marked(digit, mark, place))

    def helped(self, hint_key: str | None = None) -> "Game":
        """Note that the player has seen a hint or an aid."""
        self.require_play()
        fresh = (hint_key,) if hint_key and hint_key not in self.told else ()
        return replace(self, assisted=True, told=self.told + fresh)

    def require_play(self) -> None:
        if self.phase != "play":
            raise IllegalAction("game_over" if self.outcome else "not_started")
