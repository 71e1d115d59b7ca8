"""`bullscows solve` reads rows as people write them."""

import json
import os
import subprocess
import sys

import pytest

from bullscows import Rules
from bullscows.cli import main
from tests.engine.test_reading_transcripts import BAGELS, GRADED, RUSSIAN, printed
from tests.plain import plain_fitting
from tests.saved import released


@pytest.fixture
def solve(tmp_path, capsys):
    def run(text, *flags):
        (tmp_path / "rows").write_bytes(text.encode() if isinstance(text, str) else text)
        return main(["solve", *flags, str(tmp_path / "rows")]), *capsys.readouterr()

    return run


FORMS = {
    (1, 2): "1234 +1 -2|1234: +1 −2|1234 -2 +1|1234 1A2B|1234 1a 2b|1234 2B1A|1234 1 bull 2 cows"
    '|1234 2 Cows, 1 BULL|1234,1,2|1234;1;2|1234\t1\t2|1234 1 2|"1234","1","2"|1234 -> +1-2'
    "|3. 1234 1B2C|１２３４ ＋１ －２|1234,1,2,,|1234 1 bull and 2 cows",
    (2, 0): "1234 +2|1234 2A|1234 2A0B|1234 2 bulls|1234 2 bulls, no cows|1234 +2 -0",
    (0, 0): "1234 0|1234 0A0B|1234,0,0|1234: 0",
}


@pytest.mark.parametrize(
    ("line", "clue"), [(line, clue) for clue, lines in FORMS.items() for line in lines.split("|")]
)
def test_forms_of_a_row(solve, line, clue):
    status, out, err = solve(line, "--json")
    assert (status, err) == (0, "")
    assert json.loads(out)["candidates"] == plain_fitting(Rules(4), [("1234", clue)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize(
    "title", ["guess,bulls,cows", "Game 12", "4-digit game", "25 May", "2026-03-14"]
)
def test_files_as_editors_save_them(solve, encoding, title):
    status, out, err = solve(f"{title}\r\n\r\n123,1,0\r\n456,0,2\r\n".encode(encoding), "--json")
    fitting = plain_fitting(Rules(3), [("123", (1, 0)), ("456", (0, 2))])
    assert (status, json.loads(out)["candidates"]) == (0, fitting)
    assert "line 1: skipped as a heading" in err


@pytest.mark.parametrize(
    "text",
    [
        "guess,cows,bulls\n1234,2,1",
        "guess,C,B\n1234,2,1",
        "Try Cows Bulls\n1234 2 1",
        "round;-;+;guess;note\n1;2.0;1.0;1234;lucky",
        "guess,cows,bulls\n1234 +1 -2",
        "```\n1234 1 2\n# a remark\n```",
    ],
)
def test_a_header_says_which_count_is_which(solve, text):
    report = json.loads(solve(text, "--json")[1])
    assert report["candidates"] == plain_fitting(Rules(4), [("1234", (1, 2))])


def test_a_row_that_leaves_its_header_s_columns_is_not_guessed_at(solve):
    assert "line 2: the row does not match" in solve("n,guess,cows,bulls\n1234,2,1")[2]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1234", "missing"),
        ("1234 2", "ambiguous"),
        ("1234 11", "ambiguous"),
        ("1234 2B", "could mean"),
        ("1234 +1 +1", "twice"),
        ("1234 1,1,1", "cannot read"),
        ("1234 +3 -2", "more than 4"),
        ("1123 +1", "repeated"),
        ("0123 +1", "--zero-may-lead"),
        ("123 +1", "too short"),
        ("#N/A,1,1", "expected a guess"),
        ("l234 +1", "expected a guess"),
        ("12e4 1A1B", "too short"),
    ],
)
def test_a_bad_line_is_named_wherever_it_stands(solve, line, cause):
    for number, text in ((1, f"{line}\n5678 0"), (3, f"5678 0\n\n{line}")):
        status, out, err = solve(text, "--digits", "4")
        assert (status, out) == (2, "")
        assert err.startswith(f"bullscows: line {number}: ")
        assert cause in err


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\xff", b"only words", b"x" * 2**21])
def test_the_wrong_file_is_refused(solve, data):
    status, out, err = solve(data)
    assert (status, out, bool(err)) == (2, "", True)


