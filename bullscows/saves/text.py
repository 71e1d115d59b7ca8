"""Text from a file, however an editor saved it."""

from bullscows.errors import Unreadable


def decode(data: bytes) -> str:
    """Read UTF-8 or UTF-16, with or without a byte order mark."""
    start = data[:200]
    if start.startswith((b"\xff\xfe", b"\xfe\xff")):
        encoding = "utf-16"
    elif b"\0" in start:
        # Mostly ASCII, so the zero halves of its characters give the byte order away.
        encoding = "utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"
    else:
        encoding = "utf-8"
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError:
        raise Unreadable("not_text", "this is not UTF-8 or UTF-16 text") from None
