"""The questions of lessons: each one's example, and an endless supply of new ones."""

from typing import NamedTuple

from bullscows.analysis import Topic
from bullscows.analysis.drills import ANYTHING, RECIPES, Drill, drills, two_random_rows
from bullscows.coach.facts import cells_in, digit_set, spelled
from bullscows.coach.notes import marks_for
from bullscows.core.dice import Dice
from bullscows.core.notes import UNMARKED, Notes
from bullscows.core.rules import DIGITS, Clue, Rules, clue_for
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
    "clue": Question("527", (), UNMARKED, "562"),
    "fit": Question("527", ("123", "456"), UNMARKED, "527"),
    "leftover": Question("4096", ("4567",), ".....x.x..", "i6", "6"),
    "add": Question("4096", ("1234", "5678"), UNMARKED, "i9", "9"),
    "compare": Question("4096", ("1234", "1934"), UNMARKED, "i9", "9"),
    "places": Question("527", ("153",), ".....o....", "n15", "5"),
    "last_place": Question("527", ("264", "432"), "..o.......", "a12", "2"),
    "swap": Question("4096", ("1469", "1496"), UNMARKED, "a29", "9"),
    "cover": Question("4096", ("1234",), UNMARKED, "5678"),
    "win": Question("527", ("123", "752"), UNMARKED, "527"),
    "test": Question("127", ("123", "124", "890"), UNMARKED, "365"),
    "suppose": Question("628", ("368", "167", "875"), UNMARKED, "o7", "7"),
    "chain": Question("864", ("184", "853", "347"), UNMARKED, "o7", "7"),
    "cases": Question("279", ("367", "398", "867"), UNMARKED, "i9", "9"),
}
#: The first lesson's example scores these in turn: +1, −1, −2, one of each, and nothing.
SHOWN_GUESSES = ("543", "268", "278", "562", "134")
#: The clues that the player then gives, by how many they have got right.
_CLUES_TO_GIVE = (((1, 0), (0, 1)), ((2, 0), (0, 2), (0, 0)), ((1, 1), (1, 2)))
_FEW_LEFT = range(2, 7)


def question(topic: Topic, seed: int, answer: int = 0) -> Question:
    """Where it offers yes and no, or the places, `answer` counts round them to the right one."""
    dice, is_yes = Dice(seed), answer % 2 == 0
    if topic == "fit":
        return _fit_question(dice, fits=is_yes)
    if topic == "win":
        return _win_question(dice)
    if topic == "cover":
        return _cover_question(dice)
    if topic == "test":
        return _test_question(dice)
    among = ANYTHING
    if topic == "clue":  # A beginner would take the digit 0 for the clue 0.
        among = ~digit_set("0")
    elif topic == "last_place":
        among = cells_in(answer % RECIPES[topic].length)
    return _fact_question(next(drills(topic, dice, is_yes, among)), dice)


def scoring_question(seed: int, right: int) -> Question:
    """A secret in the open, and a guess for the player to give a clue to."""
    dice, rules = Dice(seed), Rules(3)
    secret, clue = dice.pick(universe(rules).numbers), dice.pick(_CLUES_TO_GIVE[right])
    # A clue is the same with its secret and guess swapped.
    guess = dice.pick(candidates(rules, [(secret, Clue(*clue))]))
    return Question(secret, (), UNMARKED, guess)


def _fact_question(drill: Drill, dice: Dice) -> Question:
    """It states only what its argument uses. With cases, it asks which of two digits is in."""
    rules, secret, rows, known, argument = drill
    index, fact, notes = universe(rules), argument.fact, Notes.empty(rules.digits)
    used = "".join(spelled(given.digits) for step in argument.steps for given in step.given)
    for mark in (mark for each in known for mark in marks_for(each)):
        if mark["digit"] in used:
            notes = notes.marked(mark["digit"], mark["mark"])
    about = fact.digits
    if argument.technique == "cases":
        possible = index.fitting(rows)
        guessed = {digit for guess, _ in rows for digit in guess}
        about |= 1 << int(dice.pick(sorted(d for d in guessed if possible & ~index.has[d])))
    guesses = tuple(guess for guess, _ in rows)
    return Question(secret, guesses, notes.plain, fact.key, spelled(about))


def _fit_question(dice: Dice, fits: bool) -> Question:
    """A number that does not fit the two rows does fit one, so that both have to be tried."""
    secret, rows = next(two_random_rows(3, dice, (1, 2)))
    guesses, index = tuple(guess for guess, _ in rows), universe(Rules(3))
    near = index.members(index.fitting(rows[:1]) ^ index.fitting(rows[1:]))
    others = [number for number in near if number not in guesses]
    return Question(secret, guesses, UNMARKED, secret if fits else dice.pick(others))


def _win_question(dice: Dice) -> Question:
    """Only a few numbers fit its two rows."""
    return next(
        Question(secret, tuple(guess for guess, _ in rows), UNMARKED, secret)
        for secret, rows in two_random_rows(3, dice, (2, 3))
        if len(candidates(Rules(3), rows)) in _FEW_LEFT
    )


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
