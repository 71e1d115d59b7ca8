"""What a host may choose when building, and the checks on it."""

import json
import re
from dataclasses import dataclass, field

from bullscows.builder.archives import read_tree
from bullscows.builder.brand import Brand, checked
from bullscows.builder.errors import BuildError
from bullscows.builder.paths import WEB
from bullscows.builder.pictures import Pictures, pictures, png_size

Locales = dict[str, dict[str, str]]

THEMES = ("light", "dark")
# These cannot be namespaces: a game with no namespace would take such keys for its own saves.
KEY_KINDS = ("aside", "draft", "game", "history", "view")


def read_locales() -> Locales:
    locales = {}
    for name, data in read_tree(WEB / "locales", "*.json").items():
        try:
            locales[name.removesuffix(".json")] = json.loads(data)
        except ValueError as error:
            raise BuildError(f"The locale file {name} is not valid JSON: {error}.") from None
    return locales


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
    #: A host's own PNG files.
    cover: bytes | None = None
    icon: bytes | None = None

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
        if self.cover is not None:
            png_size(self.cover, "cover")
        if self.icon is not None:
            width, height = png_size(self.icon, "icon")
            _require(width == height, f"The icon must be square, and is {width} by {height}.")
        self.for_board()

    def pictures(self) -> Pictures:
        return pictures(self.brand.for_board(), self.cover, self.icon)

    def for_board(self) -> dict[str, object]:
        """The `Options` of web/src/platform/build.ts."""
        addresses = checked({"public-url": self.public_url}, self.other_games)
        if not self.links:
            addresses.pop("other-games", None)
        brand = {"default-lang": self.language, "default-theme": self.theme, **addresses}
        return {
            "namespace": self.namespace,
            "links": self.links,
            "paperHelper": self.paper_helper,
            "brand": {name: text for name, text in brand.items() if text} | self.brand.for_board(),
        }
