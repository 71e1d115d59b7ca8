"""A lesson on the board: judging an answer, the view of it, and the next question."""

from itertools import pairwise
from typing import Literal, TypedDict

from bullscows.analysis import TOPICS, TYPED_TOPICS, Topic
from bullscows.analysis.lessons import question
from bullscows.coach.explainer import Explainer
from bullscows.coach.facts import Fact, FactView, spelled
from bullscows.coach.hints import Proof, proof_of
from bullscows.coach.known import Known
from bullscows.coach.notes import obeying, read_notes
from bullscows.core.rules import RowView, Rules, clue_for, first_conflict, row_view
from bullscows.core.sets import candidates, universe
from bullscows.errors import IllegalAction
from bullscows.game.dealer import Dealer
from bullscows.game.game import Game, apply, deal, replay
from bullscows.game.moves import HandIn
from bullscows.game.path_setups import LESSON_STOPS
from bullscows.game.setups import Lesson

#: So many right answers finish a lesson.
GOAL = 3


class Tried(RowView):
    """The clue that a guess would get from this secret."""

    secret: str


class Judgement(TypedDict):
    right: bool
    #: The number that was typed. Against a mark: one that fits, and of which the mark is false.
    number: str
    mark: FactView | None
    #: The row that the number does not fit, and the digits in it that were tried already.
    broken: int | None
    stale: str
    tried: list[Tried]
    #: A number that would have been right.
    answer: str


class AfterLesson(TypedDict):
    """Where a finished lesson leads."""

    #: The next stop on the path.
    stop: int
    #: The next lesson, for a host that offers no path. The last lesson has none.
    topic: Topic | None


class LessonView(TypedDict):
    topic: Topic
    asks: Literal["digit", "place", "number"]
    #: The digits that it asks about, and those whose marks it gives.
    about: str
    known: str
    #: The numbers that are left, if the question is to tell them apart.
    left: list[str]
    is_example: bool
    right: int
    goal: int
    #: It comes once the lesson is finished.
    after: AfterLesson | None
    #: These come once it is answered. An example comes with its own answer.
    judgement: Judgement | None
    proof: Proof | None


_RIGHT: Judgement = {
    "right": True,
    "number": "",
    "mark": None,
    "broken": None,
    "stale": "",
    "tried": [],
    "answer": "",
}


def lesson_view(game: Game, setup: Lesson) -> LessonView:
    judgement, target = _judgement(game, setup), _target(setup)
    right = _score(setup, judgement)
    return {
        "topic": setup.topic,
        "asks": "number" if not target else "place" if target.about_places else "digit",
        "about": setup.about,
        "known": "".join(spelled(fact.bits) for fact in read_notes(setup.known, ())),
        "left": list(candidates(game.rules, game.rows)) if setup.topic == "test" else [],
        "is_example": setup.right is None,
        "right": right,
        "goal": GOAL,
        "after": _after(setup.topic) if right >= GOAL else None,
        "judgement": judgement,
        "proof": _proof(game, setup, target) if judgement and target else None,
    }


def handed_in(game: Game, at: int, number: str) -> Game:
    """Marks that are true, but do not yet settle the answer, cost nothing: the question stays."""
    setup = _lesson(game)
    target = _target(setup)
    if target is None:
        return apply(game, HandIn(at, game.rules.parse(number)))
    marks = _marks(game, setup)
    index = universe(game.rules)
    allowed = obeying([*marks, *read_notes(setup.known, ())], index)
    is_settled = marks and not target.counterexamples(index) & allowed
    if not is_settled and _judge_marks(game, setup)["right"]:
        raise IllegalAction("mark_more" if marks else "mark_first")
    return apply(game, HandIn(at))


def following(game: Game, dealer: Dealer) -> Game:
    """A lesson that is finished begins again."""
    setup = _lesson(game)
    if (right := _score(setup, _judgement(game, setup))) >= GOAL:
        return deal(game.slot, dealer)
    asked = question(setup.topic, dealer.seed())
    return replay(dealer.id(), Rules(len(asked.secret)), Lesson(setup.topic, *asked, right))


def _lesson(game: Game) -> Lesson:
    if not isinstance(game.setup, Lesson):
        raise IllegalAction("stale")
    return game.setup


def _after(topic: Topic) -> AfterLesson:
    return {"stop": LESSON_STOPS[topic] + 1, "topic": dict(pairwise(TOPICS)).get(topic)}


def _target(setup: Lesson) -> Fact | None:
    return None if setup.topic in TYPED_TOPICS else Fact.from_key(setup.answer)


def _score(setup: Lesson, judgement: Judgement | None) -> int:
    if setup.right is None:  # The example comes with its own answer, which earns nothing.
        return 0
    return setup.right + bool(judgement and judgement["right"])


def _judgement(game: Game, setup: Lesson) -> Judgement | None:
    answer = next((move for move in game.moves if isinstance(move, HandIn)), None)
    if answer is None and setup.right is not None:
        return None
    if _target(setup):
        return _judge_marks(game, setup)
    return _judge_number(game, setup, (answer and answer.number) or setup.answer)


def _marks(game: Game, setup: Lesson) -> list[Fact]:
    """Those that the player has made."""
    notes, known = game.player.notes, read_notes(setup.known, ())
    return [fact for fact in read_notes(notes.plain, notes.places) if fact not in known]


def _judge_marks(game: Game, setup: Lesson) -> Judgement:
    index = universe(game.rules)
    possible = index.fitting(game.rows) & obeying(read_notes(setup.known, ()), index)
    for mark in _marks(game, setup):
        if against := index.members(mark.counterexamples(index) & possible):
            return _RIGHT | {"right": False, "number": against[0], "mark": mark.view()}
    return _RIGHT


def _judge_number(game: Game, setup: Lesson, number: str) -> Judgement:
    judged, guesses = _RIGHT | {"number": number, "answer": setup.answer}, setup.opening
    if setup.topic == "cover":
        stale = "".join(digit for digit in number if any(digit in guess for guess in guesses))
        return judged | {"right": not stale, "stale": stale}
    if setup.topic == "test":
        tried = [_tried(secret, number) for secret in candidates(game.rules, game.rows)]
        clues = {(each["plus"], each["minus"]) for each in tried}
        return judged | {"right": len(clues) == len(tried), "tried": tried}
    broken = first_conflict(number, game.rows)
    tested = guesses if broken is None else [guesses[broken]]
    tried = [_tried(number, guess) for guess in tested]
    return judged | {"right": broken is None, "broken": broken, "tried": tried}


def _tried(secret: str, guess: str) -> Tried:
    return {"secret": secret, **row_view((guess, clue_for(secret, guess)))}


def _proof(game: Game, setup: Lesson, target: Fact) -> Proof:
    explainer, known = Explainer(game.rules, game.rows), Known.from_rules(game.rules)
    for fact in read_notes(setup.known, ()):
        known = known.learn(fact, explainer.pool)
    return proof_of(explainer, explainer.explain(target, known, whole=True))
