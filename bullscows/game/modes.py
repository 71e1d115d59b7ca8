"""Every mode, by its name."""

from bullscows.game import path_setups as path
from bullscows.game import setups
from bullscows.game.declaration import Setup
from bullscows.game.lesson_setup import Lesson

#: In the order of the tabs.
SETUPS: dict[str, type[Setup]] = {
    setup.mode: setup
    for setup in (
        *(setups.Solo, setups.Race, setups.Think, setups.ThinkRace),
        *(setups.Daily, setups.DailyPuzzle, setups.Puzzle),
        *(setups.Duel, setups.Challenge, setups.EvenRound, setups.Room),
        *(setups.Practice, Lesson),
        *(path.PathPuzzle, path.PathSolo, path.PathThink, path.PathRace),
    )
}
