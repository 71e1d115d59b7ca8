"""How wide each stage of the search is."""

from typing import NamedTuple

#: More than there are numbers under any rules.
ALL = 2**15


class Stage(NamedTuple):
    """How many guesses to try at the first turn, the second, and each later one."""

    openings: int = ALL
    replies: int = ALL
    width: int = ALL


#: Leaves nothing out, so its result is the optimum.
PROOF = Stage()

#: By the number of digits.
PLANS = {
    3: [PROOF],
    4: [Stage(width=4), Stage(replies=4, width=30), PROOF],
    5: [
        Stage(replies=40, width=1),
        Stage(replies=8, width=3),
        Stage(replies=3, width=8),
        Stage(openings=1, replies=3, width=30),
        Stage(openings=1, replies=12, width=30),
    ],
}
