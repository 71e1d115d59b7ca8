"""Fuzzes everything that parses outside text, with atheris. It is not part of CI.

Usage: python3 scripts/fuzz.py [libFuzzer flags]. A crashing input is written to build/fuzz/.
"""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress

from tooling import ROOT
from tooling.environment import ensure_venv, enter_venv

from bullscows import BullsCowsError, Rules
from bullscows.bridge import handle
from bullscows.cli import explaining_errors
from bullscows.game.codes import Result, code_for, value_in
from bullscows.game.legs import Leg
from bullscows.game.letters import Letter, write_letter
from bullscows.reading.rows import read_rows
from bullscows.saves import backups, importing
from bullscows.saves.games import load_game, save_game
from bullscows.saves.records import read_past_game, read_record

FOLDER = ROOT / "build" / "fuzz"
FIXTURES = ROOT / "tests" / "fixtures"
LEG = Leg(2, True, "4096", (), 7, Result(3, assisted=False), ("1234", "5678", "4096"))
LETTER = write_letter(
    Letter(Rules(), (LEG, LEG.opposite, Leg(3, False, "5281")), (1, 2), ("A", ""))
)


def envelope(op: str, **request: object) -> str:
    context = {"entropy": "7" * 48, "now": 1, "today": "2026-03-14"}
    return json.dumps({"op": op, "request": request, **context})


def parsers() -> list[Callable[[str], object]]:
    """An input's first byte picks one. Each may raise BullsCowsError and nothing else."""

    def request(text: str) -> None:
        answer = json.loads(handle(text))
        if answer.get("error", {}).get("code") == "internal":
            raise RuntimeError(answer)

    def save(text: str) -> None:
        slot = load_game(text).slot
        action = {
            "command": {"type": "hint"},
            "game": None,
            "seat": 0,
            "turn": 0,
            "due": "guess",
            "at": 1,
            "day": "2026-03-14",
        }
        entries = {f"game:{slot}": text}
        request(
            envelope(
                "act",
                slot=slot,
                entries=entries,
                shown=text,
                grade="easy",
                count=True,
                action=action,
            )
        )

    def backup(text: str) -> None:
        merge = importing.merge({}, backups.read_backup(text.encode(), id))
        added = enumerate(merge["changes"]["add"])
        backups.export({f"{copy['name']}@{tag}": copy["text"] for tag, copy in added}, id)

    def letter(text: str) -> None:
        # Chance seldom makes a checksum, so the input is also code_for as a value of each version.
        value = int.from_bytes(text.encode()[:600])
        for code in (text, *(code_for(version, value) for version in "BCDEF")):
            request(envelope("open_message", text=code, entries={}, accepted=True))

    def altered_letter(text: str) -> None:
        value = value_in(LETTER)[1]
        for step, byte in enumerate(text.encode()[:40]):
            value ^= (byte & 1) << (byte >> 1) + 128 * (step % 3)
        request(envelope("open_message", text=code_for("E", value), entries={}, accepted=True))

    return [
        request,
        save,
        backup,
        read_record,
        letter,
        lambda text: read_rows(text, Rules(), None),
        Rules().parse,
        altered_letter,
    ]


def seeds() -> Iterator[tuple[int, str]]:
    for key, text in json.loads((FIXTURES / "storage-v1.json").read_bytes()).items():
        kind = key.partition(":")[0]
        if kind == "game":
            yield from ((1, text), (1, save_game(load_game(text))))
        elif kind == "paper":
            yield 0, envelope("advise_paper", entries={key: text}, rules="4")
        elif kind == "history" and (past := read_past_game(text.split("\n")[0])):
            yield 0, envelope("progress", entries={key: text}, mode="solo", rules="4", lessons=[])
            yield from ((3, text.split("\n")[0]), (3, past.record))
    yield 2, (FIXTURES / "export-v1.json").read_text(encoding="utf-8")
    yield from ((4, "BX1-877-PKE"), (4, LETTER), (7, "a"))
    yield 5, "guess,clue\n1234 +1 -1\n5678: 1A1B\n9012 1 bull 2 cows\n1357,0,1"
    yield 5, "Round 1: 5 9 3 - one right but misplaced\nTry 562\nResult: 0H2B\nWhat is it?"
    yield 5, "TAHMİN;correct;placed\n1234;2;0"


def main() -> int:
    ensure_venv("fuzz")
    enter_venv()
    import atheris

    targets = parsers()
    atheris.instrument_all()

    def try_one(data: bytes) -> None:
        with suppress(BullsCowsError):
            targets[sum(data[:1]) % len(targets)](data[1:].decode(errors="replace"))

    (FOLDER / "corpus").mkdir(parents=True, exist_ok=True)
    for number, (target, text) in enumerate(seeds()):
        (FOLDER / "corpus" / f"seed-{number}").write_bytes(bytes([target]) + text.encode())
    flags = ["-max_total_time=600", "-timeout=10", f"-artifact_prefix={FOLDER}/", *sys.argv[1:]]
    atheris.Setup([sys.argv[0], *flags, str(FOLDER / "corpus")], try_one)
    atheris.Fuzz()
    return 0


if __name__ == "__main__":
    sys.exit(explaining_errors(main))
