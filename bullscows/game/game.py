"""A game as an immutable value, and `apply`, the only way that it changes."""

from collections.abc import Iterable
from typing import NamedTuple

from bullscows.core.rules import Row, Rules
from bullscows.core.sets import universe
from bullscows.errors import IllegalAction, Unreadable
from bullscows.game.codes import Result
from bullscows.game.dealer import Dealer
from bullscows.game.declaration import Outcome, Phase, Setup
from bullscows.game.modes import SETUPS
from bullscows.game.moves import (
    TIME_LIMIT,
    Answer,
    Choose,
    GiveUp,
    Guess,
    HandIn,
    Help,
    Hide,
    Late,
    Move,
    Note,
    Standing,
    TakeBack,
    Tell,
    is_turn,
)
from bullscows.game.score import Score
from bullscows.game.seats import Seat, Seats, turn_of
from bullscows.game.stars import MOST_STARS
from bullscows.strategy.levels import next_guess


class Game(NamedTuple):
    """Made by `replay` or `deal`. The seats and the outcome follow from the rest."""

    id: str
    rules: Rules
    setup: Setup
    moves: tuple[Move, ...]
    seats: Seats
    outcome: Outcome | None

    @property
    def slot(self) -> str:
        """Where it is parked. Games that do not share a slot never displace each other."""
        return f"{self.setup.mode}-{self.setup.name(self.rules)}"

    @property
    def identity(self) -> str:
        """What all copies of one game have in common, on any device."""
        return self.slot if self.setup.is_played_once() else self.id

    @property
    def player(self) -> Seat:
        return self.seats[0]

    @property
    def opponent(self) -> Seat | None:
        return self.seats[1] if len(self.seats) > 1 else None

    @property
    def turn(self) -> int:
        """The person's seat that hides or guesses next. Only a duel has a second."""
        if self.phase == "setup":
            return int(self.seats[-1].has_secret)
        return 0 if self.outcome or self.setup.has_computer else turn_of(self.seats)

    @property
    def has_guesses(self) -> bool:
        return bool(self.seats[0].played or self.seats[-1].played)

    @property
    def is_for_two(self) -> bool:
        """Whether two people take turns at the one device."""
        return self.setup.players == ("person", "person")

    @property
    def entered(self) -> list[str]:
        """The numbers that have been played on this board so far: secrets, and then guesses."""
        secrets = [move.number for move in self.moves if isinstance(move, Hide)]
        if self.is_for_two:
            return secrets + [move.number for move in self.moves if isinstance(move, Guess)]
        return [*secrets, *self.player.played]

    @property
    def rows(self) -> tuple[Row, ...]:
        """All that the player knows."""
        return self.player.scored(self.setup.given or self.player.guesses)

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return "over"
        return "play" if self.seats[0].has_secret and self.seats[-1].has_secret else "setup"

    @property
    def changed(self) -> int:
        """The time of the latest move, and so the end of a game that is over."""
        return self.moves[-1].at if self.moves else 0

    def has(self, kind: type[Move]) -> bool:
        return kind in map(type, self.moves)

    @property
    def ended_with_clue(self) -> bool:
        """Whether a person's clue ended it. That may have been a slip, and can be taken back."""
        return bool(self.outcome) and isinstance(self.moves[-1], Answer)

    @property
    def lesson_answer(self) -> HandIn | Choose | None:
        return next((move for move in self.moves if isinstance(move, HandIn | Choose)), None)

    @property
    def seen_hints(self) -> list[str]:
        """The keys of the hints that the player has seen."""
        return [move.key for move in self.moves if isinstance(move, Help) and move.key]

    @property
    def result(self) -> Result:
        return Result(len(self.player.guesses) if self.player.found else 0, self.has(Help))

    @property
    def score(self) -> Score:
        return self.setup.score_after(self.outcome)

    @property
    def belongs_in_history(self) -> bool:
        played = self.has_guesses or self.setup.counts_unplayed
        return bool(self.outcome and played and self.setup.counts)

    def stamp(self, now: int) -> int:
        """The time for the next move. Merging sorts by it, so it grows whatever the clock does."""
        return min(max(now, self.changed + 1), TIME_LIMIT - 1)


def replay(id: str, rules: Rules, setup: Setup, moves: Iterable[Move] = ()) -> Game:
    """Raises at the first thing that the rules do not allow."""
    game, played = Game(id, rules, setup, (), setup.seats(rules), None), []
    for move in moves:
        after = apply(game, move)
        played.append(move)
        # The rules look back only at turns. Copying all notes at each move would be quadratic.
        game = after if is_turn(move) else after._replace(moves=game.moves)
    return game._replace(moves=tuple(played))


