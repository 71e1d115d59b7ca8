"""Seeded games and bridge requests for the other benchmarks."""

import json
from collections.abc import Iterator
from time import perf_counter
from typing import Any

from bullscows import Rules, next_guess
from bullscows.bridge import handle
from bullscows.bridge.controls import Due
from bullscows.core.dice import Dice
from bullscows.core.rules import Row, clue_for
from bullscows.core.sets import universe

TODAY, NOW = "2026-03-14", 1_773_446_400_000


def computer_game(rules: Rules, level: str, secret: str, seed: int) -> list[Row]:
    rows: list[Row] = []
    while not rows or rows[-1][0] != secret:
        guess = next_guess(rules, level, rows, seed)
        rows.append((guess, clue_for(secret, guess)))
    return rows


def seeded_game(rules: Rules, level: str, seed: int) -> list[Row]:
    return computer_game(rules, level, Dice(seed, 1).pick(universe(rules).numbers), seed)


def timed(op: str, seed: int = 0, **request: object) -> tuple[Any, float]:
    """The bridge's answer to one request, and the seconds it took."""
    entropy = f"{pow(3, seed + 999, 2**192 - 237):048x}"
    envelope = json.dumps(
        {"op": op, "request": request, "entropy": entropy, "today": TODAY, "now": NOW}
    )
    start = perf_counter()
    text = handle(envelope)
    seconds = perf_counter() - start
    answer = json.loads(text)
    if answer.get("error") or answer.get("refusal"):
        raise RuntimeError(f"{op} was refused: {answer}")
    return answer, seconds


def timed_deal(slot: str, seed: int, grade: str = "easy") -> tuple[Any, float]:
    return timed("open_game", seed, slot=slot, entries={}, shown=None, grade=grade, count=False)


def timed_steps(op: str, **request: object) -> Iterator[tuple[Any, float]]:
    """Each step of a page, as the board asks for them: only the first is given storage."""
    answer, seconds = timed(op, 0, **request)
    yield answer, seconds
    while "resume" in answer:
        answer, seconds = timed(op, 0, **request | {"entries": {}, "resume": answer["resume"]})
        yield answer, seconds


def timed_act(
    slot: str, save: str, turn: int = 0, due: Due = "guess", **command: object
) -> tuple[Any, float]:
    action = {
        "command": {"names": [], "level": "easy", **command},
        "game": None,
        "turn": turn,
        "due": due,
        "seat": 0,
        "at": NOW,
        "day": TODAY,
    }
    entries = {f"game:{slot}": save}
    return timed(
        "act", slot=slot, entries=entries, shown=save, grade="easy", count=False, action=action
    )
