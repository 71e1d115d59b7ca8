"""Writes the path's table from the plan below, and prints how much work each puzzle is.

The table is released, and a test holds it still. Another coach may choose other puzzles, so only
stops that are added at the end may be taken from a later run.
"""

from collections.abc import Iterator
from itertools import islice

from tooling import ROOT

from bullscows import coach
from bullscows.analysis import GRADES, Topic
from bullscows.analysis.lessons import EXAMPLES
from bullscows.analysis.puzzles import grade_of, make_puzzle
from bullscows.coach.hints import Proof
from bullscows.core.dice import Dice
from bullscows.core.rules import DIGITS, Row, Rules, clue_for
from bullscows.core.sets import candidates, universe
from bullscows.game.stops import Stop
from bullscows.strategy.levels import Level

TARGET = ROOT / "bullscows" / "game" / "path.py"
#: Each puzzle is chosen among so many.
CHOICES = 16
MOST_DRAWS = 3000
PLAIN_STEPS = ("length", "exact", "plus", "taken")
FEWEST_ROWS, MOST_ROWS = 3, 5


#: What a puzzle's clues look like, by its stop. Left to chance, most are a 0 and some near misses.
LOOKS = {
    "no 0": (7, 14, 20, 28, 30, 39),
    "no near miss": (15, 18, 23, 26, 31, 36, 38),
    "two with no plus": (10, 12),
}


def has_its_look(number: int, rows: list[Row]) -> bool:
    clues = [clue for _, clue in rows]
    is_far = all(clue.plus < len(rows[0][0]) - 1 for clue in clues)
    holds = {
        "no 0": all(clue.total for clue in clues),
        "no near miss": is_far,
        "two with no plus": is_far and sum(clue.minus > 0 == clue.plus for clue in clues) > 1,
    }
    return all(holds[look] for look, numbers in LOOKS.items() if number in numbers)


def lesson(topic: Topic) -> Stop:
    return Stop("lesson", len(EXAMPLES[topic].secret), topic)


def puzzle(digits: int, topic: Topic) -> Stop:
    return Stop("path-puzzle", digits, topic)


def solo(digits: int, star_line: int) -> Stop:
    return Stop("path-hunt", digits, star_line=star_line)


def think(digits: int) -> Stop:
    return Stop("path-think", digits, level="medium")


def race(digits: int, level: Level, wins: int = 1) -> Stop:
    return Stop("path-race", digits, level=level, wins=wins)


#: A lesson on choosing a guess has no technique of its own, so its puzzles go over earlier ones.
PLAN = [
    [lesson("clue"), puzzle(3, "clue"), think(3), puzzle(4, "clue")],
    [lesson("leftover"), puzzle(3, "leftover"), puzzle(4, "leftover"), solo(3, 9)],
    [lesson("places"), puzzle(3, "places"), race(3, "easy"), puzzle(4, "places")],
    [lesson("last_place"), puzzle(3, "last_place"), puzzle(4, "last_place"), solo(3, 7)],
    [lesson("fit"), puzzle(3, "leftover"), think(4), puzzle(4, "last_place")],
    [lesson("add"), puzzle(3, "add"), puzzle(4, "add"), solo(4, 10)],
    [lesson("cover"), puzzle(4, "add"), race(4, "easy"), puzzle(3, "add")],
    [lesson("compare"), puzzle(3, "compare"), puzzle(4, "compare"), solo(4, 8)],
    [lesson("swap"), puzzle(3, "swap"), solo(3, 6), puzzle(4, "swap")],
    [lesson("win"), puzzle(3, "compare"), puzzle(4, "swap"), race(3, "medium")],
    [
        *(lesson("suppose"), puzzle(3, "suppose"), solo(4, 7)),
        *(puzzle(4, "suppose"), race(4, "medium")),
    ],
    [lesson("test"), puzzle(3, "suppose"), puzzle(4, "suppose"), solo(4, 6)],
    [lesson("chain"), puzzle(3, "chain"), race(3, "hard"), puzzle(4, "chain"), solo(3, 5)],
    [
        *(lesson("cases"), puzzle(4, "cases"), race(4, "hard")),
        *(puzzle(3, "chain"), puzzle(4, "cases"), race(4, "master", wins=3)),
    ],
]


def idea_of(proof: Proof) -> str:
    """No puzzle can be finished without these plain steps, so they count as reading a clue."""
    is_plain = all(step["code"] in PLAIN_STEPS for step in proof["steps"])
    return "clue" if is_plain else proof["technique"]


