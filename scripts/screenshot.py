"""Takes the README's screenshot, docs/screenshot.png, from the current sources."""

import json
import sys

from tooling import ROOT
from tooling.browsers import launch_chromium
from tooling.environment import ensure_chromium, ensure_node_packages, ensure_venv, enter_venv
from tooling.host import Host

from bullscows.builder import Options, build_site
from bullscows.cli import explaining_errors
from bullscows.core.notes import Notes
from bullscows.game.game import Game
from bullscows.saves.games import save_game


def race() -> Game:
    game = Game("0" * 10, "race", "4096", Notes.empty(4), seed=3).started("7152", "medium")
    for guess in ("1234", "5678", "9015", "4903"):
        game = game.guessed(guess, now=0)
    return game.marked("1", "out").marked("5", "out").marked("4", "in")


def main() -> int:
    ensure_node_packages()
    ensure_venv("check")
    ensure_chromium()
    enter_venv()
    with Host(build_site(Options())) as host, launch_chromium() as browser:
        page = browser.new_page(viewport={"width": 800, "height": 450}, device_scale_factor=1.5)
        save = json.dumps(save_game(race()))
        page.add_init_script(f"localStorage['bullscows:game:race-4'] ??= {save}")
        page.goto(f"{host.url}?mode=race&lang=en&theme=light")
        page.wait_for_selector("[data-guess]")
        page.keyboard.type("h40")
        page.wait_for_selector("[data-hint]")
        page.screenshot(path=ROOT / "docs" / "screenshot.png", animations="disabled")
    return 0


if __name__ == "__main__":
    sys.exit(explaining_errors(main))
