"""Codes that pass a secret, or a puzzle, to a friend. docs/challenges.md has the format.

They hide the secret from a glance and catch typing mistakes. They are not security.
"""

import re
from typing import NamedTuple

from bullscows.core.rules import Rules, clue_for
from bullscows.core.sets import candidates
from bullscows.errors import BullsCowsError, Unreadable

# Released codes depend on every constant here.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OILİ", "0111")
_CHECK_LENGTH = 3
_CHECK_PRIME = 32749
_SCRAMBLE = 0x9E3779B97F4A7C15F39CC0605CEDC835
_RESULTS = 512
_LENGTHS = (3, 4, 5)
_RULE_SETS = 2**12
_LONGEST_TEXT = 2000

MOST_GUESSES = 254


class Result(NamedTuple):
    """How someone did. `guesses` is 0 if they did not find the number."""

    guesses: int
    assisted: bool

    @property
    def packed(self) -> int:
        """Never 0 or 1, which stand for no result."""
        return (min(self.guesses, MOST_GUESSES) + 1) * 2 + self.assisted

    @classmethod
    def unpacked(cls, value: int) -> "Result | None":
        return cls(value // 2 - 1, bool(value % 2)) if value >= 2 else None


class Invitation(NamedTuple):
    """What a code holds."""

    rules: Rules
    secret: str
    given: tuple[str, ...] = ()
    rival: Result | None = None


def check_puzzle(rules: Rules, secret: str, given: tuple[str, ...]) -> None:
    """Raise unless the clues of `given` leave exactly one number, without printing it."""
    rows = [(guess, clue_for(secret, guess)) for guess in given]
    if secret in given or len(set(given)) < len(given) or len(candidates(rules, rows)) != 1:
        raise Unreadable("bad_puzzle")


def write_code(invitation: Invitation) -> str:
    """A `B` code under the default rules, since it is shorter and every release reads it."""
    rules, secret, given, rival = invitation
    version, numbers = "B", int(secret + "".join(given))
    if rules != Rules(rules.digits):
        symbols = sum(1 << int(digit) for digit in rules.symbols)
        rule_set = symbols << 2 | rules.repeats << 1 | rules.zero_may_lead
        # The 1 in front keeps a leading 0.
        version, numbers = "C", int(f"1{secret}{''.join(given)}") * _RULE_SETS + rule_set
    value = numbers * _RESULTS + (rival.packed if rival else 0)
    value = value * len(_LENGTHS) + _LENGTHS.index(rules.digits)
    length = -(-value.bit_length() // 5)
    body = version + _spell(value * _SCRAMBLE % 32**length, length)
    code = body + _checksum(body)
    size = 3 if len(code) % 4 == 1 and len(code) % 3 != 1 else 4
    return "-".join(code[i : i + size] for i in range(0, len(code), size))


def read_code(text: str) -> Invitation:
    """Read a code, a link, or a message that holds one, whatever a chat app did to it."""
    if len(text) > _LONGEST_TEXT:
        raise Unreadable("bad_code")
    in_links = re.findall(r"challenge=([\w-]+)", text, re.IGNORECASE)
    in_message = re.findall(r"\w+(?:-\w+)+", text)
    for spelling in (text, *in_links, *in_message):
        code = "".join(filter(str.isalnum, spelling)).upper().translate(_LOOKALIKES)
        body, check = code[:-_CHECK_LENGTH], code[-_CHECK_LENGTH:]
        if len(body) > 1 and set(code) <= set(_ALPHABET) and _checksum(body) == check:
            return _unpack(body)
    raise Unreadable("bad_code")


def _unpack(body: str) -> Invitation:
    if body[0] not in "BC":
        raise Unreadable("newer_code" if body[0] > "C" else "bad_code")
    modulus = 32 ** (len(body) - 1)
    value = _value(body[1:]) * pow(_SCRAMBLE, -1, modulus) % modulus
    value, length = divmod(value, len(_LENGTHS))
    numbers, result = divmod(value, _RESULTS)
    digits = _LENGTHS[length]
    try:
        rules, text = Rules(digits), str(numbers)
        if body[0] == "C":
            numbers, rule_set = divmod(numbers, _RULE_SETS)
            symbols = "".join(str(digit) for digit in range(10) if rule_set >> digit + 2 & 1)
            rules = Rules(digits, bool(rule_set & 1), symbols=symbols, repeats=bool(rule_set & 2))
            text = str(numbers)[1:]
        secret, *given = (
            rules.parse(text[i : i + digits]) for i in range(0, len(text) or 1, digits)
        )
        if given:
            check_puzzle(rules, secret, tuple(given))
    except BullsCowsError:
        raise Unreadable("bad_code") from None
    return Invitation(rules, secret, tuple(given), Result.unpacked(result))


def _checksum(body: str) -> str:
    # The whole code is a multiple of a prime, which no wrong character or swap can leave so.
    return _spell(-_value(body) * 32**_CHECK_LENGTH % _CHECK_PRIME, _CHECK_LENGTH)


def _spell(value: int, length: int) -> str:
    return "".join(_ALPHABET[value >> 5 * i & 31] for i in reversed(range(length)))


def _value(text: str) -> int:
    return sum(_ALPHABET.index(char) << 5 * i for i, char in enumerate(reversed(text)))
