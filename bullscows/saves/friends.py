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
from bullscows.game.legs import Leg, Round
from bullscows.game.letters import Filed, Letter
from bullscows.game.matches import Match, matches_in
from bullscows.game.rooms import PLAYERS, ROOM_SECRETS, WORST_COUNT, Card
from bullscows.game.setups import Challenge, Room
from bullscows.game.slots import numbered, rules_named, unnumbered
from bullscows.saves.entries import Entries, name_of, of_kind
from bullscows.saves.history import History
from bullscows.saves.mailbox import Mailbox
from bullscows.saves.merit import best_of
from bullscows.saves.records import PastGame, read_record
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
        self._past_games = sorted(History(entries).past_games)
        #: By slot, the earliest first. There are several where two devices have played one game.
        self._results: dict[str, list[PastGame]] = {}
        for past in self._past_games:
            if past.declared.named_by in ("code", "word") and (setup := past.setup):
                with suppress(BullsCowsError):
                    slot = f"{past.mode}-{setup.name(rules_named(past.rules))}"
                    self._results.setdefault(slot, []).append(past)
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
        tries = (leg for each in match.rounds for leg in self._tries(match, each))
        return replace(match, played=tuple(tries))

    def first_game_in(self, match: Match) -> str | None:
        """Its id, if the player has finished the first round."""
        return next((past.record[:10] for past in self._results_in(match, match.rounds[0])), None)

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
        results = [best_of(each) if each else None for each in tries]
        counts = [_count_of(past) if past else None for past in results]
        # The first game's id is random, and the same wherever the history is imported.
        players = [int(past.record[:10], 36) % PLAYERS for past in tries[0]]
        # One that has gone out on a card stays, or the others would see the player twice. Of two,
        # it is that of the worse card, which the next one is to replace.
        shared = {card.player: sum(card.counts) for card in reversed(self.cards_in(word))}
        players.sort(key=lambda player: -shared.get(player, 0))
        finished = max(past.ended for past in results if past) if all(results) else None
        return Visit(word, counts, players, finished)

    def _names(self, mode: str) -> list[str]:
        return [slot[len(mode) + 1 :] for slot in self._slots if slot.startswith(f"{mode}-")]

    def letters(self) -> list[Filed]:
        letters = self.mailbox.letters
        dealt = {(h.secret, h.key) for each in letters for h in each.letter.legs if h.mine}
        # A link with a short code opens its game at once, and no letter is filed.
        linked = [
            each
            for each in self._challenges
            if (each.letter.legs[0].secret, each.letter.legs[0].key) not in dealt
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
    def _by_secret(self) -> dict[str, list[PastGame]]:
        """A secret comes first in any set-up that has one."""
        past_games = defaultdict(list)
        for past in self._past_games:
            past_games[past.spelled_setup.partition(".")[0]].append(past)
        return past_games

    def _results_in(self, match: Match, each: Round) -> list[PastGame]:
        return sorted(h for slot in match.slots_for(each) for h in self._results.get(slot, []))

    def _tries(self, match: Match, each: Round) -> list[Leg]:
        """The player's finished games in a round, where they add to what its letters tell."""
        mine, past_games = each.mine, self._results_in(match, each)
        if mine is None or (mine.guesses and len(past_games) < 2):
            return []
        games = _replayed(past_games) if past_games else self._shared_games(match, mine)
        return list(map(mine.played_as, games))

    def _shared_games(self, match: Match, mine: Leg) -> list[Game]:
        """A short code carries only the result of some other game, whose guesses are still here."""
        past_games = self._by_secret.get(pack([mine.secret]), []) if mine.result else []
        wanted = match.rules, mine.given, mine.result
        games = _replayed(past_games)
        return [game for game in games if (game.rules, game.setup.given, game.result) == wanted][:1]


def _count_of(past: PastGame) -> int:
    """What a secret counts for in a room."""
    return WORST_COUNT if past.missed else min(past.guesses, WORST_COUNT)


def _is_named(match: Match, name: str) -> bool:
    slots = (slot for each in match.rounds for slot in match.slots_for(each))
    return any(each.id == name for each in match.filed) or name in slots


def _replayed(past_games: Iterable[PastGame]) -> Iterator[Game]:
    for past in past_games:
        with suppress(Unreadable):
            yield read_record(past.record)
