"""A room as the player sees it: their own secrets so far, and everyone's cards."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import TypedDict

from bullscows.bridge.contract import Context, Stored
from bullscows.game.names import as_name
from bullscows.game.rooms import Card, room_spelling, room_word, write_card
from bullscows.game.setups import Room
from bullscows.game.slots import numbered
from bullscows.saves.friends import Friends, Visit


class RoomRequest(Stored):
    #: In any spelling.
    word: str
    name: str


class RoomName(TypedDict):
    #: What all spellings have in common, and the one to show.
    word: str
    typed: str


class RoomRow(TypedDict):
    word: str
    #: Guesses as they count, and None for a secret that is not finished.
    counts: list[int | None]
    total: int


class Standing(TypedDict):
    #: Equal totals share one.
    place: int
    name: str
    counts: list[int]
    total: int
    own: bool


class RoomPage(RoomRow):
    typed: str
    #: When the player finished its last secret.
    finished: int | None
    #: The next game or, after the last, the code of the player's card.
    slot: str | None
    code: str | None
    table: list[Standing]


def show_room(request: RoomRequest, context: Context) -> RoomPage:
    friends, room = Friends(request["entries"]), room_name(request["word"])
    visit = friends.visit(room["word"])
    own = visit.card(room["typed"], as_name(request["name"].strip()))
    others = (card for card in friends.cards_in(visit.word) if card.player not in visit.players)
    cards = [*_one_each(others), *filter(None, [own])]
    totals = sorted(sum(card.counts) for card in cards)
    return {
        **room_row(visit),
        "typed": room["typed"],
        "finished": visit.finished,
        "slot": next_slot(visit),
        "code": write_card(own) if own else None,
        "table": [
            {
                "place": bisect_left(totals, sum(card.counts)) + 1,
                "name": card.name,
                "counts": list(card.counts),
                "total": sum(card.counts),
                "own": card is own,
            }
            for card in sorted(cards, key=lambda card: (sum(card.counts), card.name, card.player))
        ],
    }


def _one_each(cards: Iterable[Card]) -> list[Card]:
    """A player's best result, under the last name that they gave."""
    standing: dict[int, Card] = {}
    changed = set()
    for card in cards:
        before = standing.get(card.player, card)
        if card.counts != before.counts:
            changed.add(card.player)
        counts = min(before.counts, card.counts, key=lambda counts: (sum(counts), counts))
        standing[card.player] = card._replace(name=card.name or before.name, counts=counts)
    # Only an import changes a card. If it now equals another, that came from the other device.
    merged = {(card.name, card.counts) for card in standing.values() if card.player in changed}
    return [
        card
        for card in standing.values()
        if card.player in changed or (card.name, card.counts) not in merged
    ]


def room_name(typed: str) -> RoomName:
    return {"word": room_word(typed), "typed": room_spelling(typed)}


def room_row(visit: Visit) -> RoomRow:
    return {"word": visit.word, "counts": visit.counts, "total": sum(filter(None, visit.counts))}


def next_slot(visit: Visit) -> str | None:
    if all(visit.counts):
        return None
    return f"{Room.mode}-{numbered(visit.word, visit.counts.index(None) + 1)}"
