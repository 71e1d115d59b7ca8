"""Runs inside Pyodide, because bytecode loads only in the Python version that compiled it.

Reads request.json and writes .pyc files under out/. It imports nothing that Pyodide has not
already loaded, so it adds nothing to the library that it surveys.
"""

# pathlib is not among those modules.
# ruff: noqa: PTH100, PTH103, PTH120, PTH123

import json
import marshal
import os
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from types import CodeType
from zipimport import zipimporter

# Flags, then a source hash, that mean "do not look for the source" (PEP 552).
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def compiled(name: str, source: bytes) -> CodeType:
    return without_lines(compile(source, name, "exec", dont_inherit=True, optimize=2))


def without_lines(code: CodeType) -> CodeType:
    """Line numbers pack badly, and a bug is found by giving its request to CPython."""
    constants = (without_lines(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_consts=tuple(constants), co_linetable=b"", co_firstlineno=1)


def write_bytecode(name: str, code: CodeType) -> None:
    os.makedirs(os.path.dirname(f"out/{name}"), exist_ok=True)
    with open(f"out/{name}c", "wb") as file:
        file.write(MAGIC_NUMBER + UNCHECKED + marshal.dumps(code))


def compile_library(names: list[str]) -> None:
    """Compiles what Pyodide needs to start, the modules named, and all that they import."""
    for name in names:
        # `from a import b` was listed as a.b too, in case b is a module.
        with suppress(ModuleNotFoundError):
            import_module(name)
    for _, module in sorted(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        if spec and isinstance(spec.loader, zipimporter):
            name = spec.origin.removeprefix(f"{spec.loader.archive}/")
            write_bytecode(name, compiled(name, spec.loader.get_data(spec.origin)))


def compile_engine(names: list[str]) -> None:
    """Compiles the files named, then proves that the bridge imports with the trimmed library."""
    for name in names:
        write_bytecode(name, compiled(name, read(f"in/{name}")))
    sys.dont_write_bytecode = True
    sys.path.insert(0, os.path.abspath("in"))
    import_module("bullscows.bridge")


if __name__ == "__main__":
    request = json.loads(read("request.json"))
    {"library": compile_library, "engine": compile_engine}[request["step"]](request["names"])
