"""The locale files' messages as a player reads them, formatted by the board's own library."""

import atexit
import json
import subprocess
from functools import cache

from bullscows.builder.messages import phrase
from bullscows.builder.node import find_node, packages_folder
from bullscows.builder.options import read_locales
from bullscows.builder.paths import WEB

LOCALES = read_locales()
#: Each language's words for digits and numbers, which Color Code must never say.
NEVER_IN_COLORS = {
    "en": "digit|number",
    "es": "cifra|número",
    "ko": "숫자|자릿수",
    "ru": "цифр|числ|чисел",
    "tr": "rakam|basama|(?<!var)sayı(?!l[ım]|lac)",
    "zh": "数字|[个的位]数",
    "zh-Hant": "數字|[個的位]數",
}


@cache
def _formatter():
    """One process for the whole run, since Node takes far longer to start than to answer."""
    process = subprocess.Popen(
        [find_node(), WEB / "tools" / "messages.mjs"],
        cwd=packages_folder(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )
    atexit.register(process.communicate)
    return process


def say(language, key, /, **values):
    process = _formatter()
    request = {"language": language, "phrase": phrase(LOCALES[language][key], **values)}
    print(json.dumps(request), file=process.stdin, flush=True)
    if not (answer := process.stdout.readline()):
        _formatter.cache_clear()
        raise ValueError(f"{key} cannot be formatted with {values}")
    return json.loads(answer)
