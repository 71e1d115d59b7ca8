"""Copies of a game, from several tabs or devices, made one. The order never matters."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from heapq import merge

from bullscows.game.game import Game, replay
from bullscows.game.moves import Guess, Hide, Late, Move, is_turn
from bullscows.saves.history import History
from bullscows.saves.merit import best_first
from bullscows.saves.records import read_past_game, write_record


def settle(copies: Iterable[Game], history: History) -> list[Game]:
    """Each game once. First those in play, then those that are over, and the latest first."""
    groups = defaultdict(list)
    for copy in copies:
        groups[copy.identity].append(copy)
    games = (combine([*group, *history.copies_of(group[0])]) for group in groups.values())
    return sorted(games, key=lambda game: (not in_play(game), -game.changed, game.id))


def in_play(game: Game) -> bool:
    """A rematch holds its match's score even before its first move."""
    return not game.outcome and bool(game.moves or any(game.score))


def combine(copies: Sequence[Game]) -> Game:
    """The best result if there is one. Else the furthest turns, with everyone's notes and help."""
    if len(copies) == 1:
        return copies[0]
    if over := [copy for copy in copies if copy.outcome]:
        return min(over, key=_precedence)
    lead = min(copies, key=_distance)
    others = {move for copy in copies for move in copy.moves if not is_turn(move)}
    in_order = sorted([*others, *_lateness(copies)], key=lambda move: (move.at, repr(move)))
    moves = merge(_turns(lead), in_order, key=lambda move: move.at)
    return replay(lead.id, lead.rules, lead.setup, moves)


def undone(copy: Game, game: Game) -> list[str]:
    """The numbers that the player sent in `copy`, and that `game` does not have."""
    if copy.outcome:
        return []  # They were played to the end, and that result stays in the history.
    # A person's secret is never handed back to the screen, but a guess that equals one is.
    secrets = _numbers(copy, Hide) if copy.setup.has_computer else []
    return [
        *(number for number in secrets if number not in _numbers(game, Hide)),
        *(number for number in _guessed(copy) if number not in _guessed(game)),
    ]


def fork_of(one: Game, other: Game) -> Move | None:
    """Where `other` leaves `one`, if they are copies in play and neither continues the other."""
    if one.identity != other.identity or one.outcome or other.outcome:
        return None
    pairs = zip(_turns(one), _turns(other), strict=False)
    return next((b for a, b in pairs if replace(a, at=0) != replace(b, at=0)), None)


def _precedence(game: Game) -> tuple[object, ...]:
    """As the history chooses; then a save, which has notes and times, before its record."""
    times = {move.at for move in game.moves}
    past = read_past_game(write_record(game)) if game.setup.counts else None
    result = best_first(past) if past else game.changed
    return result, -len(game.moves), -len(times), repr(game)


def _distance(game: Game) -> tuple[object, ...]:
    turns = _turns(game)
    guesses = sum(isinstance(move, Guess) for move in turns)
    return -guesses, -len(turns), [move.at for move in turns], repr(turns), game.id


def _turns(game: Game) -> list[Move]:
    return [move for move in game.moves if is_turn(move) and not isinstance(move, Late)]


def _lateness(copies: Sequence[Game]) -> list[Move]:
    """A daily that was begun in time anywhere is in time."""
    if any(copy.moves and not copy.has(Late) for copy in copies):
        return []
    marks = [move for copy in copies for move in copy.moves if isinstance(move, Late)]
    return [min(marks, key=lambda move: move.at)] if marks else []


def _guessed(game: Game) -> list[str]:
    own = () if game.player.level else game.player.guesses
    return list(own) if game.setup.has_computer else _numbers(game, Guess)


def _numbers(game: Game, kind: type[Guess | Hide]) -> list[str]:
    return [move.number for move in game.moves if isinstance(move, kind)]
