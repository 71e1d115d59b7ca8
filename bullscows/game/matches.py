"""A match is the letters that belong together. Its rounds and its score follow from them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from bullscows.core.rules import Rules
from bullscows.game.addressing import is_invitation
from bullscows.game.codes import Invitation, write_code
from bullscows.game.legs import Leg, Round, rounds_of, score_of
from bullscows.game.letters import MOST_LEGS, Filed, Letter
from bullscows.game.reports import standing_legs
from bullscows.game.score import NIL, Score
from bullscows.game.slots import numbered
from bullscows.game.threads import threads_in

#: Find a secret; hide one back; send what is new; wait for the friend; or start a round.
Turn = Literal["play", "hide", "send", "wait", "next"]

#: A letter repeats this many rounds, so that the next one makes up for one that was lost.
_ROUNDS_REPEATED = 3
_LEGS_WITH_GUESSES = 4


@dataclass(frozen=True)
class Match:
    #: The oldest first.
    filed: tuple[Filed, ...]
    #: The player's finished legs, as the history has them: the earliest first.
    played: tuple[Leg, ...] = ()
    #: False if the invitation was named for someone else than the friend who answered it.
    is_invited: bool = True

    @property
    def letters(self) -> list[Letter]:
        return [each.letter for each in self.filed]

    @property
    def id(self) -> str:
        """One invitation may be in several matches, and a letter with both tags is in one."""
        return max(self.filed, key=lambda each: sum(map(bool, each.letter.tags))).id

    @property
    def rules(self) -> Rules:
        return self.filed[0].letter.rules

    @cached_property
    def tags(self) -> tuple[int, int]:
        own, other = (max(letter.tags[side] for letter in self.letters) for side in (0, 1))
        return own, other

    @property
    def friend(self) -> str:
        """What the player last called them, else what they last called themselves."""
        begun = [each.letter for each in self.filed if each.tray == "begun"]
        given = [letter for letter in begun if self.is_invited or not is_invitation(letter)]
        return _last_name(given) or self.signature

    @property
    def signature(self) -> str:
        """What the friend last called themselves, in a letter whose results stand."""
        got = [each.letter for each in self.filed if each.tray == "got"]
        results = {leg.task: leg.result for each in self.rounds for leg in each.legs}

        def stands(letter: Letter) -> bool:
            told = (leg for leg in letter.legs if leg.result and not leg.mine)
            return all(results.get(leg.task) == leg.result for leg in told)

        return _last_name([letter for letter in got if stands(letter)]) or _last_name(got)

    @cached_property
    def rounds(self) -> list[Round]:
        return rounds_of(standing_legs(self.filed, self.played))

    @cached_property
    def score(self) -> Score:
        """A letter's own score counts only if this device lacks some of the rounds that it sums."""
        first_lacking = _first_lacking(self.rounds)
        starts = {(each.since, each.earlier) for each in self.letters if each.since > first_lacking}
        numbers, onwards = [each.number for each in self.rounds], _scores_onwards(self.rounds)
        scores = (
            map(sum, zip(earlier, onwards[bisect_left(numbers, since)], strict=True))
            for since, earlier in {(0, NIL), *starts}
        )
        return Score(*map(max, zip(*scores, strict=True)))

    @property
    def to_play(self) -> Round | None:
        return next((each for each in self.rounds if each.mine and not each.mine.result), None)

    @property
    def to_hide_in(self) -> Round | None:
        """The round in which only the friend has hidden a secret so far."""
        halves = (r for r in self.rounds[::-1] if r.mine and not r.mine.given and not r.theirs)
        return next(halves, None)

    @cached_property
    def unsent(self) -> list[Round]:
        """The rounds that have news for the friend."""
        passed = (h for each in self.filed if each.tray != "begun" for h in each.letter.legs)
        known = {(leg.task, result) for leg in passed for result in (None, leg.result)}
        return [r for r in self._ready if any((h.task, h.result) not in known for h in r.legs)]

    @property
    def turn(self) -> Turn:
        if self.to_play:
            return "play"
        if self.to_hide_in == self.rounds[-1]:
            return "hide"
        if self.unsent:
            return "send"
        return "wait" if self.rounds[-1].theirs and not self.rounds[-1].versus else "next"

    def slots_for(self, each: Round) -> list[str]:
        """Where the player's leg in a round is played; and where it was, if they went first."""
        if each.mine is None:
            return []
        _, _, secret, given, key, *_ = each.mine
        rival = each.theirs.result if each.theirs and each.is_even else None
        codes = (write_code(Invitation(self.rules, secret, given, r)) for r in (rival, None))
        second, first = (numbered(code, key) for code in codes)
        follows = rival or not each.is_even
        return [f"challenge-{second}"] * bool(follows) + [f"match-{first}"] * each.is_even

    def letter(self, tag: int, name: str) -> Letter:
        """All that the friend may lack."""
        since = max(0, self.rounds[-1].number + 1 - _ROUNDS_REPEATED)
        unsent = set(self.unsent)
        carried = [r for r in self._ready if r.number >= since or r in unsent]
        legs = [leg for each in carried for leg in each.legs][-MOST_LEGS:]
        shown = [leg for leg in legs if leg.guesses][-_LEGS_WITH_GUESSES:]
        recent = score_of(each for each in self.rounds if each.number >= since)
        return Letter(
            self.rules,
            tuple(leg if leg in shown else leg._replace(guesses=()) for leg in legs),
            (tag, self.tags[1]),
            # Only the name that the friend has given out. It tells a group whom this is for.
            (name, self.signature),
            since,
            Score(*(max(0, a - b) for a, b in zip(self.score, recent, strict=True))),
        )

    @property
    def _ready(self) -> list[Round]:
        """An even round goes out only once one of the two has played it."""
        return [r for r in self.rounds if not r.is_even or any(h.result for h in r.legs)]


