"""What is built: its sizes, the wheel as installed, and the engine in the real Pyodide."""

import io
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import urllib.request
import zipfile

import pytest
from tooling import ROOT

from benchmarks.sizes import measure
from bullscows.builder.archives import read_tree, unpacked, write_tree
from bullscows.builder.node import find_node

# Git and Node write UTF-8 everywhere. Python on Windows writes its code page to a pipe.
AS_TEXT = {"encoding": "utf-8", "errors": "replace"}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, **AS_TEXT, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def part(dist, name):
    return unpacked(next(dist.glob(f"site/assets/{name}-*.bin")).read_bytes())


@pytest.mark.parametrize("name", ["Board", "First", "Single", "Strategy"])
def test_size_budgets(dist, name):
    (figure,) = (figure for figure in measure(dist) if figure.name.startswith(name))
    assert figure.met, figure


@pytest.mark.parametrize("page", ["site/index.html", "bullscows.html"])
def test_the_policy_is_strict(dist, page):
    text = (dist / page).read_text(encoding="utf-8")
    policy = re.search(r'Content-Security-Policy" content="([^"]+)', text)[1]
    assert policy.startswith("default-src 'none'")
    assert not re.search(r"'unsafe-|\*|http", policy)


def test_the_portal_zip_is_the_single_file_alone(dist):
    with zipfile.ZipFile(dist / "bullscows-portal.zip") as archive:
        assert archive.namelist() == ["index.html"]
        assert archive.read("index.html") == (dist / "bullscows.html").read_bytes()


def test_the_browser_wheel_holds_only_the_engine_as_bytecode(dist):
    names = zipfile.ZipFile(io.BytesIO(part(dist, "engine"))).namelist()
    assert not [name for name in names if re.search(r"/(cli|builder)/|\.py$", name)]
    assert {"METADATA", "WHEEL", "RECORD", "rules.pyc"} <= {name.split("/")[-1] for name in names}


def test_every_request_works_on_the_library_that_ships(dist, tmp_path):
    (tmp_path / "library.zip").write_bytes(part(dist, "library"))
    (tmp_path / "engine.whl").write_bytes(part(dist, "engine"))
    shutil.copy(ROOT / "tests/tour.py", tmp_path)
    assert run(find_node(), ROOT / "tests/delivery/tour.mjs", tmp_path).strip() == "8 records"


@pytest.mark.full
def test_the_engine_s_tests_pass_inside_pyodide():
    packages = {
        "PYODIDE_PACKAGES": sysconfig.get_path("purelib"),
    }
    arguments = ["tests/engine", "-q", "-m", "not slow", "--capture=sys", "--assert=plain"]
    plugins = ["-p", "no:cacheprovider", "-p", "no:faulthandler"]
    command = [find_node(), "scripts/in_pyodide.mjs", "pytest", *arguments, *plugins]
    assert " passed" in run(*command, cwd=ROOT, env=os.environ | packages)


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The working tree, committed to a repository of its own."""
    folder = tmp_path_factory.mktemp("checkout")
    names = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).split("\0")
    write_tree(
        folder, {name: (ROOT / name).read_bytes() for name in names if (ROOT / name).is_file()}
    )
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "test"]):
        run(*git, *command, cwd=folder)
    return folder


def install(source, target):
    flags = ["--no-index", "--no-build-isolation", "--no-compile", "--target", target]
    run(sys.executable, "-m", "pip", "install", *flags, source)
    return read_tree(target / "bullscows")


@pytest.mark.full
def test_wheel_sdist_and_git_install_the_same_working_game(checkout, dist, tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, cwd=checkout)
    target = tmp_path / "wheel"
    installed = install(next(tmp_path.glob("*-py3-none-any.whl")), target)
    assert install(next(tmp_path.glob("*.tar.gz")), tmp_path / "sdist") == installed
    assert install(f"git+{checkout.as_uri()}", tmp_path / "git") == installed

    # With --target, pip names the folder bin on Windows too.
    program = target / "bin" / ("bullscows.exe" if sys.platform == "win32" else "bullscows")
    own = {"PYTHONPATH": str(target), "BULLSCOWS_CACHE": str(tmp_path / "cache")}
    elsewhere = {"cwd": tmp_path, "env": os.environ | own}
    run(program, "build", "--out", "out", **elsewhere)
    assert read_tree(tmp_path / "out") == read_tree(dist)

    with subprocess.Popen(
        [program, "--port", "0", "--no-open"], stdout=subprocess.PIPE, **AS_TEXT, **elsewhere
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert direct.open(address).read() == (dist / "site/index.html").read_bytes()
        finally:
            server.terminate()

    elsewhere["env"]["PATH"] = str(tmp_path / "nothing")
    without_node = subprocess.run([program, "build"], capture_output=True, **AS_TEXT, **elsewhere)
    assert (without_node.returncode, without_node.stderr.count("\n")) == (1, 1)
    assert "needs Node.js" in without_node.stderr
