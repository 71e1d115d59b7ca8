"""Runs the linters, the type checkers and the tests. Other arguments go to pytest."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tooling import ROOT
from tooling.environment import (
    PYTHON,
    ensure_chromium,
    ensure_node_packages,
    ensure_venv,
    try_wheels,
    venv_program,
)

from bullscows.builder.node import find_node
from bullscows.cli import explaining_errors

Command = list[str | Path]

NODE_MODULES = ROOT / "web" / "node_modules"
# The page, the workers and Node each have their own globals.
TYPESCRIPT_PROJECTS = ("web", "web/src/workers", "web/tools")
#: The tests of each depth, as pytest's arguments.
DEPTHS = {
    "quick": [
        "-m",
        "not (slow or thorough or full)",
        "--ignore=tests/browser",
        "--ignore=tests/delivery",
    ],
    "usual": ["-m", "not full"],
    "full": [],
}


def static_checks() -> dict[str, Command]:
    node = find_node()
    checks: dict[str, Command] = {
        "ruff check": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "Biome": [node, NODE_MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
        "import-linter": [venv_program("lint-imports"), "--no-cache", "--no-logo"],
        "mypy": [PYTHON, "-m", "mypy"],
    }
    for project in TYPESCRIPT_PROJECTS:
        checks[f"tsc {project}"] = [node, NODE_MODULES / "typescript/bin/tsc", "-p", project]
    if actionlint := shutil.which("actionlint"):
        checks["actionlint"] = [actionlint, *(ROOT / ".github" / "workflows").glob("*.yml")]
    else:
        print("Skipping actionlint, which is not on your PATH.")
    return checks


def passes(name: str, command: Command) -> bool:
    print(f"--- {name}", flush=True)
    return subprocess.run(command, cwd=ROOT).returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    depths = parser.add_mutually_exclusive_group()
    for depth, meaning in [
        ("quick", "leave out the browser and the slow tests"),
        ("full", "add every screen and fault, Firefox, WebKit, installs and the offline tools"),
    ]:
        depths.add_argument(
            f"--{depth}", dest="depth", action="store_const", const=depth, help=meaning
        )
    parser.set_defaults(depth="usual")
    args, for_pytest = parser.parse_known_args()
    ensure_node_packages(dev=True)
    ensure_venv("build", "check", "books")
    if not try_wheels("numba"):
        print("pip found no wheel of Numba for this machine, so the book search cannot be tested.")
    if args.depth != "quick":
        ensure_chromium()
    if args.depth == "full":
        os.environ["BULLSCOWS_ALWAYS_WHOLE_CHROMIUM"] = "1"  # For tests/delivery/conftest.py.
    pytest: Command = [PYTHON, "-m", "pytest", "-n", "auto", "--maxprocesses", "4"]
    pytest += ["--dist", "worksteal", *DEPTHS[args.depth], *for_pytest]
    checks = static_checks() | {"pytest": pytest}
    failed = [name for name, command in checks.items() if not passes(name, command)]
    print(f"Failed: {', '.join(failed)}." if failed else "Every check passed.")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(explaining_errors(main))
