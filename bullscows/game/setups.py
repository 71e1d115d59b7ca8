"""The modes. Each set-up holds what is fixed when its game is dealt, and what makes it differ."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import ClassVar, Literal, Self

from bullscows.analysis import Grade
from bullscows.core.notes import Notes
from bullscows.core.rules import Rules
from bullscows.errors import IllegalAction
from bullscows.game.codes import Invitation, Result, check_puzzle, read_code, write_code
from bullscows.game.daily import daily_secret
from bullscows.game.dealer import Dealer
from bullscows.game.score import NIL, Score
from bullscows.game.seats import Seat, Seats, in_mid_round, turn_of
from bullscows.game.slots import day_named, rules_name, rules_named

Mode = Literal["solo", "race", "daily", "puzzle", "challenge", "match", "duel", "practice"]
Outcome = Literal["solved", "gave-up", "won", "lost", "draw"]

LONGEST_NAME = 24

# By whether the first seat, and then the second, hit in this round.
_RACE_TABLE: dict[tuple[bool, bool], Outcome | None] = {
    (False, False): None,
    (False, True): "lost",
    (True, False): "won",
    (True, True): "draw",
}


class Setup:
    """What every mode can be asked. The defaults describe one player who hunts one secret."""

    mode: ClassVar[Mode]
    #: There is one such game for a slot, with one result, however many devices play it.
    played_once: ClassVar[bool] = False
    #: A level takes the second seat.
    has_computer: ClassVar[bool] = False
    #: Giving up before the first guess is a result too.
    counts_unplayed: ClassVar[bool] = False
    #: Whether it is a real game. Others leave no record, and no host hears of them.
    counts: ClassVar[bool] = True
    #: Hints and aids are offered.
    coached: ClassVar[bool] = True
    #: The secret came in a message, so the player may know it already.
    from_friend: ClassVar[bool] = False

    secret: str
    #: Guesses that are printed with their clues. Where there are any, answers get no clue.
    given: tuple[str, ...] = ()
    seed: int = 0
    grade: Grade | None = None
    day: date | None = None
    rival: Result | None = None

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        """A new game for the slot with this `name` after its mode."""
        raise NotImplementedError

    def name(self, rules: Rules) -> str:
        return rules_name(rules)

    def seats(self, rules: Rules) -> Seats:
        """The seats before the first move. Raises if this could not have been dealt."""
        if any(rules.parse(number) != number for number in (self.secret, *self.given)):
            raise IllegalAction("bad_setup")
        if self.given:
            check_puzzle(rules, self.secret, self.given)
        return (Seat(self.secret, Notes.empty(rules.digits)),)

    def outcome(self, seats: Seats, gave_up: bool) -> Outcome | None:
        """As the first seat sees it."""
        return "gave-up" if gave_up else "solved" if seats[0].found else None


@dataclass(frozen=True)
class Solo(Setup):
    mode = "solo"

    secret: str

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        rules = rules_named(name)
        return rules, cls(dealer.number(rules))


class _TwoSeats(Setup):
    def outcome(self, seats: Seats, gave_up: bool) -> Outcome | None:
        first, second = seats
        if gave_up:
            begun = first.guesses or second.guesses
            return "gave-up" if not begun else "won" if turn_of(seats) else "lost"
        return None if in_mid_round(seats) else _RACE_TABLE[first.found, second.found]


@dataclass(frozen=True)
class Race(_TwoSeats):
    mode = "race"
    has_computer = True

    secret: str
    seed: int = 0

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        rules = rules_named(name)
        return rules, cls(dealer.number(rules), dealer.seed())

    def seats(self, rules: Rules) -> Seats:
        return *super().seats(rules), Seat(None, Notes.empty(rules.digits))


@dataclass(frozen=True)
class Duel(_TwoSeats):
    """Two people, who each hide a number. A name may be empty."""

    mode = "duel"
    coached = False

    names: tuple[str, ...] = ("", "")
    #: The seat that guesses first, and how the match stood before this game.
    starter: int = 0
    score: Score = NIL

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        return rules_named(name), cls()

    def seats(self, rules: Rules) -> Seats:
        names = self.names
        if len(names) != 2 or not all(n.isprintable() and len(n) <= LONGEST_NAME for n in names):
            raise IllegalAction("bad_setup")
        seat = Seat(None, Notes.empty(rules.digits))
        return seat, seat._replace(starts=self.starter == 1)

    def named(self, typed: Sequence[str]) -> Self:
        """Names are settled for a whole match in its first game."""
        names = ("".join(filter(str.isprintable, name)).strip()[:LONGEST_NAME] for name in typed)
        return self if any(self.score) else replace(self, names=tuple(names))

    def rematch(self, outcome: Outcome | None) -> Self:
        return replace(self, starter=1 - self.starter, score=self.score.after(outcome))


@dataclass(frozen=True)
class Daily(Setup):
    mode = "daily"
    played_once = counts_unplayed = True

    secret: str
    day: date

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        length, _, date_text = name.partition("-")
        rules, day = rules_named(length), day_named(date_text)
        if day > dealer.today:
            raise IllegalAction("future_day")
        return rules, cls(daily_secret(rules, day), day)

    def name(self, rules: Rules) -> str:
        return f"{rules_name(rules)}-{self.day}"

    def seats(self, rules: Rules) -> Seats:
        if not self.day or (rules, self.secret) != (
            Rules(rules.digits),
            daily_secret(rules, self.day),
        ):
            raise IllegalAction("bad_setup")
        return super().seats(rules)


@dataclass(frozen=True)
class Puzzle(Setup):
    mode = "puzzle"
    counts_unplayed = True

    secret: str
    given: tuple[str, ...]
    grade: Grade

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        rules = rules_named(name)
        return rules, cls(*dealer.puzzle(rules), dealer.grade)

    def seats(self, rules: Rules) -> Seats:
        if not (self.given and self.grade):
            raise IllegalAction("bad_setup")
        return super().seats(rules)


@dataclass(frozen=True)
class Challenge(Setup):
    mode = "challenge"
    played_once = counts_unplayed = from_friend = True

    secret: str
    given: tuple[str, ...] = ()
    #: How the friend did, if they played it.
    rival: Result | None = None

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        rules, secret, given, rival = read_code(name)
        return rules, cls(secret, given, rival)

    def name(self, rules: Rules) -> str:
        return write_code(Invitation(rules, self.secret, self.given, self.rival))


@dataclass(frozen=True)
class Match(Setup):
    """The first hunt of an even match: a random secret, which the friend hunts next."""

    mode = "match"
    played_once = counts_unplayed = True

    secret: str

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        invitation = read_code(name)
        return invitation.rules, cls(invitation.secret)

    def name(self, rules: Rules) -> str:
        return write_code(Invitation(rules, self.secret))


@dataclass(frozen=True)
class Practice(Setup):
    """Playing on from a position of a finished game, which a review deals."""

    mode = "practice"
    counts = False

    secret: str
    #: The guesses that led there. The secret gives them the clues that they had.
    opening: tuple[str, ...] = ()

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        rules = rules_named(name)
        return rules, cls(dealer.number(rules))

    def name(self, rules: Rules) -> str:
        return str(rules.digits)

    def seats(self, rules: Rules) -> Seats:
        numbers = (self.secret, *self.opening)
        if len(set(numbers)) < len(numbers) or any(rules.parse(n) != n for n in numbers):
            raise IllegalAction("bad_setup")
        return (Seat(self.secret, Notes.empty(rules.digits), self.opening),)


SETUPS: dict[str, type[Setup]] = {
    setup.mode: setup for setup in (Solo, Race, Daily, Puzzle, Challenge, Match, Duel, Practice)
}
