"""Node, the pinned npm packages, and a cache of what they have made."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from bullscows.builder.archives import fingerprint, read_tree
from bullscows.builder.errors import BuildError
from bullscows.builder.paths import IS_CHECKOUT, PACKAGE, WEB, user_cache

OLDEST_NODE = 20
RESULTS_KEPT = 8
ICU_PARSER = "@formatjs/icu-messageformat-parser"


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


@cache
def find_node() -> str:
    advice = f"Building the game needs Node.js {OLDEST_NODE} or newer (https://nodejs.org)"
    node = shutil.which("node")
    if node is None:
        raise BuildError(f"{advice}, and it is not on your PATH.")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    major = version.removeprefix("v").partition(".")[0]
    if not major.isdigit() or int(major) < OLDEST_NODE:
        raise BuildError(f"{advice}, and yours is {version or 'not working'}.")
    return node


def npm_ci(folder: Path, *flags: str) -> None:
    find_node()
    npm = shutil.which("npm")
    if npm is None:
        raise BuildError("Building the game needs npm, which comes with Node.js, on your PATH.")
    command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", *flags]
    if subprocess.run(command, cwd=folder, stdout=sys.stderr).returncode:
        raise BuildError("npm could not fetch the packages. Check the connection and try again.")


def has_pinned_packages(folder: Path, groups: Iterable[str] = ("dependencies",)) -> bool:
    """Whether npm has finished installing, in `folder`, the versions that the lock names."""
    lock = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    try:
        found = json.loads((folder / "node_modules/.package-lock.json").read_bytes())["packages"]
    except (OSError, ValueError):
        return False
    paths = [f"node_modules/{name}" for group in groups for name in lock[""][group]]
    return all(found.get(path, {}).get("version") == lock[path]["version"] for path in paths)


@cache
def packages_folder() -> Path:
    """The folder whose node_modules holds esbuild and Pyodide, fetching them the first time."""
    if IS_CHECKOUT and has_pinned_packages(WEB):
        return WEB
    folder = user_cache() / f"npm-{fingerprint((WEB / 'package-lock.json').read_bytes())}"
    if has_pinned_packages(folder):
        return folder
    find_node()
    say(f"Fetching Pyodide and esbuild with npm, once, into {folder}")
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("package.json", "package-lock.json"):
        shutil.copyfile(WEB / name, folder / name)
    npm_ci(folder, "--omit=dev")
    return folder


def run_tool(name: str, *arguments: str, stdin: str = "") -> str:
    command = [find_node(), str(WEB / "tools" / name), *arguments]
    done = subprocess.run(
        command, cwd=packages_folder(), input=stdin, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        raise BuildError(f"The build step {name} failed:\n{done.stderr.strip()}")
    return done.stdout


def esbuild_job(entry: str, **constants: object) -> dict[str, object]:
    """Options that bundle one file under web/. Each constant replaces `BUILD_<NAME>` in it."""
    return {
        "entryPoints": [entry],
        "absWorkingDir": str(WEB),
        "bundle": True,
        "minify": True,
        "format": "iife",
        "charset": "utf8",
        "target": ["chrome111", "firefox115", "safari16.4", "ios16.4"],
        "loader": {".woff2": "dataurl", ".svg": "dataurl"},
        # Messages are parsed when building.
        "alias": {ICU_PARSER: f"{ICU_PARSER}/no-parser.js"},
        "logLevel": "silent",
        "define": {f"BUILD_{name.upper()}": json.dumps(value) for name, value in constants.items()},
    }


def bundle(*jobs: Mapping[str, object]) -> list[str]:
    outputs: list[str] = json.loads(run_tool("bundle.mjs", stdin=json.dumps(jobs)))
    return outputs


@cache
def _recipe() -> bytes:
    """Changes whenever the builder or its pinned packages do."""
    sources = read_tree(PACKAGE / "builder", "*.py") | read_tree(WEB / "tools", "*.mjs")
    return fingerprint(*sources.values(), (WEB / "package-lock.json").read_bytes()).encode()


def cached(step: str, inputs: Sequence[bytes], make: Callable[[], bytes]) -> bytes:
    """The result of `make`, which is called only if `inputs` are new."""
    folder = packages_folder() / "node_modules" / ".cache" / "bullscows" / step
    path = folder / fingerprint(_recipe(), *inputs)
    with suppress(FileNotFoundError):
        os.utime(path)
        return path.read_bytes()
    result = make()
    folder.mkdir(parents=True, exist_ok=True)
    # Written aside and then renamed, since another build may be reading.
    with tempfile.NamedTemporaryFile(dir=folder.parent, delete=False) as draft:
        draft.write(result)
    # Windows refuses to replace or remove a file that another build has open.
    with suppress(PermissionError):
        Path(draft.name).replace(path)
    Path(draft.name).unlink(missing_ok=True)
    with suppress(FileNotFoundError, PermissionError):
        for old in sorted(folder.iterdir(), key=os.path.getmtime)[:-RESULTS_KEPT]:
            old.unlink()
    return result
