"""A message of a match between two friends, and its code. docs/challenges.md has the format.

A letter holds the score and all that its reader needs. So nothing is counted when one is opened,
and it can be opened twice, late, or on another device.
"""

from collections.abc import Iterator
from typing import NamedTuple

from bullscows.core.rules import Rules
from bullscows.errors import BullsCowsError, Unreadable
from bullscows.game import codes
from bullscows.game.codes import Invitation, Result
from bullscows.game.game import Game, replay
from bullscows.game.moves import GiveUp, Guess, Help, Move
from bullscows.game.score import NIL, Score, versus
from bullscows.game.setups import Challenge

# Codes depend on every constant here.
_VERSION = "D"
_LENGTHS = (3, 4, 5)
_COUNTS = 1024
#: A longer hunt travels as its result alone, so that a letter fits in any link.
_MOST_GUESSES = 60
_GROUP = 8


class Hunt(NamedTuple):
    """One player's try at a secret. `guesses` is empty where only the result is known."""

    secret: str
    result: Result
    guesses: tuple[str, ...] = ()
    given: tuple[str, ...] = ()

    @classmethod
    def of(cls, game: Game) -> "Hunt":
        guesses = game.player.guesses
        told = guesses if len(guesses) <= _MOST_GUESSES else ()
        result = game.result._replace(guesses=min(game.result.guesses, codes.MOST_GUESSES))
        return cls(game.player.target or "", result, told, game.setup.given)

    def game(self, rules: Rules) -> Game:
        """Played again, for its clues and its review. Raises if it could not have been played."""
        moves: list[Move] = [*[Help(0)] * self.result.assisted]
        moves += [Guess(0, guess) for guess in self.guesses]
        moves += [GiveUp(0)] * (self.secret not in self.guesses)
        return replay("0" * 10, rules, Challenge(self.secret, self.given), moves)


class Letter(NamedTuple):
    """A round is a hunt by each of the two, for the same secret or for each other's."""

    rules: Rules
    #: As the sender sees it.
    score: Score = NIL
    #: The latest whole round, which the score includes: the sender's hunt, and the reader's.
    last: tuple[Hunt, Hunt] | None = None
    #: The sender's half of the next round.
    open: Hunt | None = None
    #: What the reader is to hunt, unless this is only a reply.
    secret: str | None = None
    given: tuple[str, ...] = ()

    @classmethod
    def of(cls, invitation: Invitation) -> "Letter":
        rules, secret, given, rival = invitation
        return cls(rules, NIL, None, rival and Hunt(secret, rival, (), given), secret, given)

    @property
    def is_even(self) -> bool:
        """Whether the sender has hunted the very secret that they send."""
        return self.open is not None and self.open.secret == self.secret

    @property
    def invitation(self) -> Invitation | None:
        rival = self.open.result if self.open and self.is_even else None
        return Invitation(self.rules, self.secret, self.given, rival) if self.secret else None

    def answered(self, mine: Hunt | None) -> "Letter":
        """The reader's reply, with their hunt for its secret if there is one."""
        score, theirs = self.score.opposite, self.open
        # Tries at a puzzle are no match for guesses.
        if not (mine and theirs and mine.given == theirs.given):
            return Letter(self.rules, score, None, mine)
        outcome = {"ahead": "won", "behind": "lost", "tie": "draw"}[
            versus(mine.result.guesses, theirs.result.guesses)
        ]
        return Letter(self.rules, score.after(outcome), (mine, theirs))


def write_letter(letter: Letter) -> str:
    """A short code if that holds it all."""
    if letter.invitation and Letter.of(letter.invitation) == letter:
        return codes.write_code(letter.invitation)
    value = 1
    for digit, base in reversed(list(_digits(letter))):
        value = value * base + min(digit, base - 1)
    return codes.sealed(_VERSION, value, _GROUP)


def read_letter(text: str) -> Letter:
    """From a code of any version, or a link or message that holds one."""
    version, value = codes.unsealed(text)
    if version != _VERSION:
        return Letter.of(codes.invitation_in(version, value))
    try:
        return _Reader(value).letter()
    except BullsCowsError:
        raise Unreadable("bad_code") from None


def _digits(letter: Letter) -> Iterator[tuple[int, int]]:
    """Each with its base, the least significant first."""
    rules, score, last, open_hunt, secret, _ = letter
    base = 10**rules.digits
    yield _LENGTHS.index(rules.digits), len(_LENGTHS)
    yield codes.rule_set(rules), codes.RULE_SETS
    yield from ((count, _COUNTS) for count in score)
    yield from ((bool(part), 2) for part in (last, open_hunt, secret))
    for hunt in (*(last or ()), *([open_hunt] if open_hunt else [])):
        yield int(hunt.secret), base
        yield hunt.result.packed, codes.RESULTS
        for numbers in (hunt.guesses, hunt.given):
            yield len(numbers), _COUNTS
            yield from ((int(number), base) for number in numbers)
    if secret:
        yield int(secret), base


class _Reader:
    def __init__(self, value: int) -> None:
        self._rest = value
        digits = _LENGTHS[self._take(len(_LENGTHS))]
        self._rules = codes.rules_from(digits, self._take(codes.RULE_SETS))

    def letter(self) -> Letter:
        score = Score(*(self._take(_COUNTS) for _ in NIL))
        has_last, has_open, has_secret = (self._take(2) for _ in range(3))
        last = (self._hunt(), self._hunt()) if has_last else None
        open_hunt = self._hunt() if has_open else None
        secret = self._number() if has_secret else None
        if self._rest != 1:
            raise Unreadable("bad_code")
        return Letter(self._rules, score, last, open_hunt, secret)

    def _hunt(self) -> Hunt:
        secret, result = self._number(), Result.unpacked(self._take(codes.RESULTS))
        if result is None:
            raise Unreadable("bad_code")
        hunt = Hunt(secret, result, self._numbers(), self._numbers())
        played = hunt.game(self._rules)
        if hunt.guesses and Hunt.of(played) != hunt:
            raise Unreadable("bad_code")
        return hunt

    def _numbers(self) -> tuple[str, ...]:
        return tuple(self._number() for _ in range(self._take(_COUNTS)))

    def _number(self) -> str:
        digits = self._rules.digits
        return self._rules.parse(str(self._take(10**digits)).zfill(digits))

    def _take(self, base: int) -> int:
        self._rest, digit = divmod(self._rest, base)
        return digit
