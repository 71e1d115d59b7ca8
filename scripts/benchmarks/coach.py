"""Hints, reviews and new puzzles, through the bridge."""

from collections.abc import Iterator
from itertools import product
from statistics import mean
from typing import Any

from benchmarks.games import seeded_game, timed, timed_act, timed_deal, timed_steps
from benchmarks.timing import Figure, against, p99
from bullscows import Rules, candidates
from bullscows.analysis import GRADES, Grade
from bullscows.analysis.puzzles import make_puzzle
from bullscows.analysis.takeaway import summary
from bullscows.coach import hint, solution
from bullscows.core.rules import LENGTHS
from bullscows.game.game import Game, replay
from bullscows.game.moves import Guess
from bullscows.game.setups import Solo
from bullscows.game.slots import rules_name, rules_named
from bullscows.saves.games import save_game
from bullscows.saves.records import write_record
from bullscows.strategy.levels import LEVELS, Level

DEFAULT_RULES = [Rules(digits) for digits in LENGTHS]
#: Every other choice that the board offers.
OTHER_RULES = [
    rules
    for kind in ("{}", "z{}", "{}s123456789", "{}s12345678", "{}s123456")
    for digits, repeats in product(LENGTHS, ("", "r"))
    if (rules := rules_named(f"{digits}{kind.format(repeats)}")) not in DEFAULT_RULES
]
#: Timing all takes too long. Small rules are slow to yield a hard puzzle, and large ones to solve.
TIMED_RULES = {
    "default rules": ["3", "4", "5"],
    "no repeats": ["3s123456", "4s123456", "4s12345678"],
    "repeats": ["4rs123456", "5r", "5zr"],
}
#: How far the figure for skill must set each level under a better one.
SKILL_GAPS: list[tuple[Level, Level, int]] = [
    ("easy", "medium", 30),
    ("medium", "hard", 0),
    ("hard", "master", 0),
    ("medium", "master", 5),
]
#: Each level's mean less Master's at four digits, and how near its mean cost must come to that.
TRUE_GAPS: dict[Level, tuple[float, float]] = {
    "easy": (3.93, 0.15 * 3.93),
    "medium": (0.28, 0.1),
    "hard": (0.14, 0.1),
    "master": (0, 0),
}


def solo(secret: str, guesses: list[str], rules: Rules | None = None) -> Game:
    moves = map(Guess, range(len(guesses)), guesses)
    return replay("0" * 10, rules or Rules(len(secret)), Solo(secret), moves)


def worded_share(rules: Rules, games: int = 200) -> float:
    """Of all fact hints, to the last in each position of Medium's games, those with an argument."""
    histories = (seeded_game(rules, "medium", seed) for seed in range(games))
    positions = (game[:turn] for game in histories for turn in range(len(game)))
    techniques = [step["technique"] for rows in positions for step in solution(rules, rows)]
    return 1 - techniques.count("none") / len(techniques)


def explained_puzzles(rules: Rules, grade: Grade, seeds: int) -> int:
    """How many of so many new puzzles have an argument for every hint, up to the whole answer."""
    solutions = (solution(rules, make_puzzle(rules, grade, seed)) for seed in range(seeds))
    return sum(
        all(step["technique"] != "none" for step in steps)
        and len({m["place"] for step in steps for m in step["marks"] if m["mark"] == "in"} - {None})
        == rules.digits
        for steps in solutions
    )


def counts() -> Iterator[Figure]:
    for digits in LENGTHS:
        share = worded_share(Rules(digits))
        name = f"Fact hints with an argument, {digits} digits"
        yield Figure(name, f"{share:.1%}", "≥ 95%", share >= 0.95)
    for digits, grade in product(LENGTHS, GRADES):
        count = explained_puzzles(Rules(digits), grade, 1000)
        name = f"Puzzles argued to the end, {grade}, {digits} digits"
        yield Figure(name, f"{count:,} of 1,000", "all", count == 1000)
    for rules in OTHER_RULES:
        share, name = worded_share(rules), f"Fact hints with an argument, {rules_name(rules)}"
        yield Figure(name, f"{share:.1%}", "≥ 95%", share >= 0.95)
    count = sum(explained_puzzles(*kind, 40) for kind in product(OTHER_RULES, GRADES))
    made = 40 * len(OTHER_RULES) * len(GRADES)
    name = "Puzzles argued to the end, other rules"
    yield Figure(name, f"{count:,} of {made:,}", "all", count == made)
    longest = max(first_hints_steps())
    yield Figure("Steps of a hint in a game, at most", str(longest), "≤ 4", longest <= 4)
    yield from costs()


