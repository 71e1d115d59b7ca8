"""A match as the player sees it. It holds no secret that they have yet to find."""

from typing import TypedDict

from bullscows.bridge.view import RulesView, rules_view
from bullscows.core.rules import RowView, Rules, row_view
from bullscows.game.legs import Leg, Round
from bullscows.game.matches import Match, Turn
from bullscows.game.score import Versus
from bullscows.saves.records import write_record

_ROUNDS_SHOWN = 3


class LegView(TypedDict):
    #: 0 if it was not found, and None until it is played.
    guesses: int | None
    assisted: bool
    puzzle: bool
    #: Empty, and with no record to review, where only the result is known or may be shown.
    rows: list[RowView]
    record: str | None


class RoundView(TypedDict):
    #: None while the other has hidden no secret for that side.
    mine: LegView | None
    theirs: LegView | None
    versus: Versus | None


class MatchRow(TypedDict):
    id: str
    rules: RulesView
    friend: str
    #: The player's wins, the friend's, and ties.
    score: list[int]
    turn: Turn


class MatchView(MatchRow):
    #: The latest first.
    rounds: list[RoundView]
    #: The game that waits for the player.
    slot: str | None
    #: Whether there is anything to send.
    may_send: bool


def match_row(match: Match) -> MatchRow:
    return {
        "id": match.id,
        "rules": rules_view(match.rules),
        "friend": match.friend,
        "score": list(match.score),
        "turn": match.turn,
    }


def match_view(match: Match) -> MatchView:
    begun = [each for each in match.rounds if any(leg.result for leg in each.legs)]
    return {
        **match_row(match),
        "rounds": [_round(match.rules, each) for each in begun[::-1][:_ROUNDS_SHOWN]],
        "slot": match.slots_for(match.to_play)[0] if match.to_play else None,
        "may_send": bool(match.unsent) or any(each.tray == "sent" for each in match.filed),
    }


def _round(rules: Rules, each: Round) -> RoundView:
    mine, theirs = each.mine, each.theirs
    if mine and theirs and each.is_even and not mine.result:
        theirs = theirs._replace(guesses=())
    return {
        "mine": _leg(rules, mine) if mine else None,
        "theirs": _leg(rules, theirs) if theirs else None,
        "versus": each.versus,
    }


def _leg(rules: Rules, leg: Leg) -> LegView:
    game = leg.game(rules)
    return {
        "guesses": leg.result.guesses if leg.result else None,
        "assisted": bool(leg.result and leg.result.assisted),
        "puzzle": bool(leg.given),
        "rows": list(map(row_view, game.player.rows)),
        "record": write_record(game) if leg.guesses else None,
    }
