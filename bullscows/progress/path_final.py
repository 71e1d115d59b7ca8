"""The path's final: races against Master until one side has won enough of them.

Each race records how the final stood before it. So the race that won a final says so by itself,
whatever other races an import puts around it. Races from before that was recorded are *unplaced*.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from bullscows.game.stars import Tally
from bullscows.saves.merit import stars_of, stars_of_final, tally_before
from bullscows.saves.records import PastGame


def tallies(races: Iterable[PastGame], wins: int) -> tuple[Tally, Tally]:
    """How the last race left its final, and what the next race begins with.

    After an import several finals may be under way. The player goes on with the best of them.
    """
    last = last_unplaced = Tally()
    under_way = Counter[Tally]()
    for race in races:
        recorded = tally_before(race)
        before = recorded or last_unplaced.or_afresh(wins)
        last = before.after(race.outcome, stars_of(race))
        if not recorded:
            last_unplaced = last
        under_way -= Counter([before])
        under_way[last.or_afresh(wins)] += 1
    choices = [last.or_afresh(wins), *(tally for tally in under_way if tally.won)]
    return last, max(choices, key=lambda tally: (tally.won, -tally.lost, tally.stars))


def finals_won(races: Sequence[PastGame], wins: int) -> list[tuple[PastGame, int]]:
    """The race that won each, and its stars."""
    won = [(race, stars) for race in races if (stars := stars_of_final(race, wins))]
    # Nothing tells which unplaced losses were in which final, and an import may add more of them.
    # So there the wins alone count.
    unplaced = [race for race in races if race.outcome == "won" and not tally_before(race)]
    if len(unplaced) >= wins:
        best_first = sorted((stars_of(race) for race in unplaced), reverse=True)
        won.append((unplaced[wins - 1], best_first[wins - 1]))
    return won
