"""One hint: a wrong note if there is one, else a new fact, else a nudge."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict

from bullscows.coach.arguments import Argument, StepView, Technique
from bullscows.coach.drawing import step_views
from bullscows.coach.explainer import MOST_STEPS, Explainer
from bullscows.coach.facts import Fact, FactView, cells_of, digits_in
from bullscows.coach.known import Known
from bullscows.coach.notes import conflict, marks_for, obeying, opposite, read_notes
from bullscows.coach.suggestions import Suggestion, suggestion
from bullscows.core.notes import Marking
from bullscows.core.rules import Rows, Rules
from bullscows.errors import Contradiction


class _HintBase(TypedDict):
    key: str
    #: The rows to look at, and the marks that would record it.
    rows: list[int]
    marks: list[Marking]
    #: Whether there is a proof that was too long to show, which the player may still ask for.
    longer: bool


class Proof(_HintBase):
    kind: Literal["fact", "wrong_note"]
    technique: Technique
    #: The conclusion. None when notes are wrong only together.
    fact: FactView | None
    steps: list[StepView]
    wrong_notes: list[FactView]
    #: How many digits the secret has.
    length: int


class Nudge(_HintBase):
    kind: Literal["nudge"]
    code: Literal["start", "start_mixed", "try", "one_hard", "one_left"]
    suggestion: Suggestion | None


Hint = Proof | Nudge


class Learned(TypedDict):
    key: str
    fact: FactView
    marks: list[Marking]


def hint(
    rules: Rules,
    rows: Rows,
    notes: str = "",
    places: Sequence[str] = (),
    seen_hints: Sequence[str] = (),
    *,
    short: bool = False,
) -> Hint:
    """The next hint for a player who has these notes. `seen_hints` has the earlier hints' keys.

    `notes` has a character for each digit from 0 to 9: "." unmarked, "x" out or "o" in. `places`
    has such a string for each place. A `short` hint has at most four steps, and may offer a guess
    instead. Raises Contradiction if no number fits the rows.
    """
    explainer = _explainer_for(rules, rows)
    noted = list(filter(explainer.pool.covers, read_notes(notes, places)))
    seen_facts = [fact for key in seen_hints if (fact := fact_of(key))]
    # An argument may build on a note only if the rows prove it, not if it is right by luck.
    premises = list(filter(explainer.proved.shows, noted + seen_facts))

    wrong = _wrong_note(explainer, noted, premises, seen_hints)
    wrong = wrong or _clashing_notes(explainer, noted, seen_hints)
    if wrong:
        return _shortened(explainer, wrong) if short else wrong
    known = Known.from_facts(rules, premises)
    find = explainer.short_argument if short else explainer.next_argument
    if argument := find(known, seen_facts):
        return proof_of(explainer, argument)
    return _nudge(explainer, longer=bool(explainer.new_facts(known)))


def evidence_for(rules: Rules, rows: Rows, key: str) -> Proof | None:
    """The numbers that fit, for a hint whose argument cannot be found again.

    None unless `rows` prove the fact with this key.
    """
    explainer, fact = _explainer_for(rules, rows), fact_of(key)
    if fact is None or not explainer.holds(fact):
        return None
    return proof_of(explainer, explainer.by_evidence(fact))


def solution(rules: Rules, rows: Rows) -> list[Proof]:
    """Every fact hint in turn, for a player with no notes. For a puzzle, its worked solution."""
    explainer = _explainer_for(rules, rows)
    return [proof_of(explainer, argument) for argument in explainer.arguments()]


def learned(rules: Rules, rows: Rows, seen_hints: Iterable[str]) -> list[Learned]:
    """The facts behind the keys of hints, in order and once each. Only those that `rows` prove."""
    explainer = _explainer_for(rules, rows)
    keys = {fact: key for key in seen_hints if (fact := fact_of(key))}
    return [
        {"key": keys[fact], "fact": view, "marks": marks_for(fact)}
        for fact in filter(explainer.holds, keys)
        for view in fact.views()
    ]


def _explainer_for(rules: Rules, rows: Rows) -> Explainer:
    explainer = Explainer(rules, rules.check_history(rows))
    if not explainer.prover.possible:
        raise Contradiction("contradiction", "no number fits all the clues")
    return explainer


def fact_of(key: str) -> Fact | None:
    """The fact that a hint's key names. None for a nudge, or for notes that clash.

    The key of a wrong note ends in a hyphen and the number of rows at the time.
    """
    return Fact.from_key(key.partition("-")[0])


def proof_of(explainer: Explainer, argument: Argument) -> Proof:
    fact = argument.fact
    return {
        "kind": "fact",
        "key": fact.key,
        "rows": argument.rows,
        "marks": marks_for(fact),
        "longer": False,
        "technique": argument.technique,
        "fact": fact.view(),
        "steps": step_views(argument.steps, explainer.rows),
        "wrong_notes": [],
        "length": explainer.rules.digits,
    }


def _wrong_note(
    explainer: Explainer, noted: list[Fact], premises: list[Fact], seen_hints: Sequence[str]
) -> Proof | None:
    """A note whose opposite is proved. It is pointed out again after each new guess."""
    for note in noted:
        truth = opposite(note)
        if not explainer.proved.shows(truth):
            continue
        key = f"{truth.key}-{len(explainer.rows)}"
        if key in seen_hints:
            continue
        marks = marks_for(truth)
        if truth.kind == "not_at" and digits_in(truth.bits) & explainer.proved.outs:
            truth = Fact("out", digits_in(truth.bits))
            marks += marks_for(truth)
        known = _known_without(explainer, premises, truth)
        return proof_of(explainer, explainer.explain(truth, known)) | {
            "kind": "wrong_note",
            "key": key,
            "marks": marks,
            "wrong_notes": [note.view()],
        }
    return None


def _known_without(explainer: Explainer, premises: list[Fact], fact: Fact) -> Known:
    """What is known, less all about this fact's digit, so that the fact can be argued afresh."""
    rules, others = explainer.rules, ~cells_of(fact.digits)
    ins, outs, at, _ = Known.from_facts(rules, premises)
    # Forget also that its place is closed to other digits.
    not_at = Known.from_facts(rules, (f._replace(bits=f.bits & others) for f in premises)).not_at
    not_at = not_at & others | Known.from_rules(rules).not_at
    return Known(ins if fact.about_places else ins & others, outs & others, at & others, not_at)


