"""The player's notes, read as facts, and facts written back as marks."""

from collections.abc import Iterator, Sequence

from bullscows.coach.facts import ALL_DIGITS, OPPOSITE, Fact, FactKind, ones
from bullscows.core.notes import Mark, Marking
from bullscows.core.rules import DIGITS
from bullscows.core.sets import Index


def read_notes(notes: str, places: Sequence[str]) -> list[Fact]:
    """One fact for each mark, true or not."""

    def marked(text: str, present: FactKind, absent: FactKind) -> Iterator[Fact]:
        for bit, mark in enumerate(text):
            if mark != ".":
                yield Fact(present if mark == "o" else absent, 1 << bit)

    return [*marked(notes, "in", "out"), *marked("".join(places), "at", "not_at")]


def opposite(note: Fact) -> Fact:
    return Fact(OPPOSITE[note.kind], note.bits)


def marks_for(fact: Fact, erase: bool = False) -> list[Marking]:
    """The marks that record `fact`, or that erase it. Notes cannot hold a count."""
    if fact.kind == "count":
        return []
    bits = fact.bits if fact.about_places else fact.digits
    if fact.kind == "out":
        bits = fact.bits & ALL_DIGITS
    mark: Mark = "none" if erase else "out" if fact.kind in ("out", "not_at") else "in"
    marks = [
        Marking(digit=DIGITS[bit % 10], place=bit // 10 if fact.about_places else None, mark=mark)
        for bit in ones(bits)
    ]
    if fact.kind == "at" and not erase:
        marks += [Marking(digit=placed["digit"], place=None, mark="in") for placed in marks]
    return marks


def obeying(notes: Sequence[Fact], index: Index) -> int:
    """The numbers of which every note is true."""
    numbers = index.everyone
    for note in notes:
        numbers &= note.holders(index)
    return numbers


def conflict(notes: Sequence[Fact], index: Index, possible: int) -> list[Fact]:
    """A minimal set of notes that no possible number obeys; empty if all of them can hold."""
    needed: list[Fact] = []
    holders = [note.holders(index) for note in notes]
    # Whichever note empties the set is needed. Keep it, and look again among those before it.
    while possible:
        left = possible
        for position, mask in enumerate(holders):  # noqa: B007 (the last position is the result)
            if not (left := left & mask):
                break
        else:
            return []
        needed.insert(0, notes[position])
        possible &= holders[position]
        del holders[position:]
    return needed
