"""The zips for portals with ads. The game's policy blocks their SDKs, so those run in a wrapper."""

import zipfile

from bullscows.builder.archives import Files, zipped
from bullscows.builder.paths import WEB

PORTALS = ("poki", "crazygames")
#: The name of the saves in poki.html. Players' saves are stored under it, so it cannot change.
POKI_SAVES = "bullscows-poki"


def wrapper_of(portal: str, namespace: str) -> Files:
    """The files of a portal's zip, except the game itself, bullscows.html."""
    folder = WEB / "portals"
    page = (folder / f"{portal}.html").read_bytes()
    if namespace:
        page = page.replace(f'"{POKI_SAVES}"'.encode(), f'"{POKI_SAVES}:{namespace}"'.encode())
    scripts = ("wrapper.js", "earlier.js", f"{portal}.js")
    return {
        "index.html": page,
        "embed.js": (WEB / "embed.js").read_bytes(),
        **{name: (folder / name).read_bytes() for name in scripts},
    }


def portal_zips(single_file: bytes, namespace: str) -> Files:
    game = {"bullscows.html": single_file}
    return {
        f"bullscows-{portal}.zip": zipped(
            wrapper_of(portal, namespace) | game, zipfile.ZIP_DEFLATED
        )
        for portal in PORTALS
    }
