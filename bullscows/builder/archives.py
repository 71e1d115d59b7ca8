"""Hashes and archives that come out the same on every run."""

import gzip
import hashlib
import io
import lzma
import zipfile
from collections.abc import Mapping
from pathlib import Path

Files = dict[str, bytes]


def fingerprint(*contents: bytes) -> str:
    digests = b"".join(hashlib.sha256(content).digest() for content in contents)
    return hashlib.sha256(digests).hexdigest()[:12]


def gzipped(data: bytes) -> bytes:
    # GzipFile, unlike gzip.compress, writes the same header on every system and Python version.
    buffer = io.BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as stream:
        stream.write(data)
    return buffer.getvalue()


def xz_packed(data: bytes) -> bytes:
    """A quarter smaller than gzip, and ten times slower to write."""
    # The dictionary is small, since the decoder never frees it. CRC32 is the only check it knows.
    # The other two values are those that pack CPython's WebAssembly smallest.
    options = {"id": lzma.FILTER_LZMA2, "dict_size": 4 << 20, "nice_len": 128, "pb": 1}
    if zipfile.is_zipfile(io.BytesIO(data)):  # Bytecode has no alignment to exploit.
        options |= {"lc": 4, "pb": 0}
    return lzma.compress(data, check=lzma.CHECK_CRC32, filters=[options])


def unpacked(packed: bytes) -> bytes:
    return gzip.decompress(packed) if packed.startswith(b"\x1f\x8b") else lzma.decompress(packed)


def zipped(files: Mapping[str, bytes], compression: int = zipfile.ZIP_STORED) -> bytes:
    """Stored by default: packing the whole is smaller, and Python has nothing left to inflate."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[name], compression)
    return buffer.getvalue()


def read_tree(folder: Path, pattern: str = "**/*") -> Files:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_tree(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
