"""Answers a page's requests from the Python that runs the tests, which saves starting Pyodide.

The page is the one that ships, and it still fetches every part. Only its worker is replaced.
"""

import os
from pathlib import Path

from bullscows.bridge import handle

WORKER = Path(__file__).with_name("stand-in-worker.js")


def needs_pyodide(test):
    return bool(test.get_closest_marker("pyodide") or os.environ.get("BULLSCOWS_ALWAYS_PYODIDE"))


def answer(request):
    shares = []
    response = handle(request, shares.append)
    return {"shares": shares, "response": response}


def stand_in_for_pyodide(context):
    """In every page and frame of a browser context."""
    context.expose_function("askCPython", answer)
    context.add_init_script(path=WORKER)
