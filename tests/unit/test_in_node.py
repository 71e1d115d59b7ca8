"""Runs the unit tests of the board's logic, `*.test.js`, in Node."""

import json
import os
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest
from tooling import ROOT

from bullscows import InvalidNumber, Rules
from bullscows.bridge.view import rules_view
from bullscows.builder import BuildError
from bullscows.builder.brand import OFFERS, Brand
from bullscows.builder.deliveries import message_table
from bullscows.builder.node import bundle, esbuild_job, find_node
from bullscows.builder.options import read_locales
from bullscows.core.dice import Dice
from tests.plain import ANY_RULES


def run(name, folder, **environment):
    built = {"messages": message_table(read_locales()), "options": {}, "delivery": "file"}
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


def test_the_early_module_equals_the_engine(tmp_path):
    cases = [
        {"rules": rules_view(rules), "parsed": list(parsed(rules))}
        for rules in (Rules(4), *ANY_RULES)
    ]
    (tmp_path / "parsed.json").write_text(json.dumps(cases), encoding="utf-8")
    run("early", tmp_path, PARSED=str(tmp_path / "parsed.json"))


def brands():
    """Each with the parameters that the builder makes of it, or None if it refuses."""
    dice = Dice(16)

    def colour(least, span):
        return "#" + "".join(f"{least + dice.below(span):02x}" for _ in range(3))

    def some(known):
        return ",".join(word for word in known if dice.below(3) == 0) or dice.pick(known)

    cases = [{"accent": text} for text in ("#06C", "red", "", "#12345", "#000;x:y")]
    cases += [{"title": text} for text in (" a \n <b> ", " ", "𝟗" * 30, "x" * 31)]
    cases += [{"modes": "solo, race"}, {"modes": "solo,chess"}, {"lengths": "6"}, {"games": ""}]
    for _ in range(150):
        light = {"accent": colour(0, 160), "paper": colour(225, 31)}
        dark = {"dark_accent": colour(110, 146), "dark_paper": colour(0, 70)}
        cases.append({name: text for name, text in (light | dark).items() if dice.below(3)})
        cases.append({name: some(known) for name, known in OFFERS.items()})
    for case in cases:
        try:
            yield case, Brand(**case).for_board()
        except BuildError:
            yield case, None


def test_the_tag_and_the_builder_agree_on_a_brand(tmp_path):
    (tmp_path / "brands.json").write_text(json.dumps(list(brands())), encoding="utf-8")
    run("embed", tmp_path, BRANDS=str(tmp_path / "brands.json"))


@pytest.mark.parametrize("name", ["store", "entry", "address", "colors", "languages"])
def test_module(tmp_path, name):
    run(name, tmp_path)


@pytest.mark.parametrize("seeds", [12, pytest.param(300, marks=pytest.mark.full)])
def test_several_writers(tmp_path, seeds):
    run("tabs", tmp_path, SEEDS=str(seeds))
