"""Draws web/cover.png and web/icons, with the board's own doodles and styles."""

import io
import json
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from tooling.browsers import launch_chromium
from tooling.environment import ensure_chromium, ensure_node_packages, ensure_venv, enter_venv

from bullscows import Rules
from bullscows.builder.node import bundle, esbuild_job, find_node
from bullscows.builder.paths import WEB
from bullscows.builder.pictures import COVER_SIZE, ICON_SIZES
from bullscows.builder.summary import COVER
from bullscows.cli import explaining_errors

if TYPE_CHECKING:  # It is installed only once the script runs.
    from playwright.sync_api import Page

SECRET = "4096"
GUESSES = ("4567", "9640", "4012", SECRET)
#: A first visit fetches the icons, and with a palette they are a fifth of the size.
ICON_COLOURS = 32
COVER_COLOURS = 128

# No words, since a chat prints the title beside it in the build's language. Some crop it to the
# middle square, so the game stands there, and the animals look on from the margins.
COVER_STYLES = """
body {
  height: 100vh;
  padding: 35px 0 0 350px;
  background:
    linear-gradient(var(--margin-line) 0 0) 312px 0 / 4px 100% no-repeat,
    linear-gradient(var(--squares) 2px, transparent 0) 0 34px / 100% 70px,
    linear-gradient(to right, var(--squares) 2px, transparent 0) 69px 0 / 70px 100%,
    var(--paper);
  font: var(--serif);
  font-size: 104px;
}
p { display: flex; height: 140px; align-items: center; }
.number { margin: 0 40px 0 0; --cell: 70px; }
.minus { margin-left: 0.2em; }
.minus:nth-child(2) { margin-left: 0; }
.hit .number::after { inset: -5px -24px; border-width: 7px; rotate: -2deg; }
svg.face { position: absolute; --face: 280px; }
.hard { top: 110px; left: 16px; }
.medium { top: 240px; right: 10px; }
"""

ICON_GROUND = "#b5d7fa"
ICON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="16 14 172 172" stroke="#24272e" \
stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
<title>Bulls and Cows</title>
<path fill="{ground}" stroke="none" d="M0 0h200v200H0z"/>
<g transform="translate(18 30) rotate(-6 50 50) scale(1.02)">{bull}</g>
<g transform="translate(84 70) rotate(7 50 50)">{cow}</g>
</svg>
"""

# An icon has no style sheet, so each path takes with it the colours that it has on the board.
PLAIN_PATHS = """(face) => [...face.querySelectorAll("path")].map((path) => {
  const { fill, stroke } = getComputedStyle(path);
  const hex = (colour) => colour.replace(/rgb.*/, (rgb) =>
    "#" + rgb.match(/\\d+/g).map((part) => Number(part).toString(16).padStart(2, "0")).join(""));
  path.removeAttribute("data-paint");
  path.setAttribute("fill", hex(fill));
  if (stroke !== getComputedStyle(face).stroke) path.setAttribute("stroke", hex(stroke));
  return path.outerHTML.replace("></path>", "/>");
}).join("")"""


def row(guess: str) -> str:
    plus, minus = Rules(4).score(SECRET, guess)
    digits = "".join(f"<span>{digit}</span>" for digit in guess)
    clue = [("plus", "+", plus), ("minus", "−", minus)]
    counts = "".join(f'<span class="{kind}">{sign}{n}</span>' for kind, sign, n in clue if n)
    row_class = "hit" if guess == SECRET else "miss"
    return f'<p class="{row_class}"><span class="number">{digits}</span>{counts}</p>'


def faces() -> str:
    (script,) = bundle(esbuild_job("tools/doodles.ts"))
    animals = json.loads(subprocess.check_output([find_node()], input=script.encode()))
    return "".join(
        f'<svg class="face {level}" viewBox="0 0 100 100"><g>{paths(strokes)}</g></svg>'
        for level, strokes in animals.items()
    )


def paths(strokes: list[dict[str, str]]) -> str:
    drawn = []
    for stroke in strokes:
        if stroke["paint"] == "chalk":  # It shows only in the dark.
            continue
        path = f'data-paint="{stroke["paint"]}" d="{stroke["path"]}"'
        drawn.append(f"<path {path}/>")
        if stroke.get("isPair"):
            drawn.append(f'<path {path} transform="matrix(-1 0 0 1 100 0)"/>')
    return "".join(drawn)


def photograph(page: "Page", path: Path, colours: int) -> None:
    from PIL import Image

    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    # The commonest colours are the flat ones, which an automatic palette would shift.
    commonest = sorted(picture.getcolors(picture.width * picture.height), reverse=True)[:colours]
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for _, colour in commonest for part in colour])
    picture.quantize(palette=palette, dither=Image.Dither.NONE).save(path, optimize=True)


def draw_cover(page: "Page") -> None:
    sheets = (esbuild_job(f"styles/{name}.css") for name in ("theme", "marks", "faces"))
    styles = "".join(bundle(*sheets)) + COVER_STYLES
    width, height = COVER_SIZE
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(f"<!doctype html><style>{styles}</style>{''.join(map(row, GUESSES))}{faces()}")
    photograph(page, WEB / COVER, COVER_COLOURS)


def draw_icons(page: "Page") -> None:
    """`page` shows the cover, whose faces these are."""
    bull, cow = (page.locator(f".{level}").evaluate(PLAIN_PATHS) for level in ("hard", "medium"))
    icon = ICON.format(ground=ICON_GROUND, bull=bull, cow=cow)
    (WEB / "icons" / "icon.svg").write_text(icon, encoding="utf-8", newline="\n")
    # With this margin, both faces stand within the circle that a phone may crop an icon to.
    page.set_content(f'<body style="margin: 12vw; background: {ICON_GROUND}">{icon}')
    for size in ICON_SIZES:
        page.set_viewport_size({"width": size, "height": size})
        photograph(page, WEB / "icons" / f"icon-{size}.png", ICON_COLOURS)


def main() -> int:
    ensure_node_packages()
    ensure_venv("check", "pictures")
    ensure_chromium()
    enter_venv()
    with launch_chromium() as browser:
        page = browser.new_page(color_scheme="light")
        draw_cover(page)
        draw_icons(page)
    return 0


if __name__ == "__main__":
    sys.exit(explaining_errors(main))
