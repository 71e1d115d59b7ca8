"""Sets up what a script needs, and does nothing when it is already there."""

import subprocess
import sys
import tomllib
from pathlib import Path

from tooling import ROOT
from tooling.browsers import find_chromium

from bullscows.builder import BuildError
from bullscows.builder.node import find_node, has_pinned_packages, npm_ci, say
from bullscows.builder.paths import WEB

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def _succeeds(*command: str | Path, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else None
    try:
        return subprocess.run(command, cwd=ROOT, stdout=output, stderr=output).returncode == 0
    except OSError:
        return False


def ensure_node_packages(*, dev: bool = False) -> None:
    find_node()
    if not has_pinned_packages(WEB, ["dependencies", *["devDependencies"] * dev]):
        say("Installing the npm packages into web/node_modules")
        npm_ci(WEB, "--include=dev" if dev else "--omit=dev")


def ensure_venv(*groups: str) -> None:
    """Gives .venv these dependency groups of pyproject.toml."""
    known = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = sorted(pin for group in groups for pin in known["dependency-groups"][group])
    # With no index, pip succeeds only if everything is installed already.
    if _succeeds(PYTHON, "-m", "pip", "install", "--no-index", *wanted, quiet=True):
        return
    has_pip = _succeeds(PYTHON, "-m", "pip", "--version", quiet=True)
    if not has_pip and not _succeeds(sys.executable, "-m", "venv", "--clear", VENV, quiet=True):
        raise BuildError("Python cannot make .venv. On Debian or Ubuntu, install python3-venv.")
    say(f"Installing the Python packages for {', '.join(groups)} into .venv")
    if not _succeeds(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", *wanted):
        raise BuildError("pip could not fetch the packages. Check the connection and try again.")


def ensure_chromium() -> None:
    """Downloads Playwright's Chromium, unless the machine has one. Needs the check group."""
    if find_chromium() is None and not _succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
        raise BuildError("Install Chromium or Chrome, or set BULLSCOWS_CHROMIUM to its path.")


def enter_venv() -> None:
    """Runs the current script again under .venv's Python, unless that is the one running."""
    if Path(sys.prefix).resolve() != VENV.resolve():
        sys.exit(subprocess.run([PYTHON, *sys.argv]).returncode)
