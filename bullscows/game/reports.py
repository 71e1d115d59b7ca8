"""Which report of a leg stands, where a second device has played or answered a round again.

What the other side has received stands. They show that they have by repeating it in a letter.
Where that does not settle it the worse result stands, since a second try knows the secret.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bullscows.game.codes import Result
from bullscows.game.legs import Leg
from bullscows.game.letters import Filed, Tray

#: The reports of one leg, by the tray that they lie in.
_Reports = dict[Tray, list[Leg]]


def standing_legs(filed: Iterable[Filed], played: Iterable[Leg]) -> list[Leg]:
    """`played` has the player's own finished tries, the earliest first."""
    reports: dict[Leg, _Reports] = defaultdict(lambda: defaultdict(list))
    for each in filed:
        for leg in each.letter.legs:
            reports[leg.task][each.tray].append(leg)
    tries = defaultdict(list)
    for leg in played:
        tries[leg.task].append(leg)

    standing = {}
    for task, trays in reports.items():
        result = _own_result(trays, tries[task]) if task.mine else _friend_s_result(trays)
        told = [*trays["got"], *trays["sent"], *trays["begun"], *tries[task]]
        alike = (leg for leg in told if leg.result == result)
        standing[task] = min(alike, key=lambda leg: (not leg.guesses, leg.guesses))
    taken_up = {task for task in standing if standing[task].result or _is_received(task, reports)}
    filled = {(task.round, task.mine) for task in taken_up if _is_hidden(task, standing)}
    # These are second secrets, for halves of rounds that have one already.
    too_late = {
        task
        for task in standing.keys() - taken_up
        if _is_hidden(task, standing) and (task.round, task.mine) in filled
    }
    return [leg for task, leg in standing.items() if task not in too_late]


def contested_rounds(legs: Sequence[Leg], news: Sequence[Leg]) -> set[int]:
    """The numbers of the rounds for which `news` has a second answer from the friend."""
    known = {leg.task: leg for leg in legs}
    told = {leg.task: leg for leg in news}
    filled = {task.round for task in known if task.mine and _is_hidden(task, known)}
    contested = set()
    for task, leg in told.items():
        if task.mine:
            is_second = task not in known and task.round in filled and _is_hidden(task, told)
        else:
            before = known.get(task, task).result
            is_second = bool(before and leg.result) and before != leg.result
        if is_second:
            contested.add(task.round)
    return contested


def _own_result(trays: _Reports, tries: Sequence[Leg]) -> Result | None:
    tried = _results(tries)
    if received := _results(trays["got"]):
        return _worst(received)
    if sent := _results(trays["sent"]):
        # The friend is taken to have got the first that was played.
        return next((result for result in tried if result in sent), _worst(sent))
    return min(tried or _results(trays["begun"]), key=_best_first, default=None)


def _friend_s_result(trays: _Reports) -> Result | None:
    received = _results([*trays["sent"], *trays["begun"]])
    return _worst(received or _results(trays["got"]))


def _results(legs: Iterable[Leg]) -> list[Result]:
    return [leg.result for leg in legs if leg.result]


def _worst(results: Iterable[Result]) -> Result | None:
    return max(results, key=_best_first, default=None)


def _best_first(result: Result) -> tuple[bool, Result]:
    is_missed = result.guesses == 0
    return is_missed, result


def _is_received(task: Leg, reports: dict[Leg, _Reports]) -> bool:
    """Whether the one who is to find this secret has written of it."""
    trays = reports[task]
    return bool(trays["sent"] or trays["begun"]) if task.mine else bool(trays["got"])


def _is_hidden(task: Leg, tasks: dict[Leg, Leg]) -> bool:
    """Whether one friend has chosen it for the other. Released codes, with no key, cannot tell."""
    return bool(task.key) and task.opposite not in tasks
