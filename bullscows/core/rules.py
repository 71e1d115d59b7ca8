"""What a number is, and what clue a guess gets."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import perm
from operator import eq
from typing import NamedTuple, TypedDict

from bullscows.errors import BullsCowsError, InvalidClue, InvalidNumber

DIGITS = "0123456789"
LENGTHS = (3, 4, 5)

# Spelled out, because Python and JavaScript disagree on what white space is.
_BLANKS = " \t\r\n\u00a0\u2009\u202f\u3000"
_DROP_SEPARATORS = str.maketrans("", "", _BLANKS + "-,")
_LONGEST_TEXT = 100


class Clue(NamedTuple):
    """How many digits of a guess are in place (`plus`), and how many are elsewhere (`minus`)."""

    plus: int
    minus: int

    @property
    def total(self) -> int:
        """How many digits of the guess the secret has."""
        return self.plus + self.minus

    def __str__(self) -> str:
        plus = f"+{self.plus}" if self.plus else ""
        minus = f"−{self.minus}" if self.minus else ""
        return f"{plus} {minus}".strip() or "0"


Row = tuple[str, Clue]
Rows = Sequence[Row]


class RowView(TypedDict):
    guess: str
    plus: int
    minus: int


def row_view(row: Row) -> RowView:
    guess, (plus, minus) = row
    return {"guess": guess, "plus": plus, "minus": minus}


@dataclass(frozen=True)
class Rules:
    """Numbers have `digits` different digits, and start with 0 only if `zero_may_lead`."""

    digits: int = 4
    zero_may_lead: bool = False

    def __post_init__(self) -> None:
        if type(self.digits) is not int or self.digits not in LENGTHS:
            raise BullsCowsError("bad_length", f"digits must be 3, 4 or 5, not {self.digits!r}")

    @property
    def size(self) -> int:
        """How many numbers there are."""
        return (10 if self.zero_may_lead else 9) * perm(9, self.digits - 1)

    def parse(self, text: str) -> str:
        """Return the number in `text` as ASCII digits, or raise InvalidNumber with the cause.

        Digits of any script are read, and blanks, hyphens and commas may stand between them.
        """
        if not isinstance(text, str):
            raise InvalidNumber("not_digits", f"a number is a string, not {type(text).__name__}")
        if len(text) > _LONGEST_TEXT:
            raise self._wrong_length("too_long")
        text = text.strip(_BLANKS)
        number = text.translate(_DROP_SEPARATORS)
        if text and not (text[0] + number + text[-1]).isdecimal():
            raise InvalidNumber("not_digits", "a number has only digits")
        if not number.isascii():
            number = "".join(str(int(digit)) for digit in number)
        if len(number) != self.digits:
            raise self._wrong_length("too_short" if len(number) < self.digits else "too_long")
        if number[0] == "0" and not self.zero_may_lead:
            raise InvalidNumber("leading_zero", "a number cannot start with 0")
        if len(set(number)) < self.digits:
            digit = next(d for place, d in enumerate(number) if d in number[:place])
            raise InvalidNumber("repeated_digit", f"the digit {digit} is repeated", digit=digit)
        return number

    def check_clue(self, clue: tuple[int, int]) -> Clue:
        """Return `clue` as a Clue, or raise InvalidClue if its counts make no sense.

        A clue such as +3 −1 at four digits passes: no number fits it, which is a contradiction.
        """
        plus, minus = clue
        if type(plus) is not int or type(minus) is not int or min(plus, minus) < 0:
            raise InvalidClue("bad_clue", "a clue is two counts, each 0 or more")
        if plus + minus > self.digits:
            message = f"a clue cannot count more than {self.digits} digits"
            raise InvalidClue("clue_too_big", message, digits=self.digits)
        return Clue(plus, minus)

    def check_history(self, history: Rows) -> tuple[Row, ...]:
        """Return `history` with every guess parsed and every clue checked."""
        return tuple((self.parse(guess), self.check_clue(clue)) for guess, clue in history)

    def _wrong_length(self, code: str) -> InvalidNumber:
        message = f"{code.replace('_', ' ')}: a number has {self.digits} digits"
        return InvalidNumber(code, message, digits=self.digits)


def score(secret: str, guess: str) -> Clue:
    """The clue that `guess` gets. Swapping the two arguments gives the same clue."""
    in_secret, in_guess = set(secret), set(guess)
    if not len(secret) == len(guess) == len(in_secret) == len(in_guess):
        raise InvalidNumber("not_comparable", "both numbers need one length and no repeated digit")
    plus = sum(map(eq, secret, guess))
    return Clue(plus, len(in_secret & in_guess) - plus)


def first_conflict(number: str, rows: Rows) -> int | None:
    """The index of the first row that `number` does not fit, or None if it could be the secret."""
    return next((i for i, (guess, clue) in enumerate(rows) if score(number, guess) != clue), None)
