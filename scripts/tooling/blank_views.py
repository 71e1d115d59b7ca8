"""An untouched game of each mode, for the board to show until Python has started."""

from datetime import date

from bullscows.bridge.view import View, view_of
from bullscows.core.rules import Rules
from bullscows.game.codes import Invitation, write_code
from bullscows.game.dealer import Dealer
from bullscows.game.declaration import Naming, Setup
from bullscows.game.game import deal
from bullscows.game.modes import SETUPS
from bullscows.game.path import STOPS

_DAY = date(2026, 1, 1)
_NAMES: dict[Naming, str] = {
    "rules": "4",
    "length": "4",
    "day": f"4-{_DAY}",
    "code": write_code(Invitation(Rules(4), "1234")),
    "word": "word_1",
    "topic": "clue",
}


def blank_views() -> dict[str, View]:
    return {mode: _undealt(_some_view(declared)) for mode, declared in SETUPS.items()}


def _some_view(declared: type[Setup]) -> View:
    stops = (str(number) for number, stop in STOPS.items() if stop.mode == declared.mode)
    name = _NAMES.get(declared.named_by) or next(stops)
    return view_of(deal(f"{declared.mode}-{name}", Dealer(0, _DAY)))


def _undealt(view: View) -> View:
    """Without what differs from game to game. The board adds what it can tell from the slot."""
    opponent, scoring, rival = view["opponent"], view["scoring"], view["rival"]
    return view | {
        "id": "",
        "turn": 0,
        "discarding": None,
        "day": None,
        "stop": None,
        "sent": [],
        "notes": [],
        "places": [],
        "rows": [],
        "latest": None,
        "grade": None,
        "opponent": opponent and opponent | {"level": None},
        "rival": rival and rival | {"level": None},
        "scoring": scoring
        and scoring | {"level": None, "asked": None, "clues": [], "left": [], "numbers": []},
        "room": None,
        "lesson": None,
    }
