"""What a number is, and what clue a guess gets."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from math import perm
from operator import eq
from typing import Literal, NamedTuple, TypedDict, get_args

from bullscows.errors import BullsCowsError, InvalidClue, InvalidNumber

DIGITS = "0123456789"
Length = Literal[3, 4, 5]
LENGTHS: tuple[Length, ...] = get_args(Length)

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
    """Numbers have `digits` of the `symbols`, all different unless `repeats`.

    They start with 0 only if `zero_may_lead`. Rules that allow the same numbers are equal.
    """

    digits: int = 4
    zero_may_lead: bool = False
    _: KW_ONLY
    symbols: str = DIGITS
    repeats: bool = False

    def __post_init__(self) -> None:
        if type(self.digits) is not int or self.digits not in LENGTHS:
            raise BullsCowsError("bad_length", f"digits must be 3, 4 or 5, not {self.digits!r}")
        symbols, fewest = self.symbols, 2 if self.repeats else self.digits
        if type(symbols) is not str or not fewest <= len(set(symbols) & set(DIGITS)) == len(
            symbols
        ):
            raise BullsCowsError(
                "bad_symbols", f"symbols must be {fewest} or more different digits"
            )
        object.__setattr__(self, "symbols", "".join(sorted(symbols)))
        object.__setattr__(self, "zero_may_lead", bool(self.zero_may_lead) and "0" in symbols)

    @property
    def size(self) -> int:
        """How many numbers there are."""
        count, rest = len(self.symbols), self.digits - 1
        first = count - ("0" in self.symbols and not self.zero_may_lead)
        return first * (int(count**rest) if self.repeats else perm(count - 1, rest))

    def score(self, secret: str, guess: str) -> Clue:
        """The clue that `guess` gets. Raises InvalidNumber unless these rules allow both."""
        return clue_for(self.parse(secret), self.parse(guess))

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
        if others := number.strip(self.symbols):
            raise InvalidNumber("bad_symbol", f"the digit {others[0]} is not used", digit=others[0])
        if number[0] == "0" and not self.zero_may_lead:
            raise InvalidNumber("leading_zero", "a number cannot start with 0")
        if len(set(number)) < self.digits and not self.repeats:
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
    if not len(secret) == len(guess) == len(set(secret)) == len(set(guess)):
        raise InvalidNumber("not_comparable", "both numbers need one length and no repeated digit")
    return clue_for(secret, guess)


def clue_for(secret: str, guess: str) -> Clue:
    """The clue under any rules, for numbers already checked. A digit is matched at most once."""
    plus, unmatched = sum(map(eq, secret, guess)), secret
    for digit in guess:
        unmatched = unmatched.replace(digit, "", 1)
    return Clue(plus, len(secret) - len(unmatched) - plus)


def first_conflict(number: str, rows: Rows) -> int | None:
    """The index of the first row that `number` does not fit, or None if it could be the secret."""
    return next(
        (i for i, (guess, clue) in enumerate(rows) if clue_for(number, guess) != clue), None
    )


class Misfit(TypedDict):
    """Were `number` the secret, the guess in `row` would have got this other clue."""

    number: str
    row: int
    plus: int
    minus: int


def misfit_of(number: str, rows: Rows) -> Misfit | None:
    row = first_conflict(number, rows)
    if row is None:
        return None
    plus, minus = clue_for(number, rows[row][0])
    return {"number": number, "row": row, "plus": plus, "minus": minus}
