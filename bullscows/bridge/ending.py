"""A final screen, as far as the game itself tells. `progress/career.py` adds the history's part."""

from typing import Literal, TypedDict

from bullscows.core.sets import candidates
from bullscows.game.codes import Invitation, write_code
from bullscows.game.declaration import Outcome
from bullscows.game.game import Game
from bullscows.game.moves import GiveUp, Help, Late, Tell
from bullscows.game.score import Versus, versus
from bullscows.progress.next_steps import NextStep, own_step
from bullscows.saves.merit import stars_of
from bullscows.saves.records import PastGame, read_past_game, write_record

#: The sentences under the headline.
EndingSentence = Literal[
    "near", "far", "race_lost", "race_given_up", "final", "rematch", "versus",
    "above_line", "below_line", "tries", "late", "with_help", "help_cost_a_star", "mended",
]  # fmt: skip
#: The first leads to another such game or, where there is none, the page's first mode.
EndingButton = Literal[
    "rematch", "race_again", "new", "again", "next_race", "home", "review", "undo", "share"
]
#: What Share sends: a letter of a match, the stars of a game that everyone has, or a code to play.
Sharing = Literal["letter", "stars", "code"]

#: A loser with no more numbers left than this was near.
_NEAR = 9


class Ending(TypedDict):
    outcome: Outcome
    secret: str
    found: bool
    #: Whether a cheer is due, from whoever is at the device.
    is_success: bool
    #: None where the game earns none.
    stars: int | None
    #: Whether the player won with guesses that all fitted the clues before them.
    all_fitted: bool
    #: How many numbers still fitted the player's clues.
    left: int
    sentences: list[EndingSentence]
    step: NextStep | None
    buttons: list[EndingButton]
    sharing: Sharing
    #: How the player did against the friend who sent the secret.
    versus: Versus | None
    record: str | None
    #: An invitation to this secret, with the player's result as the one to beat.
    code: str | None


def ending_of(game: Game, outcome: Outcome) -> Ending:
    setup, secret = game.setup, game.player.secret or ""
    record = write_record(game) if game.belongs_in_history else None
    past = read_past_game(record) if record and (setup.rated or setup.stop) else None
    stars = stars_of(past) if past and past.succeeded else None
    invitation = Invitation(game.rules, secret, setup.given, game.result)
    return {
        "outcome": outcome,
        "secret": secret,
        "found": game.player.found,
        "is_success": game.player.found or (game.is_for_two and not game.has(GiveUp)),
        "stars": stars,
        "all_fitted": _all_fitted(game),
        "left": _left(game),
        "sentences": _sentences(game, past),
        "step": own_step(game),
        "buttons": _buttons(game),
        "sharing": _sharing(game),
        "versus": versus(game.result.guesses, setup.rival.guesses) if setup.rival else None,
        "record": record,
        "code": None if game.player.level else write_code(invitation),
    }


def _all_fitted(game: Game) -> bool:
    """A first guess has no clue to fit, so a hit at once does not count."""
    setup, player = game.setup, game.player
    is_own_win = game.outcome in ("solved", "won") and not (player.level or game.is_for_two)
    if not is_own_win or not setup.counts or setup.given or len(player.guesses) < 2:
        return False
    return not player.misfit_rounds


def _left(game: Game) -> int:
    return len(candidates(game.rules, game.rows))


def _sentences(game: Game, past: PastGame | None) -> list[EndingSentence]:
    if game.is_for_two:
        return ["rematch"]
    if game.setup.wins > 1:
        return ["final"]
    sentences: list[EndingSentence] = []
    if result := _result(game):
        sentences.append(result)
    if game.has(Late):
        sentences.append("late")
    if past and past.succeeded and game.has(Tell):
        sentences.append("mended")
    if game.has(Help):
        sentences.append("help_cost_a_star" if past and _lost_to_help(past) else "with_help")
    return sentences


def _lost_to_help(past: PastGame) -> bool:
    """Whether it would have had more stars without. A success keeps one whatever happens."""
    return past.succeeded and stars_of(past._replace(assisted=False)) > stars_of(past)


def _result(game: Game) -> EndingSentence | None:
    setup, guesses = game.setup, len(game.player.played)
    if game.opponent:
        return _race_result(game) if guesses else None
    if setup.rival:
        return "versus"
    if not game.player.found:
        return None
    if setup.given:
        return "tries"
    line = setup.star_line(game.rules)
    if line and guesses > line:
        return "below_line"
    # One piece of praise is enough, and the rarer one is given.
    return "above_line" if line and not _all_fitted(game) else None


def _race_result(game: Game) -> EndingSentence | None:
    """Of a win or a draw, the rival's own line says enough."""
    if game.has(GiveUp):
        return "race_given_up"
    if game.outcome != "lost":
        return None
    if game.player.found:  # A clue was put right, and gave the computer an earlier round.
        return "race_lost"
    return "near" if _left(game) <= _NEAR else "far"


def _buttons(game: Game) -> list[EndingButton]:
    setup, is_recorded = game.setup, game.belongs_in_history
    has_review = is_recorded and bool(setup.given or game.player.played)
    if game.is_for_two:
        return ["rematch", "review", "new"] if has_review else ["rematch", "new"]
    # A room is shared as a whole, and a round that the player goes first in by its own step.
    is_shared_elsewhere = bool(setup.word) or (setup.named_by == "code" and not setup.from_friend)
    shown: dict[EndingButton, bool] = {
        _first_button(game): True,
        "review": has_review,
        "undo": game.ended_with_clue,
        "share": is_recorded and not game.player.level and not is_shared_elsewhere,
    }
    return [name for name, is_shown in shown.items() if is_shown]


def _first_button(game: Game) -> EndingButton:
    if game.setup.wins > 1:
        return "next_race"
    if game.opponent:
        return "race_again"
    if game.setup.stop:
        return "again"
    return "new" if "new" in game.setup.commands else "home"


def _sharing(game: Game) -> Sharing:
    if game.setup.named_by == "code":
        return "letter"
    return "stars" if game.setup.day or game.setup.stop else "code"
