"""What a game asks of the player now, which buttons it shows, and what those would cost."""

from typing import Literal, TypedDict

from bullscows.analysis import PLACE_TOPICS
from bullscows.core.notes import Notes
from bullscows.game.declaration import Choice, CommandName, Phase
from bullscows.game.game import Game
from bullscows.game.lesson_setup import Lesson
from bullscows.game.moves import Help, Late
from bullscows.game.path import STOPS

#: What the keys are for. The first three take a number; "tell" asks for the secret in the player's
#: head, once their clues leave none. "answer" takes a clue, and "choose" a lesson's answer.
Due = Literal["secret", "guess", "tell", "answer", "mend", "choose", "next", "nothing"]
ButtonName = Literal["new", "give_up", "undo", "what_if", "hint"]
#: What a confirmation says will be lost.
GivingUp = Literal["text", "race", "duel", "room", "match", "daily"]
Discarding = Literal["text", "race", "duel", "notes"]


class Turn(TypedDict):
    phase: Phase
    due: Due
    allowed: list[CommandName]


class Controls(Turn):
    #: The turns after this one, so that the player can type ahead. The last of them repeats.
    later: list[Turn]
    choices: list[Choice]
    buttons: list[ButtonName]
    #: Whether the grid of places begins open.
    needs_places: bool
    hint_costs_a_star: bool
    giving_up: GivingUp
    #: None if a new game would lose nothing.
    discarding: Discarding | None


def controls_of(game: Game) -> Controls:
    setup = game.setup
    return {
        "phase": game.phase,
        "due": due_in(game),
        "allowed": allowed(game),
        "later": _later(game),
        "choices": _choices(game),
        "buttons": _buttons(game),
        "needs_places": needs_places(game),
        "hint_costs_a_star": setup.rated and setup.counts and not game.has(Help),
        "giving_up": _giving_up(game),
        "discarding": _discarding(game),
    }


def due_in(game: Game) -> Due:
    computer = game.seats[-1]
    if isinstance(game.setup, Lesson):
        if game.setup.right is None or game.lesson_answer:
            return "next"
        return "guess" if game.setup.asks == "number" else "choose"
    if game.outcome:
        return "nothing"
    if game.phase == "setup":
        return "secret"
    if computer.stuck:
        return "mend" if computer.told else "tell"
    return "answer" if computer.awaits_answer else "guess"


def allowed(game: Game) -> list[CommandName]:
    if isinstance(game.setup, Lesson):
        return _allowed_in_lesson(game)
    commands = game.setup.commands_in(game.phase)
    if game.ended_with_clue:
        commands.append("take_back")
    # A puzzle has no guess to suggest, and a friend's code may hold one.
    return [name for name in commands if name != "suggest" or not game.setup.given]


def _allowed_in_lesson(game: Game) -> list[CommandName]:
    if due_in(game) == "next":
        return ["next"]
    answering: CommandName = "enter" if due_in(game) == "guess" else "choose"
    return ["mark", answering] if game.rows else [answering]


def needs_places(game: Game) -> bool:
    stop = STOPS.get(game.setup.stop)
    return (stop.topic if stop else game.setup.topic) in PLACE_TOPICS


def _later(game: Game) -> list[Turn]:
    def turn(due: Due) -> Turn:
        phase: Phase = "setup" if due == "secret" else "play"
        # Between two players, whose notes a mark is for is not known until the turn has passed.
        commands: list[CommandName] = (
            ["enter", "new"] if game.is_for_two else game.setup.commands_in(phase)
        )
        return {"phase": phase, "due": due, "allowed": commands}

    due = due_in(game)
    if due == "secret":
        other_hides_next = game.is_for_two and game.turn == 0
        return [turn("secret"), turn("guess")] if other_hides_next else [turn("guess")]
    races_and_gives_clues = game.opponent is not None and game.opponent.answers is not None
    if races_and_gives_clues and due == "guess":
        return [turn("answer")]
    if races_and_gives_clues and due == "answer":
        return [turn("guess"), turn("answer")]
    return []


def _choices(game: Game) -> list[Choice]:
    """While a race is set up, its level is picked by a face on the sheet."""
    return [name for name in game.setup.choices if name != "level" or game.phase != "setup"]


def _buttons(game: Game) -> list[ButtonName]:
    """A button appears when it first has a use, which for most is with the first clue."""
    commands, setup = allowed(game), game.setup
    has_clue = bool(game.rows or game.has_guesses)
    has_begun = has_clue or bool(game.entered) or any(game.score)
    is_same_again = bool(setup.stop and setup.given)
    # A final screen has its own New game. A race's has Rematch instead, so the header keeps it.
    is_left_to_ending = bool(game.outcome) and not (game.opponent and "level" in setup.choices)
    takes_notes = has_clue and "mark" in commands
    shown: dict[ButtonName, bool] = {
        "new": "new" in commands and has_begun and not is_left_to_ending and not is_same_again,
        "give_up": "give_up" in commands and has_clue,
        "undo": takes_notes,
        "what_if": takes_notes and not game.is_for_two,
        "hint": "hint" in commands and has_clue,
    }
    return [name for name, is_shown in shown.items() if is_shown]


def _giving_up(game: Game) -> GivingUp:
    setup = game.setup
    if game.is_for_two:
        return "duel"
    if setup.word:
        return "room"
    if setup.named_by == "code":
        return "match"
    if setup.day and not game.has(Late):
        return "daily"
    return "race" if game.opponent and game.has_guesses else "text"


def _discarding(game: Game) -> Discarding | None:
    if game.is_for_two:
        return "duel" if game.moves or any(game.score) else None
    if game.outcome:
        return None
    if game.has_guesses:
        return "race" if game.opponent else "text"
    has_notes = game.player.notes != Notes.empty(game.rules.digits)
    return "notes" if has_notes or game.has(Help) else None
