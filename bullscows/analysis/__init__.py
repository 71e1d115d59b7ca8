"""What builds on the coach and the levels: reviews, puzzles, lessons, and advice on paper games."""

from typing import Literal, get_args

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)

#: In the order of teaching. Most are the coach's techniques. Settings and saves hold these names.
Topic = Literal[
    "clue", "fit", "leftover", "add", "compare", "places", "last_place", "swap",
    "cover", "win", "test", "suppose", "chain", "cases",
]  # fmt: skip
TOPICS: tuple[Topic, ...] = get_args(Topic)
#: These are about choosing a guess, so their answers are typed. The others' are picked.
TYPED_TOPICS: tuple[Topic, ...] = ("cover", "win", "test")
#: The grid of places is open wherever these are taught or needed.
PLACE_TOPICS: tuple[Topic, ...] = ("places", "last_place", "swap")
