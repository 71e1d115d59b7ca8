"""The browser wheel: which files belong to the engine, and the metadata that makes them a wheel."""

import ast
import base64
import hashlib
from collections.abc import Iterator

from bullscows import __version__
from bullscows.builder.archives import Files, read_tree, zipped
from bullscows.builder.paths import PACKAGE

NOT_ENGINE = ("builder/", "cli/", "__main__.py")


def engine_files() -> Files:
    """The engine's sources and its strategy books."""
    found = read_tree(PACKAGE, "**/*.py") | read_tree(PACKAGE, "strategy/master/books/*.bin")
    return {
        f"bullscows/{name}": data for name, data in found.items() if not name.startswith(NOT_ENGINE)
    }


def _imports(source: bytes, filename: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source, filename)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def library_imports(files: Files) -> set[str]:
    """Every outside name that the engine imports, including those inside functions."""
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    names = {module for name, data in sources.items() for module in _imports(data, name)}
    return {name for name in names if name.partition(".")[0] != "bullscows"}


def without_signature_types(source: bytes) -> bytes:
    """They are for the type checker, and in bytecode only lengthen the download and the start.

    That of a `request` stays, since the bridge checks each request against it.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg) and node.arg != "request":
            node.annotation = None
    return ast.unparse(tree).encode()


def _record_line(name: str, data: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(data)}\n"


def make_wheel(files: Files, python_tag: str) -> bytes:
    info = f"bullscows-{__version__}.dist-info"
    metadata = f"Metadata-Version: 2.4\nName: bullscows\nVersion: {__version__}\n"
    wheel = "Wheel-Version: 1.0\nGenerator: bullscows\nRoot-Is-Purelib: true\n"
    files = files | {
        f"{info}/METADATA": f"{metadata}License-Expression: MIT\n".encode(),
        f"{info}/WHEEL": f"{wheel}Tag: {python_tag}-none-any\n".encode(),
    }
    record = "".join(_record_line(name, files[name]) for name in sorted(files))
    return zipped(files | {f"{info}/RECORD": f"{record}{info}/RECORD,,\n".encode()})
