"""Writes the bridge's requests and answers as TypeScript. A test fails while the file is stale."""

import json
from collections.abc import Iterator
from hashlib import sha256
from types import NoneType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from tooling import ROOT
from tooling.blank_views import blank_views

from bullscows.analysis import GRADES, TOPICS, Grade, Topic
from bullscows.analysis.review import Better, Verdict
from bullscows.bridge import OPERATIONS, operation
from bullscows.bridge.actions import Command
from bullscows.bridge.captions import CaptionCode, Invitation
from bullscows.bridge.contract import Envelope, Stored
from bullscows.bridge.controls import Due
from bullscows.bridge.ending import EndingButton, EndingSentence
from bullscows.bridge.friends import Purpose
from bullscows.bridge.lessons import LessonView
from bullscows.bridge.opening import Redirected
from bullscows.bridge.play import Wish
from bullscows.bridge.rivals import Line, Mood
from bullscows.bridge.worksheet import PRINTED_TECHNIQUES
from bullscows.coach.arguments import StepCode, Technique
from bullscows.coach.facts import FactKind
from bullscows.coach.hints import Hint, Learned
from bullscows.coach.suggestions import Suggestion
from bullscows.core.notes import Mark
from bullscows.core.rules import LENGTHS
from bullscows.game.daily import FIRST_DAY
from bullscows.game.declaration import (
    HOST_MODES,
    Choice,
    CommandName,
    Group,
    Mode,
    ModeRow,
    Outcome,
    Phase,
    row_of,
)
from bullscows.game.lesson_setup import Asks
from bullscows.game.modes import SETUPS
from bullscows.game.names import LONGEST_NAME
from bullscows.game.path import STOPS
from bullscows.game.rooms import ROOM_RULES, ROOM_SECRETS, WORST_COUNT
from bullscows.game.slots import COLOR_SETS, rules_name
from bullscows.game.stars import star_line_for
from bullscows.game.stops import StopRow, stop_row
from bullscows.progress.races import FIRST_LEVEL
from bullscows.progress.sides import SideName
from bullscows.progress.streaks import DayState
from bullscows.saves.backups import MAX_MEGABYTES
from bullscows.strategy.levels import LEVELS, Level
from bullscows.strategy.master.totals import MEANS

TARGET = ROOT / "web" / "src" / "engine" / "contract.ts"

ALIASES: dict[str, Any] = {
    "Asks": Asks,
    "Better": Better,
    "CaptionCode": CaptionCode,
    "Choice": Choice,
    "Command": Command,
    "CommandName": CommandName,
    "FactKind": FactKind,
    "DayState": DayState,
    "Due": Due,
    "EndingButton": EndingButton,
    "EndingSentence": EndingSentence,
    "Grade": Grade,
    "Group": Group,
    "Hint": Hint,
    "Invitation": Invitation,
    "Level": Level,
    "Line": Line,
    "Mark": Mark,
    "Mood": Mood,
    "Outcome": Outcome,
    "Phase": Phase,
    "Purpose": Purpose,
    "SideName": SideName,
    "StepCode": StepCode,
    "Technique": Technique,
    "Topic": Topic,
    "Verdict": Verdict,
    "Wish": Wish,
}
CONSTANTS = {
    "LENGTHS": LENGTHS,
    "LONGEST_NAME": LONGEST_NAME,
    "ROOM_RULES": rules_name(ROOM_RULES),
    "ROOM_SECRETS": ROOM_SECRETS,
    "WORST_COUNT": WORST_COUNT,
    "COLOR_SETS": COLOR_SETS,
    "LEVELS": LEVELS,
    "FIRST_LEVEL": FIRST_LEVEL,
    "GRADES": GRADES,
    "TOPICS": TOPICS,
    "PRINTED_TECHNIQUES": PRINTED_TECHNIQUES,
    "MAX_MEGABYTES": MAX_MEGABYTES,
    "HOST_MODES": HOST_MODES,
    "FIRST_DAY": FIRST_DAY.isoformat(),
}
#: The bridge names these without importing them, to keep them out of start-up.
DEFERRED = {
    "Hint": Hint,
    "Learned": Learned,
    "LessonView": LessonView,
    "Redirected": Redirected,
    "Suggestion": Suggestion,
}
PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}


