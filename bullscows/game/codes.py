"""Codes that pass a secret, or a puzzle, to a friend. docs/formats.md has the format.

They hide the secret from a glance and catch typing mistakes. They are not security.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bullscows.core.rules import Rules, clue_for
from bullscows.core.sets import candidates
from bullscows.errors import BullsCowsError, Unreadable

# Released codes depend on every constant here.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_BASE_32 = str.maketrans(_ALPHABET, "0123456789abcdefghijklmnopqrstuv")
_LOOKALIKES = str.maketrans("OILİ", "0111")
_CHECK_LENGTH = 3
_CHECK_PRIME = 32749
_SCRAMBLE = 0x9E3779B97F4A7C15F39CC0605CEDC835
RESULTS = 512
_LENGTHS = (3, 4, 5)
RULE_SETS = 2**12
_LONGEST_CODE = 2000
#: Enough for the results of a whole class.
LONGEST_TEXT = 20_000
_FIRST, _LATEST = "B", "F"

#: What a code may be written with. Chinese puts no space between it and the next word.
_SIGNS = "0-9A-Za-zİı"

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


def rule_set(rules: Rules) -> int:
    """All of the rules but their length, below RULE_SETS."""
    symbols = sum(1 << int(digit) for digit in rules.symbols)
    return symbols << 2 | rules.repeats << 1 | rules.zero_may_lead


def rules_from(digits: int, bits: int) -> Rules:
    symbols = "".join(str(digit) for digit in range(10) if bits >> digit + 2 & 1)
    return Rules(digits, bool(bits & 1), symbols=symbols, repeats=bool(bits & 2))


def write_code(invitation: Invitation) -> str:
    """A `B` code under the default rules, since it is shorter and every release reads it."""
    rules, secret, given, rival = invitation
    version, numbers = "B", int(secret + "".join(given))
    if rules != Rules(rules.digits):
        # The 1 in front keeps a leading 0.
        version, numbers = "C", int(f"1{secret}{''.join(given)}") * RULE_SETS + rule_set(rules)
    value = numbers * RESULTS + (rival.packed if rival else 0)
    return code_for(version, value * len(_LENGTHS) + _LENGTHS.index(rules.digits))


def read_code(text: str) -> Invitation:
    return invitation_in(*value_in(text))


def code_for(version: str, value: int, group: int | None = None) -> str:
    length = -(-value.bit_length() // 5)
    body = version + _spell(value * _SCRAMBLE % 32**length, length)
    code = body + _checksum(body)
    size = group or (3 if len(code) % 4 == 1 and len(code) % 3 != 1 else 4)
    return "-".join(code[i : i + size] for i in range(0, len(code), size))


def value_in(text: str) -> tuple[str, int]:
    """The version and value of a code, alone or in a link or message, however a chat spelt it."""
    first, *others = values_in(text)
    if others:
        raise Unreadable("two_codes")
    return first


def values_in(text: str) -> list[tuple[str, int]]:
    """Those that the sender wrote or, if there are none, those that they quoted."""
    if len(text) > LONGEST_TEXT:
        raise Unreadable("long_paste", limit=LONGEST_TEXT)
    text = _as_written(text)
    for part in (_unquoted(text), text.replace(">", " ")):
        spellings = dict.fromkeys(_spellings(part))
        values = list(dict.fromkeys(filter(None, map(_checked, spellings))))
        if known := [(version, value) for version, value in values if version <= _LATEST]:
            return known
        if values:
            raise Unreadable("newer_code")
    raise Unreadable("bad_code")


def has_damaged_code(text: str, whole: Iterable[str]) -> bool:
    """Whether the text has a link's code, or the start of a long one, that is none of `whole`."""
    text, codes = _as_written(text), set(map(_plain, whole))
    linked = re.findall(rf"(?i)challenge=([{_SIGNS}-]*)", text)
    # Two of a long code's groups, or the first of a card's. A date or a word is neither.
    sign = f"[{_ALPHABET}]"
    start = rf"(?:{sign}{{7,9}}-{sign}{{7,9}}|F{sign}{{7}}-)"
    bare = re.findall(rf"(?<![{_SIGNS}])(?=[0-9-]*[A-Z]){start}[{_ALPHABET}-]*", text)
    # A wrapped code is found in parts.
    parts = set(map(_plain, linked + bare)) - codes
    return not all(part and any(part in code for code in codes) for part in parts)


def _as_written(text: str) -> str:
    """A chat may put a link inside its own redirect, and set a dash for a hyphen."""
    text = re.sub(r"%(?:25)*([2-7][0-9A-Fa-f])", lambda found: chr(int(found[1], 16)), text)
    return re.sub("[\u2010-\u2015\u2212\uff0d]", "-", text)


def _unquoted(text: str) -> str:
    return re.sub(r"(?m)^[ \t]*>.*", "", text)


def _plain(spelling: str) -> str:
    return "".join(filter(str.isalnum, spelling)).upper().translate(_LOOKALIKES)


def _spellings(text: str) -> Iterator[str]:
    """What might be a code."""
    yield text
    yield from re.findall(rf"(?i)challenge=([{_SIGNS}-]+)", text)
    yield from re.findall(rf"(?<![{_SIGNS}])[{_SIGNS}]++(?:-[{_SIGNS}]+)+", text)
    # A long code may have been wrapped at its hyphens.
    yield from re.findall(rf"(?<![{_SIGNS}])[{_SIGNS}]++(?:-\s*[{_SIGNS}]+)+", text)


def _checked(spelling: str) -> tuple[str, int] | None:
    code = _plain(spelling)
    body, check = code[:-_CHECK_LENGTH], code[-_CHECK_LENGTH:]
    is_spelt = 1 < len(body) < _LONGEST_CODE and set(code) <= set(_ALPHABET)
    if not is_spelt or body[0] < _FIRST or _checksum(body) != check:
        return None
    modulus = 32 ** (len(body) - 1)
    return body[0], _value(body[1:]) * pow(_SCRAMBLE, -1, modulus) % modulus


def invitation_in(version: str, value: int) -> Invitation:
    if version not in "BC":
        raise Unreadable("bad_code")
    value, length = divmod(value, len(_LENGTHS))
    numbers, result = divmod(value, RESULTS)
    digits = _LENGTHS[length]
    try:
        rules, text = Rules(digits), str(numbers)
        if version == "C":
            numbers, bits = divmod(numbers, RULE_SETS)
            rules, text = rules_from(digits, bits), str(numbers)[1:]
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
    return int(text.translate(_AS_BASE_32), 32)
