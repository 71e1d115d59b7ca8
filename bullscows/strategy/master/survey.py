"""Every possible guess against a few secrets at once.

A clue stays the same when guess and secret swap. So splitting all the numbers by one secret
sorts every guess by the clue it would get, in a few operations on masks.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import pairwise
from operator import or_

from bullscows.core.rules import Clue, Rules
from bullscows.core.sets import universe


class GuessSurvey:
    """Its masks stand for guesses, among all the numbers of the rules."""

    def __init__(self, rules: Rules) -> None:
        self._guesses = universe(rules)
        self._hit = Clue(rules.digits, 0)
        self._splits: dict[str, dict[Clue, int]] = {}
        self._same_clue: dict[tuple[str, str], int] = {}

    def other_guesses(self, secrets: Sequence[str]) -> Iterator[tuple[int, int]]:
        """(count, guesses that can get that many clues), from the highest count down to two.

        The `secrets` themselves are left out.
        """
        possible: dict[Clue, int] = {}
        for secret in secrets:
            for clue, guesses in self._split(secret).items():
                possible[clue] = possible.get(clue, 0) | guesses
        others = self._guesses.everyone ^ possible.pop(self._hit)
        planes = _binary_counts(possible.values())
        for count in range(min(len(secrets), 2 ** len(planes) - 1), 1, -1):
            guesses = others
            for bit, plane in enumerate(planes):
                guesses = guesses & plane if count >> bit & 1 else guesses ^ guesses & plane
            if guesses:
                yield count, guesses

    def splitting_none(self, guesses: int, classes: Iterable[Sequence[str]]) -> int:
        """Those of `guesses` that tell no two members of one class apart."""
        for members in classes:
            for pair in pairwise(members):
                guesses &= self._same_clue_for(pair)
        return guesses

    def _split(self, secret: str) -> dict[Clue, int]:
        if secret not in self._splits:
            self._splits[secret] = self._guesses.split(secret, self._guesses.everyone)
        return self._splits[secret]

    def _same_clue_for(self, pair: tuple[str, str]) -> int:
        if pair not in self._same_clue:
            one, other = map(self._split, pair)
            alike = (guesses & other.get(clue, 0) for clue, guesses in one.items())
            self._same_clue[pair] = reduce(or_, alike)
        return self._same_clue[pair]


def _binary_counts(masks: Iterable[int]) -> list[int]:
    """Count, for each bit, the masks that hold it. Item k has bit k of every count."""
    planes: list[int] = []
    for carry in masks:
        for k, plane in enumerate(planes):
            planes[k], carry = plane ^ carry, plane & carry
        if carry:
            planes.append(carry)
    return planes
