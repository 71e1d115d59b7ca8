"""What could be known in a position of a finished game. Only `master_line` is given the secret."""

from collections.abc import Sequence
from typing import TypeVar

from bullscows.coach.hints import Proof, fact_of
from bullscows.coach.worked import Worked, worked_solution
from bullscows.core.rules import Row, Rows, Rules, clue_for
from bullscows.core.sets import Index, universe
from bullscows.strategy.levels import next_guess

P = TypeVar("P", bound=Proof)


def informative_rows(rules: Rules, rows: Rows) -> list[Row]:
    """Only the rows that ruled out some number that the rows before them had left possible."""
    index = universe(rules)
    kept: list[Row] = []
    possible = index.everyone
    for row in rows:
        if (left := possible & index.fitting([row])) != possible:
            kept.append(row)
            possible = left
    return kept


def up_to_leading_fact(rules: Rules, rows: Rows, guess: str | None) -> list[Worked]:
    """The coach's facts up to the first that `guess` goes against.

    If it goes against none, they end with the first that the last row made certain.
    """
    proofs, index = worked_solution(rules, rows) if rows else [], universe(rules)
    leading = first_broken_by(guess, proofs) if guess else None
    leading = leading or _first_ruling_out(proofs, index, index.fitting(rows[:-1]))
    return proofs[: proofs.index(leading) + 1] if leading else []


def first_broken_by(number: str, proofs: Sequence[P]) -> P | None:
    """The first of `proofs` whose fact is false of `number`."""
    alone = Index([number])
    return _first_ruling_out(proofs, alone, alone.everyone)


def _first_ruling_out(proofs: Sequence[P], index: Index, numbers: int) -> P | None:
    for proof in proofs:
        fact = fact_of(proof["key"])
        if fact and fact.counterexamples(index) & numbers:
            return proof
    return None


def master_line(rules: Rules, secret: str) -> list[Row]:
    line: list[Row] = []
    while not line or line[-1][0] != secret:
        guess = next_guess(rules, "master", line)
        line.append((guess, clue_for(secret, guess)))
    return line


def counts(rules: Rules, rows: Rows) -> list[int]:
    """How many numbers are possible at the start, and after each row."""
    return [universe(rules).fitting(rows[:n]).bit_count() for n in range(len(rows) + 1)]
