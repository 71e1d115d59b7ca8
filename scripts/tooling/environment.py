"""Sets up what a script needs, and does nothing when it is already there."""

import subprocess
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path

from tooling import ROOT
from tooling.browsers import find_chromium

from bullscows.builder import BuildError
from bullscows.builder.node import find_node, has_pinned_packages, npm_ci, say
from bullscows.builder.paths import WEB

VENV = ROOT / ".venv"


def venv_program(name: str) -> Path:
    return VENV / (f"Scripts/{name}.exe" if sys.platform == "win32" else f"bin/{name}")


PYTHON = venv_program("python")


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


def _install(groups: Iterable[str], *flags: str, quiet: bool = False) -> bool:
    known = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    pins = sorted(pin for group in groups for pin in known["dependency-groups"][group])
    pip = ["-m", "pip", "install", "-q", "--disable-pip-version-check"]
    return _succeeds(PYTHON, *pip, *flags, *pins, quiet=quiet)


def _has(groups: Iterable[str]) -> bool:
    # With no index, pip succeeds only if everything is installed already.
    return _install(groups, "--no-index", quiet=True)


def ensure_venv(*groups: str) -> None:
    """Gives .venv these dependency groups of pyproject.toml."""
    if _has(groups):
        return
    has_pip = _succeeds(PYTHON, "-m", "pip", "--version", quiet=True)
    if not has_pip and not _succeeds(sys.executable, "-m", "venv", "--clear", VENV, quiet=True):
        raise BuildError("Python cannot make .venv. On Debian or Ubuntu, install python3-venv.")
    say(f"Installing the Python packages for {', '.join(groups)} into .venv")
    if not _install(groups):
        raise BuildError("pip could not fetch the packages. Check the connection and try again.")


def try_wheels(group: str) -> bool:
    """Adds a group to .venv if pip finds wheels for this machine. Nothing is built from source."""
    if _has([group]):
        return True
    say(f"Looking for wheels of {group}")
    return _install([group], "--only-binary=:all:", quiet=True)


def ensure_chromium() -> None:
    """Downloads Playwright's Chromium, unless the machine has one. Needs the check group."""
    if find_chromium() is None and not _succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
        raise BuildError("Install Chromium or Chrome, or set BULLSCOWS_CHROMIUM to its path.")


def enter_venv() -> None:
    """Runs the current script again under .venv's Python, unless that is the one running."""
    if Path(sys.prefix).resolve() != VENV.resolve():
        sys.exit(subprocess.run([PYTHON, *sys.argv]).returncode)
