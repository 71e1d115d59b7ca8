"""Opening whatever was pasted or linked to: a letter, a room's cards, or a link to a game."""

from contextlib import suppress
from typing import Literal, NotRequired, TypedDict

from bullscows.bridge.contract import Context, Refusal, Stored, refusal_of
from bullscows.bridge.friends import Filing, own_tag, tied_letter
from bullscows.bridge.match_view import MatchView, match_view
from bullscows.bridge.play import Open
from bullscows.bridge.rooms import RoomName, next_slot, room_name
from bullscows.bridge.view import RulesView, rules_view
from bullscows.core.dice import Dice
from bullscows.errors import BullsCowsError, IllegalAction, Unreadable
from bullscows.game.addressing import is_asked_for, is_beside, is_invitation, is_own
from bullscows.game.codes import code_for, has_damaged_code, values_in
from bullscows.game.game import split_slot
from bullscows.game.letters import Letter, read_message, write_letter
from bullscows.game.links import address_in
from bullscows.game.matches import Match
from bullscows.game.offers import EVERYTHING, Offered, check_offered
from bullscows.game.reports import contested_rounds
from bullscows.game.rooms import Card
from bullscows.saves.entries import Changes, joined
from bullscows.saves.friends import Friends


class Message(Stored):
    text: str
    #: Whether the reader has said that this reply was meant for them.
    accepted: NotRequired[bool]
    offered: NotRequired[Offered]


class Unasked(TypedDict):
    """A reply that this device did not ask for. It holds no secret, guess or result."""

    #: The letter's code, to be opened again if the player says that it is theirs.
    code: str
    sender: str
    reader: str
    rules: RulesView
    #: Whether the player has a match of their own with one of the two, and maybe the same secret.
    may_spoil: bool


class Opened(Filing):
    """It leads to `slot` if there is one, else to one of the first four, else to the first mode."""

    match: MatchView | None
    room: RoomName | None
    address: dict[str, str] | None
    unasked: Unasked | None
    #: The game to go straight to, if there is nothing else to see.
    slot: str | None
    #: Where cards have led to the room: whether a damaged one was pasted among them.
    cards: Literal["whole", "damaged"] | None


class Redirected(TypedDict):
    """A slot that holds no game to play, and where to go instead."""

    redirect: Opened
    #: What to tell the player.
    why: Refusal | None
    #: Whether it is the same game by its proper name, so that what was typed meanwhile goes along.
    keeps_typing: bool


_NOTHING: Opened = {
    "changes": joined(),
    "match": None,
    "room": None,
    "address": None,
    "unasked": None,
    "slot": None,
    "cards": None,
}


def open_message(request: Message, context: Context) -> Opened:
    friends, text = Friends(request["entries"]), request["text"]
    offered = request.get("offered", EVERYTHING)
    try:
        messages = _messages_in(text)
    except Unreadable as error:
        # Any text passes for a code now and then, so a link is looked for even after a "newer" one.
        if error.code == "long_paste" or not (address := address_in(text)):
            raise
        if "room" in address:
            return _open_room(friends, address["room"], offered)
        return _NOTHING | {"address": address}
    if all(isinstance(message, Card) for message in messages.values()):
        return _open_cards(friends, text, offered)
    (code, letter), *others = messages.items()
    if others or isinstance(letter, Card):
        raise Unreadable("two_codes")
    check_offered(offered, letter.rules)
    return _open_letter(friends, code, letter, request.get("accepted", False), context)


def redirect(request: Open, error: BullsCowsError, context: Context) -> Redirected:
    """Where a slot leads that has refused to open with `error`."""
    slot = request["slot"]
    declared, name = split_slot(slot)
    if error.code == "future_day":
        today = f"{declared.mode}-{name.partition('-')[0]}-{context.today}"
        to_today = _NOTHING | {"slot": today}
        return {"redirect": to_today, "why": refusal_of(error), "keeps_typing": True}
    if declared.group == "path":
        return {"redirect": _NOTHING, "why": None, "keeps_typing": False}
    try:
        opened = _open_name(request, error, context)
    except BullsCowsError as refused:
        return {"redirect": _NOTHING, "why": refusal_of(refused), "keeps_typing": False}
    is_same_mode = opened["slot"] is not None and split_slot(opened["slot"])[0] is declared
    return {"redirect": opened, "why": None, "keeps_typing": is_same_mode}


