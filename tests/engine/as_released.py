"""Comparing today's answers with those of earlier releases, which had other shapes."""

from collections import Counter, defaultdict

import pytest

from bullscows import candidates
from bullscows.game.modes import SETUPS
from bullscows.game.moves import GiveUp
from bullscows.saves.games import load_game
from bullscows.saves.records import read_record

#: These have all become "enter".
NUMBER_COMMANDS = {"start", "guess", "tell"}


def commands_of(view):
    """Under today's names. A lesson's marks were handed in, and now an answer is chosen."""
    commands = {"enter" if name in NUMBER_COMMANDS else name for name in view["allowed"]}
    return {"choose" if name == "hand_in" else name for name in commands}


def with_released_fields(view, game):
    """`view` of `game`, with the fields that have since been renamed or dropped."""
    has_line = view["day"] or view["stop"]  # No other game had one.
    opponent, lesson = view["opponent"], view["lesson"]
    return view | {
        "rival": view["friend"],
        "opponent": opponent and opponent | {"left": numbers_left(game, game.opponent)},
        "lesson": lesson and lesson | {"known": known_digits(lesson)},
        "aided": view["aids"] != "next_game",
        "par": view["star_line"] if has_line else None,
        "ending": view["ending"] and view["ending"] | {"gave_up": game.has(GiveUp)},
    }


def known_digits(lesson):
    return "".join(sorted(digit for fact in lesson["given"] for digit in fact["digits"]))


def numbers_left(game, seat):
    return len(candidates(game.rules, seat.rows))


def opened(client, slot):
    client.open(slot)
    return with_released_fields(client.view, load_game(client.save))


def replayed(client, record):
    view = client.call("review", record=record, side="player")["view"]
    return with_released_fields(view, read_record(record))


def only_fields_of(fixture, value):
    """`value` with only the fields that `fixture` has, and of a record only that there is one."""
    if isinstance(value, dict) and isinstance(fixture, dict):
        return {
            name: bool(value[name]) if name == "record" else only_fields_of(old, value[name])
            for name, old in fixture.items()
        }
    if isinstance(value, list) and isinstance(fixture, list) and len(value) == len(fixture):
        return list(map(only_fields_of, fixture, value))
    return value


def assert_matches(value, fixture):
    assert only_fields_of(fixture, value) == only_fields_of(fixture, fixture)


def by_kind(statistics):
    """A release had a group for each mode. Progress now counts several modes as one kind."""
    kinds = defaultdict(list)
    for group in statistics["groups"]:
        name = SETUPS[group["mode"]].group
        rules = group.get("rules") or str(group["digits"])
        kinds[name, "" if name == "path" else rules].append(group)
    return kinds


def halves(groups):
    """Games with help were counted apart."""
    return [group[half] for group in groups for half in ("unassisted", "assisted")]


def rated(groups):
    """The others do not show how well the player guesses, and are now only listed."""
    return [group for group in groups if SETUPS[group["mode"]].rated]


def assert_same_results(kind, groups):
    """The number of games, and their outcomes by level or grade."""
    assert kind["games"] == sum(half["games"] for half in halves(groups))
    then, now = Counter(), Counter()
    for half in halves(rated(groups)):
        for difficulty, outcomes in half.get("tally", half.get("levels")).items():
            then.update({(difficulty, outcome): count for outcome, count in outcomes.items()})
    for tally in kind["levels"]:
        now.update({(tally["level"], name): tally[name] for name in ("won", "draw", "lost")})
    for tally in kind["grades"]:
        now[tally["grade"], "solved"] = tally["solved"]
        now[tally["grade"], "gave-up"] = tally["gave_up"]
    assert now == then


def assert_same_guesses(kind, groups):
    """The histogram, the average and the best. The path has stars instead."""
    groups = [] if kind["group"] == "path" else rated(groups)
    bars = [sum(half["histogram"][bar] for half in halves(groups)) for bar in range(12)]
    guesses = sum((half["mean"] or 0) * sum(half["histogram"]) for half in halves(groups))
    bests = [group["unassisted"]["best"] for group in groups]
    assert kind["histogram"] == bars
    assert kind["average"] == (pytest.approx(guesses / sum(bars)) if any(bars) else None)
    assert kind["best"] == min(filter(None, bests), default=None)


def assert_same_list(kind, groups):
    games = [game for group in groups for game in group["recent"]]
    latest = sorted(games, key=lambda game: game["ended"], reverse=True)[:10]
    # A puzzle's review is now its solution.
    latest = [game | {"reviewable": game["reviewable"] or game["puzzle"]} for game in latest]
    assert_matches(kind["recent"], latest)


def streaks_of(kinds):
    return {
        name: (kind["streak"]["current"], kind["streak"]["best"])
        for name, kind in kinds.items()
        if kind["streak"]
    }


def released_streaks(statistics):
    """A run of other games than dailies, which any imported loss would cut, is no longer one."""
    return {
        name: (group["streak"]["current"], group["streak"]["best"])
        for name, groups in by_kind(statistics).items()
        for group in groups
        if group["mode"].startswith("daily") and group["streak"]["best"]
    }


def assert_same_figures(kinds, statistics):
    """Of the second release or a later one."""
    then = by_kind(statistics)
    assert kinds.keys() == then.keys()
    for name, kind in kinds.items():
        assert_same_results(kind, then[name])
        assert_same_guesses(kind, then[name])
        assert_same_list(kind, then[name])
