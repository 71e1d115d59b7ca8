"""A match is the letters that belong together. Its rounds and its score follow from them."""

from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Literal, NamedTuple

from bullscows.core.rules import Rules
from bullscows.game.codes import Invitation, write_code
from bullscows.game.hunts import Hunt, Round, rounds_of, score_of
from bullscows.game.letters import MOST_HUNTS, Letter
from bullscows.game.score import Score
from bullscows.game.slots import numbered

#: A letter is "begun" while it holds what the player has dealt or typed, and not yet sent.
Tray = Literal["got", "sent", "begun"]
#: Hunt a secret; hide one back; send what is new; wait for the friend; or start a round.
Turn = Literal["play", "hide", "send", "wait", "next"]

#: A letter repeats this many rounds, so that the next one makes up for one that was lost.
_ROUNDS_REPEATED = 3
_HUNTS_WITH_GUESSES = 4


class Filed(NamedTuple):
    #: Its stored text, by which the board names its match.
    id: str
    tray: Tray
    #: As the player sees it, whoever wrote it.
    letter: Letter


@dataclass(frozen=True)
class Match:
    #: The oldest first.
    filed: tuple[Filed, ...]
    #: The player's finished hunts, as the history has them.
    played: tuple[Hunt, ...] = ()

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
        named = sorted(self.filed, key=lambda each: each.tray == "begun")
        return next((name for each in named[::-1] if (name := each.letter.names[1])), "")

    @cached_property
    def rounds(self) -> list[Round]:
        reports = [hunt for letter in self.letters for hunt in letter.hunts]
        # A result that has been sent stands, even if another device has played the same hunt.
        sent = {hunt.task: hunt.result for hunt in reports if hunt.result}
        own = [hunt for hunt in self.played if sent.get(hunt.task, hunt.result) == hunt.result]
        return rounds_of([*reports, *own])

    @property
    def score(self) -> Score:
        """A letter's own score counts only for rounds that this device has not heard of."""
        starts = {(letter.since, letter.earlier) for letter in self.letters}
        scores = (score_of(self._rounds_from(since), earlier) for since, earlier in starts)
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
        passed = (h for each in self.filed if each.tray != "begun" for h in each.letter.hunts)
        known = {(hunt.task, result) for hunt in passed for result in (None, hunt.result)}
        return [r for r in self._ready if any((h.task, h.result) not in known for h in r.hunts)]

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
        """Where the player's hunt in a round is played; and where it was, if they went first."""
        if each.mine is None:
            return []
        _, _, secret, given, key, *_ = each.mine
        rival = each.theirs.result if each.theirs and each.is_even else None
        codes = (write_code(Invitation(self.rules, secret, given, r)) for r in (rival, None))
        second, first = (numbered(code, key) for code in codes)
        follows = rival or not each.is_even
        return [f"challenge-{second}"] * bool(follows) + [f"match-{first}"] * each.is_even

    def letter(self, tag: int, name: str) -> Letter:
        """All that the friend may lack. `tag` is used if the player has none in this match yet."""
        since = max(0, self.rounds[-1].number + 1 - _ROUNDS_REPEATED)
        carried = [r for r in self._ready if r.number >= since or r in self.unsent]
        hunts = [hunt for each in carried for hunt in each.hunts][-MOST_HUNTS:]
        shown = [hunt for hunt in hunts if hunt.guesses][-_HUNTS_WITH_GUESSES:]
        recent = score_of(self._rounds_from(since))
        return Letter(
            self.rules,
            tuple(hunt if hunt in shown else hunt._replace(guesses=()) for hunt in hunts),
            (self.tags[0] or tag, self.tags[1]),
            (name, ""),
            since,
            Score(*(max(0, a - b) for a, b in zip(self.score, recent, strict=True))),
        )

    @property
    def _ready(self) -> list[Round]:
        """An even round goes out only once one of the two has played it."""
        return [r for r in self.rounds if not r.is_even or any(h.result for h in r.hunts)]

    def _rounds_from(self, number: int) -> list[Round]:
        return [each for each in self.rounds if each.number >= number]


class _Thread(NamedTuple):
    """Letters that are known to belong together, and what ties another to them."""

    rules: Rules
    places: frozenset[int]
    tags: tuple[int, int]
    results: dict[Hunt, object]

    def agrees_with(self, other: "_Thread") -> bool:
        tags = zip(self.tags, other.tags, strict=True)
        results = ((self.results.get(task), result) for task, result in other.results.items())
        # Tags settle it. Released codes have none, and two friends may have answered one of them.
        pairs = [*tags, *(() if self._shares_tag(other) else results)]
        return self.rules == other.rules and all(a == b or not (a and b) for a, b in pairs)

    def is_tied_to(self, other: "_Thread") -> bool:
        shares_hunt = not self.results.keys().isdisjoint(other.results)
        return (self._shares_tag(other) or shares_hunt) and self.agrees_with(other)

    def joined(self, other: "_Thread") -> "_Thread":
        own, friend_s = map(max, self.tags, other.tags)
        results = other.results | self.results | {t: r for t, r in other.results.items() if r}
        return _Thread(self.rules, self.places | other.places, (own, friend_s), results)

    def _shares_tag(self, other: "_Thread") -> bool:
        return any(a == b != 0 for a, b in zip(self.tags, other.tags, strict=True))


def matches_in(filed: list[Filed]) -> list[Match]:
    """The latest first. An invitation that several friends have answered is in each one's match."""
    singles = [
        _Thread(rules, frozenset({place}), tags, {hunt.task: hunt.result for hunt in hunts})
        for place, (_, _, (rules, hunts, tags, *_)) in enumerate(filed)
    ]
    threads: list[_Thread] = []
    # Those that say the most come first, so that a vaguer one finds all that it is part of.
    for single in sorted(singles, key=lambda t: (t.tags.count(0), -len(t.results), t.tags)):
        tied = [thread for thread in threads if thread.is_tied_to(single)]
        threads = [thread for thread in threads if not any(thread is each for each in tied)]
        if all(one.agrees_with(other) for one in tied for other in tied):
            threads.append(reduce(_Thread.joined, tied, single))
        else:
            threads += [thread.joined(single) for thread in tied]
    threads.sort(key=lambda thread: -max(thread.places))
    return [Match(tuple(filed[place] for place in sorted(thread.places))) for thread in threads]
