"""How well Master plays, for those who should not have to load a book to say so."""

from bullscows.core.rules import Rules

# Guesses over all secrets, by length. A test plays the books and holds these equal to them.
_TOTALS = {3: 3_151, 4: 23_283, 5: 152_528}

MEAN_GUESSES: dict[int, float] = {
    digits: total / Rules(digits).size for digits, total in _TOTALS.items()
}
