"""What people call themselves."""

LONGEST_NAME = 24
# No-break and ideographic spaces, and the joiners that Persian and emoji need.
_UNSEEN = "\u00a0\u202f\u3000\u200c\u200d"


def as_name(text: str) -> str:
    return as_shown(text)[:LONGEST_NAME]


def as_shown(text: str) -> str:
    """Without the control characters, which could reorder the words around it."""
    return "".join(c for c in text if c.isprintable() or c in _UNSEEN)
