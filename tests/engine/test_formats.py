"""Saves, records and codes hold any rules and any set-up."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows import Rules, candidates
from bullscows.analysis.lessons import question
from bullscows.bridge.view import view_of
from bullscows.core.dice import Dice
from bullscows.core.notes import Notes
from bullscows.errors import IllegalAction
from bullscows.game import setups
from bullscows.game.codes import Invitation, Result, read_code, write_code
from bullscows.game.daily import daily_secret
from bullscows.game.dealer import Dealer
from bullscows.game.game import apply, deal, replay, with_reply
from bullscows.game.lesson_setup import Lesson
from bullscows.game.modes import SETUPS
from bullscows.game.moves import (
    Answer,
    Choose,
    GiveUp,
    Guess,
    HandIn,
    Help,
    Hide,
    Note,
    TakeBack,
    Tell,
)
from bullscows.game.path import STOPS
from bullscows.game.rooms import room_secrets
from bullscows.saves.games import load_game, save_game
from bullscows.saves.records import read_record, write_record
from bullscows.strategy.levels import LEVELS
from tests.plain import ANY_RULES, plain_score

DAY = date(2026, 3, 14)


def pinning(rules, secret, dice):
    given = []
    while len(candidates(rules, [(g, plain_score(secret, g)) for g in given])) > 1:
        if (guess := dice.pick(candidates(rules))) not in (secret, *given):
            given.append(guess)
    return tuple(given)


def dealt(mode, rules, dice):
    if mode.startswith("path") or mode == "daily-puzzle":
        stops = [number for number, stop in STOPS.items() if stop.mode == mode]
        name = dice.pick(stops) if stops else f"4-{DAY}"
        return deal(f"{mode}-{name}", Dealer(dice.below(2**64), DAY))
    secret = dice.pick(candidates(rules)[:20])  # The lowest start with 0, where it may lead.
    if mode == "daily":
        rules = Rules(rules.digits)
    if mode in ("room", "lesson"):
        rules = Rules(4)
    topic = dice.pick(["add", "cover"])
    setup = {
        "solo": lambda: setups.Solo(secret),
        "race": lambda: setups.Race(secret, 7),
        "think": lambda: setups.Think(dice.pick(LEVELS[:3]), secret, 7),
        "think-race": lambda: setups.ThinkRace(secret, dice.pick(LEVELS[:3]), 7),
        "room": lambda: setups.Room(room_secrets("猫")[2], "猫", 2),
        "daily": lambda: setups.Daily(daily_secret(rules, DAY), DAY),
        "puzzle": lambda: setups.Puzzle(secret, pinning(rules, secret, dice), "hard"),
        "challenge": lambda: setups.Challenge(secret, (), Result(dice.below(9), assisted=True)),
        "duel": lambda: setups.Duel(("Ayşe, <b>", ""), starter=dice.below(2)),
        "match": lambda: setups.EvenRound(secret, dice.pick([None, 7])),
        "lesson": lambda: Lesson(topic, *question(topic, dice.below(99)), right=2),
        "practice": lambda: setups.Practice(secret, pinning(rules, secret, dice)[:2]),
    }[mode]()
    return replay("0123456789", rules, setup)


def stages(game, dice):
    """The game after each of some random moves, to its end."""
    numbers = candidates(game.rules)
    while not game.outcome:
        at = game.stamp(0)
        number = dice.pick(numbers)
        if game.phase == "setup":
            level = game.setup.fixed_level or dice.pick(LEVELS[:3])
            moves = [Hide(at, number, level if game.setup.has_computer else None)]
        elif (last := game.seats[-1]).needs_person:
            truths = [plain_score(n, last.guesses[-1]) for n in (number, *[numbers[0]] * 3)]
            moves = [Tell(at, number)] if last.stuck else [Answer(at, *clue) for clue in truths]
            moves += [TakeBack(at, dice.below(len(last.answers)))] if last.answers else [GiveUp(at)]
        else:
            hit, seat = dice.pick(game.seats).target or number, dice.below(len(game.seats))
            moves = [
                *[Guess(at, number)] * 5,
                Guess(at, hit),
                Note(at, "1", "in", 2, seat),
                Help(at, "i1"),
                *[HandIn(at, number), Choose(at, "yes")]
                * bool(game.setup.topic and not game.lesson_answer),
                GiveUp(at),
            ]
        try:
            yield (game := with_reply(apply(game, dice.pick(moves))))
        except IllegalAction as refusal:
            assert refusal.code == "already_sent"  # noqa: PT017


def without_notes(game):
    return view_of(game._replace(seats=tuple(s._replace(notes=Notes.empty(3)) for s in game.seats)))


@pytest.mark.thorough
@pytest.mark.parametrize("mode", SETUPS)
@settings(max_examples=25)
@given(rules=st.sampled_from(ANY_RULES), seed=st.integers(0, 2**32))
def test_saves_and_records_give_back_the_game(mode, rules, seed):
    dice = Dice(seed)
    for game in stages(dealt(mode, rules, dice), dice):
        assert load_game(save_game(game)) == game
    if game.belongs_in_history:
        recorded = read_record(write_record(game))
        assert without_notes(recorded) == without_notes(game)
        assert (recorded.slot, recorded.changed) == (game.slot, game.changed)


@given(st.sampled_from(ANY_RULES), st.integers(0, 2**32), st.booleans())
def test_codes_hold_any_rules(rules, seed, puzzle):
    dice = Dice(seed)
    secret = dice.pick(candidates(rules)[:20])
    invitation = Invitation(rules, secret, pinning(rules, secret, dice) * puzzle, Result(4, False))
    code = write_code(invitation)
    assert (read_code(code), code[0]) == (invitation, "B" if rules == Rules(rules.digits) else "C")


def test_a_duel_follows_the_race_table_and_hides_both_secrets_until_the_end():
    moves = [Hide(1, "123"), Hide(2, "456"), Guess(3, "456")]
    game = replay("0123456789", Rules(3), setups.Duel(), moves)
    assert (game.outcome, view_of(game)["opponent"]["target"]) == (None, None)
    endings = [apply(game, move).outcome for move in (Guess(4, "123"), Guess(4, "789"), GiveUp(4))]
    assert endings == ["draw", "won", "won"]
    assert read_record(write_record(apply(game, GiveUp(4)))).setup == game.setup
