"""Everyone at once: a word gives five secrets, and a card says how one player did on them."""

import unicodedata
from typing import NamedTuple

from bullscows.core.dice import Dice
from bullscows.core.rules import Rules
from bullscows.core.sets import universe
from bullscows.errors import Unreadable
from bullscows.game.names import as_shown
from bullscows.game.numerals import LONGEST_TEXT, Reader, Writer

# A word's secrets, and the codes of cards, depend on every constant here.
ROOM_RULES = Rules(4)
ROOM_SECRETS = 5
LONGEST_WORD = 32
#: A secret that is given up counts as this many guesses, and none counts for more.
WORST_COUNT = 12
PLAYERS = 2**25
CARD_VERSION = "F"
_SALT = 0x400A5
# Unicode does not count these strokes as accents.
_PLAIN = str.maketrans("ıøłđħ", "ioldh")


def room_word(typed: str) -> str:
    """Its letters and digits, without case or accents. Raises if it has none, or too many."""
    parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", typed[:200]).casefold())
    kept = (c for c in parts if unicodedata.category(c)[0] in "LNM" and not _is_accent(c))
    word = unicodedata.normalize("NFC", "".join(kept).translate(_PLAIN))
    if not 0 < len(word) <= LONGEST_WORD or len(typed) > 200:
        raise Unreadable("bad_word", limit=LONGEST_WORD)
    return word


def room_spelling(typed: str) -> str:
    """A room's word as it is shown: as it was typed, on one line."""
    return unicodedata.normalize("NFC", as_shown(" ".join(typed.split())))


def _is_accent(character: str) -> bool:
    """Not the vowel signs of Indian scripts, which are marks too."""
    return unicodedata.combining(character) > 0 or character == "\ufe0f"


def room_secrets(word: str) -> dict[int, str]:
    """By their numbers, from 1."""
    dice, secrets = Dice(_SALT, *room_word(word).encode()), list[str]()
    while len(secrets) < ROOM_SECRETS:
        if (secret := dice.pick(universe(ROOM_RULES).numbers)) not in secrets:
            secrets.append(secret)
    return dict(enumerate(secrets, 1))


class Card(NamedTuple):
    #: The room's word, in any spelling.
    typed: str
    #: Tells apart players with one name, and stays when a name changes.
    player: int
    name: str
    counts: tuple[int, ...]

    @property
    def word(self) -> str:
        return room_word(self.typed)


def write_card(card: Card) -> str:
    writer = Writer()
    writer.text(card.typed if len(card.typed.encode()) <= LONGEST_TEXT else card.word)
    writer.put(card.player, PLAYERS)
    writer.text(card.name)
    for count in card.counts:
        writer.put(count - 1, WORST_COUNT)
    return writer.code(CARD_VERSION)


def card_in(value: int) -> Card:
    reader = Reader(value)
    typed, player, name = room_spelling(reader.text()), reader.take(PLAYERS), reader.name()
    room_word(typed)  # Raises if it names no room.
    counts = tuple(reader.take(WORST_COUNT) + 1 for _ in range(ROOM_SECRETS))
    reader.finish()
    return Card(typed, player, name, counts)
