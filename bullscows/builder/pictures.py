"""The cover and the icons: the stock ones, a host's own files, or signs drawn in its colours."""

import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from bullscows.builder.archives import Files, read_tree
from bullscows.builder.errors import BuildError
from bullscows.builder.page import to_base64
from bullscows.builder.paths import WEB

COVER_SIZE = (1200, 630)
ICON_SIZES = (192, 512)
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
#: As in theme.css.
_PAPER, _INK = "#fcf9f0", "#1f4e9e"


class Pictures(NamedTuple):
    cover: bytes
    #: `icon.svg`, and `icon-SIZE.png` for each of the sizes.
    icons: Files


def png_size(data: bytes, what: str = "picture") -> tuple[int, int]:
    if not data.startswith(_SIGNATURE):
        raise BuildError(f"The {what} is not a PNG file.")
    if b"IEND" not in data[24:]:
        raise BuildError(f"The {what} is cut short.")
    width, height = struct.unpack(">II", data[16:24])
    return width, height


def pictures(brand: dict[str, str], cover: bytes | None, icon: bytes | None) -> Pictures:
    # The stock ones have our colours, and a bull and a cow, which another title would not explain.
    if brand.keys() & {"accent", "paper", "game-title"}:
        colours = brand.get("accent", _INK), brand.get("paper", _PAPER)
        cover = cover or _drawn(*COVER_SIZE, *colours)
        sized = [icon or _drawn(size, size, *colours) for size in ICON_SIZES]
    elif icon:
        sized = [icon for _ in ICON_SIZES]
    else:
        return Pictures(cover or _stock_cover(), read_tree(WEB / "icons"))
    icons = {f"icon-{size}.png": data for size, data in zip(ICON_SIZES, sized, strict=True)}
    return Pictures(cover or _stock_cover(), {"icon.svg": _as_svg(sized[0]), **icons})


def _stock_cover() -> bytes:
    return (WEB / "cover.png").read_bytes()


def _as_svg(png: bytes) -> bytes:
    image = f'<image width="1" height="1" href="data:image/png;base64,{to_base64(png)}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{image}</svg>'.encode()


def _bars(width: int, height: int) -> Iterator[tuple[int, int, int, int]]:
    """A plus and a minus, as rectangles. They are in the middle, where no crop removes them."""
    unit, left = height / 64, (width - height) / 2
    for x, y, across, down in ((14, 23, 24, 6), (23, 14, 6, 24), (31, 41, 20, 6)):
        yield round(left + x * unit), round(y * unit), round(across * unit), round(down * unit)


def _drawn(width: int, height: int, accent: str, paper: str) -> bytes:
    """A PNG of two colours: the signs in `paper`, on a ground of `accent`."""
    rows = [bytearray(1 + width) for _ in range(height)]  # Each begins with its filter, 0.
    for x, y, across, down in _bars(width, height):
        for row in rows[y : y + down]:
            row[1 + x : 1 + x + across] = b"\1" * across
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),
        b"PLTE": bytes.fromhex(accent[1:] + paper[1:]),
        b"IDAT": zlib.compress(b"".join(rows), 9),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
