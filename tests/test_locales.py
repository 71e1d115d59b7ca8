"""Every language has every message, and the board asks for none that is missing."""

import re

import pytest

from bullscows.builder.options import read_locales
from bullscows.builder.paths import PACKAGE, WEB

LOCALES = read_locales()


def placeholders(message):
    forms = message.values() if isinstance(message, dict) else [message]
    return {name for form in forms for name in re.findall(r"\{(\w+)\}", form)}


def sources(folder, pattern):
    return "".join(path.read_text(encoding="utf-8") for path in folder.glob(pattern))


@pytest.mark.parametrize("language", sorted(LOCALES.keys() - {"en"}))
def test_keys_and_placeholders_match_english(language):
    theirs, english = (
        {key: placeholders(message) for key, message in LOCALES[code].items()}
        for code in (language, "en")
    )
    assert theirs == english
    assert all(
        "other" in message for message in LOCALES[language].values() if type(message) is dict
    )


def test_every_key_in_the_board_s_code_exists():
    keys = set(re.findall(r'\bt\("([^"]+)"', sources(WEB / "src", "**/*.ts")))
    assert len(keys) > 100
    assert keys <= LOCALES["en"].keys()


def test_every_argument_of_the_coach_has_words():
    lines = re.findall(
        r"(?:Argument\(|yield (?=.trial)|code(?:, digits)? = ).*",
        sources(PACKAGE / "coach", "*.py"),
    )
    codes = set(re.findall(r'"(\w+)"', "".join(lines))) - {"in", "out", "at", "not_at", "count"}
    assert len(codes) > 25
    assert codes <= {key.split(".")[1] for key in LOCALES["en"] if key.startswith("why.")}
