"""The modes. Each overrides what makes it differ from `Setup`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Literal, Self

from bullscows.analysis import Grade
from bullscows.core.notes import UNMARKED, Notes
from bullscows.core.rules import Rules
from bullscows.errors import IllegalAction, Unreadable
from bullscows.game.codes import Result, read_code
from bullscows.game.daily import PUZZLE_RULES, daily_puzzle, daily_secret
from bullscows.game.dealer import Dealer
from bullscows.game.declaration import (
    COACHING,
    GUESSING,
    HIDING,
    HINTS,
    NOT_RECORDED,
    SCORING,
    Outcome,
    Setup,
)
from bullscows.game.moves import Number
from bullscows.game.names import as_name
from bullscows.game.rooms import ROOM_RULES, room_secrets, room_word
from bullscows.game.score import NIL, Score
from bullscows.game.seats import Seat, Seats, in_mid_round, turn_of
from bullscows.game.slots import day_named, rules_named, unnumbered
from bullscows.strategy.levels import Level, next_guess

# By whether the first seat, and then the second, hit in this round.
_RACE_TABLE: dict[tuple[bool, bool], Outcome | None] = {
    (False, False): None,
    (False, True): "lost",
    (True, False): "won",
    (True, True): "draw",
}


def _conceded(seats: Seats) -> Outcome:
    return "won" if turn_of(seats) and not seats[1].level else "lost"


@dataclass(frozen=True)
class Solo(Setup):
    mode = tab = "solo"
    needs = ("solo",)

    secret: Number


class _TwoSeats(Setup):
    tab = "race"

    def outcome(self, seats: Seats, gave_up: bool) -> Outcome | None:
        first, second = seats
        if gave_up:
            return _conceded(seats) if first.guesses or second.guesses else "gave-up"
        if second.found and second.answers and len(second.guesses) < len(first.guesses):
            return "lost"  # A clue was put right, and with it the computer hit a round earlier.
        return None if in_mid_round(seats) else _RACE_TABLE[first.found, second.found]


@dataclass(frozen=True)
class Race(_TwoSeats):
    mode = "race"
    group = "race"
    choices = ("length", "level")
    needs = ("race",)
    players = ("person", "computer")
    commands = (*HIDING, *GUESSING, *COACHING, "new")

    secret: Number
    seed: Annotated[int, NOT_RECORDED] = 0

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        rules = rules_named(name)
        return rules, cls(dealer.number(rules), dealer.seed())

    def seats(self, rules: Rules) -> Seats:
        return *super().seats(rules), Seat(None, Notes.empty(rules.digits))


@dataclass(frozen=True)
class Think(Setup):
    """The computer looks for a number in the player's head."""

    mode = "think"
    tab = "race"
    group = "think"
    choices = ("length", "level")
    needs = ("race",)
    players = ("computer",)
    commands = (*SCORING, "new")
    rated = False

    level: Level
    #: Its first guess is dealt, so that the game is untouched until the player answers.
    opening: Number
    seed: Annotated[int, NOT_RECORDED] = 0

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        rules, level, seed = rules_named(name), dealer.level, dealer.seed()
        return rules, cls(level, next_guess(rules, level, (), seed), seed)

    def seats(self, rules: Rules) -> Seats:
        if rules.parse(self.opening) != self.opening:
            raise IllegalAction("bad_setup")
        return (Seat(None, Notes.empty(rules.digits), (self.opening,), self.level, answers=()),)


@dataclass(frozen=True)
class ThinkRace(_TwoSeats):
    """A race in which the player keeps their secret in their head, and gives the clues."""

    mode = "think-race"
    group = "think"
    choices = ("length", "level")
    needs = ("race",)
    players = ("person", "computer")
    commands = (*GUESSING, *COACHING, *SCORING, "new")
    rated = False

    secret: Number
    level: Level
    seed: Annotated[int, NOT_RECORDED] = 0

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        rules = rules_named(name)
        return rules, cls(dealer.number(rules), dealer.level, dealer.seed())

    def seats(self, rules: Rules) -> Seats:
        computer = Seat(None, Notes.empty(rules.digits), level=self.level, answers=())
        return *super().seats(rules), computer


@dataclass(frozen=True)
class Duel(_TwoSeats):
    """Two people, who each hide a number. A name may be empty."""

    mode = "duel"
    group = "friends"
    needs = ("duel",)
    players = ("person", "person")
    commands = (*HIDING, *GUESSING, "rematch", "new")
    rated = False

    names: tuple[str, ...] = ("", "")
    #: The seat that guesses first, and how the match stood before this game.
    starter: Literal[0, 1] = 0
    score: Annotated[Score, NOT_RECORDED] = NIL

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        return rules_named(name), cls()

    def seats(self, rules: Rules) -> Seats:
        if len(self.names) != 2 or any(name != as_name(name) for name in self.names):
            raise IllegalAction("bad_setup")
        seat = Seat(None, Notes.empty(rules.digits))
        return seat, seat._replace(starts=self.starter == 1)

    def outcome(self, seats: Seats, gave_up: bool) -> Outcome | None:
        """Giving up loses even before a guess, since both have hidden a number."""
        return _conceded(seats) if gave_up else super().outcome(seats, gave_up)

    def score_after(self, outcome: Outcome | None) -> Score:
        return self.score.after(outcome)

    def with_names(self, typed: Sequence[str]) -> Self:
        """Names are settled for a whole match in its first game."""
        names = (as_name(name.strip()) for name in typed)
        return self if any(self.score) else replace(self, names=tuple(names))

    def rematch(self, outcome: Outcome | None) -> Self:
        return replace(self, starter=0 if self.starter else 1, score=self.score.after(outcome))


