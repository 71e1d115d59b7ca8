"""A long code's value: digits in bases of their own, the least significant first, and then a 1."""

from collections.abc import Sequence

from bullscows.core.rules import Rules
from bullscows.errors import Unreadable
from bullscows.game import codes
from bullscows.game.names import as_name

# Released codes depend on every constant here.
_LENGTHS = (3, 4, 5)
#: In bytes.
LONGEST_TEXT = 128
_GROUP = 8


class Writer:
    def __init__(self) -> None:
        self._value, self._unit = 0, 1

    def put(self, digit: int, base: int) -> None:
        self._value += min(digit, base - 1) * self._unit
        self._unit *= base

    def rules(self, rules: Rules) -> None:
        self.put(_LENGTHS.index(rules.digits), len(_LENGTHS))
        self.put(codes.rule_set(rules), codes.RULE_SETS)

    def numbers(self, numbers: Sequence[str], sizes: int) -> None:
        self.put(len(numbers), sizes)
        for number in numbers:
            self.put(int(number), 10 ** len(number))

    def text(self, text: str) -> None:
        self.put(len(data := text.encode()), LONGEST_TEXT + 1)
        self.put(int.from_bytes(data), 256 ** len(data))

    def code(self, version: str) -> str:
        return codes.code_for(version, self._value + self._unit, _GROUP)


class Reader:
    """It raises the engine's errors at whatever a `Writer` would not have been given."""

    def __init__(self, value: int) -> None:
        self._rest = value

    def take(self, base: int) -> int:
        self._rest, digit = divmod(self._rest, base)
        return digit

    def rules(self) -> Rules:
        digits = _LENGTHS[self.take(len(_LENGTHS))]
        return codes.rules_from(digits, self.take(codes.RULE_SETS))

    def number(self, rules: Rules) -> str:
        return rules.parse(str(self.take(10**rules.digits)).zfill(rules.digits))

    def numbers(self, rules: Rules, sizes: int) -> tuple[str, ...]:
        return tuple(self.number(rules) for _ in range(self.take(sizes)))

    def text(self) -> str:
        size = self.take(LONGEST_TEXT + 1)
        return self.take(256**size).to_bytes(size).decode(errors="ignore")

    def name(self) -> str:
        return as_name(self.text())

    def finish(self) -> None:
        if self._rest != 1:
            raise Unreadable("bad_code")
