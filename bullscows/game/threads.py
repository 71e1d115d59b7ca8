"""Which letters belong together. Tags settle it; older codes have none, and go by their legs."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from bullscows.core.rules import Rules
from bullscows.game.codes import Result
from bullscows.game.legs import Leg
from bullscows.game.letters import Letter


@dataclass(eq=False)
class _Thread:
    """Letters that belong together. It grows in place, since copying it would be quadratic."""

    rules: Rules
    #: The player's and the friend's.
    tags: tuple[int, int]
    places: set[int] = field(default_factory=set)
    results: dict[Leg, Result | None] = field(default_factory=dict)
    #: The thread that it has become a part of.
    joined_to: "_Thread | None" = None

    @classmethod
    def of(cls, place: int, letter: Letter) -> "_Thread":
        results = {leg.task: leg.result for leg in letter.legs}
        return cls(letter.rules, letter.tags, {place}, results)

    @property
    def whole(self) -> "_Thread":
        thread = self
        while thread.joined_to:
            thread = thread.joined_to
        return thread

    def take_in(self, other: "_Thread") -> None:
        self.tags = self.tags[0] or other.tags[0], self.tags[1] or other.tags[1]
        self.places |= other.places
        for task, result in other.results.items():
            self.results[task] = self.results.get(task) or result

    def agrees_with(self, other: "_Thread") -> bool:
        known = [(a, b) for a, b in zip(self.tags, other.tags, strict=True) if a and b]
        if known:
            return all(a == b for a, b in known)
        # Two friends may have answered one code, and only their results tell them apart.
        fewer, more = sorted((self.results, other.results), key=len)
        return all(more.get(task) in (None, result) for task, result in fewer.items() if result)

    def found_under(self) -> list[Hashable]:
        own, friend = self.tags
        keys: list[Hashable] = [("own", own), ("friend", friend)]
        keys += [("leg", task) for task in self.results]
        if not friend:
            keys += [("unanswered leg", task) for task in self.results]
        return keys

    def looks_under(self) -> list[Hashable]:
        """Only where a thread that has come before it could agree with it."""
        own, friend = self.tags
        if own:
            return [] if friend else [("own", own)]
        if friend:
            return [("friend", friend), *(("unanswered leg", task) for task in self.results)]
        return [("leg", task) for task in self.results]


def threads_in(letters: Sequence[Letter]) -> list[list[int]]:
    """The places of each match's letters. An invitation is in the match of all who answered it."""
    threads: list[_Thread] = []
    index: dict[tuple[Rules, Hashable], dict[_Thread, None]] = defaultdict(dict)
    for new in _most_telling_first(letters):
        met = (each.whole for key in new.looks_under() for each in index[new.rules, key])
        tied = [thread for thread in dict.fromkeys(met) if thread.agrees_with(new)]
        if not tied:
            threads.append(new)
            homes = [new]
        elif all(one.agrees_with(other) for one, other in combinations(tied, 2)):
            homes = [_joined(tied)]
        else:
            homes = tied
        for home in homes:
            if home is not new:
                home.take_in(new)
            for key in new.found_under():
                index[new.rules, key][home] = None
    return [sorted(thread.places) for thread in threads if not thread.joined_to]


def _most_telling_first(letters: Iterable[Letter]) -> list[_Thread]:
    """So that a vaguer letter finds all that it is a part of. Those with equal tags are one."""
    tagged: dict[tuple[Rules, tuple[int, int]], _Thread] = {}
    untagged = []
    for place, letter in enumerate(letters):
        single = _Thread.of(place, letter)
        if any(letter.tags):
            tagged.setdefault((letter.rules, letter.tags), _Thread(letter.rules, letter.tags))
            tagged[letter.rules, letter.tags].take_in(single)
        else:
            untagged.append(single)
    return [
        *sorted(tagged.values(), key=_vagueness),
        *sorted(untagged, key=lambda each: -len(each.results)),
    ]


def _vagueness(thread: _Thread) -> tuple[object, ...]:
    """Both tags, then the player's alone, then the friend's alone."""
    own, friend = thread.tags
    return not own, not friend, thread.tags


def _joined(threads: list[_Thread]) -> _Thread:
    largest = max(threads, key=lambda thread: len(thread.places))
    for thread in threads:
        if thread is not largest:
            largest.take_in(thread)
            thread.joined_to = largest
    return largest
