"""The scripts' set-up, on machines other than this one."""

import sys
import tomllib

import check
from tooling import ROOT, environment


def test_the_check_carries_on_where_numba_has_no_wheel(monkeypatch, capsys):
    groups = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    (numba,) = groups["dependency-groups"]["numba"]
    asked = []

    def succeeds(*command, quiet=False):
        asked.append(command)
        return numba not in command

    monkeypatch.setattr(environment, "_succeeds", succeeds)
    monkeypatch.setattr(check, "ensure_node_packages", lambda dev: None)
    monkeypatch.setattr(check, "passes", lambda name, command: True)
    monkeypatch.setattr(sys, "argv", ["check.py", "--quick"])
    assert check.main() == 0
    assert "no wheel of Numba" in capsys.readouterr().out
    # Building it from source would need LLVM.
    (fetch,) = (command for command in asked if numba in command and "--no-index" not in command)
    assert "--only-binary=:all:" in fetch


def test_programs_are_where_windows_keeps_them(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert environment.venv_program("lint-imports") == ROOT / ".venv/Scripts/lint-imports.exe"
