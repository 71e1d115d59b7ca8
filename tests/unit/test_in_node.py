"""Runs the unit tests of the board's logic, `*.test.js`, in Node."""

import json
import os
import subprocess
import sys
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from tooling import ROOT

from bullscows import InvalidNumber, Rules
from bullscows.bridge.view import rules_view
from bullscows.builder import Options, brand
from bullscows.builder.messages import board_constants, parse
from bullscows.builder.node import bundle, esbuild_job, find_node
from bullscows.builder.options import read_locales
from bullscows.core.dice import Dice
from tests.plain import ANY_RULES

#: Parts of ICU that no language uses yet.
RARER = {"en": {"tries": "{count, selectordinal, offset:1 two {#nd} other {'{'#'}'}}"}}


@cache
def words():
    parsed = parse(read_locales())
    return board_constants(read_locales(), {}) | {"parsed": parsed, "rarer": parse(RARER)}


def run(name, folder, **environment):
    built = words() | {"options": {}, "delivery": "file"}
    job = esbuild_job(str(Path(__file__).with_name(f"{name}.test.js")), **built)
    (script,) = bundle(
        job | {"platform": "node", "format": "esm", "target": "node20", "minify": False}
    )
    (folder / "test.mjs").write_text(script, encoding="utf-8")
    done = subprocess.run(
        [find_node(), "--test-reporter=tap", folder / "test.mjs"],
        cwd=ROOT,
        env=os.environ | {"PYTHON": sys.executable} | environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.returncode, "\nok " in done.stdout) == (0, True), done.stdout + done.stderr


def parsed(rules):
    """Texts of every kind, each with the number that it is or the code of its refusal."""
    dice, digits = Dice(rules.size), rules.digits
    alphabet = [*"0123456789" * 3, *" -,.\t\n\u00a0\u2003\ufeff²a٣７𝟗"]
    texts = ["".join(dice.pick(alphabet) for _ in range(dice.below(9))) for _ in range(5000)]
    texts += [char + "98765"[1:digits] for char in DECIMALS] + [" " * 97 + "1234"]
    texts += list(map("".join, product("0123456789", repeat=digits)))[:: digits**2 - 8]
    for text in texts:
        try:
            yield text, rules.parse(text)
        except InvalidNumber as error:
            yield text, error.code


DECIMALS = [char for char in map(chr, range(0x20000)) if char.isdecimal()]


@pytest.mark.parametrize(
    "rule_sets",
    [[Rules(4)], pytest.param(ANY_RULES, marks=pytest.mark.full)],
    ids=["usual rules", "other rules"],
)
def test_the_early_module_equals_the_engine(tmp_path, rule_sets):
    cases = [{"rules": rules_view(rules), "parsed": list(parsed(rules))} for rules in rule_sets]
    (tmp_path / "parsed.json").write_text(json.dumps(cases), encoding="utf-8")
    run("early", tmp_path, PARSED=str(tmp_path / "parsed.json"))


def test_the_tag_and_the_checks_on_a_brand(tmp_path):
    run("embed", tmp_path)


def test_the_builder_takes_what_the_checks_return():
    chosen = brand.Brand(title=" A  B ", paper="#FFF", lengths="4")
    options = Options(other_games=(("Crate\nPush", "https://a.example/"),), brand=chosen)
    assert options.for_board()["brand"] == {
        "game-title": "A B",
        "paper": "#ffffff",
        "without": "path-puzzle,path-hunt,path-think,path-race,3,5",
        "other-games": "https://a.example/ Crate Push",
    }


def test_a_build_with_no_brand_runs_no_checks(monkeypatch):
    monkeypatch.delattr(brand, "_run_checks")
    assert Options(theme="dark").for_board()["brand"] == {"default-theme": "dark"}


MODULES = ["store", "entry", "address", "colors", "languages", "steps"]
MODULES += ["navigation", "commands", "answers", "board", "hands", "drafts"]


@pytest.mark.parametrize("name", MODULES)
def test_module(tmp_path, name):
    run(name, tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("seeds", [22, pytest.param(300, marks=pytest.mark.full)])
def test_several_writers(tmp_path, seeds):
    run("tabs", tmp_path, SEEDS=str(seeds))
