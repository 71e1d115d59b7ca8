"""The finished games: a set of records, kept in any number of chunks."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import accumulate

from bullscows.errors import Unreadable
from bullscows.game.game import Game
from bullscows.game.moves import TIME_LIMIT
from bullscows.saves.entries import Changes, Entries, adding, of_kind, replacing
from bullscows.saves.merit import best_of
from bullscows.saves.records import PastGame, read_past_game, read_record, write_record
from bullscows.saves.values import pack

_NAME = "history:games"
# Each game is filed as a chunk of its own. This many small ones are then joined.
_SMALL_CHUNK, _MOST_SMALL_CHUNKS = 30_000, 20
#: Two devices' clocks may differ by this much, and neither is wrong.
_CLOCK_SLACK_MS = 60 * 60 * 1000


class History:
    def __init__(self, entries: Entries) -> None:
        self.chunks = of_kind(entries, "history")

    def lines(self) -> list[str]:
        return _lines(self.chunks.values())

    @cached_property
    def past_games(self) -> list[PastGame]:
        """Of every readable record, in the order in which they were filed."""
        return list(filter(None, map(read_past_game, self.lines())))

    def results(self, now: int = TIME_LIMIT) -> list[PastGame]:
        """The result that counts for each game, oldest first."""
        counted: dict[str, PastGame] = {}
        for past in self.past_games:
            other = counted.get(past.identity)
            counted[past.identity] = best_of([other, past]) if other else past
        results = [past for past in self.past_games if counted[past.identity] is past]
        if any(past.ended > now + _CLOCK_SLACK_MS for past in results):
            return sorted(_redated(results, now))
        return sorted(results)

    def count_unreadable(self) -> int:
        """How many games have only lines that cannot be read."""
        lines = self.lines()
        # Nearly always every line is read, and then a long history need not be compared.
        if len(lines) == len(self.past_games):
            return 0
        ids = {line.partition(",")[0] for line in lines}
        return len(ids - {past.record[:10] for past in self.past_games})

    def copies_of(self, game: Game) -> Iterator[Game]:
        """What its records say of `game`."""
        if game.setup.is_played_once():
            # Every version spells a secret alike.
            secret = game.setup.secret
            found = self._with(pack([secret]), lambda setup: getattr(setup, "secret", "") == secret)
        else:
            found = self._with(f"{game.id},")
        return (other for other in found if other.identity == game.identity)

    def _with(self, text: str, wanted: Callable[[object], bool] = bool) -> Iterator[Game]:
        """Searching the text first spares reading every line."""
        for line in _lines(chunk for chunk in self.chunks.values() if text in chunk):
            if text in line and (past := read_past_game(line)) and wanted(past.setup):
                with suppress(Unreadable):
                    yield read_record(line)

    def changes_to_file(self, games: Iterable[Game]) -> Changes:
        """Add those of `games` that have ended and are not there yet."""
        records = {write_record(game): game for game in games if game.belongs_in_history}
        new = [r for r, game in records.items() if r not in map(write_record, self.copies_of(game))]
        return filed(new)

    def compacted(self) -> Changes:
        small = {key: text for key, text in self.chunks.items() if len(text) < _SMALL_CHUNK}
        if len(small) <= _MOST_SMALL_CHUNKS:
            return adding(_NAME)
        # Storage holds both forms for a moment, so not too much at once.
        keys = sorted(small, key=lambda key: len(small[key]))
        totals = accumulate(len(small[key]) for key in keys)
        batch = {
            k: small[k] for k, total in zip(keys, totals, strict=True) if total < 2 * _SMALL_CHUNK
        }
        return replacing(batch, _NAME, ["\n".join(_lines(batch[key] for key in sorted(batch)))])

    def withdrawing(self, game: Game) -> Changes:
        """Take out the record of an ending that has been taken back."""
        return self.without({write_record(game)})

    def without(self, lines: set[str]) -> Changes:
        """Write again the chunks that hold any of `lines`."""
        holding = {k: text for k, text in self.chunks.items() if lines.intersection(_lines([text]))}
        kept = "\n".join(line for line in _lines(holding.values()) if line not in lines)
        return replacing(holding, _NAME, [kept] if kept else [])


def filed(records: list[str]) -> Changes:
    return adding(_NAME, "\n".join(records)) if records else adding(_NAME)


def _redated(past_games: list[PastGame], now: int) -> Iterator[PastGame]:
    """A game that a wrong clock put in the future follows the one that was filed before it."""
    latest = now + _CLOCK_SLACK_MS
    time = next((past.ended for past in past_games if past.ended <= latest), now) - len(past_games)
    for past in past_games:
        time = past.ended if past.ended <= latest else time + 1
        yield past._replace(ended=time)


def _lines(chunks: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(line for chunk in chunks for line in chunk.split("\n") if line))
