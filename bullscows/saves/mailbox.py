"""The letters that a player has sent and got, and what they know from those and their history."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Literal, get_args

from bullscows.core.rules import Rules
from bullscows.errors import Unreadable
from bullscows.game.codes import Invitation
from bullscows.game.game import Game
from bullscows.game.letters import Hunt, Letter, read_letter, write_letter
from bullscows.saves.entries import Changes, Entries, adding, of_kind
from bullscows.saves.history import History

#: A letter is "begun" while its sender has yet to hunt its secret.
Tray = Literal["got", "sent", "begun"]


def read_filed(text: str) -> tuple[str, Letter]:
    """A stored letter is its tray, a space and its code."""
    tray, _, code = text.partition(" ")
    if tray not in get_args(Tray):
        raise Unreadable("bad_field", field="letters")
    return tray, read_letter(code)


class Mailbox:
    """Like the history it only grows, so tabs and imports cannot clash."""

    def __init__(self, entries: Entries) -> None:
        self._stored, self._history = of_kind(entries, "letter"), History(entries)

    @cached_property
    def readable(self) -> dict[str, tuple[str, Letter]]:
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
    def letters(self) -> list[tuple[str, Letter]]:
        """Each with its tray, the latest first."""
        return list(reversed(self.readable.values()))

    def tray(self, name: Tray) -> Iterator[Letter]:
        return (letter for tray, letter in self.letters if tray == name)

    def filing(self, name: Tray, letter: Letter) -> Changes:
        return self.taking([f"{name} {write_letter(letter)}"])

    def taking(self, texts: Iterable[str]) -> Changes:
        return adding(
            "letter", *(text for text in dict.fromkeys(texts) if text not in self.readable)
        )

    def bringing(self, invitation: Invitation, name: Tray = "got") -> Letter:
        """The letter that an invitation came in, which says more than its short code."""
        plain = Letter.of(invitation)
        fuller = (letter for letter in self.tray(name) if letter != plain)
        return next((letter for letter in fuller if letter.invitation == invitation), plain)

    def played(self, rules: Rules, secret: str, given: tuple[str, ...]) -> Game | None:
        """A game from a message counts before one that had the same secret by chance."""
        games = [
            game
            for game in self._history.hunts_for(secret)
            if (game.rules, game.setup.given) == (rules, given) and game.setup.coached
        ]
        return min(games, key=lambda game: (not game.setup.played_once, game.changed), default=None)

    def hunt(self, rules: Rules, secret: str, given: tuple[str, ...]) -> Hunt | None:
        """The player's own. A friend's letter may bring back one made on another device."""
        if game := self.played(rules, secret, given):
            return Hunt.of(game)
        own = (got.last[1] for got in self.tray("got") if got.last and got.rules == rules)
        return next((hunt for hunt in own if (hunt.secret, hunt.given) == (secret, given)), None)

    def answer_to(self, letter: Letter) -> Letter | None:
        """The letter with which the player went on from this one."""
        for sent in self.tray("sent"):
            hunt = sent.last[0] if sent.last else sent.open
            goes_on = sent.rules == letter.rules and sent.secret not in (None, letter.secret)
            if goes_on and hunt and hunt.secret == letter.secret:
                return sent
        return None

    def knows(self, rules: Rules, secret: str, given: tuple[str, ...] = ()) -> bool:
        """Whether the player has chosen this secret, hunted it, or been shown it in a reply."""
        for tray, letter in self.letters:
            shown = [*(letter.last or ()), *([] if letter.is_even else [letter.open])]
            chosen = tray == "sent" and (letter.secret, letter.given) == (secret, given)
            told = any(hunt and (hunt.secret, hunt.given) == (secret, given) for hunt in shown)
            if letter.rules == rules and (chosen or told):
                return True
        return self.played(rules, secret, given) is not None
