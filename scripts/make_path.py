"""Finds new puzzles for the stops with these numbers, and writes the path's table again.

A stop's number, kind and chapter are released, and a test holds them still. Its puzzle may be
replaced, since a game that was begun has its own copy of the rows.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from tooling import ROOT

from bullscows import coach
from bullscows.analysis import GRADES
from bullscows.analysis.puzzles import grade_of, make_puzzle
from bullscows.coach.hints import Proof
from bullscows.core.dice import Dice
from bullscows.core.rules import DIGITS, Row, Rules, clue_for
from bullscows.core.sets import candidates, universe
from bullscows.game.path import STOPS
from bullscows.game.stops import Stop

TARGET = ROOT / "bullscows" / "game" / "path.py"
#: Each puzzle is chosen among so many.
CHOICES = 12
PLAIN_STEPS = ("length", "exact", "plus", "taken")
FEWEST_ROWS, MOST_ROWS = 3, 5


class Solved(NamedTuple):
    rows: Sequence[Row]
    proofs: Sequence[Proof]

    def ways(self, kind: str) -> set[str]:
        """The steps by which it concludes facts of this kind."""
        found = (proof for proof in self.proofs if proof["fact"] and proof["fact"]["kind"] == kind)
        return {proof["steps"][-1]["code"] for proof in found}

    def begins_by_adding(self, last_step: str) -> bool:
        first = self.proofs[0]
        codes = [step["code"] for step in first["steps"]]
        return first["rows"] == [0, 1] and codes == ["read", "read", last_step]

    @property
    def work(self) -> int:
        return sum(len(proof["steps"]) for proof in self.proofs)


#: What the player does at a stop. Left to chance, nearly every early puzzle has a row that gives
#: all the digits away, and one feels like the next. None of these has such a row.
MANNERS: dict[int, Callable[[Solved], bool]] = {
    # Cross out until only the secret's digits are left.
    2: lambda puzzle: puzzle.ways("in") == {"length"},
    # One row after another gives up its digits, and no near miss gives the places away.
    7: lambda puzzle: puzzle.ways("in") == {"total"} and puzzle.ways("at") == {"exact"},
    10: lambda puzzle: puzzle.ways("in") == {"total"} and "none_placed" in puzzle.ways("not_at"),
    # Every place is found as the last one left.
    14: lambda puzzle: puzzle.ways("at") == {"last_place"},
    # Ring a digit, and so cross out another, until one that no row has is left.
    18: lambda puzzle: "spent" in puzzle.ways("out") and puzzle.ways("in") == {"total", "length"},
    20: lambda puzzle: (
        puzzle.ways("in") == {"total"} and puzzle.ways("at") == {"plus", "last_place"}
    ),
    # The first two rows, counted together, find the whole secret; then all but two of its digits.
    22: lambda puzzle: puzzle.begins_by_adding("sum_full") and len(puzzle.rows) == FEWEST_ROWS + 1,
    23: lambda puzzle: puzzle.begins_by_adding("sum_needs"),
    # Adding up finds a digit that no row has tried.
    26: lambda puzzle: "sum_needs" in puzzle.ways("in"),
}


def idea_of(proof: Proof) -> str:
    """No puzzle can be finished without these plain steps, so they count as reading a clue."""
    is_plain = all(step["code"] in PLAIN_STEPS for step in proof["steps"])
    return "clue" if is_plain else proof["technique"]


def friendly_guess(secret: str, last: str, dice: Dice) -> str:
    """Mostly one whose clue says much, alone or beside the `last`. It may be no number."""
    absent = "".join(dice.shuffled(digit for digit in DIGITS if digit not in secret)[: len(secret)])
    a, b = dice.shuffled(last)[:2]
    return dice.pick(
        [
            absent,
            "".join(dice.shuffled(secret)),
            "".join(map(dice.pick, zip(secret, absent, strict=True))),
            secret.replace(dice.pick(secret), dice.pick(absent)),
            "".join(dice.shuffled(secret.replace(dice.pick(secret), dice.pick(absent)))),
            "".join(dice.shuffled(DIGITS)[: len(secret)]),
            "".join(dice.shuffled(digit for digit in DIGITS if digit not in last)[: len(secret)]),
            last.replace(a, dice.pick(DIGITS)),
            last.translate(str.maketrans(a + b, b + a)),
        ]
    )


def friendly_rows(rules: Rules, dice: Dice) -> list[Row]:
    """Each row rules something out, and the last leaves one number."""
    numbers = universe(rules).numbers
    while True:
        secret, rows = dice.pick(numbers), list[Row]()
        while len(rows) < MOST_ROWS:
            guess = friendly_guess(secret, rows[-1][0] if rows else secret, dice)
            if guess[0] == "0" or len(set(guess)) < len(guess) or guess in (secret, *dict(rows)):
                continue
            before = len(candidates(rules, rows))
            rows.append((guess, clue_for(secret, guess)))
            if (left := len(candidates(rules, rows))) == 1 and len(rows) >= FEWEST_ROWS:
                return rows
            if left in (1, before):
                break


def gives_all_away(rows: Sequence[Row]) -> bool:
    return any(plus + minus == len(guess) for guess, (plus, minus) in rows)


def drawn(stop: Stop, seed: int) -> Sequence[Row]:
    if stop.topic in ("suppose", "chain", "cases"):
        return make_puzzle(Rules(stop.digits), grade_of(stop.topic), seed)
    return friendly_rows(Rules(stop.digits), Dice(seed))


def suitable(number: int) -> Iterator[Solved]:
    """Puzzles that the coach solves with the stop's technique, and with none yet to be taught."""
    stop, has_manner = STOPS[number], MANNERS.get(number, lambda _: True)
    taught = {str(STOPS[n].topic) for n in range(1, number) if STOPS[n].mode == "lesson"}
    for seed in count(number * 10**6):
        rows = drawn(stop, seed)
        if len(rows) > MOST_ROWS or (number in MANNERS and gives_all_away(rows)):
            continue
        puzzle = Solved(rows, coach.solution(Rules(stop.digits), rows))
        ideas = list(map(idea_of, puzzle.proofs))
        # The idea must carry the puzzle: it may not come at the very end alone.
        if stop.topic in ideas[:-1] and set(ideas) <= taught and has_manner(puzzle):
            yield puzzle


