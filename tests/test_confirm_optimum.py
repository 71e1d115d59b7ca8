"""scripts/confirm_optimum.c agrees with published optima, and with the books."""

import shutil
import subprocess

import pytest
from tooling import ROOT

from bullscows import Rules
from bullscows.game.slots import rules_name
from bullscows.strategy.master.book import BOOK_RULES
from bullscows.strategy.master.totals import mean_guesses

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def confirm(tmp_path_factory):
    compiler = shutil.which("cc") or pytest.skip("there is no C compiler")
    program = tmp_path_factory.mktemp("confirm") / "confirm"
    command = [compiler, "-O3", "-o", program, ROOT / "scripts/confirm_optimum.c"]
    # Wider vectors where the compiler knows the flag.
    if subprocess.run([*command, "-march=native"], capture_output=True).returncode:
        subprocess.run(command, check=True)
    return lambda *words: subprocess.run([program, *words], capture_output=True, text=True)


def optimum(confirm, rules):
    flags = ["repeats"] * rules.repeats + ["zero-may-lead"] * rules.zero_may_lead
    return int(confirm(str(rules.digits), rules.symbols, *flags).stdout)


def test_it_finds_the_optimum_of_koyama_and_lai(confirm):
    assert optimum(confirm, Rules(4, symbols="123456", repeats=True)) == 5_625


@pytest.mark.parametrize(
    "rules", [rules for rules in BOOK_RULES if rules.digits < 5], ids=rules_name
)
def test_it_confirms_the_book(confirm, rules):
    assert optimum(confirm, rules) / rules.size == mean_guesses(rules)


@pytest.mark.parametrize(
    "words", ["", "5 123456", "3 12x", "3 123 again", "4 0123456789 repeats", "4 12"]
)
def test_it_refuses_what_it_cannot_search(confirm, words):
    done = confirm(*words.split())
    assert (done.returncode, done.stdout) == (2, "")
