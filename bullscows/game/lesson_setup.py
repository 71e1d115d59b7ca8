"""One question of a lesson, or its example, as a game."""

import re
from dataclasses import dataclass, field
from typing import Literal, Self

from bullscows.analysis import TOPICS, TYPED_TOPICS, Topic
from bullscows.core.rules import Rules
from bullscows.errors import IllegalAction, Unreadable
from bullscows.game.dealer import Dealer
from bullscows.game.declaration import Outcome, Setup
from bullscows.game.moves import Number
from bullscows.game.score import Score
from bullscows.game.seats import Seats
from bullscows.game.setups import opened_seat

#: What a question asks.
Asks = Literal[
    "clue",  # What clue does this guess get from the secret, which is in the open?
    "fit",  # Could this number be the secret?
    "digit",  # Is this digit in the secret?
    "which",  # Which of these two digits must be in the secret?
    "cell",  # Does this digit go in this place?
    "place",  # Where does this digit go?
    "number",  # Type a number.
]


@dataclass(frozen=True)
class Lesson(Setup):
    mode = "lesson"
    group = "path"
    choices = ("path", "back")
    needs = ("digits",)
    named_by = "topic"
    commands = ("mark", "enter", "choose", "next")
    counts = rated = False

    topic: Topic = field()  # Without the default that other modes have.
    secret: Number
    opening: tuple[Number, ...]
    #: The notes that it starts with.
    known: str
    #: The key of the fact that answers it. Else a number: the one that it asks about or, where one
    #: is typed, one that would be right.
    answer: str
    #: The digits that it asks about.
    about: str = ""
    #: The right answers so far. An example has None.
    right: int | None = None

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        from bullscows.analysis.lessons import EXAMPLES  # Loaded on first use.

        if name not in TOPICS:
            raise Unreadable("bad_slot")
        return Rules(len(EXAMPLES[name].secret)), cls(name, *EXAMPLES[name])

    @property
    def asks(self) -> Asks:
        if self.topic in TYPED_TOPICS:
            return "number"
        if self.topic == "fit":
            return "fit"
        if self.topic == "clue" and (self.right is None or not self.opening):
            return "clue"
        if self.answer.startswith(("a", "n")):
            return "place" if self.topic == "last_place" else "cell"
        # Its short arguments all end with a digit in, so "Is it in?" would always be Yes.
        return "which" if self.topic == "cases" and len(self.about) == 2 else "digit"

    def seats(self, rules: Rules) -> Seats:
        if self.topic in (*TYPED_TOPICS, "fit") or not self.opening:
            fits = self.topic in (*TYPED_TOPICS, "fit", "clue") and _is_number(rules, self.answer)
        else:
            fits = bool(re.fullmatch(rf"[io][0-9]|[an][0-{rules.digits - 1}][0-9]", self.answer))
        is_plain = rules == Rules(rules.digits) and re.fullmatch("[0-9]{0,2}", self.about)
        if not (fits and is_plain and re.fullmatch("[.xo]{10}", self.known)):
            raise IllegalAction("bad_setup")
        return (opened_seat(rules, self.secret, self.opening, self.known),)

    def score_after(self, outcome: Outcome | None) -> Score:
        """Any question is progress to keep, though its count of right answers may begin again."""
        return Score(0 if self.right is None else self.right + 1, 0, 0)


def _is_number(rules: Rules, text: str) -> bool:
    return rules.parse(text) == text