def _clashing_notes(
    explainer: Explainer, noted: list[Fact], seen_hints: Sequence[str]
) -> Proof | None:
    """Notes that could each be right, but not together."""
    prover = explainer.prover
    open_notes = [note for note in noted if not explainer.proved.shows(opposite(note))]
    notes = conflict(open_notes, prover.index, prover.possible)
    if not notes:
        return None
    key = f"x{notes[0].key}{notes[-1].key}-{len(explainer.rows)}"
    if key in seen_hints:
        return None
    rows = prover.fewest_rows_against(obeying(notes, prover.index))
    return proof_of(explainer, explainer.explain_clash(notes, rows)) | {
        "kind": "wrong_note",
        "key": key,
        "marks": [mark for note in notes for mark in marks_for(note, erase=True)],
        "wrong_notes": [note.view() for note in notes],
        "fact": None,
    }


def _shortened(explainer: Explainer, wrong: Proof) -> Proof:
    """A wrong note is always pointed out. If its proof is too long, evidence replaces it."""
    if len(wrong["steps"]) <= MOST_STEPS:
        return wrong
    fact = fact_of(wrong["key"]) if wrong["fact"] else None
    step = explainer.by_evidence(fact).steps[0] if fact else explainer.fitting_numbers()
    steps = step_views([step], explainer.rows)
    rows = [line.row for line in step.lines]
    conclusion = steps[0]["facts"][0] if fact else None
    return wrong | {
        "technique": "none",
        "fact": conclusion,
        "steps": steps,
        "rows": rows,
        "longer": True,
    }


def _nudge(explainer: Explainer, longer: bool) -> Nudge:
    nudge: Nudge = {
        "kind": "nudge",
        "key": f"next-{len(explainer.rows)}",
        "rows": [],
        "marks": [],
        "longer": longer,
        "code": "try",
        "suggestion": None,
    }
    if not explainer.rows:
        return nudge | {"code": "start_mixed" if explainer.pool.repeats else "start"}
    if explainer.prover.possible.bit_count() == 1:  # To suggest it would be to tell the answer.
        return nudge | {"code": "one_hard" if longer else "one_left"}
    # Hard's guess always fits the clues, so the player can check it, and it may win.
    return nudge | {"suggestion": suggestion(explainer.rules, explainer.rows, "hard")}
