"""One hint: a wrong note if there is one, else a new fact, else a nudge."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from bullscows.coach.arguments import Argument, ArgumentView
from bullscows.coach.facts import Fact, FactView, Known, cells_of, digits_in
from bullscows.coach.notes import conflict, marks_for, obeying, opposite, read_notes
from bullscows.coach.nudges import nudges
from bullscows.coach.steps import Position, Step
from bullscows.core.notes import Marking
from bullscows.core.rules import Rows, Rules
from bullscows.errors import Contradiction


class _Pointer(TypedDict):
    key: str
    #: The rows to highlight, and the marks that would record it.
    rows: list[int]
    marks: list[Marking]


class Proof(_Pointer):
    kind: Literal["fact", "wrong_note"]
    length: int
    #: Whether the argument is a short cut that reads other rows than the smallest proof.
    cites_other_rows: bool
    #: None when notes are wrong only together.
    fact: FactView | None
    wrong_notes: list[FactView]
    argument: ArgumentView


class Nudge(_Pointer):
    kind: Literal["nudge"]
    code: str
    digits: str
    count: int


Hint = Proof | Nudge


def hint(
    rules: Rules,
    rows: Rows,
    notes: str = "",
    places: Sequence[str] = (),
    told: Sequence[str] = (),
) -> Hint:
    """The next hint for a player who has these notes and has had the hints whose keys are `told`.

    `notes` has a character for each digit from 0 to 9: "." unmarked, "x" out or "o" in. `places`
    has such a string for each place. Raises Contradiction if no number fits the rows.
    """
    position = Position(rules, rules.check_history(rows))
    if not position.prover.possible:
        raise Contradiction("contradiction", "no number fits all the clues")
    noted = read_notes(notes, places)
    heard = [fact for key in told if (fact := Fact.from_key(key.partition("-")[0]))]
    known = Known.from_rules(rules)
    for fact in noted + heard:
        # A lucky guess in the notes is no premise.
        if position.proved.shows(fact):
            known = known.learn(fact)

    if wrong := _wrong_note(position, noted, known, told) or _clash(position, noted, told):
        return wrong
    if step := position.next_step(known, heard):
        return _stated(position, step)
    return _nudge(position, told)


def _stated(position: Position, step: Step) -> Proof:
    fact = step.argument.fact
    return {
        "kind": "fact",
        "key": fact.key,
        "rows": step.rows,
        "cites_other_rows": any(line.row not in step.rows for line in step.argument.cited),
        "marks": marks_for(fact),
        "length": position.rules.digits,
        "fact": fact.view(),
        "wrong_notes": [],
        "argument": step.argument.view(position.rows),
    }


def _wrong_note(
    position: Position, noted: list[Fact], known: Known, told: Sequence[str]
) -> Proof | None:
    """A note whose opposite is proved. It is pointed out again after each new guess."""
    for note in noted:
        truth = opposite(note)
        if not position.proved.shows(truth):
            continue
        key = f"{truth.key}-{len(position.lines)}"
        if key in told:
            continue
        marks = marks_for(truth)
        if truth.kind == "not_at" and digits_in(truth.bits) & position.proved.outs:
            truth = Fact("out", digits_in(truth.bits))
            marks += marks_for(truth)
        if step := position.explain(truth, _without(known, truth)):
            return _stated(position, step) | {
                "kind": "wrong_note",
                "key": key,
                "marks": marks,
                "wrong_notes": [note.view()],
            }
    return None


def _without(known: Known, fact: Fact) -> Known:
    """Forget a digit, which an earlier hint may have told, so that it can be argued afresh."""
    digit = digits_in(fact.bits)
    cells = cells_of(digit)
    ins = known.ins if fact.about_places else known.ins & ~digit
    return Known(ins, known.outs & ~digit, known.at & ~cells, known.not_at & ~cells)


def _clash(position: Position, noted: list[Fact], told: Sequence[str]) -> Proof | None:
    """Notes that could each be right, but not together."""
    prover = position.prover
    open_notes = [note for note in noted if not position.proved.shows(opposite(note))]
    notes = conflict(open_notes, prover.index, prover.possible)
    if not notes:
        return None
    key = f"x{notes[0].key}{notes[-1].key}-{len(position.lines)}"
    if key in told:
        return None
    rows = prover.smallest(obeying(notes, prover.index)) or []
    argument = Argument("forced" if rows else "rules", notes[0], [position.lines[r] for r in rows])
    return _stated(position, Step(argument, rows)) | {
        "kind": "wrong_note",
        "key": key,
        "marks": [mark for note in notes for mark in marks_for(note, erase=True)],
        "wrong_notes": [note.view() for note in notes],
        "fact": None,
    }


def _nudge(position: Position, told: Sequence[str]) -> Hint:
    """The first nudge not yet given in this position; after the last, they come round again."""
    fitting: list[Nudge] = [
        {
            "kind": "nudge",
            "key": f"{code}-{len(position.lines)}",
            "rows": rows,
            "marks": [],
            "code": code,
            "digits": digits,
            "count": count,
        }
        for code, digits, count, rows in nudges(position)
    ]
    return min(fitting, key=lambda nudge: told.count(nudge["key"]))