def wanted_work(number: int) -> float:
    """The steps that a stop's solution should have. Suppositions, from stop 41, take more."""
    return 6 + number / 4 + max(0, number - 40)


def with_new_puzzle(number: int) -> Stop:
    found = islice(suitable(number), CHOICES)
    puzzle = min(found, key=lambda each: abs(each.work - wanted_work(number)))
    print(f"{number:2} {puzzle.work:3} steps ", *(f"{g} {clue} |" for g, clue in puzzle.rows))
    grade = max((grade_of(proof["technique"]) for proof in puzzle.proofs), key=GRADES.index)
    (secret,) = candidates(Rules(STOPS[number].digits), puzzle.rows)
    return STOPS[number]._replace(grade=grade, secret=secret, given=tuple(dict(puzzle.rows)))


def spelled(stop: Stop) -> str:
    if stop.given:
        given = " ".join(stop.given)
        return f'_puzzle("{stop.topic}", "{stop.grade}", "{stop.secret}", "{given}")'
    own = {k: v for k, v in stop._asdict().items() if v != Stop._field_defaults.get(k, v)}
    values = [repr(stop.mode), str(stop.digits), *(f"{k}={v!r}" for k, v in own.items())]
    return f"Stop({', '.join(values)})".replace("'", '"')


MODULE = '''\
"""The path, as scripts/make_path.py wrote it. Teachers name stops by number: move none."""

from bullscows.analysis import Grade, Topic
from bullscows.game.stops import Stop


def _puzzle(topic: Topic, grade: Grade, secret: str, given: str) -> Stop:
    rows = tuple(given.split())
    return Stop("path-puzzle", len(secret), topic, grade=grade, secret=secret, given=rows)


STOPS: dict[int, Stop] = {{
{rows}}}
'''

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    puzzles = [number for number, stop in STOPS.items() if stop.given]
    parser.add_argument("stops", nargs="+", type=int, choices=puzzles)
    stops = STOPS | {number: with_new_puzzle(number) for number in parser.parse_args().stops}
    lines = (f"    {number}: {spelled(stop)},\n" for number, stop in stops.items())
    TARGET.write_bytes(MODULE.format(rows="".join(lines)).encode())
    print(f"Wrote {TARGET}")
