"""The zips for portals with ads. The game's policy blocks their SDKs, so those run in a wrapper."""

import zipfile

from bullscows.builder.archives import Files, zipped
from bullscows.builder.paths import WEB

PORTALS = ("poki", "crazygames")


def wrapper_of(portal: str) -> Files:
    """All but the game, which stands beside these as bullscows.html."""
    folder = WEB / "portals"
    return {
        "index.html": (folder / f"{portal}.html").read_bytes(),
        "embed.js": (WEB / "embed.js").read_bytes(),
        **{name: (folder / name).read_bytes() for name in ("wrapper.js", f"{portal}.js")},
    }


def portal_zips(single_file: bytes) -> Files:
    game = {"bullscows.html": single_file}
    return {
        f"bullscows-{portal}.zip": zipped(wrapper_of(portal) | game, zipfile.ZIP_DEFLATED)
        for portal in PORTALS
    }
