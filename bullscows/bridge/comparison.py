"""A letter as its reader sees it: the rounds that they may know of, and the score."""

from typing import TypedDict

from bullscows.bridge.view import RulesView, rules_view
from bullscows.core.rules import RowView, Rules, row_view
from bullscows.game.letters import Hunt, Letter, write_letter
from bullscows.game.score import Versus, versus
from bullscows.saves.mailbox import Mailbox
from bullscows.saves.records import write_record


class HuntView(TypedDict):
    secret: str
    #: 0 if it was not found.
    guesses: int
    assisted: bool
    puzzle: bool
    #: Empty, and with no record to review, where only the result is known.
    rows: list[RowView]
    record: str | None


class Round(TypedDict):
    mine: HuntView | None
    theirs: HuntView | None
    versus: Versus | None


class Comparison(TypedDict):
    code: str
    rules: RulesView
    #: Whether the player wrote it.
    own: bool
    #: The latest first.
    rounds: list[Round]
    #: The player's wins, the friend's, and ties.
    score: list[int]
    #: Whether it has a secret that the player has yet to hunt.
    to_play: bool
    #: Whether the next round can be an even one, since no hunt is waiting for its other half.
    may_be_even: bool
    #: Whether the friend has hunted the player's secret, and sent none to finish the round with.
    stalled: bool
    #: The code of the player's answer, if this letter is an old one.
    answer: str | None


def reply_to(letter: Letter, mailbox: Mailbox) -> Letter:
    mine = mailbox.hunt(letter.rules, letter.secret, letter.given) if letter.secret else None
    return letter.answered(mine)


def is_own(letter: Letter, mailbox: Mailbox) -> bool:
    """A shared result is not filed, but is the very code that its game ends with."""
    if letter in mailbox.tray("sent"):
        return True
    rules, _, _, hunt, secret, given = letter
    game = mailbox.played(rules, secret, given) if secret and not letter.last else None
    shared = game and not game.setup.from_friend and Hunt.of(game)._replace(guesses=())
    return hunt is not None and hunt == shared


def comparison(letter: Letter, mailbox: Mailbox) -> Comparison:
    rules, secret, own = letter.rules, letter.secret, is_own(letter, mailbox)
    to_play = secret is not None and not own and not mailbox.knows(rules, secret, letter.given)
    reply = letter if own else reply_to(letter, mailbox)
    pairs: list[tuple[Hunt | None, Hunt | None]] = [(reply.open, None)]
    if reply.last:
        pairs.append(reply.last)
    elif not own and not (to_play and letter.is_even):
        pairs.append((None, letter.open))
    if letter.last and not own:
        pairs.append(letter.last[::-1])
    answer = None if own else mailbox.answer_to(letter)
    return {
        "code": write_letter(letter),
        "rules": rules_view(rules),
        "own": own,
        "rounds": [_round(rules, *pair, mailbox) for pair in pairs if any(pair)],
        "score": list(reply.score),
        "to_play": to_play,
        "may_be_even": reply.open is None,
        "stalled": not own and letter.open is not None and secret is None,
        "answer": write_letter(answer) if answer else None,
    }


def _round(rules: Rules, mine: Hunt | None, theirs: Hunt | None, mailbox: Mailbox) -> Round:
    # A short code carried only the player's result, and the guesses are still here.
    kept = mine and not mine.guesses and mailbox.hunt(rules, mine.secret, mine.given)
    if mine and kept and kept.result == mine.result:
        mine = kept
    return {
        "mine": _hunt_view(rules, mine) if mine else None,
        "theirs": _hunt_view(rules, theirs) if theirs else None,
        "versus": versus(mine.result.guesses, theirs.result.guesses) if mine and theirs else None,
    }


def _hunt_view(rules: Rules, hunt: Hunt) -> HuntView:
    game = hunt.game(rules)
    return {
        "secret": hunt.secret,
        "guesses": hunt.result.guesses,
        "assisted": hunt.result.assisted,
        "puzzle": bool(hunt.given),
        "rows": list(map(row_view, game.player.rows)),
        "record": write_record(game) if hunt.guesses else None,
    }
