"""The finished games: a set of records that only grows, kept in any number of chunks."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import accumulate

from bullscows.errors import Unreadable
from bullscows.game.game import Game
from bullscows.game.moves import TIME_LIMIT
from bullscows.saves.entries import Changes, Entries, adding, of_kind, replacing
from bullscows.saves.records import Head, read_head, read_record, write_record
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

    def results(self, now: int = TIME_LIMIT) -> tuple[list[Head], int]:
        """One head for each game, oldest first; and how many games have only unreadable lines."""
        heads, unreadable = [], set()
        for line in self.lines():
            if head := read_head(line):
                heads.append(head)
            else:
                unreadable.add(line.partition(",")[0])
        counted: dict[str, Head] = {}
        for head in sorted(heads):
            counted.setdefault(head.identity, head)
        if unreadable:
            unreadable -= {head.line[:10] for head in heads}
        results = list(counted.values())
        if results and results[-1].ended > now + _CLOCK_SLACK_MS:
            results = sorted(_redated([h for h in heads if counted[h.identity] is h], now))
        return results, len(unreadable)

    def copies_of(self, game: Game) -> Iterator[Game]:
        """What its records say of `game`."""
        found = (
            self.hunts_for(game.setup.secret)
            if game.setup.is_played_once()
            else self._with(f"{game.id},")
        )
        return (other for other in found if other.identity == game.identity)

    def hunts_for(self, secret: str) -> Iterator[Game]:
        """The games that were dealt this secret. Every version spells it alike."""
        return self._with(pack([secret]), lambda setup: getattr(setup, "secret", "") == secret)

    def _with(self, text: str, wanted: Callable[[object], bool] = bool) -> Iterator[Game]:
        """Searching the text first spares reading every line."""
        for line in _lines(chunk for chunk in self.chunks.values() if text in chunk):
            if text in line and (head := read_head(line)) and wanted(head.setup):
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

    def without(self, lines: set[str]) -> Changes:
        """Write again the chunks that hold any of `lines`."""
        holding = {k: text for k, text in self.chunks.items() if lines.intersection(_lines([text]))}
        kept = "\n".join(line for line in _lines(holding.values()) if line not in lines)
        return replacing(holding, _NAME, [kept] if kept else [])


def filed(records: list[str]) -> Changes:
    return adding(_NAME, "\n".join(records)) if records else adding(_NAME)


def _redated(heads: list[Head], now: int) -> Iterator[Head]:
    """A game that a wrong clock put in the future follows the one that was filed before it."""
    latest = now + _CLOCK_SLACK_MS
    time = next((head.ended for head in heads if head.ended <= latest), now) - len(heads)
    for head in heads:
        time = head.ended if head.ended <= latest else time + 1
        yield head._replace(ended=time)


def _lines(chunks: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(line for chunk in chunks for line in chunk.split("\n") if line))
