"""A host's title, colours and offers, and the checks on them.

web/embed.js does the same for the tag, and a test holds the two equal.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bullscows.builder.errors import BuildError
from bullscows.core.rules import LENGTHS

Rgb = tuple[int, ...]

LONGEST_TITLE = 30
READABLE = 4.5
OFFERS = {
    "modes": ("solo", "race", "daily", "puzzle", "challenge", "duel"),
    "games": ("digits", "colors"),
    "lengths": tuple(map(str, LENGTHS)),
}
GOES_WITH = {"practice": "solo", "match": "challenge"}
REPEATABLE = ("solo", "race", "puzzle", "duel")


class Theme(NamedTuple):
    paper: str
    weakest_ink: str
    #: How far from the paper the surface lies on which text is hardest to read.
    hardest: float


LIGHT = Theme("#fcf9f0", "#a8450a", -0.05)
DARK = Theme("#222c31", "#a9b4b8", 0.07)


def _rgb(colour: str) -> Rgb:
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", colour):
        raise BuildError(f"{colour!r} is not a colour like #1f4e9e or #06c.")
    digits = colour[1:] if colour[4:] else "".join(digit * 2 for digit in colour[1:])
    return tuple(bytes.fromhex(digits))


def _shaded(colour: Rgb, share: float) -> Rgb:
    return tuple(int(v + share * (255 - v if share > 0 else v) + 0.5) for v in colour)


def _light(colour: Rgb) -> float:
    """WCAG's relative luminance, plus its 0.05 for flare."""
    red, green, blue = (
        ((v / 255 + 0.055) / 1.055) ** 2.4 if v > 10 else v / 3294.6 for v in colour
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)


def _hex(colour: Rgb) -> str:
    return f"#{bytes(colour).hex()}"


def _contrast(text: Rgb, paper: Rgb, theme: Theme) -> float:
    """Below 1 if the text is on the wrong side of the paper for this theme."""
    ratio = _light(text) / _light(_shaded(paper, theme.hardest))
    return ratio if theme is DARK else 1 / ratio


def _require_contrast(text: Rgb, paper: Rgb, theme: Theme, problem: str) -> None:
    contrast = _contrast(text, paper, theme)
    if contrast < READABLE:
        shown = max(1.0, int(contrast * 10) / 10)
        raise BuildError(f"{problem}: the contrast would be {shown}, and must be {READABLE}.")


@dataclass(frozen=True)
class Brand:
    """Raises BuildError on what could not be read or played. Lists are comma-separated."""

    title: str | None = None
    accent: str | None = None
    paper: str | None = None
    dark_accent: str | None = None
    dark_paper: str | None = None
    modes: str | None = None
    games: str | None = None
    lengths: str | None = None

    def __post_init__(self) -> None:
        self.for_board()

    def for_board(self) -> dict[str, str]:
        """By the names that they have in a frame's address."""
        title = " ".join((self.title or "").split())
        if self.title is not None and not 0 < len(title) <= LONGEST_TITLE:
            raise BuildError(f"A title is 1 to {LONGEST_TITLE} characters long.")
        values = {"game-title": title, "without": ",".join(self._left_out()), **self._colours()}
        return {name: text for name, text in values.items() if text}

    def _colours(self) -> dict[str, str]:
        colours: dict[str, Rgb] = {}
        for theme, prefix, accent, paper in [
            (LIGHT, "", self.accent, self.paper),
            (DARK, "dark-", self.dark_accent, self.dark_paper),
        ]:
            name, other = ("dark", "light") if theme is DARK else ("light", "dark")
            under = _rgb(theme.paper if paper is None else paper)
            if paper is not None:
                problem = f"The paper {paper} is too {other} for the {name} theme's inks"
                _require_contrast(_rgb(theme.weakest_ink), under, theme, problem)
                colours[f"{prefix}paper"] = under
            if accent is not None:
                problem = f"The accent {accent} is too {name} for the {name} theme's paper"
                _require_contrast(_rgb(accent), under, theme, problem)
                colours[f"{prefix}accent"] = _rgb(accent)
            elif lighter := colours.get("accent"):
                while _contrast(lighter, under, theme) < READABLE:
                    lighter = _shaded(lighter, 0.05)
                colours["dark-accent"] = lighter
        return {name: _hex(colour) for name, colour in colours.items()}

    def _left_out(self) -> list[str]:
        offered = {word for name in OFFERS for word in self._offered(name)}
        if "digits" not in offered:
            offered.discard("daily")
        if offered.isdisjoint(REPEATABLE):
            if "daily" not in offered:
                raise BuildError(
                    "That leaves nothing to play: a challenge needs a code, "
                    "and Color Code has no daily. Offer another mode."
                )
            offered.discard("colors")
        gone = [word for known in OFFERS.values() for word in known if word not in offered]
        return gone + [mode for mode, leader in GOES_WITH.items() if leader in gone]

    def _offered(self, name: str) -> Sequence[str]:
        text, known = getattr(self, name), OFFERS[name]
        words = known if text is None else re.split(r"[\s,]+", text.strip())
        for word in words:
            if word not in known:
                raise BuildError(
                    f"{word!r} is not one of the {name}. Choose from: {', '.join(known)}."
                )
        return words
