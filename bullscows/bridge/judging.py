"""The answers that a lesson's question offers, and whether the one that was given is right."""

from typing import TypedDict

from bullscows.coach.facts import Fact, FactView
from bullscows.coach.notes import obeying, read_notes
from bullscows.core.rules import RowView, clue_for, first_conflict, row_view
from bullscows.core.sets import candidates, universe
from bullscows.game.game import Game
from bullscows.game.lesson_setup import Lesson
from bullscows.game.moves import Choose, HandIn

#: A clue is offered among these, the first set that has it.
_CLUE_CHOICES = (("00", "10", "01", "11"), ("20", "02", "11", "10"), ("12", "21", "11", "03"))


class Tried(RowView):
    """The clue that a guess gets from this secret."""

    secret: str
    #: For each digit of the guess, its place in the secret.
    found_at: list[int | None]


class Judgement(TypedDict):
    right: bool
    #: The number that was typed or asked about.
    number: str
    #: The row that the number does not fit, and the digits in it that were tried already.
    broken: int | None
    stale: str
    tried: list[Tried]
    #: The fact that answers the question. Its argument may settle other digits too.
    fact: FactView | None
    #: The right choice, or a number that would have been right.
    answer: str


def tried(secret: str, guess: str) -> Tried:
    """No lesson has a digit twice in a number."""
    found_at = [secret.index(digit) if digit in secret else None for digit in guess]
    return {"secret": secret, "found_at": found_at, **row_view((guess, clue_for(secret, guess)))}


def target_of(setup: Lesson) -> Fact | None:
    """The fact that answers the question, if one does."""
    return None if setup.asks in ("clue", "fit", "number") else Fact.from_key(setup.answer)


def choices_of(setup: Lesson) -> list[str]:
    match setup.asks:
        case "number":
            return []
        case "clue":
            clue = _clue_choice(setup)
            return list(next((some for some in _CLUE_CHOICES if clue in some), [clue]))
        case "which":
            return list(setup.about)
        case "place":
            return [str(place) for place in range(len(setup.secret))]
    return ["yes", "no"]


def judgement_of(game: Game, setup: Lesson) -> Judgement | None:
    """None while the question is open. An example is answered rightly from the start."""
    given, target = game.lesson_answer, target_of(setup)
    if given is None and setup.right is not None:
        return None
    judged: Judgement = {
        "right": True,
        "number": "",
        "broken": None,
        "stale": "",
        "tried": [],
        "fact": target.view() if target else None,
        "answer": _right_answer(game, setup),
    }
    if setup.asks in ("number", "fit"):
        typed = given.number if isinstance(given, HandIn) else None
        judged = _with_number(judged, game, setup, typed or setup.answer)
    elif setup.asks == "clue" and given:
        judged["tried"] = [tried(setup.secret, setup.answer)]
    elif isinstance(given, HandIn):
        judged["right"] = _were_marks_right(game, setup)
    if isinstance(given, Choose):
        judged["right"] = given.choice == judged["answer"]
    return judged


def _clue_choice(setup: Lesson) -> str:
    plus, minus = clue_for(setup.secret, setup.answer)
    return f"{plus}{minus}"


def _right_answer(game: Game, setup: Lesson) -> str:
    match setup.asks:
        case "number":
            return setup.answer
        case "clue":
            return _clue_choice(setup)
        case "fit":
            return "yes" if first_conflict(setup.answer, game.rows) is None else "no"
        case "which" | "place":
            return setup.answer[1]
    return "yes" if setup.answer.startswith(("i", "a")) else "no"


def _with_number(judged: Judgement, game: Game, setup: Lesson, number: str) -> Judgement:
    judged, guesses = judged | {"number": number}, setup.opening
    if setup.topic == "cover":
        stale = "".join(digit for digit in number if any(digit in guess for guess in guesses))
        return judged | {"right": not stale, "stale": stale}
    if setup.topic == "test":
        each = [tried(secret, number) for secret in candidates(game.rules, game.rows)]
        clues = {(one["plus"], one["minus"]) for one in each}
        return judged | {"right": len(clues) == len(each), "tried": each}
    broken = first_conflict(number, game.rows)
    tested = guesses if broken is None else [guesses[broken]]
    each = [tried(number, guess) for guess in tested]
    return judged | {"right": broken is None, "broken": broken, "tried": each}


def _were_marks_right(game: Game, setup: Lesson) -> bool:
    """Saves of the third release hold questions that were answered by handing in the notes."""
    index, notes = universe(game.rules), game.player.notes
    possible = index.fitting(game.rows) & obeying(read_notes(setup.known, ()), index)
    return not possible & ~obeying(read_notes(notes.plain, notes.places), index)