@dataclass(frozen=True)
class Daily(Setup):
    mode = tab = "daily"
    group = "daily"
    choices = ("length", "past_days")
    needs = ("daily", "digits")
    named_by = "day"
    commands = (*GUESSING, *COACHING)
    counts_unplayed = True

    secret: Number
    day: date

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        rules, day = _rules_and_day(name, dealer)
        return rules, cls(daily_secret(rules, day), day)

    def seats(self, rules: Rules) -> Seats:
        usual = Rules(rules.digits)
        if not self.day or (rules, self.secret) != (usual, daily_secret(usual, self.day)):
            raise IllegalAction("bad_setup")
        return super().seats(rules)


@dataclass(frozen=True)
class DailyPuzzle(Setup):
    mode = "daily-puzzle"
    tab = "daily"
    group = "puzzle"
    choices = ("fixed_grade", "past_days")
    needs = ("daily", "puzzle", "digits", "4")
    named_by = "day"
    length = PUZZLE_RULES.digits
    commands = (*GUESSING, *HINTS)
    graded = counts_unplayed = True

    secret: Number
    given: tuple[Number, ...]
    grade: Grade
    day: date

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        _, day = _rules_and_day(name, dealer)
        return PUZZLE_RULES, cls(*daily_puzzle(day), day)

    def seats(self, rules: Rules) -> Seats:
        dealt = self.day and (PUZZLE_RULES, *daily_puzzle(self.day))
        if (rules, self.secret, self.given, self.grade) != dealt:
            raise IllegalAction("bad_setup")
        return super().seats(rules)


def _rules_and_day(name: str, dealer: Dealer) -> tuple[Rules, date]:
    length, _, date_text = name.partition("-")
    rules, day = rules_named(length), day_named(date_text)
    if day > dealer.today:
        raise IllegalAction("future_day")
    return rules, day


@dataclass(frozen=True)
class Puzzle(Setup):
    mode = tab = "puzzle"
    group = "puzzle"
    choices = ("length", "grade")
    needs = ("puzzle",)
    commands = (*GUESSING, *HINTS, "new")
    graded = counts_unplayed = True

    secret: Number
    given: tuple[Number, ...]
    grade: Grade

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        rules = rules_named(name)
        return rules, cls(*dealer.puzzle(rules), dealer.grade)

    def seats(self, rules: Rules) -> Seats:
        if not self.grade:
            raise IllegalAction("bad_setup")
        return super().seats(rules)


@dataclass(frozen=True)
class Challenge(Setup):
    mode = "challenge"
    group = "friends"
    choices = ("name",)
    needs = ("challenge",)
    named_by = "code"
    commands = (*GUESSING, *COACHING)
    counts_unplayed = from_friend = True

    secret: Number
    given: tuple[Number, ...] = ()
    #: How the friend did, if they played it.
    rival: Result | None = None
    key: int | None = None

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        code, key = unnumbered(name)
        rules, secret, given, rival = read_code(code)
        return rules, cls(secret, given, rival, key)


@dataclass(frozen=True)
class EvenRound(Setup):
    """A random secret that the player looks for first, and a friend next.

    Nothing deals a new one. Saves, records and letters of earlier releases still hold them.
    """

    mode = "match"
    group = "friends"
    choices = ("name",)
    needs = ("challenge",)
    named_by = "code"
    commands = (*GUESSING, *COACHING)
    counts_unplayed = True

    secret: Number
    key: int | None = None

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        code, key = unnumbered(name)
        invitation = read_code(code)
        return invitation.rules, cls(invitation.secret, key)


@dataclass(frozen=True)
class Room(Setup):
    """One of the secrets that a word gives everyone. `key` counts them from 1."""

    mode = "room"
    group = "friends"
    choices = ("room",)
    needs = ("challenge", "digits", "4")
    named_by = "word"
    commands = GUESSING
    counts_unplayed = True

    secret: Number
    word: str
    key: int

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        word, key = unnumbered(name)
        if key not in (secrets := room_secrets(word)):
            raise Unreadable("bad_slot")
        return ROOM_RULES, cls(secrets[key], room_word(word), key)

    def seats(self, rules: Rules) -> Seats:
        dealt = ROOM_RULES, room_word(self.word), room_secrets(self.word).get(self.key)
        if (rules, self.word, self.secret) != dealt:
            raise IllegalAction("bad_setup")
        return super().seats(rules)


@dataclass(frozen=True)
class Practice(Setup):
    """Playing on from a position of a finished game, which a review deals."""

    mode = "practice"
    choices = ("name",)
    needs = ("solo",)
    named_by = "length"
    commands = (*GUESSING, *COACHING)
    counts = False

    secret: Number
    #: The guesses that led there. The secret gives them the clues that they had.
    opening: tuple[Number, ...] = ()

    def seats(self, rules: Rules) -> Seats:
        return (opened_seat(rules, self.secret, self.opening),)


def opened_seat(rules: Rules, secret: str, opening: tuple[str, ...], notes: str = UNMARKED) -> Seat:
    """A seat that begins with some guesses made."""
    numbers = (secret, *opening)
    if len(set(numbers)) < len(numbers) or any(rules.parse(n) != n for n in numbers):
        raise IllegalAction("bad_setup")
    return Seat(secret, replace(Notes.empty(rules.digits), plain=notes), opening)
