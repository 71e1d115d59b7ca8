"""The player's matches and rooms, from their letters, their history and their games in play."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bullscows.errors import BullsCowsError, Unreadable
from bullscows.game.codes import read_code
from bullscows.game.hunts import Hunt, Round
from bullscows.game.letters import Letter
from bullscows.game.matches import Filed, Match, matches_in
from bullscows.game.rooms import PLAYERS, ROOM_SECRETS, WORST_COUNT, Card
from bullscows.game.setups import Challenge, Room
from bullscows.game.slots import numbered, rules_named, unnumbered
from bullscows.saves.entries import Entries, name_of, of_kind
from bullscows.saves.history import History
from bullscows.saves.mailbox import Mailbox
from bullscows.saves.records import Head, read_record


class Visit(NamedTuple):
    """The player's part in a room."""

    word: str
    #: None for a secret that they have yet to finish.
    counts: list[int | None]
    player: int

    def card(self, name: str) -> Card | None:
        counts = tuple(filter(None, self.counts))
        return Card(self.word, self.player, name, counts) if all(self.counts) else None


class Friends:
    def __init__(self, entries: Entries) -> None:
        self.mailbox = Mailbox(entries)
        self._history = History(entries)
        self._results: dict[str, Head] = {}
        for head in self._history.results()[0]:
            if head.declared.named_by in ("code", "word") and (setup := head.setup):
                with suppress(BullsCowsError):
                    self._results[f"{head.mode}-{setup.name(rules_named(head.rules))}"] = head
        parked = (name_of(key).removeprefix("game:") for key in of_kind(entries, "game"))
        self._slots = list(dict.fromkeys([*self._results, *parked]))

    def matches(self) -> list[Match]:
        """The latest first, and without the player's own results: see `completed`."""
        letters = self.mailbox.letters
        dealt = {(h.secret, h.key) for each in letters for h in each.letter.hunts if h.mine}
        # A link with a short code opens its game at once, and no letter is filed.
        linked = [
            each
            for each in self._challenges()
            if (each.letter.hunts[0].secret, each.letter.hunts[0].key) not in dealt
        ]
        return matches_in([*linked, *letters])

    def match(self, name: str) -> Match:
        """By the stored text of one of its letters, or the slot of one of its games."""
        opened = matches_in([each for each in self._challenges() if each.id == name])
        for match in (*self.matches(), *opened):
            if any(each.id == name for each in match.filed) or name in self._slots_in(match):
                return self.completed(match)
        raise Unreadable("bad_code")

    def completed(self, match: Match) -> Match:
        played = (self._played(match, each) for each in match.rounds)
        return replace(match, played=tuple(filter(None, played)))

    def rooms(self) -> list[str]:
        """Their words, the latest first."""
        words = [unnumbered(name)[0] for name in self._names(Room.mode)]
        return list(dict.fromkeys(reversed([*(card.word for card in self.mailbox.cards), *words])))

    def visit(self, word: str) -> Visit:
        slots = (f"{Room.mode}-{numbered(word, n + 1)}" for n in range(ROOM_SECRETS))
        heads = [self._results.get(slot) for slot in slots]
        counts = [h and (WORST_COUNT if h.missed else min(h.guesses, WORST_COUNT)) for h in heads]
        # The first game's id is random, and the same wherever the history is imported.
        return Visit(word, counts, int(heads[0].line[:10], 36) % PLAYERS if heads[0] else 0)

    def _names(self, mode: str) -> list[str]:
        return [slot[len(mode) + 1 :] for slot in self._slots if slot.startswith(f"{mode}-")]

    def _challenges(self) -> list[Filed]:
        found = []
        for name in self._names(Challenge.mode):
            code, key = unnumbered(name)
            with suppress(Unreadable):
                letter = Letter.of(read_code(code), key or 0).opposite
                found.append(Filed(f"{Challenge.mode}-{name}", "got", letter))
        return found

    def _slots_in(self, match: Match) -> list[str]:
        return [slot for each in match.rounds for slot in match.slots_for(each)]

    def _played(self, match: Match, each: Round) -> Hunt | None:
        mine = each.mine
        if mine is None or mine.guesses:
            return None
        if head := next(filter(None, map(self._results.get, match.slots_for(each))), None):
            with suppress(Unreadable):
                return mine.played_as(read_record(head.line))
        # A short code carried only the result of some other game, whose guesses are still here.
        games = self._history.hunts_for(mine.secret) if mine.result else ()
        alike = (g for g in games if (g.rules, g.setup.given) == (match.rules, mine.given))
        return next((mine.played_as(game) for game in alike if game.result == mine.result), None)
