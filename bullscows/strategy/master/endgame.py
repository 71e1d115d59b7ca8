"""Perfect play for a small set of secrets: the fewest guesses in total over all of them."""

from collections.abc import Sequence

from bullscows.core.rules import Rules
from bullscows.core.sets import Index, universe
from bullscows.strategy.master.survey import GuessSurvey

# A look at every guess takes about as long as this many splits, and one more for each secret.
_WORK_PER_SURVEY = 8


class Endgame:
    """Branch and bound over every legal guess. Sets of secrets are masks of `index`."""

    def __init__(self, rules: Rules, index: Index, survey: GuessSurvey) -> None:
        self._guesses = universe(rules).numbers
        self._index = index
        self._survey = survey
        self._solved: dict[int, tuple[int, str]] = {}
        #: Effort so far, in splits. Callers stop by this, as the clock would not be repeatable.
        self.work = 0

    def best(self, secrets: int) -> tuple[int, str]:
        """The lowest total for `secrets`, and a guess that reaches it."""
        if secrets not in self._solved:
            self._solved[secrets] = self._solve(secrets)
        return self._solved[secrets]

    def classes(self, guess: str, secrets: int) -> list[int]:
        """The secrets that `guess` misses, by clue, largest class first."""
        self.work += 1
        split = self._index.split(guess, secrets)
        missed = (members for clue, members in split.items() if clue.plus < len(guess))
        return sorted(missed, key=int.bit_count, reverse=True)

    def total(self, size: int, classes: Sequence[int], limit: int) -> int:
        """The total for `size` secrets after a guess that leaves `classes`; exact below `limit`."""
        total = size + sum(map(_lower_bound, classes))
        for members in classes:
            if total >= limit or members.bit_count() <= 2:
                break
            total += self.best(members)[0] - _lower_bound(members)
        return total

    def _solve(self, secrets: int) -> tuple[int, str]:
        numbers = self._index.members(secrets)
        size = len(numbers)
        # Guessing them one by one never takes more than this.
        lowest, choice = size * (size + 1) // 2, numbers[0]
        for guess in numbers:
            total = self.total(size, self.classes(guess, secrets), lowest)
            if total < lowest:
                lowest, choice = total, guess
            if lowest == _lower_bound(secrets):
                break
        if lowest <= 2 * size:  # A guess that cannot hit needs at least two for every secret.
            return lowest, choice

        self.work += _WORK_PER_SURVEY + size
        # Adding up the lower bounds, a guess that can get c clues totals at least 3 × size − c.
        for clues, guesses in self._survey.other_guesses(numbers):
            while guesses and 3 * size - clues < lowest:
                guess = self._guesses[guesses.bit_length() - 1]
                classes = self.classes(guess, secrets)
                total = self.total(size, classes, lowest)
                if total < lowest:
                    lowest, choice = total, guess
                guesses ^= self._survey.splitting_none(guesses, map(self._index.members, classes))
            if 3 * size - (clues - 1) >= lowest:
                break
        return lowest, choice


def _lower_bound(secrets: int) -> int:
    """At best one secret is hit at once, and all the others by the next guess."""
    return 2 * secrets.bit_count() - 1