def _open_name(request: Open, error: BullsCowsError, context: Context) -> Opened:
    """A link's word or code is put in a slot's name as it comes, so it is read as a message."""
    declared, name = split_slot(request["slot"])
    entries, offered = request["entries"], request.get("offered", EVERYTHING)
    if declared.named_by == "word":
        opened = _open_room(Friends(entries), name, offered)
    elif declared.named_by == "code":
        opened = open_message({"entries": entries, "text": name, "offered": offered}, context)
    else:
        raise error
    if opened["slot"] == request["slot"]:
        raise error
    return opened


def _messages_in(text: str) -> dict[str, Letter | Card]:
    """By their codes. Raises if there is none."""
    messages = {}
    for value in values_in(text):
        with suppress(Unreadable):
            messages[code_for(*value)] = read_message(*value)
    if not messages:
        raise Unreadable("bad_code")
    return messages


def _check_rooms(offered: Offered) -> None:
    if "room" not in offered["modes"]:
        raise IllegalAction("not_offered")


def _open_room(friends: Friends, typed: str, offered: Offered) -> Opened:
    _check_rooms(offered)
    room = room_name(typed)
    return _NOTHING | {"room": room, "slot": next_slot(friends.visit(room["word"]))}


def _open_cards(friends: Friends, text: str, offered: Offered) -> Opened:
    """Those that are quoted too."""
    _check_rooms(offered)
    messages = _messages_in(text.replace(">", " "))
    cards = {code: card for code, card in messages.items() if isinstance(card, Card)}
    *_, last = cards.values()
    return _NOTHING | {
        "changes": friends.mailbox.add(*(f"got {code}" for code in cards)),
        "room": room_name(last.typed),
        "cards": "damaged" if has_damaged_code(text, messages) else "whole",
    }


def _open_letter(
    friends: Friends, code: str, letter: Letter, accepted: bool, context: Context
) -> Opened:
    name = _name_for(friends, code, letter, accepted)
    if name is None:
        return _NOTHING | {"unasked": _unasked(friends, code, letter)}
    is_news = name not in friends.mailbox.readable
    changes = friends.mailbox.add(name)
    match = friends.match(name)
    if is_news and (receipt := _receipt(friends, match, name, Dice(context.entropy))):
        # The receipt is stored first, so that a write which is cut off changes no result.
        changes, match = joined(receipt, changes), friends.match(name)
    view = match_view(match)
    # Only a first round has nothing to look back on.
    is_plain = not any(each["versus"] for each in view["rounds"]) and not any(
        each["theirs"] and each["theirs"]["rows"] for each in view["rounds"]
    )
    return _NOTHING | {
        "changes": changes,
        "match": view,
        "slot": view["slot"] if is_plain else None,
    }


def _unasked(friends: Friends, code: str, letter: Letter) -> Unasked:
    return {
        "code": code,
        "sender": letter.names[0],
        "reader": letter.names[1],
        "rules": rules_view(letter.rules),
        "may_spoil": is_beside(letter, friends.letters()),
    }


def _name_for(friends: Friends, code: str, letter: Letter, accepted: bool) -> str | None:
    """The text under which it is stored, or is to be. None if it may be somebody else's."""
    filed = friends.mailbox.letters
    # A bare secret names no sender, so it is a friend's even if the player once sent the same.
    is_signed = any(letter.tags) or any(leg.result for leg in letter.legs)
    sent = (each for each in filed if each.tray == "sent" and each.letter == letter and is_signed)
    got = (each for each in filed if each.letter == letter.opposite)
    if known := next(sent, None) or next(got, None):
        return known.id
    if is_asked_for(letter, filed):
        return f"got {code}"
    if is_own(letter, filed):
        return f"sent {code}"
    return f"got {code}" if accepted or is_invitation(letter) else None


def _receipt(friends: Friends, match: Match, name: str, dice: Dice) -> Changes | None:
    """If the letter `name` answers some rounds again: a note of how the player has seen them go."""
    (new,) = (each for each in match.filed if each.id == name)
    earlier = tuple(each for each in match.filed if each is not new)
    if new.tray != "got" or not earlier:
        return None
    rounds = Match(earlier, match.played).rounds
    contested = contested_rounds([h for each in rounds for h in each.legs], new.letter.legs)
    if not contested:
        return None
    seen = [each for each in rounds if each.number in contested]
    return friends.mailbox.add(
        f"begun {write_letter(tied_letter(match, seen, own_tag(friends, match, dice)))}"
    )
