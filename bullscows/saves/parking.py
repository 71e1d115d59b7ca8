"""A slot's stored copies: what they hold, and the changes that park some games there instead."""

from collections import defaultdict
from collections.abc import Sequence

from bullscows.errors import Unreadable
from bullscows.game.game import Game
from bullscows.saves.entries import (
    Changes,
    Entries,
    joined,
    name_of,
    of_kind,
    replacing,
    setting_aside,
)
from bullscows.saves.games import is_behind, load_game, save_game
from bullscows.saves.history import History
from bullscows.saves.merging import in_play, settle, undone


class Parking:
    """Copies from a newer version are never changed or dropped."""

    def __init__(self, slot: str, entries: Entries, history: History) -> None:
        self._name, self._history = f"game:{slot}", history
        self.damaged: dict[str, str] = {}
        self.newer: dict[str, str] = {}
        self._texts: dict[str, str] = {}
        self.copies: list[Game] = []
        #: The identities of the games that an import has put behind the one that was here.
        self._behind: set[str] = set()
        for key, text in entries.items():
            if name_of(key) == self._name:
                self._read(key, text, slot)
        #: The first is the one to show. Any other that is in play waits for it to be replaced.
        self.games = sorted(settle(self.copies, history), key=lambda g: g.identity in self._behind)

    def _read(self, key: str, text: str, slot: str) -> None:
        try:
            game = load_game(text)
            if game.slot != slot:
                raise Unreadable("damaged")
        except Unreadable as error:
            (self.newer if error.code == "newer" else self.damaged)[key] = text
        else:
            self._texts[key] = text
            self.copies.append(game)
            if is_behind(text):
                self._behind.add(game.identity)

    def undone(self) -> list[str]:
        """The numbers sent in copies that have lost to others."""
        games = {game.identity: game for game in self.games}
        numbers = (n for copy in self.copies for n in undone(copy, games[copy.identity]))
        return list(dict.fromkeys(numbers))

    def changes_to_keep(
        self, games: Sequence[Game], ended: Sequence[Game] = (), behind: Sequence[Game] = ()
    ) -> Changes:
        """Leave the first of `games` here, and the others if in play. Results are filed first."""
        marked = self._behind | {game.identity for game in behind}
        saves = [
            *map(save_game, games[:1]),
            *(save_game(g, behind=g.identity in marked) for g in games[1:] if in_play(g)),
        ]
        return joined(
            self._history.changes_to_file(ended),
            setting_aside(self.damaged),
            replacing(self._texts, self._name, saves),
        )


def every_parking(entries: Entries, history: History) -> dict[str, Parking]:
    slots: dict[str, dict[str, str]] = defaultdict(dict)
    for key, text in of_kind(entries, "game").items():
        slots[name_of(key).removeprefix("game:")][key] = text
    return {slot: Parking(slot, copies, history) for slot, copies in slots.items()}
