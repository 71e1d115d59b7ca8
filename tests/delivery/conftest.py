import io
import zipfile

import pytest

from bullscows.builder.archives import read_tree


@pytest.fixture
def site(serve, dist):
    """A host of this test's own, which it may break or redeploy."""
    return serve(read_tree(dist / "site"))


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
