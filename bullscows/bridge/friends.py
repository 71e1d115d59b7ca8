"""Playing with friends who are elsewhere: the list of them, their matches, and writing to them."""

import binascii
from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from bullscows.analysis.review import Verdict, judged
from bullscows.bridge.contract import Context, Stored
from bullscows.bridge.match_view import MatchRow, MatchView, match_row, match_view
from bullscows.bridge.rooms import RoomRow, room_row
from bullscows.core.dice import Dice
from bullscows.game import letters
from bullscows.game.addressing import is_invitation
from bullscows.game.codes import code_for, invitation_in, value_in, write_code
from bullscows.game.legs import Leg, Round
from bullscows.game.letters import KEYS, MOST_LEGS, TAGS, Letter
from bullscows.game.matches import Match
from bullscows.game.names import as_name
from bullscows.game.offers import EVERYTHING, Offered, offers_rules
from bullscows.game.rooms import CARD_VERSION
from bullscows.game.slots import rules_name, rules_named
from bullscows.saves.entries import Changes
from bullscows.saves.friends import Friends
from bullscows.saves.mailbox import Mailbox
from bullscows.saves.records import read_record

#: An invitation to a hidden secret, or to one that the player has played; or a reply that has a
#: secret for the friend, or only results.
Purpose = Literal["hidden", "played", "your_turn", "results"]


class Pasted(Stored):
    text: str


class Named(Stored):
    #: A match's `id`, or the slot of one of its games.
    match: str


class MatchRequest(Named):
    with_verdicts: NotRequired[bool]
    #: The records that are yet to be judged.
    resume: NotRequired[list[str]]


class Verdicts(TypedDict):
    record: str
    verdicts: list[Verdict]


class MatchPage(TypedDict, total=False):
    match: MatchView
    judged: list[Verdicts]
    resume: list[str]


class Signed(Named):
    name: str


class NextRound(Stored):
    #: Without a match one begins, under these rules and with this name for the friend.
    match: str | None
    rules: str
    friend: str
    secret: str


class Filing(TypedDict):
    changes: Changes


class Changed(Filing):
    match: MatchView


class Written(Changed):
    code: str
    purpose: Purpose
    #: What the friend calls themselves.
    reader: str


class Listed(TypedDict):
    #: The board hides a row by this. It changes with any news, which brings the row back.
    state: str


class ListedMatch(Listed, MatchRow):
    pass


class ListedRoom(Listed, RoomRow):
    pass


class FriendsRequest(Stored):
    offered: NotRequired[Offered]


class Everyone(TypedDict):
    matches: list[ListedMatch]
    rooms: list[ListedRoom]


def list_friends(request: FriendsRequest, context: Context) -> Everyone:
    friends = Friends(request["entries"])
    # A result that was shared with anyone is no match until someone answers.
    real = (m for m in friends.matches() if any(m.tags) or not _is_only_sent(m))
    offered = request.get("offered", EVERYTHING)
    matches = (match for match in real if offers_rules(offered, rules_name(match.rules)))
    words = friends.rooms() if "room" in offered["modes"] else []
    return {
        "matches": [_listed_match(friends.completed(match)) for match in matches],
        "rooms": [_listed_room(friends, word) for word in words],
    }


def _listed_match(match: Match) -> ListedMatch:
    row = match_row(match)
    return {**row, "state": _digest(sorted(each.id for each in match.filed), row["turn"])}


def _listed_room(friends: Friends, word: str) -> ListedRoom:
    visit = friends.visit(word)
    return {**room_row(visit), "state": _digest(word, visit.counts, len(friends.cards_in(word)))}


def _digest(*parts: object) -> str:
    return f"{binascii.crc32(ascii(parts).encode()):08x}"


def show_match(request: MatchRequest, context: Context) -> MatchPage:
    if "resume" in request:
        return _judge_next(request["resume"])
    view = match_view(Friends(request["entries"]).match(request["match"]))
    sides = (side for each in view["rounds"] for side in (each["mine"], each["theirs"]))
    records = [side["record"] for side in sides if side and side["record"] and not side["puzzle"]]
    if records and request.get("with_verdicts"):
        return {"match": view, "resume": records}
    return {"match": view}


def _judge_next(records: list[str]) -> MatchPage:
    if not records:
        return {}
    game = read_record(records[0])
    verdicts = [row["verdict"] for row in judged(game.rules, game.rows)]
    return {"judged": [{"record": records[0], "verdicts": verdicts}], "resume": records[1:]}


def deal_round(request: NextRound, context: Context) -> Changed:
    """Hide a secret for the friend. It waits here until it is sent."""
    friends, dice = Friends(request["entries"]), Dice(context.entropy)
    match = friends.match(request["match"]) if request["match"] else None
    rules = match.rules if match else rules_named(request["rules"])
    secret = rules.parse(request["secret"])
    leg = Leg(_round_to_hide_in(match), False, secret, key=_drawn(dice, KEYS))
    if match:
        letter = tied_letter(match, match.rounds[-1:], own_tag(friends, match, dice))
    else:
        letter = Letter(rules, tags=(_drawn(dice, TAGS), 0))
    names = ("", as_name(request["friend"].strip()))
    return _filed(friends, "begun", letter._replace(legs=(*letter.legs, leg), names=names))


def _round_to_hide_in(match: Match | None) -> int:
    """The one in which only the friend has hidden a secret so far, else a new one."""
    if match is None:
        return 0
    return match.to_hide_in.number if match.to_hide_in else match.rounds[-1].number + 1


def name_friend(request: Signed, context: Context) -> Changed:
    """The name stays on this device."""
    friends, name = Friends(request["entries"]), as_name(request["name"].strip())
    match = friends.match(request["match"])
    letter = tied_letter(match, match.rounds[-1:], own_tag(friends, match, Dice(context.entropy)))
    return _filed(friends, "begun", letter._replace(names=("", name)))


def write_letter(request: Signed, context: Context) -> Written:
    friends = Friends(request["entries"])
    match = friends.match(request["match"])
    tag = own_tag(friends, match, Dice(context.entropy))
    letter = match.letter(tag, as_name(request["name"].strip()))
    code = letters.write_letter(letter)
    return {
        **_filed(friends, "sent", letter),
        "code": code,
        "purpose": _purpose(letter),
        "reader": letter.names[1],
    }


def _purpose(letter: Letter) -> Purpose:
    if is_invitation(letter):
        return "played" if any(leg.result for leg in letter.legs) else "hidden"
    has_secret = any(not leg.mine and not leg.result for leg in letter.legs)
    return "your_turn" if has_secret else "results"


def note_shared(request: Pasted, context: Context) -> Filing:
    """Remember a result's short code, or a card, so that it is known as the player's own."""
    value = value_in(request["text"])
    is_card = value[0] == CARD_VERSION
    code = code_for(*value) if is_card else write_code(invitation_in(*value))
    return {"changes": Mailbox(request["entries"]).changes_to_add([f"sent {code}"])}


def own_tag(friends: Friends, match: Match, dice: Dice) -> int:
    """A new one comes from the player's first game, so that every copy of it is the same friend."""
    if tag := match.tags[0]:
        return tag
    game = friends.first_game_in(match)
    return _drawn(Dice(int(game, 36)) if game else dice, TAGS)


def tied_letter(match: Match, rounds: Sequence[Round], tag: int) -> Letter:
    """A letter with no news, which is tied to `match` by its tags and by repeating `rounds`."""
    tie = tuple(leg._replace(guesses=()) for each in rounds for leg in each.legs)
    return Letter(match.rules, tie[-MOST_LEGS:], (tag, match.tags[1]))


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
