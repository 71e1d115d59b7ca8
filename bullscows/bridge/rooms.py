"""A room as the player sees it: their own secrets so far, and everyone's cards."""

from typing import TypedDict

from bullscows.bridge.contract import Context, Stored
from bullscows.game.names import as_name
from bullscows.game.rooms import room_word, write_card
from bullscows.game.setups import Room
from bullscows.game.slots import numbered
from bullscows.saves.friends import Friends, Visit


class RoomRequest(Stored):
    word: str
    name: str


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
    #: The next game or, after the last, the code of the player's card.
    slot: str | None
    code: str | None
    table: list[Standing]


def show_room(request: RoomRequest, context: Context) -> RoomPage:
    friends, word = Friends(request["entries"]), room_word(request["word"])
    visit = friends.visit(word)
    own = visit.card(as_name(request["name"].strip()))
    # Of a player's cards the latest stands, since only its name can differ.
    cards = {c.player: c for c in (*friends.mailbox.cards, own) if c and c.word == word}.values()
    totals = sorted(sum(card.counts) for card in cards)
    return {
        **room_row(visit),
        "slot": next_slot(visit),
        "code": write_card(own) if own else None,
        "table": [
            {
                "place": totals.index(sum(card.counts)) + 1,
                "name": card.name,
                "counts": list(card.counts),
                "total": sum(card.counts),
                "own": card is own,
            }
            for card in sorted(cards, key=lambda card: (sum(card.counts), card.name, card.player))
        ],
    }


def room_row(visit: Visit) -> RoomRow:
    return {"word": visit.word, "counts": visit.counts, "total": sum(filter(None, visit.counts))}


def next_slot(visit: Visit) -> str | None:
    if all(visit.counts):
        return None
    return f"{Room.mode}-{numbered(visit.word, visit.counts.index(None) + 1)}"
