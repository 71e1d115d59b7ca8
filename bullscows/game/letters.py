"""A message of a match between two friends, and its code. docs/formats.md has the format.

A letter only reports legs. Nothing is counted when one is opened, so letters can be lost, doubled,
crossed or late.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from bullscows.core.rules import Rules
from bullscows.errors import BullsCowsError, Unreadable
from bullscows.game import codes
from bullscows.game.codes import Invitation, Result
from bullscows.game.legs import MOST_CARRIED, Leg, rounds_of, score_of
from bullscows.game.letters_d import OldLeg, OldLetter, old_letter_in
from bullscows.game.numerals import Reader, Writer
from bullscows.game.rooms import CARD_VERSION, Card, card_in
from bullscows.game.score import NIL, Score

# Codes depend on every constant here.
_VERSION = "E"
TAGS, KEYS, MOST_LEGS = 2**20, 2**15, 63
_COUNTS = 4096


class Letter(NamedTuple):
    """Each pair in it is the sender's and then the reader's, until it is turned `opposite`."""

    rules: Rules
    legs: tuple[Leg, ...] = ()
    #: Each side draws a tag for the match. 0 is one that is not known yet.
    tags: tuple[int, int] = (0, 0)
    names: tuple[str, str] = ("", "")
    #: The score of all the rounds whose numbers are below `since`.
    since: int = 0
    earlier: Score = NIL

    @classmethod
    def of(cls, invitation: Invitation, key: int = 0) -> "Letter":
        rules, secret, given, rival = invitation
        task = Leg(0, False, secret, given, key)
        return cls(rules, (task, task.opposite._replace(result=rival)) if rival else (task,))

    @property
    def opposite(self) -> "Letter":
        legs = tuple(leg.opposite for leg in self.legs)
        tags, names = self.tags[::-1], self.names[::-1]
        return Letter(self.rules, legs, tags, names, self.since, self.earlier.opposite)


#: A "begun" letter never leaves the device. It holds a round that the player has dealt, their name
#: for the friend, or a result as they have seen it.
Tray = Literal["got", "sent", "begun"]


class Filed(NamedTuple):
    #: Its stored text, by which the board names its match.
    id: str
    tray: Tray
    #: As the player sees it, whoever wrote it.
    letter: Letter


def write_letter(letter: Letter) -> str:
    writer = Writer()
    writer.rules(letter.rules)
    for tag, name in zip(letter.tags, letter.names, strict=True):
        _put_optional(writer, tag, TAGS)
        writer.put(bool(name), 2)
        if name:
            writer.text(name)
    for count in (letter.since, *letter.earlier):
        _put_optional(writer, count, _COUNTS)
    writer.put(len(letter.legs), MOST_LEGS + 1)
    for leg in letter.legs:
        _put_optional(writer, leg.round, _COUNTS)
        writer.put(leg.mine, 2)
        writer.put(int(leg.secret), 10**letter.rules.digits)
        writer.put(bool(leg.given), 2)
        if leg.given:
            writer.numbers(leg.given, _COUNTS)
        writer.put(leg.key, KEYS)
        _put_optional(writer, leg.result.packed if leg.result else 0, codes.RESULTS)
        if leg.result:
            writer.numbers(leg.guesses, MOST_CARRIED + 1)
    return writer.code(_VERSION)


def _put_optional(writer: Writer, digit: int, base: int) -> None:
    """A first letter is mostly zeros, and should be short enough to type."""
    writer.put(bool(digit), 2)
    if digit:
        writer.put(digit, base)


def read_message(version: str, value: int) -> Letter | Card:
    """From the value of a code of any version."""
    try:
        if version == CARD_VERSION:
            return card_in(value)
        if version == _VERSION:
            return _played(_letter_in(Reader(value)))
        if version == "D":
            return _played(_upgraded(old_letter_in(value)))
        return Letter.of(codes.invitation_in(version, value))
    except BullsCowsError:
        raise Unreadable("bad_code") from None


def _letter_in(reader: Reader) -> Letter:
    def optional(base: int) -> int:
        return reader.take(base) if reader.take(2) else 0

    def side() -> tuple[int, str]:
        return optional(TAGS), reader.name() if reader.take(2) else ""

    def leg() -> Leg:
        number, mine, secret = optional(_COUNTS), bool(reader.take(2)), reader.number(rules)
        given = reader.numbers(rules, _COUNTS) if reader.take(2) else ()
        key, result = reader.take(KEYS), Result.unpacked(optional(codes.RESULTS))
        guesses = reader.numbers(rules, MOST_CARRIED + 1) if result else ()
        return Leg(number, mine, secret, given, key, result, guesses)

    rules = reader.rules()
    (own_tag, own_name), (other_tag, other_name) = side(), side()
    tags, names = (own_tag, other_tag), (own_name, other_name)
    since, *earlier = (optional(_COUNTS) for _ in range(4))
    legs = tuple(leg() for _ in range(reader.take(MOST_LEGS + 1)))
    reader.finish()
    return Letter(rules, legs, tags, names, since, Score(*earlier))


def _upgraded(old: OldLetter) -> Letter:
    """Its score tells how many rounds came before, and so gives its legs their numbers."""

    def leg(number: int, mine: bool, told: OldLeg) -> Leg:
        return Leg(number, mine, told.secret, told.given, 0, told.result, told.guesses)

    count = sum(old.score)
    last = [leg(count - 1, not side, told) for side, told in enumerate(old.last or ())]
    legs = [*last, *([leg(count, True, old.open)] if old.open else [])]
    legs += [Leg(count, False, old.secret)] if old.secret else []
    earlier = [a - b for a, b in zip(old.score, score_of(rounds_of(last)), strict=True)]
    if min(earlier) < 0:
        raise Unreadable("bad_code")
    return Letter(old.rules, tuple(legs), since=sum(earlier), earlier=Score(*earlier))


def _played(letter: Letter) -> Letter:
    """Raises unless it has legs, and each could have gone as it says."""
    if not letter.legs or not all(_could_be(letter.rules, leg) for leg in letter.legs):
        raise Unreadable("bad_code")
    return letter


@lru_cache
def _could_be(rules: Rules, leg: Leg) -> bool:
    """Remembered, since the next few letters of a match repeat it."""
    game = leg.game(rules)
    return not leg.guesses or leg.played_as(game) == leg
