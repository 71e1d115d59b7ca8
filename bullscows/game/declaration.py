"""What a mode declares. Saves, records, the builder and the board's table of modes all read it."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, ClassVar, Literal, Self, TypedDict

from bullscows.analysis import Grade
from bullscows.core.notes import Notes
from bullscows.core.rules import Rules
from bullscows.errors import IllegalAction
from bullscows.game.codes import Invitation, Result, check_puzzle, write_code
from bullscows.game.dealer import Dealer
from bullscows.game.moves import Number
from bullscows.game.score import NIL, Score
from bullscows.game.seats import Seat, Seats
from bullscows.game.slots import numbered, rules_name, rules_named
from bullscows.game.stars import star_line_for
from bullscows.strategy.levels import Level

#: Small letters and hyphens.
Mode = Annotated[str, "mode"]
Phase = Literal["setup", "play", "over"]
Outcome = Literal["solved", "gave-up", "won", "lost", "draw"]
Player = Literal["person", "computer"]
#: What follows the mode in a slot's name: `4zr`, `4`, `4-2026-03-14`, a code, a word, a number.
Naming = Literal["rules", "length", "day", "code", "word", "topic", "stop"]
#: Progress shows the games of one group at a time.
Group = Literal["solo", "race", "think", "daily", "puzzle", "friends", "path"]
#: What stands under the tabs. The first three are lists, and "name" and "fixed_grade" only labels.
Choice = Literal[
    "length", "level", "grade", "name", "fixed_grade", "past_days", "room", "path", "back"
]
CommandName = Literal[
    "enter",
    "random",
    "mark",
    "give_up",
    "check",
    "hint",
    "prove",
    "reveal",
    "explain",
    "suggest",
    "answer",
    "take_back",
    "mend",
    "choose",
    "next",
    "rematch",
    "new",
]

HIDING: tuple[CommandName, ...] = ("enter", "random")
GUESSING: tuple[CommandName, ...] = ("enter", "mark", "give_up")
HINTS: tuple[CommandName, ...] = ("check", "hint", "prove", "reveal", "explain")
COACHING: tuple[CommandName, ...] = (*HINTS, "suggest")
SCORING: tuple[CommandName, ...] = ("answer", "take_back", "enter", "mend")
_POSSIBLE_IN: dict[Phase, tuple[CommandName, ...]] = {
    "setup": (*HIDING, "new"),
    "play": (*GUESSING, *COACHING, *SCORING, "choose", "next", "new"),
    "over": ("rematch", "new"),
}

#: The modes that a host may list. Hosts' lists are released, so a later mode `needs` some of these.
HOST_MODES = ("solo", "race", "daily", "puzzle", "challenge", "duel")

#: Marks a field that a finished game does without: `seed: Annotated[int, NOT_RECORDED]`.
NOT_RECORDED = "not recorded"


class Setup:
    """A mode. Its fields are what is fixed when a game is dealt, and they are saved by their types.

    The defaults describe one person who looks for one random secret.
    """

    mode: ClassVar[Mode]
    #: What a host must offer for it to appear: some of `HOST_MODES`, perhaps "digits" and lengths.
    #: By default it is left out wherever a host has left out any mode.
    needs: ClassVar[tuple[str, ...]] = HOST_MODES
    #: The first mode that names a tab has it. The others are reached from its set-up.
    tab: ClassVar[str | None] = None
    choices: ClassVar[tuple[Choice, ...]] = ("length",)
    group: ClassVar[Group] = "solo"
    #: A day, a code or a word names one game, which has one result however many devices play it.
    named_by: ClassVar[Naming] = "rules"
    #: Its only length, if the player has no choice.
    length: ClassVar[int | None] = None
    players: ClassVar[tuple[Player, ...]] = ("person",)
    commands: ClassVar[tuple[CommandName, ...]] = (*GUESSING, *COACHING, "new")
    #: Its rows are given, and it has a grade.
    graded: ClassVar[bool] = False
    #: Whether it is a real game. Others leave no record, and no host hears of them.
    counts: ClassVar[bool] = True
    #: Giving up before the first guess is a result too.
    counts_unplayed: ClassVar[bool] = False
    #: Whether it says how well the device's owner guesses. Only then has it stars and figures.
    rated: ClassVar[bool] = True
    #: The secret came in a message.
    from_friend: ClassVar[bool] = False

    secret: Number
    #: Guesses that are printed with their clues. Where there are any, answers get no clue.
    given: tuple[Number, ...] = ()
    seed: int = 0
    grade: Grade | None = None
    day: date | None = None
    rival: Result | None = None
    names: tuple[str, ...] = ()
    word: str = ""
    topic: str = ""
    #: Its number on the path.
    stop: int = 0
    #: Tells apart the games that share a code or a word.
    key: int | None = None

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        """A new game for the slot with this `name` after its mode."""
        rules = rules_named(name)
        return rules, cls(dealer.number(rules))  # type: ignore[call-arg]

    @classmethod
    def is_played_once(cls) -> bool:
        return cls.named_by in ("day", "code", "word")

    @classmethod
    def commands_in(cls, phase: Phase) -> list[CommandName]:
        return [name for name in dict.fromkeys(_POSSIBLE_IN[phase]) if name in cls.commands]

    @property
    def has_computer(self) -> bool:
        return "computer" in self.players

    @property
    def fixed_level(self) -> Level | None:
        """The computer's, if the player has no choice."""
        return None

    @property
    def wins(self) -> int:
        """Above 1 it is a race in the final, which the first to win so many takes."""
        return 1

    def star_line(self, rules: Rules) -> int | None:
        """The guesses that earn three stars, where stars go by guesses. The sheet shows a line."""
        is_alone = self.players == ("person",) and not self.given
        return star_line_for(rules) if is_alone and self.rated and self.counts else None

    def name(self, rules: Rules) -> str:
        match self.named_by:
            case "rules":
                return rules_name(rules)
            case "length":
                return str(rules.digits)
            case "day":
                return f"{rules_name(rules)}-{self.day}"
            case "code":
                code = write_code(Invitation(rules, self.secret, self.given, self.rival))
                return numbered(code, self.key)
            case "word":
                return numbered(self.word, self.key)
            case "topic":
                return self.topic
            case "stop":
                return str(self.stop)

    def seats(self, rules: Rules) -> Seats:
        """The seats before the first move. Raises if this could not have been dealt."""
        if any(rules.parse(number) != number for number in (self.secret, *self.given)):
            raise IllegalAction("bad_setup")
        if self.given or self.graded:
            check_puzzle(rules, self.secret, self.given)
        return (Seat(self.secret, Notes.empty(rules.digits)),)

    def outcome(self, seats: Seats, gave_up: bool) -> Outcome | None:
        """As the first seat sees it."""
        return "gave-up" if gave_up else "solved" if seats[0].found else None

    def score_after(self, outcome: Outcome | None) -> Score:
        """How the match that this game belongs to stands."""
        return NIL

    def with_names(self, typed: Sequence[str]) -> Self:
        return self

    def rematch(self, outcome: Outcome | None) -> Self:
        return self


class ModeRow(TypedDict):
    """What the board needs of a mode to name its slots, and to know whether a host offers it."""

    needs: list[str]
    tab: str | None
    group: Group
    named_by: Naming
    length: int | None
    graded: bool
    #: Whether it can always deal another game.
    repeatable: bool


def row_of(mode: type[Setup]) -> ModeRow:
    return {
        "needs": list(mode.needs),
        "tab": mode.tab,
        "group": mode.group,
        "named_by": mode.named_by,
        "length": mode.length,
        "graded": mode.graded,
        "repeatable": "new" in mode.commands,
    }