def friendly_guess(secret: str, absent: str, last: str, dice: Dice) -> str:
    """Mostly one whose clue says much, alone or beside the `last`. It may be no number."""
    a, b = dice.shuffled(last)[:2]
    return dice.pick(
        [
            absent,
            "".join(dice.shuffled(secret)),
            "".join(map(dice.pick, zip(secret, absent, strict=True))),
            secret.replace(dice.pick(secret), dice.pick(absent)),
            "".join(dice.shuffled(DIGITS)[: len(secret)]),
            last.replace(a, dice.pick(DIGITS)),
            last.translate(str.maketrans(a + b, b + a)),
        ]
    )


def friendly_rows(rules: Rules, dice: Dice) -> list[Row]:
    """Each row rules something out, and the last leaves one number."""
    numbers = universe(rules).numbers
    while True:
        secret, rows = dice.pick(numbers), list[Row]()
        absent = "".join(dice.shuffled(d for d in DIGITS if d not in secret)[: rules.digits])
        while len(rows) < MOST_ROWS:
            guess = friendly_guess(secret, absent, rows[-1][0] if rows else secret, dice)
            if guess[0] == "0" or len(set(guess)) < len(guess) or guess in (secret, *dict(rows)):
                continue
            before = len(candidates(rules, rows))
            rows.append((guess, clue_for(secret, guess)))
            if (left := len(candidates(rules, rows))) == 1 and len(rows) >= FEWEST_ROWS:
                return rows
            if left in (1, before):
                break


def suitable(stop: Stop, number: int, taught: set[str]) -> Iterator[tuple[list[Row], list[Proof]]]:
    """Puzzles that the coach solves with the stop's technique, and with none yet to be taught."""
    rules = Rules(stop.digits)
    for seed in range(number * MOST_DRAWS, (number + 1) * MOST_DRAWS):
        if stop.topic in ("suppose", "chain", "cases"):
            rows = list(make_puzzle(rules, grade_of(stop.topic), seed))
        else:
            rows = friendly_rows(rules, Dice(seed))
        if not has_its_look(number, rows):
            continue
        proofs = coach.solution(rules, rows)
        ideas = set(map(idea_of, proofs))
        # The idea must carry the puzzle: it may not come at the very end alone.
        is_needed = str(stop.topic) in map(idea_of, proofs[:-1])
        if is_needed and ideas <= taught and len(rows) <= MOST_ROWS:
            yield rows, proofs


def work(proofs: list[Proof]) -> int:
    return sum(len(proof["steps"]) for proof in proofs)


def wanted_work(number: int) -> float:
    """The steps that a stop's solution should have. Suppositions, from stop 41, take more."""
    return 6 + number / 4 + max(0, number - 40)


def filled(stop: Stop, number: int, taught: set[str]) -> Stop:
    found = islice(suitable(stop, number, taught), CHOICES)
    rows, proofs = min(found, key=lambda one: abs(work(one[1]) - wanted_work(number)))
    print(f"{number:2} {stop.topic:11} {work(proofs):3} steps ", *(f"{g} {c} |" for g, c in rows))
    grade = max((grade_of(p["technique"]) for p in proofs), key=GRADES.index)
    (secret,) = candidates(Rules(stop.digits), rows)
    return stop._replace(grade=grade, secret=secret, given=tuple(dict(rows)))


def stops() -> Iterator[Stop]:
    planned = [stop for chapter in PLAN for stop in chapter]
    for number, stop in enumerate(planned, 1):
        earlier = planned[: number - 1]
        taught = {str(other.topic) for other in earlier if other.mode == "lesson"}
        yield filled(stop, number, taught) if stop.mode == "path-puzzle" else stop


def spelled(stop: Stop) -> str:
    if stop.given:
        given = " ".join(stop.given)
        return f'_puzzle("{stop.topic}", "{stop.grade}", "{stop.secret}", "{given}")'
    own = {k: v for k, v in stop._asdict().items() if v != Stop._field_defaults.get(k, v)}
    values = [repr(stop.mode), str(stop.digits), *(f"{k}={v!r}" for k, v in own.items())]
    return f"Stop({', '.join(values)})".replace("'", '"')


MODULE = '''\
"""The path, as scripts/make_path.py wrote it. Teachers name stops by number: change none."""

from bullscows.analysis import Grade, Topic
from bullscows.game.stops import Stop


def _puzzle(topic: Topic, grade: Grade, secret: str, given: str) -> Stop:
    rows = tuple(given.split())
    return Stop("path-puzzle", len(secret), topic, grade=grade, secret=secret, given=rows)


STOPS: dict[int, Stop] = {{
{rows}}}
'''

if __name__ == "__main__":
    lines = (f"    {number}: {spelled(stop)},\n" for number, stop in enumerate(stops(), 1))
    TARGET.write_bytes(MODULE.format(rows="".join(lines)).encode())
    print(f"Wrote {TARGET}")
