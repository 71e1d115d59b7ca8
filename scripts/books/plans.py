"""How wide each stage of the search is."""

from typing import NamedTuple

from bullscows import Rules

#: More than there are numbers under any rules with a book.
ALL = 2**15


class Stage(NamedTuple):
    """How many guesses to try at the first turn, the second, and each later one."""

    openings: int = ALL
    replies: int = ALL
    width: int = ALL


#: Leaves nothing out, so its result is the optimum.
PROOF = Stage()

PLANS = {
    "small": [PROOF],
    "medium": [Stage(width=4), Stage(replies=4, width=30), PROOF],
    "large": [
        Stage(replies=40, width=1),
        Stage(replies=8, width=3),
        Stage(replies=3, width=8),
        Stage(openings=1, replies=3, width=30),
        Stage(openings=1, replies=12, width=30),
    ],
}


def plan(rules: Rules) -> list[Stage]:
    return PLANS["small" if rules.size <= 1000 else "medium" if rules.size <= 5040 else "large"]
