"""Whom a letter is for. In a group chat everyone opens every link, their own too."""

from collections.abc import Sequence

from bullscows.game.legs import Leg
from bullscows.game.letters import Filed, Letter


def is_invitation(letter: Letter) -> bool:
    """Whether anyone may answer it: it tells of nothing that its reader is to have done."""
    tasks = {leg.task for leg in letter.legs}
    has_played = any(leg.result for leg in letter.legs if not leg.mine)
    has_hidden = any(task.opposite not in tasks for task in tasks if task.mine)
    return not (letter.tags[1] or any(letter.earlier) or has_played or has_hidden)


def is_asked_for(letter: Letter, filed: Sequence[Filed]) -> bool:
    """Whether it answers something that was sent from here, or goes on with a match here."""
    sender, reader = letter.tags
    alike = [each for each in filed if each.letter.rules == letter.rules]
    if reader:
        return any(each.letter.tags[0] == reader for each in alike)
    if sender and any(each.letter.tags[1] == sender for each in alike):
        return True
    # Its sender has seen no tag, so it can only answer a code that has none.
    codes = (each.letter for each in alike if each.tray != "got" and not any(each.letter.tags))
    return any(_tell_of_one_round(code, letter.opposite) for code in codes)


def is_beside(letter: Letter, filed: Sequence[Filed]) -> bool:
    """Whether another match here has one of its two friends, or one of its secrets."""
    friends = {each.letter.tags[1] for each in filed} - {0}
    secrets = {(leg.secret, leg.key) for each in filed for leg in each.letter.legs if leg.mine}
    shares_secret = any((leg.secret, leg.key) in secrets for leg in letter.legs)
    return shares_secret or not friends.isdisjoint(letter.tags)


def is_own(letter: Letter, filed: Sequence[Filed]) -> bool:
    """Whether the player wrote it, on another device, in a match that is here too."""
    sender, reader = letter.tags
    own = (each.letter for each in filed if sender and each.letter.tags[0] == sender)
    return any(
        other.rules == letter.rules
        and (other.tags[1] == reader or _tell_of_one_round(other, letter))
        for other in own
    )


def apart_from_echoes(filed: Sequence[Filed]) -> tuple[list[Filed], list[Filed]]:
    """The letters of real matches, and the echoes.

    Ada sends an invitation from her phone. Her tablet opens it, and takes her for a friend. Once
    the two are merged, that letter lies in both trays: it and all that answers it are echoes.
    """
    sent = {each.letter for each in filed if each.tray == "sent"}
    got = (each.letter for each in filed if each.tray == "got")
    echoed_tags = {letter.tags[1] for letter in got if letter.opposite in sent}
    # A shared result has no tag, and is known by its one finished leg.
    shared = {leg for letter in sent if not any(letter.tags) for leg in letter.legs if leg.mine}
    real: list[Filed] = []
    echoes: list[Filed] = []
    for each in filed:
        friend = each.letter.tags[1]
        is_echo = friend in echoed_tags if friend else _credits_friend_with(each.letter, shared)
        (echoes if is_echo else real).append(each)
    return real, echoes


def _credits_friend_with(letter: Letter, own_legs: set[Leg]) -> bool:
    """A friend who has only done as well tells of the player's result too, and is no echo."""
    results = {leg.task: leg.result for leg in letter.legs}
    as_own = (leg.opposite for leg in letter.legs if leg.result and not leg.mine)
    return any(leg in own_legs and results.get(leg.task) != leg.result for leg in as_own)


def _tell_of_one_round(one: Letter, other: Letter) -> bool:
    """Whether they have a leg in common, and give it no two results."""
    results = {leg.task: leg.result for leg in one.legs}
    common = [(results[leg.task], leg.result) for leg in other.legs if leg.task in results]
    return bool(common) and all(a == b for a, b in common if a and b)
