"""Codes that pass a secret, or a puzzle, to a friend. docs/challenges.md has the format.

They hide the secret from a glance and catch typing mistakes. They are not security.
"""

import re
from typing import NamedTuple

from bullscows.core.rules import LENGTHS, Rules, score
from bullscows.core.sets import candidates
from bullscows.errors import BullsCowsError, Unreadable
from bullscows.game.game import Result

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OILİ", "0111")
_VERSION = "B"
_CHECK_LENGTH = 3
_CHECK_PRIME = 32749
_SCRAMBLE = 0x9E3779B97F4A7C15F39CC0605CEDC835
_RESULTS = 512
_MOST_GUESSES = _RESULTS // 2 - 2
_LONGEST_TEXT = 2000


class Challenge(NamedTuple):
    secret: str
    given: tuple[str, ...] = ()
    rival: Result | None = None


def check_puzzle(secret: str, given: tuple[str, ...]) -> None:
    """Raise unless the clues of `given` leave exactly one number, without printing it."""
    rows = [(guess, score(secret, guess)) for guess in given]
    if secret in given or len(candidates(Rules(len(secret)), rows)) != 1:
        raise Unreadable("bad_puzzle")


def write_code(challenge: Challenge) -> str:
    digits, rival = len(challenge.secret), challenge.rival
    result = (min(rival.guesses, _MOST_GUESSES) + 1) * 2 + rival.assisted if rival else 0
    numbers = int(challenge.secret + "".join(challenge.given))
    value = (numbers * _RESULTS + result) * len(LENGTHS) + LENGTHS.index(digits)
    length = -(-value.bit_length() // 5)
    body = _VERSION + _spell(value * _SCRAMBLE % 32**length, length)
    code = body + _checksum(body)
    size = 3 if len(code) % 4 == 1 and len(code) % 3 != 1 else 4
    return "-".join(code[i : i + size] for i in range(0, len(code), size))


def read_code(text: str) -> Challenge:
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


def _unpack(body: str) -> Challenge:
    if body[0] != _VERSION:
        raise Unreadable("newer_code" if body[0] > _VERSION else "bad_code")
    modulus = 32 ** (len(body) - 1)
    value = _value(body[1:]) * pow(_SCRAMBLE, -1, modulus) % modulus
    value, length = divmod(value, len(LENGTHS))
    numbers, result = divmod(value, _RESULTS)
    rules, text = Rules(LENGTHS[length]), str(numbers)
    try:
        secret, *given = (
            rules.parse(text[i : i + rules.digits]) for i in range(0, len(text), rules.digits)
        )
        if given:
            check_puzzle(secret, tuple(given))
    except BullsCowsError:
        raise Unreadable("bad_code") from None
    rival = Result(result // 2 - 1, bool(result % 2)) if result >= 2 else None
    return Challenge(secret, tuple(given), rival)


def _checksum(body: str) -> str:
    # The whole code is a multiple of a prime, which no wrong character or swap can leave so.
    return _spell(-_value(body) * 32**_CHECK_LENGTH % _CHECK_PRIME, _CHECK_LENGTH)


def _spell(value: int, length: int) -> str:
    return "".join(_ALPHABET[value >> 5 * i & 31] for i in reversed(range(length)))


def _value(text: str) -> int:
    return sum(_ALPHABET.index(char) << 5 * i for i, char in enumerate(reversed(text)))
