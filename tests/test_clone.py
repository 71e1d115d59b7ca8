"""A clone on Windows holds the same bytes as any other."""

import shutil
import subprocess

import pytest
from tooling import ROOT

from bullscows.builder.archives import read_tree, write_tree

pytestmark = pytest.mark.skipif(shutil.which("git") is None, reason="Git is not installed")


def git(*arguments, cwd):
    windows = ["-c", "core.autocrlf=true", "-c", "core.safecrlf=false"]
    subprocess.run(["git", *windows, *arguments], cwd=cwd, check=True)


def test_autocrlf_changes_no_file(tmp_path):
    patterns = ("*.toml", "*.json", ".ci/*", "docs/*", "scripts/*.*", "bullscows/**/*.bin")
    patterns += ("web/*.*", "web/fonts/*", "web/icons/*", "web/src/*.ts", "tests/fixtures/**/*")
    files = {name: data for pattern in patterns for name, data in read_tree(ROOT, pattern).items()}
    # Git would take these two for text, and rewrite their line ends.
    files |= {"tests/fixtures/windows.json": b"{\r\n}\r\n", "book.bin": b"ab\r\ncd\n"}
    source, clone = tmp_path / "source", tmp_path / "clone"
    write_tree(source, files | {".gitattributes": (ROOT / ".gitattributes").read_bytes()})
    git("init", "-q", cwd=source)
    git("add", "--force", ".", cwd=source)
    git("checkout-index", "--all", f"--prefix={clone.as_posix()}/", cwd=source)
    assert [name for name, data in files.items() if (clone / name).read_bytes() != data] == []
