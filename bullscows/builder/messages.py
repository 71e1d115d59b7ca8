"""The locale files' ICU messages, read by the same library that the board formats them with."""

import json
from collections.abc import Iterable
from typing import Any

from bullscows.builder.node import run_tool
from bullscows.builder.options import Locales

#: Each language's messages as the board takes them: as the library's syntax trees.
Parsed = dict[str, dict[str, object]]
Phrase = dict[str, object]


def _ask(requests: Iterable[object]) -> list[Any]:
    answers = run_tool("messages.mjs", stdin="\n".join(map(json.dumps, requests)))
    return [json.loads(line) for line in answers.split("\n") if line]


def parse(locales: Locales) -> Parsed:
    """Done here so that the board needs no parser. Raises BuildError on a malformed message."""
    requests = ({"language": code, "messages": messages} for code, messages in locales.items())
    return dict(zip(locales, _ask(requests), strict=True))


def phrase(message: str, /, **values: object) -> Phrase:
    """A message with its values, which may be phrases too. The defaults are the board's."""
    return {"message": message, "values": {"game": "digits", "start": False} | values}


def formatted(language: str, *phrases: Phrase) -> list[str]:
    return _ask({"language": language, "phrase": each} for each in phrases)


def titles(locales: Locales) -> dict[str, str]:
    """The game's name in each language that has one."""
    messages = {code: own["title"] for code, own in locales.items() if "title" in own}
    requests = ({"language": code, "phrase": phrase(text)} for code, text in messages.items())
    return dict(zip(messages, _ask(requests), strict=True))


def board_constants(locales: Locales, paths: dict[str, str]) -> dict[str, object]:
    """What web/src/platform/build.ts is told: the languages, and where they are."""
    languages = {
        code: {
            "name": messages.get("language", code),
            "notation": messages.get("notation", "signs"),
            "path": paths.get(code, ""),
        }
        for code, messages in sorted(locales.items())
    }
    return {"languages": languages}
