"""Makes the four parts that Python starts from. The only build step that knows about Pyodide."""

import io
import json
import tempfile
import zipfile
from collections.abc import Callable, Container, Iterable
from pathlib import Path
from typing import NamedTuple

from bullscows.builder.archives import (
    Files,
    fingerprint,
    gzipped,
    read_tree,
    write_tree,
    xz_packed,
    zipped,
)
from bullscows.builder.node import bundle, cached, esbuild_job, packages_folder, run_tool, say
from bullscows.builder.paths import WEB
from bullscows.builder.wheel import (
    engine_files,
    library_imports,
    make_wheel,
    without_signature_types,
)

# Python loads these by name while it runs, so no import statement reveals them.
LOADED_AT_RUN_TIME = (
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "encodings.utf_8_sig",
    "pkgutil",
)

# As it starts, Pyodide imports an event loop and a package installer, and with them over half of
# the library that it would need. The engine never awaits or installs anything, so these files
# replace them. They keep two imports from pyodide_js, since a snapshot expects those objects.
STAND_INS = {
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": (
        b"from pyodide_js._api import scheduleCallback\ndef _initialize_event_loop(): pass"
    ),
    "pyodide/_package_loader.py": (
        b"from pyodide_js import loadedPackages\n"
        b"class Folder:\n"
        b"    def __str__(self): return '/usr/lib'\n"
        b"SITE_PACKAGES = DSO_DIR = Folder()\n"
        b"def init_loaded_packages(): pass"
    ),
    # importlib.abc imports these only to offer their names under its own.
    "importlib/resources/__init__.py": b"",
    "importlib/resources/abc.py": b"__all__ = []",
}


class Part(NamedTuple):
    name: str
    packed: bytes
    plain_size: int

    @property
    def path(self) -> str:
        # Not .gz, .xz or .wasm, which some hosts decode, refuse or compress again.
        return f"assets/{self.name}-{fingerprint(self.packed)}.bin"

    def describe(self, *, fetched: bool) -> dict[str, object]:
        """The `Asset` of web/src/runtime/parts.ts."""
        sizes = {"packedSize": len(self.packed), "plainSize": self.plain_size}
        return {"part": self.name, "path": self.path if fetched else "", **sizes}


def _pyodide_file(name: str) -> bytes:
    return (packages_folder() / "node_modules" / "pyodide" / name).read_bytes()


def _lock_info() -> dict[str, str]:
    info: dict[str, str] = json.loads(_pyodide_file("pyodide-lock.json"))["info"]
    return info


def versions() -> dict[str, str]:
    pyodide = json.loads(_pyodide_file("package.json"))["version"]
    return {"pyodide": pyodide, "python": _lock_info()["python"]}


def _compile(step: str, names: Iterable[str], sources: Files, library: bytes = b"") -> Files:
    files = {f"in/{name}": data for name, data in sources.items()} | {
        "job.py": Path(__file__).with_name("job.py").read_bytes(),
        "request.json": json.dumps({"step": step, "names": sorted(names)}).encode(),
        "library.zip": library,
    }
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_tree(folder, files)
        run_tool("compile.mjs", name, *([str(folder / "library.zip")] if library else []))
        return read_tree(folder / "out")


def _worker() -> bytes:
    lock = {"info": _lock_info(), "packages": {}}
    (boot,) = bundle(esbuild_job("src/workers/boot.ts", lock=lock))
    loader = _pyodide_file("pyodide.js").partition(b"//# sourceMappingURL")[0]
    # Without this the loader throws and catches an error, for which a browser under developer
    # tools, or under a benchmark's driver, parses the whole megabyte again.
    exports = b"var exports = {};"
    return b"\n".join([_pyodide_file("pyodide.asm.js"), exports, loader, boot.encode()])


def _library(imports: list[str]) -> bytes:
    say("Compiling the parts of Python's library that the game uses")
    with zipfile.ZipFile(io.BytesIO(_pyodide_file("python_stdlib.zip"))) as stock:
        sources = {name: stock.read(name) for name in stock.namelist()} | STAND_INS
    return zipped(_compile("library", imports, {}, zipped(sources)))


def _engine(files: Files, library: bytes) -> bytes:
    say("Compiling the engine")
    modules = {name: without_signature_types(files[name]) for name in files if name.endswith(".py")}
    books = {name: data for name, data in files.items() if name not in modules}
    bytecode = _compile("engine", modules, files | modules, library)
    major, minor, _ = versions()["python"].split(".")
    return make_wheel(bytecode | books, f"cp{major}{minor}")


def _plain_parts() -> Files:
    files = engine_files()
    imports = sorted(library_imports(files).union(LOADED_AT_RUN_TIME))
    boot = read_tree(WEB / "src", "workers/*.ts") | read_tree(WEB / "src", "runtime/*.ts")
    library = cached("library", [" ".join(imports).encode()], lambda: _library(imports))
    return {
        "worker": cached("worker", list(boot.values()), _worker),
        "library": library,
        "python": _pyodide_file("pyodide.asm.wasm"),
        "engine": cached("engine", [zipped(files), library], lambda: _engine(files, library)),
    }


def _part(name: str, plain: bytes, pack: Callable[[bytes], bytes]) -> Part:
    packed = cached(f"{name}-{pack.__name__}", [plain], lambda: pack(plain))
    return Part(name, packed, len(plain))


def make_parts(as_gzip: Container[str] = ()) -> list[Part]:
    """In the order in which start-up needs them. Only the last holds any of the engine.

    They are packed as xz. Those in `as_gzip` get gzip, as does the worker, which holds the xz
    decoder.
    """
    return [
        _part(name, plain, gzipped if name == "worker" or name in as_gzip else xz_packed)
        for name, plain in _plain_parts().items()
    ]
