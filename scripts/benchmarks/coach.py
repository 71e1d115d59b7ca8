"""Hints, reviews and new puzzles, through the bridge."""

from collections.abc import Iterator
from statistics import mean

from benchmarks.games import seeded_game, timed, timed_act, timed_deal
from benchmarks.timing import Figure, against, p99
from bullscows import Rules, candidates
from bullscows.analysis import GRADES
from bullscows.analysis.moments import summary
from bullscows.coach import hint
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


def worded_share(games: int = 200) -> float:
    """Of the first hints that are facts, in four-digit Medium games, those that have words."""
    histories = (seeded_game(Rules(4), "medium", seed) for seed in range(games))
    hints = (hint(Rules(4), game[:turn]) for game in histories for turn in range(len(game)))
    codes = [step["argument"]["code"] for step in hints if step["kind"] == "fact"]
    return 1 - codes.count("forced") / len(codes)


def counts() -> Iterator[Figure]:
    share = worded_share()
    yield Figure("First hints with a worded argument", f"{share:.1%}", "≥ 80%", share >= 0.8)
    for level in LEVELS:
        games = (seeded_game(Rules(4), level, seed) for seed in range(200))
        skill = mean(summary(Rules(4), game)["skill"] for game in games)
        target = ("≥ 95", skill >= 95) if level == "master" else ("", None)
        yield Figure(f"Mean skill of {level}, 4 digits", f"{skill:.1f}", *target)


def hint_times(digits: int) -> Iterator[float]:
    """Up to three hints in a row, in every position of games by Medium and by Easy."""
    for seed in range(60):
        *guesses, secret = (g for g, _ in seeded_game(Rules(digits), LEVELS[seed % 2], seed))
        for turn in range(1, len(guesses) + 1):
            answer = {"save": save_game(solo(secret, guesses[:turn]))}
            for _ in range(3):
                answer, seconds = timed_act(f"solo-{digits}", answer["save"], type="hint")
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
    yield against(baseline, "Review of 8 guesses at 5 digits, p99", p99(review_times()), 2)
    yield against(baseline, "Summary of a game of 1,000 guesses", long_review_time(), 2)
    puzzles = max(
        p99(timed_deal(f"puzzle-{digits}", seed, grade)[1] for seed in range(200))
        for digits in (3, 4, 5)
        for grade in GRADES
    )
    yield against(baseline, "New puzzle, p99, worst length and grade", puzzles, 1 / 3)
