"""Merging a backup into storage. Importing twice, or in another order, comes to the same."""

from collections import defaultdict
from operator import lt
from typing import TypedDict

from bullscows.core.dice import Dice
from bullscows.game.dealer import new_id
from bullscows.game.game import Game
from bullscows.saves.backups import Backup, stored_settings
from bullscows.saves.entries import Changes, Entries, adding, joined, name_of
from bullscows.saves.fields import write_json
from bullscows.saves.history import History, filed
from bullscows.saves.mailbox import Mailbox
from bullscows.saves.merging import fork_of, in_play, settle
from bullscows.saves.papers import StoredPaper
from bullscows.saves.parking import Parking, every_parking
from bullscows.saves.records import fault_of, upgrade_record

# Switching an aid on would mark the game in progress as played with help, and the last is about
# one browser's storage.
_NEVER_IMPORTED = ("countAid", "fitAid", "aidsSince", "aidsIn", "keepAsked")


class Merge(TypedDict):
    changes: Changes
    #: How many finished games are new or mended, and how many slots change.
    records: int
    games: int
    #: How many games now wait behind one that was here, and whether a paper here kept one out.
    waiting: int
    paper_kept: bool


def merge(entries: Entries, backup: Backup) -> Merge:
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
    changed, waiting, paper_kept = 0, 0, False
    for slot in sorted(parkings.keys() | theirs.keys()):
        parking = parkings.get(slot) or Parking(slot, {}, history)
        mine = parking.games
        imported = settle((_branched(game, mine) for game in theirs[slot]), history)
        games, behind = _merge_slot(mine, imported)
        if {*games} != {*settle(parking.copies, here)}:
            parts.append(parking.changes_to_keep(games, mine + imported, behind))
            changed, waiting = changed + 1, waiting + len(behind)

    for name, paper in backup.papers.items():
        stored = StoredPaper(entries, name)
        if paper.rows and paper != stored.paper:
            if stored.paper and stored.paper.rows:
                paper_kept = True
            else:
                parts.append(stored.changes_to_keep(paper))

    parts.append(Mailbox(entries).changes_to_add(backup.letters))
    changes = joined(*parts, _settings(entries, backup), _set_aside(entries, lines, backup))
    added = [copy["text"] for copy in changes["add"] if copy["name"].startswith("history:")]
    records = {upgrade_record(line) for chunk in added for line in chunk.split("\n")} - known
    return {
        "changes": changes,
        "records": len(records),
        "games": changed,
        "waiting": waiting,
        "paper_kept": paper_kept,
    }


def _branched(game: Game, mine: list[Game]) -> Game:
    """Played on differently here, it becomes a game of its own, and the same one every time."""
    fork = next(filter(None, (fork_of(own, game) for own in mine)), None)
    if fork is None or game.setup.is_played_once():
        return game
    return game._replace(id=new_id(Dice(int(game.id, 36), fork.at)))


def _merge_slot(mine: list[Game], theirs: list[Game]) -> tuple[list[Game], list[Game]]:
    """The games to park, and those of them that are new here and must wait."""
    games = settle(mine + theirs, History({}))
    ranks = {game.identity: rank for rank, game in enumerate(mine)}
    going = sorted(filter(in_play, games), key=lambda game: ranks.get(game.identity, len(mine)))
    merged = going or _or_untouched(games, mine)
    # A finished duel still holds its match's score.
    if mine and any(map(lt, merged[0].score, mine[0].score)):
        merged = [next(game for game in games if game.identity == mine[0].identity), *going]
    return merged, [game for game in merged[1:] if game.identity not in ranks]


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
