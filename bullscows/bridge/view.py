"""What the board draws. It holds no hidden secret until the game has ended."""

from bullscows.core.notes import SIGNS
from bullscows.core.rules import Rows, first_conflict, score
from bullscows.core.sets import candidates
from bullscows.game.game import Game
from bullscows.saves.fields import Json
from bullscows.saves.records import write_record

_MARKS = {sign: mark for mark, sign in SIGNS.items()}


def view_of(game: Game, *, with_count: bool = False) -> Json:
    answers = game.guesses if game.given else ()
    return {
        "id": game.id,
        "mode": game.mode,
        "digits": game.rules.digits,
        "phase": game.phase,
        "level": game.level,
        "sent": game.guesses,
        "puzzle": bool(game.given),
        "rows": _rows(game.history),
        "answers": [_answer(answer, game.history) for answer in answers],
        "own_secret": game.own_secret,
        "replies": _rows(game.computer_history),
        "notes": _marks(game.notes.plain),
        "places": [_marks(place) for place in game.notes.places],
        "left": len(candidates(game.rules, game.history)) if with_count else None,
        "assisted": game.assisted,
        "day": game.day and game.day.isoformat(),
        "late": game.late,
        "rival": game.rival and game.rival._asdict(),
        "ending": _ending(game) if game.outcome else None,
    }


def _answer(answer: str, history: Rows) -> Json:
    """The row that an answer to a puzzle breaks, and the clue that row would then have had."""
    row = first_conflict(answer, history)
    would = None if row is None else score(answer, history[row][0])._asdict()
    return {"answer": answer, "breaks": row, "would": would}


def _ending(game: Game) -> Json:
    return {
        "outcome": game.outcome,
        "secret": game.secret,
        "gave_up": game.gave_up,
        "found": game.found,
        "versus": _versus(game),
        "record": write_record(game) if game.belongs_in_history else None,
    }


def _versus(game: Game) -> str | None:
    """How the player did against the friend who sent the challenge."""
    if game.rival is None:
        return None
    mine, theirs = (result.guesses or float("inf") for result in (game.result, game.rival))
    return "tie" if mine == theirs else "ahead" if mine < theirs else "behind"


def _rows(history: Rows) -> list[Json]:
    return [{"guess": guess, "plus": plus, "minus": minus} for guess, (plus, minus) in history]


def _marks(signs: str) -> list[str]:
    return [_MARKS[sign] for sign in signs]
