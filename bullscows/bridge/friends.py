"""Playing with friends who are elsewhere: opening what they send, and writing to them."""

import binascii
import re
from typing import TypedDict

from bullscows.bridge.contract import Context, Stored
from bullscows.bridge.match_view import MatchRow, MatchView, match_row, match_view
from bullscows.bridge.rooms import RoomRow, next_slot, room_row
from bullscows.core.dice import Dice
from bullscows.core.sets import universe
from bullscows.errors import Unreadable
from bullscows.game import letters
from bullscows.game.codes import code_for, invitation_in, value_in, values_in, write_code
from bullscows.game.hunts import Hunt
from bullscows.game.letters import KEYS, TAGS, Letter, read_message
from bullscows.game.matches import Match
from bullscows.game.names import as_name
from bullscows.game.rooms import Card, room_word
from bullscows.game.slots import rules_named
from bullscows.saves.entries import Changes, joined
from bullscows.saves.friends import Friends
from bullscows.saves.mailbox import Mailbox


class Pasted(Stored):
    text: str


class Named(Stored):
    #: A match's `id`, or the slot of one of its games.
    match: str


class Signed(Named):
    name: str


class NextRound(Stored):
    #: Without a match one begins, under these rules and with this name for the friend.
    match: str | None
    rules: str
    friend: str
    #: None for an even round, in which both hunt a random one.
    secret: str | None


class Filing(TypedDict):
    changes: Changes


class Changed(Filing):
    match: MatchView


class Written(Changed):
    code: str


class Opened(Filing):
    """It leads to a match or to a room."""

    match: MatchView | None
    room: str | None
    #: The game to go straight to, if there is nothing else to see.
    slot: str | None


class Everyone(TypedDict):
    matches: list[MatchRow]
    rooms: list[RoomRow]


def list_friends(request: Stored, context: Context) -> Everyone:
    friends = Friends(request["entries"])
    # A result that was shared with anyone is no match until someone answers.
    real = (m for m in friends.matches() if any(m.tags) or not _is_only_sent(m))
    return {
        "matches": [match_row(friends.completed(match)) for match in real],
        "rooms": [room_row(friends.visit(word)) for word in friends.rooms()],
    }


def show_match(request: Named, context: Context) -> MatchView:
    return match_view(Friends(request["entries"]).match(request["match"]))


def open_message(request: Pasted, context: Context) -> Opened:
    """One letter, any number of a room's cards, or a room's link."""
    friends, text = Friends(request["entries"]), request["text"]
    try:
        values = values_in(text)
    except Unreadable as error:
        if error.code != "bad_code" or not (typed := _room_linked(text)):
            raise
        word = room_word(typed)
        slot = next_slot(friends.visit(word))
        return {"changes": joined(), "match": None, "room": word, "slot": slot}
    messages = [read_message(*value) for value in values]
    if isinstance(card := messages[-1], Card) and all(isinstance(m, Card) for m in messages):
        changes = friends.mailbox.add(*(f"got {code_for(*value)}" for value in values))
        return {"changes": changes, "match": None, "room": card.word, "slot": None}
    letter = messages[0]
    if len(messages) > 1 or isinstance(letter, Card):
        raise Unreadable("two_codes")
    # A bare secret names no sender, so it is a friend's even if the player once sent the same.
    is_signed = any(letter.tags) or any(hunt.result for hunt in letter.hunts)
    sent = (each for each in friends.mailbox.letters if each.tray == "sent" and is_signed)
    got = (each for each in friends.mailbox.letters if each.letter == letter.opposite)
    known = next((each for each in sent if each.letter == letter), None) or next(got, None)
    name = known.id if known else f"got {code_for(*values[0])}"
    changes = friends.mailbox.add(name)
    view = match_view(friends.match(name))
    # Only a first round has nothing to look back on.
    is_plain = not any(each["versus"] for each in view["rounds"]) and not any(
        each["theirs"] and each["theirs"]["rows"] for each in view["rounds"]
    )
    slot = view["slot"] if is_plain else None
    return {"changes": changes, "match": view, "room": None, "slot": slot}


def deal_round(request: NextRound, context: Context) -> Changed:
    """Hide a secret for the friend, or draw one for both. It waits here until it is sent."""
    friends, dice = Friends(request["entries"]), Dice(context.entropy)
    match = friends.match(request["match"]) if request["match"] else None
    rules = match.rules if match else rules_named(request["rules"])
    number, key = match.rounds[-1].number + 1 if match else 0, _drawn(dice, KEYS)
    if request["secret"] is None:
        mine = Hunt(number, True, dice.pick(universe(rules).numbers), key=key)
        hunts: tuple[Hunt, ...] = (mine, mine.opposite)
    else:
        half = match and match.to_hide_in
        hunts = (
            Hunt(half.number if half else number, False, rules.parse(request["secret"]), key=key),
        )
    letter = _addition(match, dice) if match else Letter(rules, tags=(_drawn(dice, TAGS), 0))
    names = ("", as_name(request["friend"].strip()))
    return _filed(friends, "begun", letter._replace(hunts=(*letter.hunts, *hunts), names=names))


def name_friend(request: Signed, context: Context) -> Changed:
    """The name stays on this device."""
    friends, name = Friends(request["entries"]), as_name(request["name"].strip())
    letter = _addition(friends.match(request["match"]), Dice(context.entropy))
    return _filed(friends, "begun", letter._replace(names=("", name)))


def write_letter(request: Signed, context: Context) -> Written:
    friends, tag = Friends(request["entries"]), _drawn(Dice(context.entropy), TAGS)
    letter = friends.match(request["match"]).letter(tag, as_name(request["name"].strip()))
    return {**_filed(friends, "sent", letter), "code": letters.write_letter(letter)}


def note_shared(request: Pasted, context: Context) -> Filing:
    """Remember the short code of a shared result, so that it is known as the player's own."""
    code = write_code(invitation_in(*value_in(request["text"])))
    return {"changes": Mailbox(request["entries"]).changes_to_add([f"sent {code}"])}


def _addition(match: Match, dice: Dice) -> Letter:
    """A letter with no news, which is tied to `match` by its tags and its latest round."""
    tags = match.tags[0] or _drawn(dice, TAGS), match.tags[1]
    tie = tuple(hunt._replace(guesses=()) for hunt in match.rounds[-1].hunts)
    return Letter(match.rules, tie, tags)


def _filed(friends: Friends, tray: str, letter: Letter) -> Changed:
    text = f"{tray} {letters.write_letter(letter)}"
    return {"changes": friends.mailbox.add(text), "match": match_view(friends.match(text))}


def _drawn(dice: Dice, limit: int) -> int:
    """Never 0, which stands for none."""
    return 1 + dice.below(limit - 1)


def _is_only_sent(match: Match) -> bool:
    return (
        all(each.tray == "sent" for each in match.filed)
        and match.rounds[0].is_even
        and len(match.rounds) == 1
    )


def _room_linked(text: str) -> str | None:
    found = re.search(r"(?i)(?:[?&]|%3F|%26)room(?:=|%3D)((?:(?!%26)[^\s&#])+)", text)
    # Quoted-printable is percent-encoding with another sign, and needs no further library.
    escaped = found and re.sub("%(?:25)*", "=", found[1]).encode()
    return binascii.a2b_qp(escaped).decode(errors="ignore") if escaped else None