def test_a_contradiction_names_lines_and_corrections(solve):
    status, out, _ = solve("title\n1234 +1 -1\n9012 +1\n5678 -3\n", "--json")
    report = json.loads(out)
    assert (status, report["count"], report["guess"], report["conflict"]) == (1, 0, None, [2, 4])
    assert {fix["line"] for fix in report["corrections"]} == {2, 4}
    assert "line 4: 5678 -3" in solve("title\n1234 +1 -1\n9012 +1\n5678 -3\n")[1]


@pytest.mark.parametrize("run", released("solve"), ids=lambda run: run["input"][:12])
def test_json_is_what_the_first_release_printed(solve, run):
    status, out, _ = solve(run["input"], "--json", *run["flags"])
    assert (status, json.loads(out or "null")) == (run["status"], run["output"])


def test_standard_input_and_the_classic_rules():
    command = [sys.executable, "-m", "bullscows", "solve", "--zero-may-lead"]
    done = subprocess.run(command, input="0123 +1 -1", text=True, capture_output=True, check=True)
    assert done.stdout.startswith("720 numbers fit.")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Sayı bulmaca\nTAHMİN;EKSİ;ARTI\n1234;2;0", "cp1254"),
        ("Ход;Коровы;Быки\n1234;2;0", "cp1251"),
        ("1234 2볼", "cp949"),
        ("Résumé\n1234 – 0A2B", "cp1252"),
    ],
)
def test_old_code_pages(solve, text, encoding):
    assert json.loads(solve(text.encode(encoding), "--json")[1])["count"] == 1155


def test_other_rules_come_before_blame_and_the_reading_is_shown(solve):
    status, out, _ = solve("867 +1\n859 -1\n708 -2\n346 0\n360 one right but misplaced")
    assert (status, out.splitlines()[0]) == (1, "With --zero-may-lead, 1 number fits: 097")
    assert out.endswith("line 4: 346 0\n  line 5: 360 -1\n")


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        (["--guesses-repeat"], Rules(4)),
        (["--repeats", "--symbols", "123456"], Rules(4, symbols="123456", repeats=True)),
        (["--guesses-repeat", "--symbols", "123456789"], Rules(4, symbols="123456789")),
    ],
)
def test_house_rules(solve, flags, rules):
    report = json.loads(solve("2244 +1\n1356 -2", "--json", *flags)[1])
    assert report["candidates"] == plain_fitting(rules, [("2244", (1, 0)), ("1356", (0, 2))])
    assert rules.parse(report["guess"]) == report["guess"]


def test_a_table_without_a_plus_gets_a_warning(solve):
    assert "spreadsheet" in solve("1234,-1\n5678,0")[2]


def without_lzma(*words):
    """As on a Python that was compiled without the library."""
    start = "import runpy, sys; sys.modules['_lzma'] = sys.modules['lzma'] = None; "
    command = [sys.executable, "-c", f"{start}runpy.run_module('bullscows', run_name='__main__')"]
    return subprocess.run([*command, *words], input="1234 +4", text=True, capture_output=True)


def test_solve_needs_no_lzma():
    done = without_lzma("solve")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("1 number fits: 1234")


def test_the_other_commands_say_that_they_need_lzma():
    done = without_lzma("build", "--help")
    assert done.returncode == 1
    assert done.stderr == "bullscows: this Python lacks lzma, so only solve runs\n"


def test_a_guess_inside_its_sentence(solve):
    text = """One number out of 5 7 1 is correct and well placed
    809 two numbers are correct and well placed"""
    assert solve(text)[1].startswith("3 numbers fit: 509 801 879")


