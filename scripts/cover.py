"""Draws web/cover.png, the picture that a chat shows for a link, in the board's own styles."""

import sys

from tooling.browsers import launch_chromium
from tooling.environment import ensure_chromium, ensure_node_packages, ensure_venv, enter_venv

from bullscows import Rules
from bullscows.builder.node import bundle, esbuild_job
from bullscows.builder.paths import WEB
from bullscows.builder.pictures import COVER_SIZE
from bullscows.builder.summary import COVER
from bullscows.cli import explaining_errors

SECRET = "4096"
GUESSES = ("4567", "9640", "4012", SECRET)

# No words, since a chat prints the title beside it in the build's language. Some crop it to the
# middle square, so everything stands there.
STYLES = """
body {
  height: 100vh;
  padding: 35px 0 0 320px;
  background:
    linear-gradient(var(--margin-line) 0 0) 248px 0 / 4px 100% no-repeat,
    linear-gradient(var(--squares) 2px, transparent 0) 0 34px / 100% 70px,
    linear-gradient(to right, var(--squares) 2px, transparent 0) 39px 0 / 70px 100%,
    var(--paper);
  font: var(--serif);
  font-size: 104px;
}
p { display: flex; height: 140px; align-items: center; }
.number { position: relative; margin: 0 52px 0 0; --cell: 70px; }
.minus { margin-left: 0.2em; }
.minus:nth-child(2) { margin-left: 0; }
p:last-child .number::after {
  position: absolute;
  inset: -5px -28px;
  border: 7px solid var(--in);
  border-radius: 1.1em 0.8em 1em 0.7em / 0.7em 0.8em 0.6em 0.8em;
  content: "";
  rotate: -2deg;
}
"""


def row(guess: str) -> str:
    plus, minus = Rules(4).score(SECRET, guess)
    digits = "".join(f"<span>{digit}</span>" for digit in guess)
    clue = [("plus", "+", plus), ("minus", "−", minus)]
    counts = "".join(f'<span class="{kind}">{sign}{n}</span>' for kind, sign, n in clue if n)
    return f'<p><span class="number">{digits}</span>{counts}</p>'


def main() -> int:
    ensure_node_packages()
    ensure_venv("check")
    ensure_chromium()
    enter_venv()
    styles = "".join(bundle(esbuild_job("styles/theme.css"), esbuild_job("styles/marks.css")))
    width, height = COVER_SIZE
    with launch_chromium() as browser:
        page = browser.new_page(viewport={"width": width, "height": height}, color_scheme="light")
        rows = "".join(map(row, GUESSES))
        page.set_content(f"<!doctype html><style>{styles}{STYLES}</style>{rows}")
        page.screenshot(path=WEB / COVER)
    return 0


if __name__ == "__main__":
    sys.exit(explaining_errors(main))