def _first_lacking(rounds: Sequence[Round]) -> int:
    """The lowest number of a round that is unknown here, or not decided."""
    unknown = set(range(rounds[-1].number + 2)) - {each.number for each in rounds}
    undecided = {each.number for each in rounds if not each.versus}
    return min(unknown | undecided)


def _scores_onwards(rounds: Sequence[Round]) -> list[Score]:
    """From each round to the end, and last of all the score of none."""
    scores = [NIL]
    for each in reversed(rounds):
        scores.append(score_of([each], scores[-1]))
    return scores[::-1]


def matches_in(filed: Sequence[Filed]) -> list[Match]:
    """The latest first. An invitation that several friends have answered is in each one's match."""
    threads = threads_in([each.letter for each in filed])
    threads.sort(key=lambda places: -places[-1])
    matches = [Match(tuple(filed[place] for place in places)) for places in threads]
    answers = {each.id: place for place, each in enumerate(filed) if each.tray == "got"}

    def first_answer(match: Match) -> int:
        return next((answers[each.id] for each in match.filed if each.id in answers), 0)

    by_own_tag = defaultdict(list)
    for match in sorted(matches, key=first_answer):
        by_own_tag[match.tags[0]].append(match)
    invited = {tag: _invited_among(answered) for tag, answered in by_own_tag.items()}
    return [replace(match, is_invited=invited[match.tags[0]] is match) for match in matches]


def _invited_among(matches: Sequence[Match]) -> Match | None:
    """Of those that answer one invitation, the earliest first: the friend whom it was named for."""
    invitations = (letter for letter in matches[0].letters if is_invitation(letter))
    if not (name := _last_name(list(invitations)).casefold()):
        return matches[0]
    signed = (match for match in matches if match.signature.casefold() == name)
    return next(signed, None) or next(filter(_went_unsigned, matches), None)


def _went_unsigned(match: Match) -> bool:
    """Whether the friend has given no name, or the player has answered them without using it."""
    replies = (each.letter for each in match.filed if each.tray == "sent" and each.letter.tags[1])
    return not match.signature or any(not letter.names[1] for letter in replies)


def _last_name(letters: Sequence[Letter]) -> str:
    return next((letter.names[1] for letter in reversed(letters) if letter.names[1]), "")
