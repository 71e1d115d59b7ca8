"""Fixtures for the tests that need a build or a browser.

Each imports what it needs itself, because this file is also loaded inside Pyodide.
"""

import os
import re
from contextlib import ExitStack
from functools import cache

import pytest


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """A folder that all xdist workers of this run have in common."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def dist(shared_folder):
    """The folder of a default build."""
    from filelock import FileLock

    from bullscows.builder import Options, build_all, write_files

    folder = shared_folder / "dist"
    with FileLock(shared_folder / "dist.lock"):
        if not folder.exists():
            write_files(build_all(Options()), folder)
    return folder


@pytest.fixture(scope="session")
def site_url(dist):
    """The site, on loopback under a sub-path. Ends with a slash."""
    from tooling.host import Host

    from bullscows.builder.archives import read_tree

    with Host(read_tree(dist / "site")) as host:
        yield host.url


@pytest.fixture
def serve():
    """Starts a host for some files. Each has its own port, and so its own origin."""
    from tooling.host import Host

    with ExitStack() as hosts:
        yield lambda files: hosts.enter_context(Host(files))


@pytest.fixture(scope="session")
def launch():
    """Gives the Playwright browser for a program, which is started once."""
    from playwright.sync_api import sync_playwright

    # A process can run only one Playwright at a time, so its browsers share this one.
    with sync_playwright() as playwright, ExitStack() as browsers:

        @cache
        def browser_for(program):
            return browsers.enter_context(playwright.chromium.launch(executable_path=program))

        yield browser_for


@pytest.fixture(scope="session")
def chromium(launch):
    """The quickest Chromium on this machine. tests/delivery has its own."""
    from tooling.browsers import find_chromium

    return launch(find_chromium())


@pytest.fixture
def visit(request, chromium, site_url):
    """Opens the game as a new visitor, or in another tab `beside` a board. Script errors fail.

    CPython answers the page, unless the test is marked `pyodide`.
    """
    from tests.board import PATIENCE_MS, Board, language_for, storing
    from tests.stand_in import needs_pyodide, stand_in_for_pyodide

    contexts, errors = [], []

    def new_context(options):
        defaults = {"locale": "en-GB", "service_workers": "block", "reduced_motion": "reduce"}
        context = chromium.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: errors.append(event.error))
        if not needs_pyodide(request.node):
            stand_in_for_pyodide(context)
        contexts.append(context)
        return context

    def open_game(query="", stored=(), *, url=site_url, beside=None, before=None, **options):
        wait = options.pop("wait", True)
        context = beside.page.context if beside else new_context(options)
        page = context.new_page()
        # Only this load stores them. Playwright's `storage_state` would open a page to do so.
        with page.add_init_script(storing({} if beside else dict(stored))):
            if before:
                before(page)
            page.goto(url + query)
        wishes = [*re.findall(r"\blang=([\w-]+)", query), options.get("locale", "en")]
        board = Board(page, language=language_for(*wishes))
        return board.ready() if wait else board

    yield open_game
    for context in contexts:
        context.close()
    assert not errors
