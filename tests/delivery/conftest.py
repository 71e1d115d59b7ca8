import io
import os
import re
import zipfile

import pytest
from tooling.browsers import find_chromium, find_whole_chromium

from bullscows.builder import Options, build_site, deliveries
from bullscows.builder.archives import read_tree
from bullscows.builder.node import esbuild_job
from tests.board import Board
from tests.delivery.portal import LISTEN, SDK


@pytest.fixture
def chromium(request, launch):
    """A whole browser asks a host for more than the headless shell does, but is much slower.

    So a test gets one if it is marked `whole_chromium`, and every test here does under --full.
    """
    marked = request.node.get_closest_marker("whole_chromium")
    if not marked and not os.environ.get("BULLSCOWS_ALWAYS_WHOLE_CHROMIUM"):
        return launch(find_chromium())
    whole = find_whole_chromium()
    if not whole and os.environ.get("BULLSCOWS_REQUIRE_BROWSERS"):
        pytest.fail("Chromium is not installed, and its headless shell does not serve here")
    return launch(whole or find_chromium())


@pytest.fixture
def site(serve, dist):
    """A host of this test's own, which it may break or redeploy."""
    return serve(read_tree(dist / "site"))


@pytest.fixture
def bare_site(serve, monkeypatch):
    """Builds and serves a site that has `runtime.startEngine` and no board. Gives its address."""

    def job(entry, **constants):
        if "delivery" in constants:
            return esbuild_job("src/runtime/engine.ts", **constants) | {"globalName": "runtime"}
        return esbuild_job(entry, **constants)

    monkeypatch.setattr(deliveries, "esbuild_job", job)
    return lambda: serve(build_site(Options())).url


@pytest.fixture
def game_url(serve, dist):
    """The portal zip, unpacked on a host that sends no CORS headers."""
    with zipfile.ZipFile(io.BytesIO((dist / "bullscows-portal.zip").read_bytes())) as archive:
        return serve({name: archive.read(name) for name in archive.namelist()}).url


@pytest.fixture
def portal_url(serve, dist, game_url):
    """The example portal, with the game on another origin."""
    page = (dist / "portal-example.html").read_text(encoding="utf-8")
    page = page.replace('data-src="bullscows.html"', f'data-src="{game_url}"')
    return serve({"index.html": page.encode(), "embed.js": (dist / "embed.js").read_bytes()}).url


@pytest.fixture
def host(visit, serve, dist):
    """Opens a page that has the game's two files beside it."""

    def open_page(html, query="", more=(), clicked=True, wait=True, **options):
        files = {name: (dist / name).read_bytes() for name in ("embed.js", "bullscows.html")}
        url = serve(files | {"index.html": html.encode()} | dict(more)).url
        page = visit(query, url=url, wait=False, **options).page
        board = Board(page, page.frame_locator("iframe"))
        if wait:
            board.ready()
        if clicked:
            board.find("h1").click()
        return board

    return open_page


@pytest.fixture
def wrapped(host, dist):
    """Opens a portal's zip as built, with a stand-in served in place of its SDK."""

    def open_zip(portal, sdk=SDK, more=(), **options):
        with zipfile.ZipFile(dist / f"bullscows-{portal}.zip") as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        html, count = re.subn(r'https://[^"]+', "sdk.js", files.pop("index.html").decode())
        assert (count, "http" in html) == (1, False)
        files |= {"sdk.js": sdk.encode()} | dict(more)
        return host(html + LISTEN, more=files, clicked=False, **options)

    return open_zip