def first_hints_steps() -> Iterator[int]:
    """Of the first three in each position of Medium's games."""
    for game in (seeded_game(Rules(4), "medium", seed) for seed in range(200)):
        for turn in range(1, len(game)):
            seen: list[str] = []
            for _ in range(3):
                found = hint(Rules(4), game[:turn], seen_hints=seen, short=True)
                seen.append(found["key"])
                yield 0 if found["kind"] == "nudge" else len(found["steps"])


def costs() -> Iterator[Figure]:
    summaries = {
        level: [summary(Rules(4), seeded_game(Rules(4), level, seed)) for seed in range(1000)]
        for level in LEVELS
    }
    for level, (gap, margin) in TRUE_GAPS.items():
        lost = mean(each["lost"] for each in summaries[level])
        name, target = f"Guesses lost a game by {level}, 4 digits", f"{gap} ± {margin:.2f}"
        yield Figure(name, f"{lost:.3f}", target, abs(lost - gap) <= margin)
    skill = {level: mean(each["skill"] or 0 for each in summaries[level]) for level in LEVELS}
    for lower, upper, least in SKILL_GAPS:
        name, figure = f"Skill, {lower} and {upper}", f"{skill[lower]:.1f}, {skill[upper]:.1f}"
        yield Figure(name, figure, f"over {least} apart", skill[upper] - skill[lower] > least)


def timed_hint(slot: str, save: str) -> tuple[Any, float]:
    """The seconds are those of finding it. The answer's save has it shown, too."""
    answer, seconds = timed_act(slot, save, type="hint")
    shown, _ = timed_act(slot, answer["save"], type="reveal", key=answer["reply"]["hint"]["key"])
    return answer | {"save": shown["save"]}, seconds


def hint_times(rules: Rules) -> Iterator[float]:
    """Up to three hints in a row, in every position of games by Medium and by Easy."""
    for seed in range(60):
        *guesses, secret = (g for g, _ in seeded_game(rules, LEVELS[seed % 2], seed))
        for turn in range(1, len(guesses) + 1):
            answer = {"save": save_game(solo(secret, guesses[:turn], rules))}
            for _ in range(3):
                answer, seconds = timed_hint(f"solo-{rules_name(rules)}", answer["save"])
                yield seconds


def review_time(record: str) -> float:
    """Every step of the page, and the position of its takeaway."""
    steps = list(timed_steps("review", record=record, side="player"))
    last, _ = steps[-1]
    row = last["judged"]["summary"]["takeaway"]["row"] or 0
    _, position = timed("review_position", 0, record=record, side="player", start=row)
    return sum(seconds for _, seconds in steps) + position


def puzzle_hint_times(rules: Rules) -> Iterator[float]:
    """Every hint of puzzles of each grade, up to the answer."""
    slot = f"puzzle-{rules_name(rules)}"
    for seed in range(60):
        answer, _ = timed_deal(slot, seed, GRADES[seed % 3])
        while answer.get("reply", {}).get("hint", {}).get("kind") != "nudge":
            answer, seconds = timed_hint(slot, answer["save"])
            yield seconds


def review_times() -> Iterator[float]:
    games = (seeded_game(Rules(5), "easy", seed) for seed in range(1000))
    eights = (game for game in games if len(game) >= 8)
    for _, game in zip(range(100), eights, strict=False):
        secret = game[-1][0]
        record = write_record(solo(secret, [*(guess for guess, _ in game[:7]), secret]))
        yield review_time(record)


def long_review_time() -> float:
    *guesses, secret = candidates(Rules(5))[::27][:1000]
    record = write_record(solo(secret, [*guesses, secret]))
    return review_time(record)


def puzzle_time(rules: Rules) -> float:
    """The p99 of the slowest grade."""
    slot = f"puzzle-{rules_name(rules)}"
    return max(p99(timed_deal(slot, seed, grade)[1] for seed in range(200)) for grade in GRADES)


def measure(baseline: float) -> Iterator[Figure]:
    yield against(baseline, "Review of 8 guesses at 5 digits, p99", p99(review_times()), 2)
    yield against(baseline, "Review of a game of 1,000 guesses", long_review_time(), 2)
    for group, names in TIMED_RULES.items():
        times = {
            rules_name(rules): (
                p99(hint_times(rules)),
                p99(puzzle_hint_times(rules)),
                puzzle_time(rules),
            )
            for rules in map(rules_named, names)
        }
        targets = [("Hint", 1 / 25), ("Hint in a puzzle", 1 / 25), ("New puzzle", 1 / 3)]
        for column, (name, limit) in enumerate(targets):
            time, worst = max((row[column], rules) for rules, row in times.items())
            yield against(baseline, f"{name}, p99, {group} ({worst})", time, limit)