class Writer:
    """Spells types, and collects the interfaces that they name."""

    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._owners: dict[str, type] = {}

    def spell(self, declared: Any) -> str:
        if declared == Mode:
            return "Mode"
        alias = next((name for name, known in ALIASES.items() if known == declared), None)
        return alias or self.spell_out(declared)

    def spell_out(self, declared: Any) -> str:
        if is_typeddict(declared):
            return self._interface(declared)
        origin, arguments = get_origin(declared), get_args(declared)
        if origin is None:
            return PLAIN[declared]
        if origin in (Annotated, NotRequired):
            return self.spell(arguments[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        spelled = list(dict.fromkeys(map(self.spell, arguments)))
        if origin is list:
            return f"({spelled[0]})[]" if "|" in spelled[0] else f"{spelled[0]}[]"
        return f"Record<{spelled[0]}, {spelled[-1]}>" if origin is dict else " | ".join(spelled)

    def _interface(self, declared: Any) -> str:
        name: str = declared.__name__
        if self._owners.setdefault(name, declared) is not declared:
            raise TypeError(f"Two types are named {name}")
        optional = vars(declared)["__optional_keys__"]
        fields = "".join(
            f"  {field}{'?' * (field in optional)}: {self.spell(kind)};\n"
            for field, kind in get_type_hints(declared, None, DEFERRED, True).items()
        )
        empty = f"export type {name} = Record<string, never>;"
        self.interfaces[name] = f"export interface {name} {{\n{fields}}}" if fields else empty
        return name


def what_the_board_shows_first() -> Iterator[str]:
    """Before Python has started."""
    views = blank_views()
    solo = views["solo"]
    yield f"const BLANK_SOLO: View = {json.dumps(solo)};"
    yield "export const BLANK_VIEWS: Record<Mode, View> = {"
    for mode, view in views.items():
        own = {name: value for name, value in view.items() if value != solo.get(name)}
        yield f"  {json.dumps(mode)}: {{ ...BLANK_SOLO, ...{json.dumps(own)} }},"
    yield "};"
    facts = {rules_name(r): {"size": r.size, "star_line": star_line_for(r)} for r in MEANS}
    kind = "Record<string, { size: number; star_line: number }>"
    yield f"export const RULE_SETS: {kind} = {json.dumps(facts)};"


def declarations() -> Iterator[str]:
    writer = Writer()
    writer.spell(Envelope)
    writer.spell(ModeRow)
    writer.spell(Stored)
    rows = "".join(
        f"  {json.dumps(name)}: {json.dumps(row_of(m))},\n" for name, m in SETUPS.items()
    )
    yield f"export const MODES = {{\n{rows}}} as const satisfies Record<string, ModeRow>;"
    yield "export type Mode = keyof typeof MODES;"
    writer.spell(StopRow)
    stops = "".join(f"  {json.dumps(stop_row(stop))},\n" for stop in STOPS.values())
    yield f"export const PATH: StopRow[] = [\n{stops}];"
    yield from what_the_board_shows_first()
    for name, value in CONSTANTS.items():
        yield f"export const {name} = {json.dumps(value)} as const;"
    for name, declared in ALIASES.items():
        yield f"export type {name} = {writer.spell_out(declared)};"
    yield "export interface Operations {"
    for name in OPERATIONS:
        hints = get_type_hints(operation(name), None, DEFERRED)
        request, answer = writer.spell(hints["request"]), writer.spell(hints["return"])
        yield f"  {name}: {{ request: {request}; answer: {answer} }};"
    yield "}"
    yield from (writer.interfaces[name] for name in sorted(writer.interfaces))


def contract() -> str:
    body = "\n".join(declarations())
    return (
        "// Written by scripts/make_contract.py from the bridge's types. Do not edit.\n\n"
        "/** Changes with any shape below, so that what was cached in another is passed over. */\n"
        f'export const CONTRACT = "{sha256(body.encode()).hexdigest()[:12]}";\n{body}\n'
    )


if __name__ == "__main__":
    TARGET.write_bytes(contract().encode())
    print(f"Wrote {TARGET}")
