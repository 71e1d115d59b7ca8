"""Merging a backup into storage. Importing twice, or in another order, comes to the same."""

from collections import defaultdict
from typing import Literal, TypedDict

from bullscows.game.game import Game, discarded
from bullscows.saves.backups import Backup, stored_settings
from bullscows.saves.entries import Changes, Entries, adding, joined, name_of
from bullscows.saves.fields import write_json
from bullscows.saves.history import History, filed
from bullscows.saves.mailbox import Mailbox
from bullscows.saves.merging import forked, in_play, settle
from bullscows.saves.papers import StoredPaper
from bullscows.saves.parking import Parking, every_parking
from bullscows.saves.records import fault_of
from bullscows.saves.version1 import upgrade_record

#: Whose game stays where both sides have a different one in play.
Choice = Literal["mine", "theirs"]

# Switching an aid on would mark the game in progress as assisted, and the last is about
# one browser's storage.
_NEVER_IMPORTED = ("countAid", "fitAid", "keepAsked")


class Merge(TypedDict):
    changes: Changes
    #: How many finished games are new or mended, and how many slots change.
    records: int
    games: int
    #: The slots, or papers, that the choice decides.
    conflicts: list[str]


def merge(entries: Entries, backup: Backup, now: int, choice: Choice) -> Merge:
    here = History(entries)
    lines = here.lines()
    known = set(map(upgrade_record, lines))
    new = list(
        {u: line for line in backup.history if (u := upgrade_record(line)) not in known}.values()
    )
    history = History({**here.chunks, "history:imported": "\n".join(new)})
    parts = [filed(new), here.without(_mended(lines, backup.history))]

    theirs = defaultdict(list)
    for game in backup.games:
        theirs[game.slot].append(game)
    parkings = every_parking(entries, history)
    conflicts, changed = [], 0
    for slot in sorted(parkings.keys() | theirs.keys()):
        parking = parkings.get(slot) or Parking(slot, {}, history)
        games, ended, clash = _merge_slot(parking.games, settle(theirs[slot], history), now, choice)
        conflicts += [slot] * clash
        if games[:1] != settle(parking.copies, here)[:1] or games[1:] != parking.games[1:]:
            parts.append(parking.holding(games, ended))
            changed += 1

    for name, paper in backup.papers.items():
        stored = StoredPaper(entries, name)
        if paper.rows and paper != stored.paper:
            clash = bool(stored.paper and stored.paper.rows)
            conflicts += [name] * clash
            if choice == "theirs" or not clash:
                parts.append(stored.holding(paper))

    parts.append(Mailbox(entries).taking(backup.letters))
    changes = joined(*parts, _settings(entries, backup), _set_aside(entries, lines, backup))
    added = [copy["text"] for copy in changes["add"] if copy["name"].startswith("history:")]
    records = {upgrade_record(line) for chunk in added for line in chunk.split("\n")} - known
    return {"changes": changes, "records": len(records), "games": changed, "conflicts": conflicts}


def _merge_slot(
    mine: list[Game], theirs: list[Game], now: int, choice: Choice
) -> tuple[list[Game], list[Game], bool]:
    """The games to park, those to file, and whether the two sides clash."""
    games = settle(mine + theirs, History({}))
    ended = mine + theirs
    waiting = [game for game in games if in_play(game)]
    forks = any(a.identity == b.identity and forked(a, b) for a in mine for b in theirs)
    only_here, only_there = (
        [game for game in waiting if game.identity not in {other.identity for other in side}]
        for side in (theirs, mine)
    )
    if not forks and not (only_here and only_there):
        return waiting or _or_untouched(games, mine), ended, False
    if choice == "mine":
        return [game for game in mine if in_play(game)], ended, True
    ended += [discarded(game, now) for game in only_here]
    return [game for game in theirs if in_play(game)], ended, True


def _or_untouched(games: list[Game], mine: list[Game]) -> list[Game]:
    """One game that nobody has touched is as good as another, so the one here stays."""
    return games[:1] if games and games[0].moves else mine[:1] or games[:1]


def _mended(lines: list[str], good: list[str]) -> set[str]:
    """The damaged lines whose games have a good record now. A line may be cut inside its id."""
    whole, ids = set(good), {line[:10] for line in good}
    suspects = (line for line in lines if line not in whole)
    return {
        line
        for line in suspects
        if (line[:10] in ids or (len(line) < 10 and any(id.startswith(line) for id in ids)))
        and fault_of(line) == "damaged"
    }


def _settings(entries: Entries, backup: Backup) -> Changes:
    chosen = {*stored_settings(entries), *_NEVER_IMPORTED}
    missing = ({name: value} for name, value in backup.settings.items() if name not in chosen)
    return adding("settings", *map(write_json, missing))


def _set_aside(entries: Entries, lines: list[str], backup: Backup) -> Changes:
    kept = {*entries.values(), *lines}
    names = {text: name_of(key) for key, text in backup.set_aside.items() if text not in kept}
    return joined(*(adding(name, text) for text, name in names.items()))
