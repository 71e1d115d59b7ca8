"""What a position had to tell. Only `master_line` is given the secret."""

from collections.abc import Sequence

from bullscows import coach
from bullscows.coach.hints import Hint, fact_of
from bullscows.core.rules import Row, Rows, Rules, clue_for
from bullscows.core.sets import Index, universe
from bullscows.strategy.levels import next_guess


def telling(rules: Rules, rows: Rows) -> list[Row]:
    """`rows` without those that ruled nothing out."""
    index, kept = universe(rules), list[Row]()
    possible = index.everyone
    for row in rows:
        if (left := possible & index.fitting([row])) != possible:
            kept.append(row)
            possible = left
    return kept


def deductions(rules: Rules, rows: Rows) -> list[Hint]:
    """The coach's hints, followed until it has no fact left to tell."""
    return list(coach.solution(rules, rows)) if rows else []


def leading_step(rules: Rules, rows: Rows, steps: Sequence[Hint], guess: str | None) -> int:
    """The first of `steps` that `guess` goes against, or else that the last row made certain."""
    facts = [fact_of(step["key"]) for step in steps]
    index = universe(rules)
    suspects = [(Index([guess]), 1)] if guess else []
    ruling_out = (
        step
        for among, numbers in (*suspects, (index, index.fitting(rows[:-1])))
        for step, fact in enumerate(facts)
        if fact and fact.counterexamples(among) & numbers
    )
    return next(ruling_out, 0)


def master_line(rules: Rules, secret: str, rows: Rows = ()) -> list[Row]:
    """How Master would go on from `rows`, to the hit."""
    line: list[Row] = []
    while not line or line[-1][0] != secret:
        guess = next_guess(rules, "master", [*rows, *line])
        line.append((guess, clue_for(secret, guess)))
    return line


def counts(rules: Rules, rows: Rows) -> list[int]:
    """How many numbers are possible at the start, and after each row."""
    return [universe(rules).fitting(rows[:n]).bit_count() for n in range(len(rows) + 1)]
