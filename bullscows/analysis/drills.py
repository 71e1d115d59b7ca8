"""Small positions in which one of the coach's techniques is the way to a fact."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bullscows.coach.arguments import Argument, Technique
from bullscows.coach.explainer import Explainer
from bullscows.coach.facts import Fact, FactKind, cells_of, digit_set, ones
from bullscows.coach.known import Known, pool_of
from bullscows.coach.notes import obeying
from bullscows.core.dice import Dice
from bullscows.core.rules import DIGITS, Row, Rules, clue_for
from bullscows.core.sets import universe

#: Draws guesses at a secret. They make a technique likely, and `drills` checks that it is used.
Guesses = Callable[[str, Dice], list[str]]
#: The set of every digit, or of every cell.
ANYTHING = -1


class Recipe(NamedTuple):
    length: int
    guesses: Guesses
    #: What its facts may say: yes, and then no.
    kinds: tuple[FactKind, ...]
    most_steps: int
    #: How many digits the question states to be in or out.
    known_digits: int = 0


class Drill(NamedTuple):
    rules: Rules
    secret: str
    rows: list[Row]
    #: What the question states besides the rows.
    known: list[Fact]
    argument: Argument


def _sharing(secret: str, count: int, dice: Dice) -> str:
    """A guess that has `count` of the secret's digits."""
    others = dice.shuffled(digit for digit in DIGITS if digit not in secret)
    return "".join(dice.shuffled([*dice.shuffled(secret)[:count], *others][: len(secret)]))


def _with_totals(*counts: tuple[int, ...]) -> Guesses:
    """A guess for each of `counts`, with one of those numbers of right digits."""
    return lambda secret, dice: [_sharing(secret, dice.pick(among), dice) for among in counts]


def _apart(secret: str, dice: Dice) -> list[str]:
    """Two guesses with no digit in common."""
    digits, length = "".join(dice.shuffled(DIGITS)), len(secret)
    return [digits[:length], digits[length : 2 * length]]


def _one_changed(secret: str, dice: Dice) -> list[str]:
    first = _sharing(secret, dice.pick((1, 2)), dice)
    new = dice.pick([digit for digit in DIGITS if digit not in first])
    return [first, first.replace(dice.pick(first), new)]


def _two_swapped(secret: str, dice: Dice) -> list[str]:
    first = _sharing(secret, len(secret) - dice.below(2), dice)
    a, b = dice.shuffled(first)[:2]
    return [first, first.translate(str.maketrans(a + b, b + a))]


_DIGIT: tuple[FactKind, ...] = ("in", "out")
_PLACE: tuple[FactKind, ...] = ("at", "not_at")
_SOME = (1, 2)
RECIPES: dict[Technique, Recipe] = {
    "clue": Recipe(3, _with_totals((0, 3), (1, 2)), _DIGIT, 1),
    "leftover": Recipe(4, _with_totals((1, 2, 3), _SOME), _DIGIT, 1, known_digits=2),
    "add": Recipe(4, _apart, _DIGIT, 3),
    "compare": Recipe(4, _one_changed, _DIGIT, 1),
    "places": Recipe(3, _with_totals(_SOME, _SOME), _PLACE, 1, known_digits=2),
    "last_place": Recipe(3, _with_totals(_SOME, _SOME), ("at",), 3, known_digits=1),
    "swap": Recipe(4, _two_swapped, _PLACE, 2),
    "suppose": Recipe(3, _with_totals((1,), (1,), (2,)), _DIGIT, 5),
    "chain": Recipe(3, _with_totals((1,), (1,), (2,)), _DIGIT, 8),
    # Short splits that put a digit out are too rare to wait for.
    "cases": Recipe(3, _with_totals((1,), (1,), (1,)), ("in",), 11),
}


def _positions(length: int, guesses: Guesses, dice: Dice) -> Iterator[tuple[str, list[Row]]]:
    """An endless supply of secrets, each with rows that are legal, different, and miss it."""
    numbers = universe(Rules(length)).numbers
    while True:
        secret = dice.pick(numbers)
        drawn = dice.shuffled(guesses(secret, dice))
        all_differ = len({secret, *drawn}) == len(drawn) + 1
        if all_differ and all(guess[0] != "0" for guess in drawn):
            yield secret, [(guess, clue_for(secret, guess)) for guess in drawn]


def two_random_rows(
    length: int, dice: Dice, totals: tuple[int, ...]
) -> Iterator[tuple[str, list[Row]]]:
    """Endless secrets, each with two rows that suit no technique in particular."""
    return _positions(length, _with_totals(totals, totals), dice)


def drills(
    technique: Technique, dice: Dice, is_yes: bool = True, among: int = ANYTHING
) -> Iterator[Drill]:
    """An endless supply of positions in which the coach itself would use `technique`.

    Their fact says that a digit is in, or in a place. Without `is_yes` it says that it is not.
    It is about one of the digits, or cells, of the set `among`.
    """
    recipe = RECIPES[technique]
    rules = Rules(recipe.length)
    kind = recipe.kinds[0 if is_yes else -1]
    for secret, rows in _positions(recipe.length, recipe.guesses, dice):
        stated = digit_set(dice.shuffled(dice.pick(rows)[0])[: recipe.known_digits])
        known = Known(stated & digit_set(secret), stated & ~digit_set(secret)).facts()
        for argument in _arguments(rules, rows, known, Fact(kind, among), dice):
            if argument.technique == technique and len(argument.steps) <= recipe.most_steps:
                yield Drill(rules, secret, rows, known, argument)


def _arguments(
    rules: Rules, rows: list[Row], premises: list[Fact], wanted: Fact, dice: Dice
) -> Iterator[Argument]:
    index, known = universe(rules), Known.from_facts(rules, premises)
    proved = Known.common_to(index, index.fitting(rows) & obeying(premises, index), pool_of(rules))
    kind = wanted.kind
    news = proved.bits(kind) & ~known.bits(kind) & wanted.bits
    if kind == "not_at":
        news &= ~cells_of(proved.outs)
    if news:
        explainer = Explainer(rules, rows)
        for bit in dice.shuffled(ones(news))[:2]:
            yield explainer.explain(Fact(kind, 1 << bit), known)
