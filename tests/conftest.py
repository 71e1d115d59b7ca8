"""Fixtures for the tests that need a build or a browser.

Each imports what it needs itself, because this file is also loaded inside Pyodide.
"""

import os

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


@pytest.fixture(scope="session")
def chromium():
    """A Playwright browser."""
    from tooling.browsers import launch_chromium

    with launch_chromium() as browser:
        yield browser
