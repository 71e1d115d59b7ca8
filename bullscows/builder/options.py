"""What a host may choose when building, and the checks on it."""

import json
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from bullscows.builder.archives import read_tree
from bullscows.builder.brand import Brand
from bullscows.builder.errors import BuildError
from bullscows.builder.paths import WEB

Locales = dict[str, dict[str, object]]

THEMES = ("light", "dark")
LONGEST_NAME = 60
# A copy without a namespace would take the saves under one of these for its own.
KEY_KINDS = ("aside", "draft", "game", "history", "view")


def read_locales() -> Locales:
    locales = {}
    for name, data in read_tree(WEB / "locales", "*.json").items():
        try:
            locales[name.removesuffix(".json")] = json.loads(data)
        except ValueError as error:
            raise BuildError(f"The locale file {name} is not valid JSON: {error}.") from None
    return locales


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_host = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    # Browsers drop or reinterpret these characters, and would see another address than we do.
    is_plain = url.isprintable() and " " not in url and "\\" not in url
    return has_host and is_plain and parts.scheme in ("http", "https")


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise BuildError(problem)


@dataclass(frozen=True)
class Options:
    """Raises BuildError on a value that the board could not use."""

    language: str | None = None
    theme: str | None = None
    namespace: str = ""
    links: bool = True
    other_games: tuple[tuple[str, str], ...] = ()
    public_url: str | None = None
    paper_helper: bool = True
    brand: Brand = field(default_factory=Brand)

    def __post_init__(self) -> None:
        languages = read_locales()
        _require(
            self.language in (None, *languages),
            f"There is no language {self.language!r}. Choose from: {', '.join(languages)}.",
        )
        _require(
            self.theme in (None, *THEMES),
            f"There is no theme {self.theme!r}. Choose from: {', '.join(THEMES)}.",
        )
        _require(
            re.fullmatch(r"[A-Za-z0-9._-]{0,40}", self.namespace),
            "A namespace is at most 40 letters, digits, dots, hyphens and underscores.",
        )
        _require(
            self.namespace not in KEY_KINDS,
            f"The game's own keys begin with {self.namespace!r}. Choose another namespace.",
        )
        for name, _ in self.other_games:
            _require(
                name.strip() and len(name) <= LONGEST_NAME,
                f"The name of another game is 1 to {LONGEST_NAME} characters long.",
            )
        for url in [*(url for _, url in self.other_games), self.public_url]:
            _require(
                url is None or _is_web_address(url),
                f"{url!r} is not a full http:// or https:// address.",
            )

    def for_board(self) -> dict[str, object]:
        """The `Options` of web/src/platform/build.ts."""
        games = self.other_games if self.links else ()
        brand = {
            "default-lang": self.language,
            "default-theme": self.theme,
            "public-url": self.public_url,
            "other-games": "\n".join(f"{url} {' '.join(name.split())}" for name, url in games),
        }
        return {
            "namespace": self.namespace,
            "links": self.links,
            "paperHelper": self.paper_helper,
            "brand": {name: text for name, text in brand.items() if text} | self.brand.for_board(),
        }