def test_a_heading_that_cannot_be_obeyed_is_named(solve):
    status, out, err = solve("Code | found no. | pos.\n1234 | 2 | 1\n5678 | 1 | 0")
    assert (status, out) == (2, "")
    assert "line 2: the heading 'Code | found no. | pos.' does not say which count" in err


def test_a_guess_with_its_thousands_set_off_is_refused_for_that(solve):
    assert "line 1: the guess may be split in two" in solve("9.012;1;0")[2]


def test_it_says_how_fermi_was_read(solve):
    status, out, err = solve("123 Fermi Pico Pico")
    assert (status, out.splitlines()[-1]) == (0, "  line 1: 123 +1 -2")
    assert "Fermi was read as in place" in err


def test_totals_after_a_dash_are_not_read_as_minuses(solve):
    status, out, err = solve("1234 - 2\n5678 - 2\n2753 - 4")
    assert (status, out) == (2, "")
    assert "line 3: the dash is ambiguous" in err
    assert "write a minus like 1234 -2" in err


def test_round_numbers_are_not_joined_to_spaced_guesses(solve):
    text = "1 9 5 8 0A0B\n2 6 3 4 0A1B\n3 7 0 2 1A1B"
    status, out, err = solve(text)
    assert (status, out) == (2, "")
    assert "line 2: the first digit is ambiguous" in err
    assert "write 2. 634 for a round, or 2634 for one guess (see --digits)" in err
    rows = [("958", (0, 0)), ("634", (0, 1)), ("702", (1, 1))]
    report = json.loads(solve(text, "--digits", "3", "--json")[1])
    assert report["candidates"] == plain_fitting(Rules(3), rows)
    assert solve(text, "--digits", "4")[1].endswith("line 3: 3702 +1 -1\n")


def test_a_lone_spaced_row_that_may_start_with_its_round_gets_a_remark(solve):
    status, _, err = solve("1 9 5 8 0A0B")
    assert (status, "if it numbers the round" in err) == (0, True)
    assert solve("1 9 5 8 0A0B", "--digits", "4")[2] == solve("1958 0A0B")[2] == ""


@pytest.mark.parametrize(("text", "answer"), [(GRADED, "7352"), (BAGELS, "472"), (RUSSIAN, "7352")])
def test_another_program_s_transcript(solve, text, answer):
    status, out, err = solve(text)
    assert (status, out.splitlines()[0]) == (0, f"1 number fits: {answer}")
    assert "skipped" not in err


COWS_IN_PLACE = printed(">>> {1}\n{2} cows, {3} bulls")


@pytest.mark.parametrize("end", ["", "7352\n4 cows, 0 bulls", "7352\nYou got it!"])
def test_it_says_when_cows_and_bulls_fit_the_other_way_round(solve, end):
    status, out, _ = solve(COWS_IN_PLACE + end)
    assert status == 1
    assert "With bulls (+) and cows (-) swapped, 1 number fits: 7352\n" in out
    status, out, err = solve(COWS_IN_PLACE + end, "--json")
    assert (status, json.loads(out)["count"]) == (1, 0)
    assert "swapped, 1 number fits: 7352" in err


@pytest.mark.parametrize("text", ["1234 1 cow", "1234 +1 -2\n5678 -3"])
def test_no_swap_is_offered_that_is_not_needed_or_does_not_help(solve, text):
    assert "swapped" not in "".join(solve(text)[1:])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe otherwise")
@pytest.mark.parametrize(
    ("words", "unbuffered"),
    [
        (["solve"], ""),
        (["solve"], "1"),
        (["solve", "--json"], ""),
        (["solve", "--help"], ""),
        (["build", "--help"], ""),
        (["--version"], ""),
    ],
)
def test_a_closed_pipe_ends_a_command_quietly(words, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = subprocess.run(
            [sys.executable, "-m", "bullscows", *words],
            input=b"1234 -1",
            stdout=pipe,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
        )
    assert (done.returncode, done.stderr) == (141, b"")
