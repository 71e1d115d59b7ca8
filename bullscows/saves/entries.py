"""Storage as the engine sees it: keys with their texts going in, and changes coming out.

A key is a name, then `@` and a tag of its own, and is written once. So a name may have several
copies, which readers merge. Version 1 had no tags, and its keys are copies like any other.
"""

from collections.abc import Iterable, Mapping
from typing import TypedDict

Entries = Mapping[str, str]


class Copy(TypedDict):
    name: str
    text: str


class Changes(TypedDict):
    """Every copy is added, in order, before any key is dropped. So a cut anywhere loses nothing."""

    add: list[Copy]
    drop: list[str]


def name_of(key: str) -> str:
    return key.partition("@")[0]


def of_kind(entries: Entries, kind: str) -> dict[str, str]:
    """The entries of one kind, such as "game" or "settings", the oldest copy of a name first."""
    return {k: entries[k] for k in sorted(entries) if name_of(k).partition(":")[0] == kind}


def adding(name: str, *texts: str) -> Changes:
    return {"add": [{"name": name, "text": text} for text in texts], "drop": []}


def replacing(copies: Entries, name: str, texts: Iterable[str]) -> Changes:
    """Leave `name` with just `texts`. Of equal copies the first stays, as every tab agrees."""
    keys = {text: key for key, text in sorted(copies.items(), reverse=True)}
    wanted = list(texts)
    kept = {keys[text] for text in wanted if text in keys}
    added = adding(name, *(text for text in wanted if text not in keys))["add"]
    return {"add": added, "drop": [key for key in copies if key not in kept]}


def setting_aside(damaged: Entries) -> Changes:
    """Move text that cannot be read out of the way, without erasing it."""
    added = [Copy(name=f"aside:{name_of(key)}", text=text) for key, text in damaged.items()]
    return {"add": added, "drop": list(damaged)}


def joined(*parts: Changes) -> Changes:
    return {
        "add": [copy for part in parts for copy in part["add"]],
        "drop": [key for part in parts for key in part["drop"]],
    }
