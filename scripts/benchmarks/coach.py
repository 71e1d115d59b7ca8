"""Hints, reviews and new puzzles, through the bridge."""

from collections.abc import Iterator
from itertools import product
from statistics import mean
from typing import Any

from benchmarks.games import seeded_game, timed, timed_act, timed_deal
from benchmarks.timing import Figure, against, p99
from bullscows import Rules, candidates
from bullscows.analysis import GRADES, Grade
from bullscows.analysis.moments import summary
from bullscows.analysis.puzzles import make_puzzle
from bullscows.coach import solution
from bullscows.core.rules import LENGTHS
from bullscows.game.game import Game, replay
from bullscows.game.moves import Guess
from bullscows.game.setups import Solo
from bullscows.saves.games import save_game
from bullscows.saves.records import write_record
from bullscows.strategy.levels import LEVELS


def solo(secret: str, guesses: list[str]) -> Game:
    return replay(
        "0" * 10, Rules(len(secret)), Solo(secret), map(Guess, range(len(guesses)), guesses)
    )


def worded_share(games: int = 200, digits: int = 4) -> float:
    """Of all fact hints, to the last in each position of Medium's games, those with an argument."""
    rules = Rules(digits)
    histories = (seeded_game(rules, "medium", seed) for seed in range(games))
    positions = (game[:turn] for game in histories for turn in range(len(game)))
    techniques = [step["technique"] for rows in positions for step in solution(rules, rows)]
    return 1 - techniques.count("none") / len(techniques)


def explained_puzzles(digits: int, grade: Grade, seeds: int) -> int:
    """How many of so many new puzzles have an argument for every hint, up to the whole answer."""
    rules = Rules(digits)
    solutions = (solution(rules, make_puzzle(rules, grade, seed)) for seed in range(seeds))
    return sum(
        all(step["technique"] != "none" for step in steps)
        and len({m["place"] for step in steps for m in step["marks"] if m["mark"] == "in"} - {None})
        == digits
        for steps in solutions
    )


def counts() -> Iterator[Figure]:
    for digits in LENGTHS:
        share = worded_share(digits=digits)
        name = f"Fact hints with an argument, {digits} digits"
        yield Figure(name, f"{share:.1%}", "≥ 95%", share >= 0.95)
    for digits, grade in product(LENGTHS, GRADES):
        count = explained_puzzles(digits, grade, 1000)
        name = f"Puzzles argued to the end, {grade}, {digits} digits"
        yield Figure(name, f"{count:,} of 1,000", "all", count == 1000)
    for level in LEVELS:
        games = (seeded_game(Rules(4), level, seed) for seed in range(200))
        skill = mean(summary(Rules(4), game)["skill"] for game in games)
        target = ("≥ 95", skill >= 95) if level == "master" else ("", None)
        yield Figure(f"Mean skill of {level}, 4 digits", f"{skill:.1f}", *target)


def timed_hint(slot: str, save: str) -> tuple[Any, float]:
    """The seconds are those of finding it. The answer's save has it shown, too."""
    answer, seconds = timed_act(slot, save, type="hint")
    shown, _ = timed_act(slot, answer["save"], type="reveal", key=answer["reply"]["hint"]["key"])
    return answer | {"save": shown["save"]}, seconds


def hint_times(digits: int) -> Iterator[float]:
    """Up to three hints in a row, in every position of games by Medium and by Easy."""
    for seed in range(60):
        *guesses, secret = (g for g, _ in seeded_game(Rules(digits), LEVELS[seed % 2], seed))
        for turn in range(1, len(guesses) + 1):
            answer = {"save": save_game(solo(secret, guesses[:turn]))}
            for _ in range(3):
                answer, seconds = timed_hint(f"solo-{digits}", answer["save"])
                yield seconds


def review_time(record: str, starts: tuple[int, ...]) -> float:
    """Some steps of rows, the summary, and the positions of its moments."""
    asked = {"record": record, "side": "player"}
    seconds = sum(timed("review_rows", 0, **asked, start=start)[1] for start in starts)
    overview, summing = timed("review_summary", 0, **asked)
    moments = [moment["row"] for moment in overview["summary"]["moments"]]
    return (
        seconds + summing + sum(timed("review_position", 0, **asked, start=n)[1] for n in moments)
    )


def puzzle_hint_times(digits: int) -> Iterator[float]:
    """Every hint of puzzles of each grade, up to the answer."""
    for seed in range(60):
        answer, _ = timed_deal(f"puzzle-{digits}", seed, GRADES[seed % 3])
        while answer.get("reply", {}).get("hint", {}).get("kind") != "nudge":
            answer, seconds = timed_hint(f"puzzle-{digits}", answer["save"])
            yield seconds


def review_times() -> Iterator[float]:
    games = (seeded_game(Rules(5), "easy", seed) for seed in range(1000))
    eights = (game for game in games if len(game) >= 8)
    for _, game in zip(range(100), eights, strict=False):
        secret = game[-1][0]
        record = write_record(solo(secret, [*(guess for guess, _ in game[:7]), secret]))
        yield review_time(record, (0, 1, 2, 4, 8))


def long_review_time() -> float:
    *guesses, secret = candidates(Rules(5))[::27][:1000]
    record = write_record(solo(secret, [*guesses, secret]))
    return review_time(record, ())


def measure(baseline: float) -> Iterator[Figure]:
    hints = max(p99(hint_times(digits)) for digits in (3, 4, 5))
    yield against(baseline, "Hint, p99, worst length", hints, 1 / 25)
    hints = max(p99(puzzle_hint_times(digits)) for digits in (3, 4, 5))
    yield against(baseline, "Hint in a puzzle, p99, worst length", hints, 1 / 25)
    yield against(baseline, "Review of 8 guesses at 5 digits, p99", p99(review_times()), 2)
    yield against(baseline, "Summary of a game of 1,000 guesses", long_review_time(), 2)
    puzzles = max(
        p99(timed_deal(f"puzzle-{digits}", seed, grade)[1] for seed in range(200))
        for digits in (3, 4, 5)
        for grade in GRADES
    )
    yield against(baseline, "New puzzle, p99, worst length and grade", puzzles, 1 / 3)
