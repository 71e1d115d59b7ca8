"""The manual's examples and links."""

import doctest
import re

from tooling import ROOT

import bullscows

LIBRARY = ROOT / "docs" / "library.md"


def test_the_library_s_examples_run():
    results = doctest.testfile(str(LIBRARY), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 10) == (0, True)


def test_every_public_name_is_documented():
    text = LIBRARY.read_text(encoding="utf-8")
    assert [name for name in bullscows.__all__ if f"`{name}" not in text] == []


def test_links_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
