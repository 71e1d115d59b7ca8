"""Playing by message: reading a friend's letter, and writing one."""

from typing import TypedDict

from bullscows.bridge.comparison import Comparison, comparison, is_own, reply_to
from bullscows.bridge.contract import Context, Stored
from bullscows.core.dice import Dice
from bullscows.core.sets import universe
from bullscows.errors import IllegalAction, Unreadable
from bullscows.game.codes import Invitation, write_code
from bullscows.game.letters import Hunt, Letter, read_letter, write_letter
from bullscows.game.slots import rules_named
from bullscows.saves.entries import Changes, joined
from bullscows.saves.mailbox import Mailbox, Tray
from bullscows.saves.records import read_record

_LISTED = 8
#: Whoever knows nearly every number gets one of them again.
_DRAWS = 50


class NextRound(Stored):
    rules: str
    #: The code of the letter that this one goes back for, whose rules then hold.
    answering: str | None


class ChosenSecret(NextRound):
    secret: str


class Finished(Stored):
    record: str


class Pasted(Stored):
    text: str


class Written(TypedDict):
    changes: Changes
    code: str
    #: The player's wins, the friend's, and ties.
    score: list[int]
    #: Whether it carries a hunt of the player's.
    replies: bool


class Opened(TypedDict):
    changes: Changes
    #: The challenge to put on the board, spelled as its slot is.
    code: str | None
    comparison: Comparison


class Mail(TypedDict):
    letters: list[Comparison]


def challenge_from_secret(request: ChosenSecret, context: Context) -> Written:
    mailbox = Mailbox(request["entries"])
    letter = _opening(request, mailbox)
    secret = letter.rules.parse(request["secret"])
    letter = letter._replace(secret=secret)
    # Within a match the friend would know it too, and be dealt no game.
    is_new = request["answering"] and letter not in mailbox.tray("sent")
    if is_new and mailbox.knows(letter.rules, secret):
        raise IllegalAction("used_secret")
    return _filed(mailbox, "sent", letter)


def begin_match(request: NextRound, context: Context) -> Written:
    """Deal a secret for both to hunt. The code is that of the player's own game."""
    mailbox, dice = Mailbox(request["entries"]), Dice(context.entropy)
    letter = _opening(request, mailbox)
    rules = letter.rules
    drawn = [dice.pick(universe(rules).numbers) for _ in range(_DRAWS)]
    secret = next((number for number in drawn if not mailbox.knows(rules, number)), drawn[0])
    begun = _filed(mailbox, "begun", letter._replace(open=None, secret=secret))
    return {**begun, "code": write_code(Invitation(rules, secret))}


def write_back(request: Finished, context: Context) -> Written:
    """The letter that follows a finished challenge, or the first hunt of an even round."""
    mailbox, game = Mailbox(request["entries"]), read_record(request["record"])
    setup = game.setup
    if not setup.played_once:
        raise Unreadable("bad_field", field="record")
    invitation = Invitation(game.rules, setup.secret, setup.given, setup.rival)
    if setup.from_friend:
        return _filed(mailbox, "sent", mailbox.bringing(invitation).answered(Hunt.of(game)))
    return _filed(
        mailbox, "sent", mailbox.bringing(invitation, "begun")._replace(open=Hunt.of(game))
    )


def read_challenge(request: Pasted, context: Context) -> Opened:
    mailbox, letter = Mailbox(request["entries"]), read_letter(request["text"])
    invitation, own = letter.invitation, is_own(letter, mailbox)
    if invitation and letter == Letter.of(invitation) and not own:
        letter = mailbox.bringing(invitation)
    compared = comparison(letter, mailbox)
    code = write_code(invitation) if invitation else None
    game = mailbox.played(*invitation[:3]) if invitation else None
    shows = compared["to_play"] or (game is not None and game.slot == f"challenge-{code}")
    changes = joined() if own else mailbox.filing("got", letter)
    return {"changes": changes, "code": code if shows else None, "comparison": compared}


def latest_letters(request: Stored, context: Context) -> Mail:
    mailbox = Mailbox(request["entries"])
    letters = [letter for tray, letter in mailbox.letters if tray != "begun"][:_LISTED]
    return {"letters": [comparison(letter, mailbox) for letter in letters]}


def _opening(request: NextRound, mailbox: Mailbox) -> Letter:
    """A new letter, short of its secret."""
    if request["answering"] is None:
        return Letter(rules_named(request["rules"]))
    return reply_to(read_letter(request["answering"]), mailbox)


def _filed(mailbox: Mailbox, tray: Tray, letter: Letter) -> Written:
    return {
        "changes": mailbox.filing(tray, letter),
        "code": write_letter(letter),
        "score": list(letter.score),
        "replies": bool(letter.last or letter.open),
    }
