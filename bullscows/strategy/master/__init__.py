"""Master: a strategy book while the game follows one, and a search anywhere else."""

from bullscows.core.dice import Dice
from bullscows.core.rules import Rows, Rules, first_conflict
from bullscows.core.sets import Candidates, universe
from bullscows.strategy.master import book
from bullscows.strategy.master.relabelling import continue_line


def master_guess(rules: Rules, rows: Rows, fitting: int, seed: int, must_fit: bool) -> str:
    """Master's guess after a checked `rows`. `fitting` is the mask of the numbers that fit."""
    guess = book_guess(rules, rows, seed)
    if guess and not (must_fit and first_conflict(guess, rows) is not None):
        return guess
    secrets = Candidates(universe(rules), fitting)
    dice = Dice(seed, len(rows))
    # On a last guess only a hit counts, and every number that fits is as likely as the next.
    if must_fit or len(secrets) <= 2:
        return dice.pick(secrets)
    if not book.load(rules):
        from bullscows.strategy.master.sampling import sampled_guess  # Loaded on first use.

        return sampled_guess(rules, fitting, dice)
    from bullscows.strategy.master.search import strong_guess  # Loaded on first use.

    return strong_guess(rules, secrets, dice)


def book_guess(rules: Rules, rows: Rows, seed: int) -> str | None:
    """The book's reply, if `rows` is one of its lines under any relabelling."""
    line = book.line(book.load(rules), rules.digits, (clue for _, clue in rows))
    if len(line) <= len(rows):
        return None
    return continue_line(rules, line, [guess for guess, _ in rows], seed)
