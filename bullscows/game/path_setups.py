"""The games on the path. Each is an ordinary one, with what its stop fixes."""

from dataclasses import dataclass, replace
from typing import Self

from bullscows.core.rules import Rules
from bullscows.errors import IllegalAction, Unreadable
from bullscows.game.dealer import Dealer
from bullscows.game.declaration import Setup
from bullscows.game.path import STOPS
from bullscows.game.seats import Seats
from bullscows.game.setups import Puzzle, Race, Solo, Think
from bullscows.game.stops import Stop
from bullscows.strategy.levels import Level

#: A lesson is the same game on the path and off it.
LESSON_STOPS = {str(stop.topic): number for number, stop in STOPS.items() if stop.mode == "lesson"}
#: Each stop's chapter, by the lesson that opens it.
CHAPTER_OF = {
    number: STOPS[max(first for first in LESSON_STOPS.values() if first <= number)].topic
    for number in STOPS
}


class _OnPath(Setup):
    named_by = "stop"

    def __init_subclass__(cls) -> None:
        """Whatever the ordinary game declares, the path is offered as a whole and has no tab."""
        cls.needs = ("puzzle", "solo", "race", "digits", "3", "4")
        cls.tab, cls.group, cls.choices = None, "path", ("path",)

    @classmethod
    def deal(cls, name: str, dealer: Dealer) -> tuple[Rules, Self]:
        number = next((n for n in STOPS if str(n) == name and STOPS[n].mode == cls.mode), None)
        if number is None:
            raise Unreadable("bad_slot")
        stop = STOPS[number]
        return Rules(stop.digits), replace(cls._dealt(stop, dealer), stop=number)  # type: ignore[type-var]

    @classmethod
    def _dealt(cls, stop: Stop, dealer: Dealer) -> Self:
        return super().deal(str(stop.digits), dealer._replace(level=stop.level or "medium"))[1]

    def seats(self, rules: Rules) -> Seats:
        if self.stop > len(STOPS):
            raise Unreadable("newer")
        stop = STOPS.get(self.stop)
        # A puzzle is not compared: it may have been replaced, and one that was begun is finished.
        if not stop or (self.mode, rules) != (stop.mode, Rules(stop.digits)):
            raise IllegalAction("bad_setup")
        return super().seats(rules)

    def star_line(self, rules: Rules) -> int | None:
        return STOPS[self.stop].star_line

    @property
    def fixed_level(self) -> Level | None:
        return STOPS[self.stop].level

    @property
    def wins(self) -> int:
        return STOPS[self.stop].wins


@dataclass(frozen=True)
class PathPuzzle(_OnPath, Puzzle):
    mode = "path-puzzle"

    stop: int = 0

    @classmethod
    def _dealt(cls, stop: Stop, dealer: Dealer) -> Self:
        return cls(stop.secret, stop.given, stop.grade or "easy")


@dataclass(frozen=True)
class PathSolo(_OnPath, Solo):
    mode = "path-hunt"

    stop: int = 0


@dataclass(frozen=True)
class PathThink(_OnPath, Think):
    mode = "path-think"

    stop: int = 0


@dataclass(frozen=True)
class PathRace(_OnPath, Race):
    mode = "path-race"

    stop: int = 0