def split_slot(slot: str) -> tuple[type[Setup], str]:
    """Its mode, and the name that follows. The longest mode wins, since one may begin another."""
    mode = max((mode for mode in SETUPS if slot.startswith(f"{mode}-")), key=len, default=None)
    if mode is None:
        raise Unreadable("bad_slot")
    return SETUPS[mode], slot.removeprefix(f"{mode}-")


def deal(slot: str, dealer: Dealer) -> Game:
    declared, name = split_slot(slot)
    game = replay(dealer.id(), *declared.deal(name, dealer))
    if game.slot != slot:
        raise Unreadable("bad_slot")
    return game


def apply(game: Game, move: Move) -> Game:
    """The game after `move`. Raises IllegalAction or InvalidNumber if it is not allowed."""
    if game.outcome and not (game.ended_with_clue and isinstance(move, TakeBack)):
        raise IllegalAction("game_over")
    seats = _seats_after(game, move)
    outcome = game.setup.outcome(seats, gave_up=isinstance(move, GiveUp))
    return Game(game.id, game.rules, game.setup, (*game.moves, move), seats, outcome)


def _seats_after(game: Game, move: Move) -> Seats:
    seats = game.seats
    match move:
        case Guess() | GiveUp() if game.phase == "setup":
            raise IllegalAction("not_started")
        case Guess() if seats[-1].needs_person:
            raise IllegalAction("clue_first")
        case Guess(number=number):
            position = turn_of(seats)
            seat = seats[position]
            if number in seat.guesses:
                raise IllegalAction("already_sent", number=number)
            seat = seat._replace(guesses=(*seat.guesses, _checked(game.rules, number)))
        case Answer() | TakeBack() | Tell():
            position, seat = len(seats) - 1, _answered(game.rules, seats[-1], move)
        case Hide(number=secret, level=level):
            if game.phase != "setup":
                raise IllegalAction("already_started")
            if bool(level) != game.setup.has_computer or game.setup.fixed_level not in (
                None,
                level,
            ):
                raise IllegalAction("bad_level")
            position = 0 if seats[-1].has_secret else len(seats) - 1
            seat = seats[position]._replace(target=_checked(game.rules, secret), level=level)
        case Note(seat=position):
            if not 0 <= position < len(seats):
                raise IllegalAction("bad_note")
            seat = seats[position]
            seat = seat._replace(notes=seat.notes.marked(move.digit, move.mark, move.place))
        case HandIn() | Choose() if not game.setup.topic or game.lesson_answer:
            raise IllegalAction("stale")
        case HandIn(number=str(typed)):
            _checked(game.rules, typed)
            return seats
        case Late() if game.has(Late) or not game.setup.day:
            raise IllegalAction("not_late")
        case Standing() if game.phase != "setup" or max(move.won, move.lost) >= game.setup.wins:
            raise IllegalAction("bad_setup")
        case Standing() if not 0 < move.stars <= MOST_STARS:
            raise IllegalAction("bad_setup")
        case GiveUp() if seats[turn_of(seats)].level and not seats[-1].needs_person:
            raise IllegalAction("not_your_turn")
        case _:
            return seats
    return (*seats[:position], seat, *seats[position + 1 :])


def _answered(rules: Rules, seat: Seat, move: Answer | TakeBack | Tell) -> Seat:
    answers = seat.answers or ()
    if isinstance(move, Answer) and seat.awaits_answer:
        clue = rules.check_clue((move.plus, move.minus))
        if not universe(rules).fitting([(seat.guesses[-1], clue)]):
            raise IllegalAction("impossible_clue")
        seat = seat._replace(answers=(*answers, clue))
    elif isinstance(move, Tell) and seat.stuck:
        return seat._replace(told=_checked(rules, move.number))
    elif isinstance(move, TakeBack) and 0 <= move.kept < len(answers) + bool(seat.told):
        guesses = seat.guesses[: move.kept + 1]
        seat = seat._replace(answers=answers[: move.kept], guesses=guesses, told=None)
    else:
        raise IllegalAction("stale")
    return seat._replace(stuck=not universe(rules).fitting(seat.rows))


def _checked(rules: Rules, number: str) -> str:
    if rules.parse(number) != number:
        raise IllegalAction("not_digits")
    return number


def with_reply(game: Game) -> Game:
    """Let the computer guess if it is its turn, so that no save falls inside a round."""
    seat = game.seats[turn_of(game.seats)]
    if game.outcome or not seat.level or seat.needs_person:
        return game
    # Once the player has found the secret, Master plays for a draw. The other levels do not adapt.
    must_fit = seat.level == "master" and game.player.found
    number = next_guess(game.rules, seat.level, seat.rows, game.setup.seed, must_fit=must_fit)
    return apply(game, Guess(game.stamp(0), number))


def discarded(game: Game, now: int) -> Game:
    """How a game stands once it is replaced: given up, if it had guesses and no end."""
    abandoned = game.has_guesses and not game.outcome
    return apply(game, GiveUp(game.stamp(now))) if abandoned else game
