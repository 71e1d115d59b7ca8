"""One secret for each calendar date and length, and one puzzle. No release may change either."""

from datetime import date

from bullscows.analysis import Grade
from bullscows.core.dice import Dice
from bullscows.core.rules import DIGITS, Rules
from bullscows.core.sets import universe

_SALT = 0xDA117

#: Day #1.
FIRST_DAY = date(2026, 12, 25)
PUZZLE_RULES = Rules(4)
#: From Monday.
PUZZLE_GRADES: tuple[Grade, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


def daily_secret(rules: Rules, day: date) -> str:
    """The same for everyone, in every release."""
    return Dice(_SALT, rules.digits, day.toordinal()).pick(universe(rules).numbers)


def daily_puzzle(day: date) -> tuple[str, tuple[str, ...], Grade]:
    """Its answer, given guesses and grade.

    The bank lasts a year. Each date renames the digits, which leaves the reasoning as it was.
    """
    from bullscows.game.puzzle_bank import BANK  # Loaded on first use.

    week, weekday = divmod(day.toordinal() - 1, 7)
    grade = PUZZLE_GRADES[weekday]
    shelf = BANK[grade].split()
    word = shelf[(week * PUZZLE_GRADES.count(grade) + weekday) % len(shelf)]
    # 0 keeps its name, since it may not come first.
    names = "".join(Dice(_SALT, day.toordinal()).shuffled(DIGITS[1:]))
    renamed, length = word.translate(str.maketrans(DIGITS[1:], names)), PUZZLE_RULES.digits
    secret, *given = (renamed[at : at + length] for at in range(0, len(renamed), length))
    return secret, tuple(given), grade
