"""One hint: a wrong note if there is one, else a new fact, else a nudge."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict

from bullscows.coach.arguments import Argument, StepView, Technique
from bullscows.coach.facts import Fact, FactView, cells_of, digits_in
from bullscows.coach.known import Known
from bullscows.coach.notes import conflict, marks_for, obeying, opposite, read_notes
from bullscows.coach.nudges import nudges
from bullscows.coach.position import Position
from bullscows.core.notes import Marking
from bullscows.core.rules import Rows, Rules
from bullscows.errors import Contradiction


class _Pointer(TypedDict):
    key: str
    #: The rows to look at, and the marks that would record it.
    rows: list[int]
    marks: list[Marking]


class Proof(_Pointer):
    kind: Literal["fact", "wrong_note"]
    technique: Technique
    #: The conclusion. None when notes are wrong only together.
    fact: FactView | None
    steps: list[StepView]
    wrong_notes: list[FactView]
    #: A smallest set of rows that proves it to someone who has no notes and no earlier hints.
    proof_rows: list[int]
    #: How many digits the secret has.
    length: int


class Nudge(_Pointer):
    kind: Literal["nudge"]
    code: str
    digits: str
    count: int


Hint = Proof | Nudge


class Learned(TypedDict):
    fact: FactView
    marks: list[Marking]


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
    position = _position(rules, rows)
    noted = list(filter(position.pool.covers, read_notes(notes, places)))
    heard = [fact for key in told if (fact := fact_of(key))]
    # A lucky guess in the notes is no premise.
    shown = list(filter(position.proved.shows, noted + heard))

    if wrong := _wrong_note(position, noted, shown, told) or _clash(position, noted, told):
        return wrong
    if argument := position.next_argument(_known(position, shown), heard):
        return _stated(position, argument)
    return _nudge(position, told)


def solution(rules: Rules, rows: Rows) -> list[Proof]:
    """Every fact hint in turn, for a player with no notes. For a puzzle, its worked solution."""
    position = _position(rules, rows)
    return [_stated(position, argument) for argument in position.arguments()]


def learned(rules: Rules, rows: Rows, told: Iterable[str]) -> list[Learned]:
    """The facts behind the keys of hints, in order and once each. Only those that `rows` prove."""
    position = _position(rules, rows)
    facts = dict.fromkeys(filter(None, map(fact_of, told)))
    return [
        {"fact": view, "marks": marks_for(fact)}
        for fact in filter(position.holds, facts)
        for view in fact.views()
    ]


def _position(rules: Rules, rows: Rows) -> Position:
    position = Position(rules, rules.check_history(rows))
    if not position.prover.possible:
        raise Contradiction("contradiction", "no number fits all the clues")
    return position


def fact_of(key: str) -> Fact | None:
    """None for a nudge or a clash of notes. A corrected note's key ends in its round."""
    return Fact.from_key(key.partition("-")[0])


def _stated(position: Position, argument: Argument) -> Proof:
    fact, prover = argument.fact, position.prover
    return {
        "kind": "fact",
        "key": fact.key,
        "rows": argument.rows,
        "marks": marks_for(fact),
        "technique": argument.technique,
        "fact": fact.view(),
        "steps": [step.view(position.rows) for step in argument.steps],
        "wrong_notes": [],
        "proof_rows": prover.smallest(fact.counterexamples(prover.index)) or [],
        "length": position.rules.digits,
    }


def _wrong_note(
    position: Position, noted: list[Fact], shown: list[Fact], told: Sequence[str]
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
        premises = _without(position, shown, truth)
        return _stated(position, position.explain(truth, premises)) | {
            "kind": "wrong_note",
            "key": key,
            "marks": marks,
            "wrong_notes": [note.view()],
        }
    return None


def _known(position: Position, shown: Iterable[Fact]) -> Known:
    known = Known.from_rules(position.rules)
    for fact in shown:
        known = known.learn(fact, position.pool)
    return known


def _without(position: Position, shown: list[Fact], fact: Fact) -> Known:
    """Forget a digit, which an earlier hint may have told, so that it can be argued afresh."""
    rules, others = position.rules, ~cells_of(fact.digits)
    ins, outs, at, _ = _known(position, shown)
    # Forget also that its place is closed to other digits.
    not_at = _known(position, (f._replace(bits=f.bits & others) for f in shown)).not_at
    not_at = not_at & others | Known.from_rules(rules).not_at
    return Known(ins if fact.about_places else ins & others, outs & others, at & others, not_at)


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
    return _stated(position, position.explain_clash(notes, rows)) | {
        "kind": "wrong_note",
        "key": key,
        "marks": [mark for note in notes for mark in marks_for(note, erase=True)],
        "wrong_notes": [note.view() for note in notes],
        "fact": None,
        "proof_rows": rows,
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
