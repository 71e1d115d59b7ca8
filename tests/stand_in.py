"""Answers a page's requests from the Python that runs the tests, which saves starting Pyodide.

Only the worker is replaced. The page still fetches every part and is not ready until it has them,
so `hold_python` holds the stand-in back too.
"""

import os
from pathlib import Path

from bullscows.bridge import handle
from bullscows.builder.runtime import Part

WORKER = Path(__file__).with_name("stand-in-worker.js")
PARTS = ("worker", "library", "python", "engine")


def needs_pyodide(test):
    return bool(test.get_closest_marker("pyodide") or os.environ.get("BULLSCOWS_ALWAYS_PYODIDE"))


def token_parts():
    """A few bytes in place of each part that Python starts from. The stand-in reads none."""
    return [Part(name, b"token", len(b"token")) for name in PARTS]


def answer(request):
    shares = []
    response = handle(request, shares.append)
    return {"shares": shares, "response": response}


def stand_in_for_pyodide(context):
    """In every page and frame of a browser context."""
    context.expose_function("askCPython", answer)
    context.add_init_script(path=WORKER)
