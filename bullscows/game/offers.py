"""What a page offers. A host may have left out modes, lengths, or one of the two games."""

from typing import Literal, TypedDict

from bullscows.core.rules import LENGTHS, Rules
from bullscows.errors import IllegalAction
from bullscows.game.declaration import Mode
from bullscows.game.modes import SETUPS
from bullscows.game.slots import has_colors, rules_name


class Offered(TypedDict):
    modes: list[Mode]
    games: list[Literal["digits", "colors"]]
    lengths: list[int]


EVERYTHING: Offered = {"modes": list(SETUPS), "games": ["digits", "colors"], "lengths": [*LENGTHS]}


def offers_rules(offered: Offered, name: str) -> bool:
    game = "colors" if has_colors(name) else "digits"
    return game in offered["games"] and int(name[0]) in offered["lengths"]


def check_offered(offered: Offered, rules: Rules) -> None:
    if not offers_rules(offered, rules_name(rules)):
        raise IllegalAction("not_offered")
