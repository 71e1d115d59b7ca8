"""Turns the engine and the board's sources into the site, the single file and the portal zip.

Uses only the standard library, and Node for the pinned esbuild and Pyodide.
"""

from bullscows.builder.deliveries import build_all, build_site, write_files
from bullscows.builder.errors import BuildError
from bullscows.builder.options import Options

__all__ = ["BuildError", "Options", "build_all", "build_site", "write_files"]
