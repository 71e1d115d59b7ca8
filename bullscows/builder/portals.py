"""What portals get: an example page, and a zip for each of those with ads."""

import zipfile
from html import escape

from bullscows.builder.archives import Files, zipped
from bullscows.builder.options import Locales
from bullscows.builder.paths import WEB

PORTALS = ("poki", "crazygames")
#: The name of the saves in poki.html. Players' saves are stored under it, so it cannot change.
POKI_SAVES = "bullscows-poki"


def wrapper_of(portal: str, namespace: str) -> Files:
    """The files of a portal's zip, except the game itself, bullscows.html.

    The game's policy blocks a portal's SDK, so that runs in a page around it.
    """
    folder = WEB / "portals"
    page = (folder / f"{portal}.html").read_bytes()
    # In the page, since a browser ignores a stylesheet that a host sends with the wrong type.
    styles = (folder / "wrapper.css").read_bytes()
    page = page.replace(b"<!--styles-->", b"<style>\n" + styles + b"</style>")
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


def example_portal(locales: Locales) -> bytes:
    """Its list of languages is the build's, with English first as the one that is chosen."""
    codes = sorted(locales, key=lambda code: (code != "en", code))
    names = {code: escape(locales[code].get("language", code)) for code in codes}
    options = (f'<option value="{code}" lang="{code}">{names[code]}</option>' for code in codes)
    page = (WEB / "portal-example.html").read_text(encoding="utf-8")
    return page.replace("<!--languages-->", f"\n{' ' * 14}".join(options)).encode()
