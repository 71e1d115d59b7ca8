"""Fills the board's template: the policy, the inlined board and the single file's payload."""

import base64
import hashlib
from collections.abc import Iterable, Iterator, Mapping
from itertools import starmap

from bullscows.builder.archives import Files
from bullscows.builder.errors import BuildError
from bullscows.builder.paths import WEB
from bullscows.builder.runtime import Part

# Small enough to show progress by on a slow line. A multiple of three needs no padding.
BLOCK_BYTES = 3 * 2**15


def to_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _hash_source(text: str) -> str:
    return f"'sha256-{to_base64(hashlib.sha256(text.encode()).digest())}'"


def policy(script: str, styles: str, *, own_origin: bool) -> str:
    """Allows exactly this script and these styles, and for the site its own files."""
    own = ["'self'"] if own_origin else []
    directives = {
        "default-src": ["'none'"],
        "script-src": [_hash_source(script), "'wasm-unsafe-eval'"],
        "style-src": [_hash_source(styles)],
        "worker-src": ["blob:", *own],
        "img-src": ["data:", *own],
        "font-src": ["data:"],
        "connect-src": own,
        "manifest-src": own,
        "base-uri": ["'none'"],
        "form-action": ["'none'"],
    }
    return "; ".join(" ".join([name, *sources]) for name, sources in directives.items() if sources)


def block(name: str, data: bytes) -> str:
    return f'<script type="text/plain" data-part="{name}">{to_base64(data)}</script>'


def payload(languages: Files, parts: Iterable[Part], notices: Files) -> Iterator[str]:
    """In the order in which a player needs them, since the file may be coming over a slow line."""
    yield from starmap(block, languages.items())
    for part in parts:
        for start in range(0, len(part.packed), BLOCK_BYTES):
            yield block(part.name, part.packed[start : start + BLOCK_BYTES])
    yield from starmap(block, notices.items())


def render(
    script: str, styles: str, head: Iterable[str], body: Iterable[str] = (), *, own_origin: bool
) -> bytes:
    # esbuild escapes "</script", but "<!--" in a host's text could also keep the element open.
    script = script.replace("<!--", r"\x3C!--")
    rules = policy(script, styles, own_origin=own_origin)
    policy_tag = f'<meta http-equiv="Content-Security-Policy" content="{rules}">'
    fillings = {
        "<!--head-->": [policy_tag, *head, f"<style>{styles}</style>"],
        "<!--scripts-->": [f"<script>{script}</script>", *body],
    }
    return _fill((WEB / "index.html").read_text(encoding="utf-8"), fillings).encode()


def _fill(template: str, fillings: Mapping[str, list[str]]) -> str:
    done, rest = "", template
    for marker, lines in fillings.items():
        before, found, rest = rest.partition(marker)
        if not found:
            raise BuildError(f"index.html lacks the marker {marker}.")
        done += before + "\n".join(lines)
    return done + rest
