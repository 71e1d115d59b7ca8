"""Progress over a long history."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from statistics import median

from benchmarks.games import timed, timed_steps
from benchmarks.timing import Figure, against
from bullscows.game.dealer import Dealer
from bullscows.game.game import Game, apply, deal, with_reply
from bullscows.game.moves import Guess, Hide
from bullscows.saves.records import write_record
from bullscows.strategy.levels import LEVELS

FROM_A_RACE: dict[str, object] = {"mode": "race", "rules": "4", "lessons": []}


def dealer(bits: int) -> Dealer:
    return Dealer(bits, date.min)


def lost_race(seed: int) -> Game:
    game = deal(f"race-{3 + seed % 3}", dealer(seed))
    game = apply(game, Hide(1, dealer(-seed).number(game.rules), LEVELS[seed % 4]))
    while not game.outcome:
        seed += 1000
        if (guess := dealer(seed).number(game.rules)) not in game.player.guesses:
            game = with_reply(apply(game, Guess(1, guess)))
    return game


def long_history(games: int) -> dict[str, str]:
    """Storage entries for so many races, the longest kind of record, in chunks as play leaves."""
    races = [lost_race(seed) for seed in range(1, 61)]
    chunks: dict[str, list[str]] = {}
    for n in range(games):
        race = races[n % len(races)]
        moves = (*race.moves[:-1], replace(race.moves[-1], at=17 * 10**11 + n))
        record = write_record(race._replace(id=dealer(n << 128).id(), moves=moves))
        chunks.setdefault(f"history:games@{n // 350:017}", []).append(record)
    return {key: "\n".join(lines) for key, lines in chunks.items()}


def long_course(games: int) -> dict[str, str]:
    """Half dailies and half stops: the records whose set-ups Progress has to read."""
    records = []
    for n in range(games):
        slot = (
            f"daily-{3 + n % 3}-{date(2026, 1, 1) - timedelta(n // 6)}" if n % 2 else "path-hunt-8"
        )
        game = deal(slot, Dealer(n << 128, date.max))
        records.append(write_record(apply(game, Guess(17 * 10**11 + n, game.setup.secret))))
    return {"history:games": "\n".join(records)}


def opening_progress(entries: dict[str, str]) -> float:
    """The page's first step, which brings all its figures and its list of games."""
    return timed("progress", 0, entries=entries, **FROM_A_RACE)[1]


def appraising(entries: dict[str, str]) -> float:
    """Where the player stands, which the board asks at start-up and after each game."""
    return timed("appraise", entries=entries, record=None, lessons=[])[1]


def measure(baseline: float) -> Iterator[Figure]:
    entries = long_history(10_000)
    for name, history in [("races", entries), ("dailies and stops", long_course(10_000))]:
        time = median(opening_progress(history) for _ in range(7))
        yield against(baseline, f"Opening Progress on 10,000 {name}", time, 1 / 2)
        time = median(appraising(history) for _ in range(7))
        yield against(baseline, f"Appraising 10,000 {name}", time, 1 / 2)
    _, *studies = timed_steps("progress", entries=entries, **FROM_A_RACE)
    time = max(seconds for _, seconds in studies)
    yield against(baseline, "Studying one game for Progress, worst of 20", time, 2)
