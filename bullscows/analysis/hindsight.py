"""What could be known in a position of a finished game. Only `master_line` is given the secret."""

from bullscows import coach
from bullscows.coach.hints import Proof, fact_of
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


def leading_proof(rules: Rules, rows: Rows, guess: str | None) -> Proof | None:
    """The coach's first fact that `guess` goes against, or else that the last row made certain."""
    proofs, index = coach.solution(rules, rows) if rows else [], universe(rules)
    suspects = [(Index([guess]), 1)] if guess else []
    ruling_out = (
        proof
        for among, numbers in (*suspects, (index, index.fitting(rows[:-1])))
        for proof in proofs
        if (fact := fact_of(proof["key"])) and fact.counterexamples(among) & numbers
    )
    return next(ruling_out, None)


def master_line(rules: Rules, secret: str) -> list[Row]:
    line: list[Row] = []
    while not line or line[-1][0] != secret:
        guess = next_guess(rules, "master", line)
        line.append((guess, clue_for(secret, guess)))
    return line


def counts(rules: Rules, rows: Rows) -> list[int]:
    """How many numbers are possible at the start, and after each row."""
    return [universe(rules).fitting(rows[:n]).bit_count() for n in range(len(rows) + 1)]
