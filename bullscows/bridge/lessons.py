"""A lesson on the board: its question, what it offers as answers, and the next one."""

from itertools import pairwise
from typing import TypedDict

from bullscows.analysis import TOPICS, Topic
from bullscows.analysis.lessons import SHOWN_GUESSES, question, scoring_question
from bullscows.bridge.judging import Judgement, Tried, choices_of, judgement_of, target_of, tried
from bullscows.coach.explainer import Explainer
from bullscows.coach.facts import Fact, FactView
from bullscows.coach.hints import Proof, proof_of
from bullscows.coach.known import Known
from bullscows.coach.notes import read_notes
from bullscows.coach.worked import drawn_over
from bullscows.core.dice import Dice
from bullscows.core.rules import Rules
from bullscows.core.sets import candidates
from bullscows.errors import IllegalAction
from bullscows.game.dealer import Dealer
from bullscows.game.game import Game, apply, deal, replay
from bullscows.game.lesson_setup import Asks, Lesson
from bullscows.game.moves import Choose
from bullscows.game.path_setups import LESSON_STOPS

#: So many right answers finish a lesson. The first lesson takes as many with its secret in the
#: open, and then again with it covered.
GOAL = 3
#: Two choices and three both come round evenly in so many.
_ANY_CHOICE = 6


class AfterLesson(TypedDict):
    """Where a finished lesson leads."""

    #: The next stop on the path.
    stop: int
    #: The next lesson, for a host that offers no path. The last lesson has none.
    topic: Topic | None


class LessonView(TypedDict):
    topic: Topic
    asks: Asks
    #: The digits or the number that it asks about, and the place.
    about: str
    place: int
    #: "yes" and "no", digits, places, or clues as their two counts. None are for a typed answer.
    choices: list[str]
    #: What it states besides the rows.
    given: list[FactView]
    #: The numbers that are left, if the question is to tell them apart.
    left: list[str]
    #: Only the first lesson has a secret on the sheet. While it is covered, it is question marks.
    secret: str | None
    #: The guesses that the first lesson's example scores.
    shown: list[Tried]
    is_example: bool
    right: int
    goal: int
    #: Whether the secret is covered from the next question on.
    covers_next: bool
    #: It comes once the lesson is finished.
    after: AfterLesson | None
    #: These come once it is answered. An example comes with its own answer.
    judgement: Judgement | None
    proof: Proof | None


def lesson_view(game: Game, setup: Lesson) -> LessonView:
    judgement, target = judgement_of(game, setup), target_of(setup)
    right, is_example = _score(setup, judgement), setup.right is None
    is_open = setup.asks == "clue"
    given = Known.from_facts(game.rules, read_notes(setup.known, ()))
    return {
        "topic": setup.topic,
        "asks": setup.asks,
        "about": _about(setup, target),
        "place": int(setup.answer[1]) if setup.asks == "cell" else 0,
        "choices": choices_of(setup),
        "given": [fact.view() for fact in given.facts() if not fact.about_places],
        "left": list(candidates(game.rules, game.rows)) if setup.topic == "test" else [],
        "secret": _secret_shown(setup, is_open or judgement is not None),
        "shown": [tried(setup.secret, guess) for guess in SHOWN_GUESSES if is_open and is_example],
        "is_example": is_example,
        "right": right,
        "goal": GOAL,
        "covers_next": is_open and right >= GOAL,
        "after": _after(setup.topic) if _finishes(setup, right) else None,
        "judgement": judgement,
        "proof": _proof(game, setup, target) if judgement and target else None,
    }


def is_finished(game: Game) -> bool:
    setup = _lesson(game)
    return _finishes(setup, _score(setup, judgement_of(game, setup)))


def _finishes(setup: Lesson, right: int) -> bool:
    return setup.asks != "clue" and right >= GOAL


def chosen(game: Game, at: int, choice: str) -> Game:
    if choice not in choices_of(_lesson(game)):
        raise IllegalAction("stale")
    return apply(game, Choose(at, choice))


def following(game: Game, dealer: Dealer) -> Game:
    """A lesson that is finished begins again."""
    setup = _lesson(game)
    judgement = judgement_of(game, setup)
    right = _score(setup, judgement)
    if _finishes(setup, right):
        return deal(game.slot, dealer)
    if setup.asks == "clue" and right < GOAL:
        asked = scoring_question(dealer.seed(), right)
    else:
        right %= GOAL
        asked = question(setup.topic, dealer.seed(), _next_answer(setup, judgement, right, dealer))
    return replay(dealer.id(), Rules(len(asked.secret)), Lesson(setup.topic, *asked, right))


def _next_answer(setup: Lesson, judgement: Judgement | None, right: int, dealer: Dealer) -> int:
    """Which of yes and no, or of the places, is to be the next question's answer.

    It is left to chance, except that the second right answer differs from the first.
    """
    choices = choices_of(setup)
    if right == 1 and judgement and judgement["answer"] in choices:
        return choices.index(judgement["answer"]) + judgement["right"]
    return Dice(dealer.seed()).below(_ANY_CHOICE)


def _lesson(game: Game) -> Lesson:
    if not isinstance(game.setup, Lesson):
        raise IllegalAction("stale")
    return game.setup


def _about(setup: Lesson, target: Fact | None) -> str:
    if setup.asks == "number":
        return ""
    if setup.asks == "which":
        return setup.about
    return setup.answer[-1] if target else setup.answer


def _secret_shown(setup: Lesson, is_open: bool) -> str | None:
    if setup.topic != "clue":
        return None
    return setup.secret if is_open else "?" * len(setup.secret)


def _after(topic: Topic) -> AfterLesson:
    return {"stop": LESSON_STOPS[topic] + 1, "topic": dict(pairwise(TOPICS)).get(topic)}


def _score(setup: Lesson, judgement: Judgement | None) -> int:
    if setup.right is None:  # The example comes with its own answer, which earns nothing.
        return 0
    return setup.right + bool(judgement and judgement["right"])


def _proof(game: Game, setup: Lesson, target: Fact) -> Proof:
    explainer, stated = Explainer(game.rules, game.rows), read_notes(setup.known, ())
    known = Known.from_facts(game.rules, stated)
    proof = proof_of(explainer, explainer.explain(target, known, whole=True))
    return proof | {"steps": [drawn_over(stated, step) for step in proof["steps"]]}
