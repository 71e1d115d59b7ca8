"""The frozen reader of letters `D`, which held a score and one round, and named no match."""

from typing import NamedTuple

from bullscows.core.rules import Rules
from bullscows.errors import Unreadable
from bullscows.game.codes import Result
from bullscows.game.numerals import Reader

_COUNTS, _RESULTS = 1024, 512


class OldLeg(NamedTuple):
    secret: str
    result: Result
    guesses: tuple[str, ...]
    given: tuple[str, ...]


class OldLetter(NamedTuple):
    rules: Rules
    #: The sender's wins, losses and ties.
    score: tuple[int, ...]
    #: The latest whole round, which the score includes: the sender's leg, and the reader's.
    last: tuple[OldLeg, OldLeg] | None
    #: The sender's half of the next round.
    open: OldLeg | None
    #: What the reader is to find, unless this is only a reply.
    secret: str | None


def old_letter_in(value: int) -> OldLetter:
    reader = Reader(value)
    rules = reader.rules()

    def leg() -> OldLeg:
        secret, result = reader.number(rules), Result.unpacked(reader.take(_RESULTS))
        if result is None:
            raise Unreadable("bad_code")
        return OldLeg(secret, result, *(reader.numbers(rules, _COUNTS) for _ in range(2)))

    score = tuple(reader.take(_COUNTS) for _ in range(3))
    has_last, has_open, has_secret = (reader.take(2) for _ in range(3))
    last = (leg(), leg()) if has_last else None
    open_leg = leg() if has_open else None
    secret = reader.number(rules) if has_secret else None
    reader.finish()
    return OldLetter(rules, score, last, open_leg, secret)
