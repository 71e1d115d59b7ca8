"""Takes the README's screenshot, docs/screenshot.png, from the current sources."""

import json
import sys

from tooling import ROOT
from tooling.browsers import launch_chromium
from tooling.environment import ensure_chromium, ensure_node_packages, ensure_venv, enter_venv
from tooling.host import Host

from bullscows import Rules
from bullscows.builder import Options, build_site
from bullscows.cli import explaining_errors
from bullscows.game.game import Game, apply, replay, with_reply
from bullscows.game.moves import Guess, Hide, Note
from bullscows.game.setups import Race
from bullscows.saves.games import save_game


def race() -> Game:
    notes = [Note(1, "1", "out"), Note(2, "5", "out"), Note(3, "4", "in")]
    game = replay("0" * 10, Rules(4), Race("4096", seed=3), [Hide(0, "7152", "medium"), *notes])
    for guess in ("1234", "5678", "9015", "4903"):
        game = with_reply(apply(game, Guess(game.stamp(0), guess)))
    return game


def main() -> int:
    ensure_node_packages()
    ensure_venv("check")
    ensure_chromium()
    enter_venv()
    with Host(build_site(Options())) as host, launch_chromium() as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 760})
        save = json.dumps(save_game(race()))
        page.add_init_script(f"localStorage['bullscows:game:race-4'] ??= {save}")
        page.goto(f"{host.url}?mode=race&lang=en&theme=light")
        page.wait_for_selector("[data-guess]")
        page.keyboard.type("h40")
        page.get_by_role("button", name="Show me").click()
        page.wait_for_selector("[data-step]")
        page.mouse.move(0, 0)
        page.screenshot(path=ROOT / "docs" / "screenshot.png", animations="disabled")
    return 0


if __name__ == "__main__":
    sys.exit(explaining_errors(main))
