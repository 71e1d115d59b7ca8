"""Whether ten times as much takes no more than about ten times as long."""

import binascii
import json
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.games import timed
from benchmarks.timing import Figure
from bullscows import Rules, candidates
from bullscows.game.codes import Result
from bullscows.game.game import replay
from bullscows.game.legs import Leg
from bullscows.game.letters import Letter, write_letter
from bullscows.game.moves import Guess, Note
from bullscows.game.score import Score
from bullscows.game.setups import Challenge, Solo
from bullscows.saves.games import game_to_json
from bullscows.saves.records import write_record

RULES = Rules(4)
NUMBERS = candidates(RULES)
#: Linear work takes ten times as long, and quadratic a hundred. The rest is for noise.
MOST_GROWTH = 15


def found(number: int, mine: bool, key: int) -> Leg:
    start = key % 4000
    guesses = tuple(NUMBERS[start : start + 4 + mine])
    return Leg(number, mine, guesses[-1], (), key, Result(len(guesses), False), guesses)


def storage(letters: list[tuple[str, Letter]], played: list[Leg]) -> dict[str, str]:
    """The letters by their trays, as the player sees them; and the player's own games."""
    texts = (
        f"{tray} {write_letter(letter.opposite if tray == 'got' else letter)}"
        for tray, letter in letters
    )
    games = (
        replay(f"{n:010}", RULES, Challenge(h.secret, key=h.key), map(partial(Guess, n), h.guesses))
        for n, h in enumerate(played)
    )
    entries = {f"letter@{n:09}": text for n, text in enumerate(texts)}
    return entries | {"history:games": "\n".join(map(write_record, games))}


def one_match(rounds: int) -> dict[str, str]:
    """Each round has a letter each way, which repeats the last three."""
    legs = [found(n, mine, 1 + 2 * n + mine) for n in range(rounds) for mine in (False, True)]
    letters = []
    for number in range(rounds):
        since = max(0, number - 2)
        for tray, end in (("got", 2 * number + 1), ("sent", 2 * number + 2)):
            told = tuple(legs[2 * since : end])
            letters.append((tray, Letter(RULES, told, (1, 2), ("", ""), since, Score(0, since, 0))))
    return storage(letters, legs[1::2])


def many_matches(count: int) -> dict[str, str]:
    """Of one round each. Half of them answer one invitation."""
    letters, played = [], []
    for number in range(1, count + 1):
        invitation = number if number % 2 else 0
        theirs, mine = found(0, False, 1 + invitation), found(0, True, count + 1 + number)
        tags = (1 + invitation, count + 1 + number)
        letters.append(("sent", Letter(RULES, (theirs.task,), (tags[0], 0))))
        letters.append(("got", Letter(RULES, (theirs, mine.task), tags)))
        letters.append(("sent", Letter(RULES, (theirs, mine), tags)))
        played.append(mine)
    return storage(letters, played)


def listing(entries: dict[str, str], rounds: int) -> float:
    answer, time = timed("list_friends", entries=entries)
    if sum(sum(match["score"]) for match in answer["matches"]) != rounds:
        raise RuntimeError("The list does not have every round.")
    return time


def importing(notes: int) -> float:
    moves = (Note(at, str(at % 10), "out") for at in range(notes))
    game = game_to_json(replay("0" * 10, RULES, Solo("4096"), moves))
    export = json.dumps({"app": "bullscows", "version": 3, "games": [game], "history": []})
    return timed(
        "import_backup",
        entries={},
        data=binascii.b2a_base64(export.encode(), newline=False).decode(),
    )[1]


def growth(name: str, size: int, time_at: Callable[[int], float]) -> Figure:
    small, large = (min(time_at(each) for _ in range(2)) for each in (size, 10 * size))
    measured = f"{large / small:.1f}× ({small * 1000:.0f} → {large * 1000:.0f} ms)"
    title = f"{name}: {size:,} → {10 * size:,}"
    return Figure(title, measured, f"≤ {MOST_GROWTH}×", large <= MOST_GROWTH * small)


def measure(baseline: float) -> Iterator[Figure]:
    yield growth("Friends, rounds in a match", 365, lambda size: listing(one_match(size), size))
    yield growth("Friends, matches", 160, lambda size: listing(many_matches(size), size))
    yield growth("Importing a game, notes", 3_200, importing)
