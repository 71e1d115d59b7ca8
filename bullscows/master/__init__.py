"""Master: a strategy book while the game follows one, and a search anywhere else."""

from bullscows.dice import Dice
from bullscows.master import book
from bullscows.master.relabelling import continue_line
from bullscows.rules import History, Rules, first_conflict
from bullscows.sets import candidates


def master_guess(rules: Rules, history: History, seed: int, must_fit: bool) -> str:
    """Master's guess after a checked `history` that some number fits."""
    guess = book_guess(rules, history, seed)
    if guess and not (must_fit and first_conflict(guess, history) is not None):
        return guess
    fitting = candidates(rules, history)
    dice = Dice(seed, len(history))
    # On a last guess only a hit counts, and every number that fits is as likely as the next.
    if must_fit or len(fitting) <= 2 or not history:
        return dice.pick(fitting)
    from bullscows.master.search import strong_guess  # A race never leaves the book.

    return strong_guess(rules, fitting, dice)


def book_guess(rules: Rules, history: History, seed: int) -> str | None:
    """The book's reply, if `history` is one of its lines under any relabelling."""
    line = book.line(book.load(rules), rules.digits, (clue for _, clue in history))
    if len(line) <= len(history):
        return None
    return continue_line(rules, line, [guess for guess, _ in history], seed)
