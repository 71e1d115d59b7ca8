"""The questions of lessons: each one's example, and an endless supply of new ones."""

from collections.abc import Iterator
from typing import NamedTuple

from bullscows.analysis import Topic
from bullscows.analysis.drills import Drill, drills, two_random_rows
from bullscows.coach.facts import Fact, digit_set, ones, spelled
from bullscows.coach.notes import marks_for, obeying
from bullscows.core.dice import Dice
from bullscows.core.notes import UNMARKED, Notes
from bullscows.core.rules import DIGITS, Rules, clue_for
from bullscows.core.sets import candidates, universe


class Question(NamedTuple):
    """Its fields are in the order of those of the set-up `Lesson`, after the topic."""

    secret: str
    guesses: tuple[str, ...]
    known: str
    answer: str
    about: str = ""


#: Chosen so that the coach argues each in just the way that its lesson describes.
EXAMPLES: dict[Topic, Question] = {
    "clue": Question("527", ("134", "562"), UNMARKED, "o3", "3"),
    "fit": Question("527", ("123", "456"), UNMARKED, "527"),
    "leftover": Question("4096", ("4567",), ".....x.x..", "i6", "6"),
    "add": Question("4096", ("1234", "5678"), UNMARKED, "i9", "9"),
    "compare": Question("4096", ("1234", "1934"), UNMARKED, "i9", "9"),
    "places": Question("527", ("153",), ".....o....", "n15", "5"),
    "last_place": Question("527", ("153", "465"), ".....o....", "a05", "5"),
    "swap": Question("4096", ("1469", "1496"), UNMARKED, "a29", "9"),
    "cover": Question("4096", ("1234",), UNMARKED, "5678"),
    "win": Question("527", ("123", "752"), UNMARKED, "527"),
    "test": Question("127", ("123", "124", "890"), UNMARKED, "365"),
    "suppose": Question("628", ("368", "167", "875"), UNMARKED, "o7", "7"),
    "chain": Question("864", ("184", "853", "347"), UNMARKED, "o7", "7"),
    "cases": Question("279", ("367", "398", "867"), UNMARKED, "i9", "9"),
}
_FEW_LEFT = range(2, 7)


def question(topic: Topic, seed: int) -> Question:
    dice = Dice(seed)
    if topic == "fit" or topic == "win":
        return next(_fitting_questions(topic, dice))
    if topic == "cover":
        return _cover_question(dice)
    if topic == "test":
        return _test_question(dice)
    return _marking_question(next(drills(topic, dice)), dice)


def _marking_question(drill: Drill, dice: Dice) -> Question:
    """A question that is answered with a mark.

    If it can, it asks about two digits, of which the rows settle only one. Half of the work is to
    tell which.
    """
    rules, secret, rows, known, argument = drill
    index, fact, notes = universe(rules), argument.fact, Notes.empty(rules.digits)
    for mark in (mark for each in known for mark in marks_for(each)):
        notes = notes.marked(mark["digit"], mark["mark"])
    possible = index.fitting(rows) & obeying(known, index)
    guessed = ones(digit_set({digit for guess, _ in rows for digit in guess}))
    having = {digit: Fact("in", 1 << digit).holders(index) & possible for digit in guessed}
    undecided = [digit for digit, numbers in having.items() if numbers not in (0, possible)]
    is_paired = undecided and not fact.about_places
    about = fact.digits | (1 << dice.pick(undecided) if is_paired else 0)
    guesses = tuple(guess for guess, _ in rows)
    return Question(secret, guesses, notes.plain, fact.key, spelled(about))


def _fitting_questions(topic: Topic, dice: Dice) -> Iterator[Question]:
    """Questions with two rows. For "fit" many numbers fit them, and for "win" only a few."""
    for secret, rows in two_random_rows(3, dice, (1, 2) if topic == "fit" else (2, 3)):
        if (len(candidates(Rules(3), rows)) in _FEW_LEFT) == (topic == "win"):
            yield Question(secret, tuple(guess for guess, _ in rows), UNMARKED, secret)


def _cover_question(dice: Dice) -> Question:
    numbers = universe(Rules(4)).numbers
    while True:
        secret, guess = dice.pick(numbers), dice.pick(numbers)
        if clue_for(secret, guess).total in (1, 2):
            untried = [digit for digit in DIGITS[::-1] if digit not in guess]
            return Question(secret, (guess,), UNMARKED, "".join(untried[:4]))


def _test_question(dice: Dice) -> Question:
    """Three numbers are left, and they differ only in their last digit."""
    a, b, c, d, e, f, g, h, i = dice.shuffled(DIGITS[1:])
    rows = (a + b + c, a + b + d, e + "0" + f)
    return Question(a + b + g, tuple(dice.shuffled(rows)), UNMARKED, c + h + i)
