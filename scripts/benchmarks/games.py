"""Seeded games and bridge requests for the other benchmarks."""

import json
from time import perf_counter
from typing import Any

from bullscows import Rules, next_guess, score
from bullscows.bridge import handle
from bullscows.core.dice import Dice
from bullscows.core.rules import Row
from bullscows.core.sets import universe


def computer_game(rules: Rules, level: str, secret: str, seed: int) -> list[Row]:
    history: list[Row] = []
    while not history or history[-1][0] != secret:
        guess = next_guess(rules, level, history, seed)
        history.append((guess, score(secret, guess)))
    return history


def seeded_game(rules: Rules, level: str, seed: int) -> list[Row]:
    return computer_game(rules, level, Dice(seed, 1).pick(universe(rules).numbers), seed)


def timed(op: str, seed: int = 0, **fields: object) -> tuple[Any, float]:
    """The bridge's answer to one request, and the seconds it took."""
    entropy = f"{pow(3, seed + 999, 2**192 - 237):048x}"
    request = json.dumps({"op": op, "entropy": entropy, "today": "2026-03-14", "now": 1, **fields})
    start = perf_counter()
    text = handle(request)
    seconds = perf_counter() - start
    answer = json.loads(text)
    if "error" in answer:
        raise RuntimeError(f"{op} was refused: {answer}")
    return answer, seconds
