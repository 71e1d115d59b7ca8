"""The one thing that the board has to say. web/src/board/caption.tsx has the words."""

from typing import Literal, TypedDict

from bullscows.bridge.controls import allowed, due_in, needs_places
from bullscows.core.notes import UNMARKED
from bullscows.game.game import Game
from bullscows.game.moves import Help
from bullscows.game.setups import Solo
from bullscows.game.slots import COLOR_SETS
from bullscows.progress.career import Audience

#: What an empty sheet says.
Invitation = Literal["picked", "from_friend", "room", "race", "final", "think", "think_race"]
#: What stands above the keys.
CaptionCode = Literal[
    "turn", "scratch", "ask_clue", "stuck", "found_out", "attempt", "puzzle", "puzzle_explained",
    "practice", "last_above_line", "try_path", "ring", "notes", "copy", "clue", "partial_clue",
    "legend", "fair", "places",
]  # fmt: skip

#: The rows after which a newcomer is shown the notes, how to copy a guess, and the path.
_NOTES_ROW, _COPY_ROW, _STUCK_ROW = 3, 4, 9


class Caption(TypedDict):
    code: CaptionCode
    #: None if it is for everyone.
    audience: Audience | None


def invitation_of(game: Game) -> Invitation | None:
    setup = game.setup
    if game.outcome or game.is_for_two or game.rows or game.has_guesses or setup.topic:
        return None
    if game.phase == "setup":
        return "final" if setup.wins > 1 else "race"
    if game.seats[-1].answers is not None:
        return "think_race" if game.opponent else "think"
    if setup.word:
        return "room"
    return "from_friend" if setup.from_friend else "picked"


def captions_of(game: Game) -> list[Caption]:
    """The board shows the first that is for its player.

    Who that is takes the whole history to tell, and a round does not read the history.
    """
    if game.phase == "setup" and game.setup.has_computer:
        return [{"code": "fair", "audience": None}]
    if game.outcome or invitation_of(game):
        return []
    if game.setup.topic and "mark" not in allowed(game):
        return []
    if code := _news(game):
        return [{"code": code, "audience": None}]
    if game.setup.given:
        return [
            {"code": "puzzle_explained", "audience": "newcomer"},
            {"code": "puzzle", "audience": None},
        ]
    captions: list[Caption] = [
        {"code": _tip(game), "audience": "newcomer"},
        {"code": "legend", "audience": None},
    ]
    if _is_stuck(game):
        captions.insert(0, {"code": "try_path", "audience": "off_path"})
    return captions


def _news(game: Game) -> CaptionCode | None:
    """What every player must be told."""
    setup = game.setup
    if game.is_for_two:
        return "turn"
    match due_in(game):
        case "answer":
            return "ask_clue"
        case "tell":
            return "stuck"
        case "mend":
            return "found_out"
    if setup.given and game.player.guesses:
        return "attempt"
    if setup.topic:
        return "scratch"
    if needs_places(game):
        return "places"
    if setup.given:
        return "puzzle" if setup.stop else None  # On the path, a lesson has explained the clues.
    if not setup.counts and not game.moves:
        return "practice"
    if setup.star_line(game.rules) == len(game.rows) + 1 and not game.has(Help):
        return "last_above_line"
    return None


def _tip(game: Game) -> CaptionCode:
    """What the newest clue means or, now and then, a way to work."""
    rows, digits = game.rows, game.rules.digits
    plus, minus = rows[-1][1] if rows else (0, 0)
    found = plus + minus
    if game.player.notes.plain == UNMARKED and len(rows) >= _NOTES_ROW:
        if found == digits:
            return "ring"
        if found and len(rows) == _NOTES_ROW:
            return "notes"
    if found and len(rows) == _COPY_ROW:
        return "copy"
    return "partial_clue" if found and minus < digits else "clue"


def _is_stuck(game: Game) -> bool:
    """The path is played with digits, so it is no help in Color Code."""
    is_plain = type(game.setup) is Solo and game.rules.symbols not in COLOR_SETS
    return is_plain and len(game.rows) >= _STUCK_ROW
