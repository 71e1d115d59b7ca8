"""What builds on the coach and the levels: reviews, puzzles, lessons, and advice on paper games."""

from typing import Literal, get_args

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)
