"""The letters and cards that a player has sent and got."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import cast, get_args

from bullscows.errors import Unreadable
from bullscows.game.codes import value_in
from bullscows.game.letters import Filed, Tray, read_message
from bullscows.game.rooms import Card
from bullscows.saves.entries import Changes, Entries, adding, of_kind


def read_filed(text: str) -> Filed | Card:
    """A stored letter is its tray, a space and its code."""
    tray, _, code = text.partition(" ")
    if tray not in get_args(Tray):
        raise Unreadable("bad_field", field="letters")
    message = read_message(*value_in(code))
    if isinstance(message, Card):
        return message
    if tray == "begun" and not any(message.tags):
        # The second release kept an even round like this, and left the player's own half unsaid.
        message = message._replace(legs=(*message.legs, message.legs[-1].opposite))
    return Filed(text, cast(Tray, tray), message.opposite if tray == "got" else message)


class Mailbox:
    """It only grows, so tabs and imports cannot clash."""

    def __init__(self, entries: Entries) -> None:
        self._stored = of_kind(entries, "letter")

    @cached_property
    def readable(self) -> dict[str, Filed | Card]:
        """By their stored texts, the oldest first. Any other is left alone."""
        read = {}
        for text in self._stored.values():
            with suppress(Unreadable):
                read[text] = read_filed(text)
        return read

    @property
    def unreadable(self) -> dict[str, str]:
        return {key: text for key, text in self._stored.items() if text not in self.readable}

    @property
    def letters(self) -> list[Filed]:
        return [each for each in self.readable.values() if isinstance(each, Filed)]

    @property
    def cards(self) -> list[Card]:
        return [each for each in self.readable.values() if isinstance(each, Card)]

    def changes_to_add(self, texts: Iterable[str]) -> Changes:
        stored = set(self._stored.values())
        return adding("letter", *(text for text in dict.fromkeys(texts) if text not in stored))

    def add(self, *texts: str) -> Changes:
        """Also shows them in this mailbox at once."""
        changes = self.changes_to_add(texts)
        self.readable.update({text: read_filed(text) for text in texts})
        return changes
