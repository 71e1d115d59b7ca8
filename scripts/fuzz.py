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
from bullscows.cli.rows import read_rows
from bullscows.game.challenge import read_code
from bullscows.saves import transfer
from bullscows.saves.records import read_record

FOLDER = ROOT / "build" / "fuzz"
FIXTURES = ROOT / "tests" / "fixtures"


def parsers() -> list[Callable[[str], object]]:
    """An input's first byte picks one. Each may raise BullsCowsError and nothing else."""

    def request(text: str) -> None:
        answer = json.loads(handle(text))
        if answer.get("error", {}).get("code") == "internal":
            raise RuntimeError(answer)

    def save(text: str) -> None:
        request(json.dumps({"op": "act", "save": text, "action": {"type": "hint"}}))

    def backup(text: str) -> None:
        merge = transfer.merge({}, transfer.read_backup(text.encode()), 1, replace=False)
        transfer.export(merge.changes)

    return [
        request,
        save,
        backup,
        read_record,
        read_code,
        lambda text: read_rows(text, None, zero_may_lead=False),
        Rules().parse,
    ]


def seeds() -> Iterator[tuple[int, str]]:
    for key, text in json.loads((FIXTURES / "storage-v1.json").read_bytes()).items():
        kind = key.partition(":")[0]
        if kind == "game":
            yield 1, text
        elif kind == "paper":
            yield 0, json.dumps({"op": "paper", "sheet": json.loads(text)})
        elif kind == "history":
            yield 0, json.dumps({"op": "statistics", "history": [text], "today": "2026-03-14"})
            yield 3, text.split("\n")[0]
    yield 2, (FIXTURES / "export-v1.json").read_text(encoding="utf-8")
    yield 4, "BX1-877-PKE"
    yield 5, "guess,clue\n1234 +1 -1\n5678: 1A1B\n9012 1 bull 2 cows\n1357,0,1"


def main() -> None:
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


if __name__ == "__main__":
    main()
