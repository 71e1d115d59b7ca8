"""The player's matches and rooms, from their letters, their history and their games in play."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from bullscows.errors import BullsCowsError, Unreadable
from bullscows.game.addressing import apart_from_echoes
from bullscows.game.codes import read_code
from bullscows.game.game import Game
from bullscows.game.hunts import Hunt, Round
from bullscows.game.letters import Filed, Letter
from bullscows.game.matches import Match, matches_in
from bullscows.game.rooms import PLAYERS, ROOM_SECRETS, WORST_COUNT, Card
from bullscows.game.setups import Challenge, Room
from bullscows.game.slots import numbered, rules_named, unnumbered
from bullscows.saves.entries import Entries, name_of, of_kind
from bullscows.saves.history import History
from bullscows.saves.mailbox import Mailbox
from bullscows.saves.merit import best_of
from bullscows.saves.records import Head, read_record
from bullscows.saves.values import pack


class Visit(NamedTuple):
    """The player's part in a room."""

    word: str
    #: None for a secret that they have yet to finish.
    counts: list[int | None]
    #: What tells them apart on a card: first the one in use, then those of their other devices.
    players: list[int]
    finished: int | None

    def card(self, typed: str, name: str) -> Card | None:
        counts = tuple(filter(None, self.counts))
        return Card(typed, self.players[0], name, counts) if all(self.counts) else None


class Friends:
    def __init__(self, entries: Entries) -> None:
        self.mailbox = Mailbox(entries)
        self._heads = sorted(History(entries).heads)
        #: By slot, the earliest first. There are several where two devices have played one game.
        self._results: dict[str, list[Head]] = {}
        for head in self._heads:
            if head.declared.named_by in ("code", "word") and (setup := head.setup):
                with suppress(BullsCowsError):
                    slot = f"{head.mode}-{setup.name(rules_named(head.rules))}"
                    self._results.setdefault(slot, []).append(head)
        parked = (name_of(key).removeprefix("game:") for key in of_kind(entries, "game"))
        self._slots = list(dict.fromkeys([*self._results, *parked]))

    def matches(self) -> list[Match]:
        """The latest first, and without the player's own results: see `completed`."""
        real, _ = apart_from_echoes(self.letters())
        return matches_in(real)

    def match(self, name: str) -> Match:
        """By the stored text of one of its letters, or the slot of one of its games."""
        opened = [each for each in self._challenges if each.id == name]
        for letters in (*apart_from_echoes(self.letters()), opened):
            for match in matches_in(letters):
                if _is_named(match, name):
                    return self.completed(match)
        raise Unreadable("bad_code")

    def completed(self, match: Match) -> Match:
        tries = (hunt for each in match.rounds for hunt in self._tries(match, each))
        return replace(match, played=tuple(tries))

    def first_game_in(self, match: Match) -> str | None:
        """Its id, if the player has finished the first round."""
        return next((head.line[:10] for head in self._heads_in(match, match.rounds[0])), None)

    def rooms(self) -> list[str]:
        """Their words, the latest first."""
        words = [unnumbered(name)[0] for name in self._names(Room.mode)]
        return list(dict.fromkeys(reversed([*self._cards, *words])))

    def cards_in(self, word: str) -> list[Card]:
        """The oldest first."""
        return self._cards.get(word, [])

    def visit(self, word: str) -> Visit:
        slots = (f"{Room.mode}-{numbered(word, n + 1)}" for n in range(ROOM_SECRETS))
        tries = [self._results.get(slot, []) for slot in slots]
        heads = [best_of(each) if each else None for each in tries]
        counts = [h and (WORST_COUNT if h.missed else min(h.guesses, WORST_COUNT)) for h in heads]
        # The first game's id is random, and the same wherever the history is imported.
        players = [int(head.line[:10], 36) % PLAYERS for head in tries[0]]
        # One that has gone out on a card stays, or the others would see the player twice. Of two,
        # it is that of the worse card, which the next one is to replace.
        shared = {card.player: sum(card.counts) for card in reversed(self.cards_in(word))}
        players.sort(key=lambda player: -shared.get(player, 0))
        finished = max(head.ended for head in heads if head) if all(heads) else None
        return Visit(word, counts, players, finished)

    def _names(self, mode: str) -> list[str]:
        return [slot[len(mode) + 1 :] for slot in self._slots if slot.startswith(f"{mode}-")]

    def letters(self) -> list[Filed]:
        letters = self.mailbox.letters
        dealt = {(h.secret, h.key) for each in letters for h in each.letter.hunts if h.mine}
        # A link with a short code opens its game at once, and no letter is filed.
        linked = [
            each
            for each in self._challenges
            if (each.letter.hunts[0].secret, each.letter.hunts[0].key) not in dealt
        ]
        return [*linked, *letters]

    @cached_property
    def _challenges(self) -> list[Filed]:
        found = []
        for name in self._names(Challenge.mode):
            code, key = unnumbered(name)
            with suppress(Unreadable):
                letter = Letter.of(read_code(code), key or 0).opposite
                found.append(Filed(f"{Challenge.mode}-{name}", "got", letter))
        return found

    @cached_property
    def _cards(self) -> dict[str, list[Card]]:
        by_word = defaultdict(list)
        for card in self.mailbox.cards:
            by_word[card.word].append(card)
        return by_word

    @cached_property
    def _by_secret(self) -> dict[str, list[Head]]:
        """A secret comes first in any set-up that has one."""
        heads = defaultdict(list)
        for head in self._heads:
            heads[head.spelled_setup.partition(".")[0]].append(head)
        return heads

    def _heads_in(self, match: Match, each: Round) -> list[Head]:
        return sorted(h for slot in match.slots_for(each) for h in self._results.get(slot, []))

    def _tries(self, match: Match, each: Round) -> list[Hunt]:
        """The player's finished games in a round, where they add to what its letters tell."""
        mine, heads = each.mine, self._heads_in(match, each)
        if mine is None or (mine.guesses and len(heads) < 2):
            return []
        games = _replayed(heads) if heads else self._shared_games(match, mine)
        return list(map(mine.played_as, games))

    def _shared_games(self, match: Match, mine: Hunt) -> list[Game]:
        """A short code carries only the result of some other game, whose guesses are still here."""
        heads = self._by_secret.get(pack([mine.secret]), []) if mine.result else []
        wanted = match.rules, mine.given, mine.result
        return [g for g in _replayed(heads) if (g.rules, g.setup.given, g.result) == wanted][:1]


def _is_named(match: Match, name: str) -> bool:
    slots = (slot for each in match.rounds for slot in match.slots_for(each))
    return any(each.id == name for each in match.filed) or name in slots


def _replayed(heads: Iterable[Head]) -> Iterator[Game]:
    for head in heads:
        with suppress(Unreadable):
            yield read_record(head.line)
