"""Export and import: everything in storage as one document, and merging one back in.

`Entries` are storage's keys, without their prefix, and their texts.
"""

from collections.abc import Mapping
from typing import NamedTuple

from bullscows.errors import Unreadable
from bullscows.game.deal import slot_of
from bullscows.game.game import Game
from bullscows.saves.fields import Fields, Json, read_json, refused_as, write_json
from bullscows.saves.games import game_from_json, game_to_json, load_game, save_game
from bullscows.saves.records import lines_of, read_record, record_id, write_record
from bullscows.saves.sheets import Sheet, load_sheet, sheet_from_json
from bullscows.saves.text import decode

Entries = Mapping[str, str]

APP = "bullscows"
VERSION = 1
MAX_BYTES = 16 * 2**20


class Backup(NamedTuple):
    settings: Json
    games: list[Game]
    history: list[str]
    paper: Sheet | None
    set_aside: dict[str, str]


class Merge(NamedTuple):
    """The entries to write, what they add, and the keys where both sides have different work."""

    changes: dict[str, str]
    records: int
    games: int
    conflicts: list[str]


def export(entries: Entries) -> str:
    """What cannot be read goes along as set aside, so every export can be imported."""
    games, history = [], []
    set_aside = {key: text for key, text in entries.items() if key.startswith("aside:")}
    paper = None
    for key, text in sorted(entries.items()):
        try:
            if key.startswith("game:"):
                games.append(game_to_json(load_game(text)))
            elif key == "paper":
                paper = load_sheet(text).to_json()
        except Unreadable:
            set_aside[f"aside:{key}"] = text
    for number, line in enumerate(_history(entries)):
        try:
            read_record(line)
            history.append(line)
        except Unreadable:
            set_aside[f"aside:history:{number}"] = line
    document = {
        "app": APP,
        "version": VERSION,
        "settings": _settings(entries),
        "games": games,
        "paper": paper,
        "history": sorted(history),
        "set_aside": set_aside,
    }
    return write_json(document)


def read_backup(data: bytes) -> Backup:
    """Check all of a document before any of it is used."""
    if len(data) > MAX_BYTES:
        raise Unreadable("too_big", limit=MAX_BYTES // 2**20)
    # Chat apps and note-takers put a fence around pasted JSON.
    text = decode(data).strip().strip("`").removeprefix("json").strip()
    if not text:
        raise Unreadable("empty")
    try:
        value = read_json(text)
    except Unreadable as error:
        if error.code != "not_json" or f'"{APP}"' not in text[:200]:
            raise
        whole = text.count("{") == text.count("}")
        raise Unreadable("damaged_export" if whole else "cut_short") from None
    if not isinstance(value, dict) or value.get("app") != APP:
        raise Unreadable("not_ours")
    with refused_as("damaged_export"):
        document = Fields(value)
        document.check_version(VERSION)
        for required in ("games", "history"):
            document.get(required, list)
        games = [game_from_json(Fields(game)) for game in document.each("games", dict)]
        history = list(document.each("history", str))
        for line in history:
            read_record(line)
        paper, set_aside = document.maybe("paper", dict), document.table("set_aside", str)
        if not all(key.startswith("aside:") for key in set_aside):
            raise Unreadable("bad_field")
        if len(set(map(slot_of, games))) < len(games):
            raise Unreadable("bad_field")
        sheet = None if paper is None else sheet_from_json(Fields(paper))
        return Backup(
            _scalars(document.get("settings", dict, {})), games, history, sheet, set_aside
        )


def merge(entries: Entries, backup: Backup, now: int, *, replace: bool) -> Merge:
    """Add `backup` to `entries`. Where both have different work, `replace` says whose stays."""
    known = set(map(record_id, _history(entries)))
    finished = [write_record(game) for game in backup.games if game.belongs_in_history]
    records = {record_id(line): line for line in reversed(backup.history + finished)}
    changes, conflicts = {}, []

    for theirs in backup.games:
        key = f"game:{slot_of(theirs)}"
        verdict, ours = _compare(entries.get(key), theirs, known)
        if verdict == "conflict":
            conflicts.append(key)
        if verdict == "take" or (verdict == "conflict" and replace):
            changes[key] = save_game(theirs)
            if ours and ours.id != theirs.id and ours.discarded(now).belongs_in_history:
                records.setdefault(ours.id, write_record(ours.discarded(now)))
    games = len(changes)

    if backup.paper and backup.paper.rows:
        paper = write_json(backup.paper.to_json())
        clash = entries.get("paper") != paper and _has_rows(entries.get("paper"))
        conflicts += ["paper"] * clash
        if replace or not clash:
            changes["paper"] = paper

    added = [line for game_id, line in reversed(records.items()) if game_id not in known]
    chunks: dict[str, list[str]] = {}
    for line in added:
        key = f"history:{line[0]}"
        chunks.setdefault(key, [entries[key]] if key in entries else []).append(line)
    changes |= {key: "\n".join(lines) for key, lines in chunks.items()}
    changes |= _set_aside(entries, backup.set_aside)
    if backup.settings.keys() - _settings(entries).keys():
        changes["settings"] = write_json(backup.settings | _settings(entries))
    changes = {key: text for key, text in changes.items() if entries.get(key) != text}
    return Merge(changes, len(added), games, conflicts)


def _compare(save: str | None, theirs: Game, finished: set[str]) -> tuple[str, Game | None]:
    """Whether to "take" their game, "keep" ours, or report a "conflict"; and ours."""
    if theirs.id in finished:
        return "keep", None
    if save is None:
        return "take", None
    try:
        ours = load_game(save)
    except Unreadable:
        return "keep", None
    if ours.id == theirs.id:
        if ours.outcome or _continues(ours, theirs):
            return "keep", ours
        return ("take" if _continues(theirs, ours) else "conflict"), ours
    if theirs.untouched or (theirs.outcome and not ours.untouched):
        return "keep", ours
    if ours.outcome:
        # There is one daily a date, and one challenge a code: once over, it stays over.
        return ("keep" if ours.mode in ("daily", "challenge") else "take"), ours
    return ("take" if ours.untouched else "conflict"), ours


def _continues(later: Game, earlier: Game) -> bool:
    """Whether `later` is `earlier`, or what playing on from it could give."""
    if later == earlier or earlier.untouched:
        return True
    rounds = len(earlier.guesses)
    same_path = later.guesses[:rounds] == earlier.guesses and later.own_secret == earlier.own_secret
    return same_path and (len(later.guesses) > rounds or later.gave_up)


def _set_aside(entries: Entries, theirs: dict[str, str]) -> dict[str, str]:
    kept = {*entries.values(), *_history(entries)}
    added: dict[str, str] = {}
    for key, text in theirs.items():
        if text not in kept:
            while key in entries or key in added:
                key += "+"
            added[key] = text
    return added


def _has_rows(save: str | None) -> bool:
    try:
        return save is not None and bool(load_sheet(save).rows)
    except Unreadable:
        return True


def _history(entries: Entries) -> list[str]:
    return lines_of(text for key, text in sorted(entries.items()) if key.startswith("history:"))


def _settings(entries: Entries) -> Json:
    try:
        return _scalars(Fields(read_json(entries.get("settings", "{}"))).raw)
    except Unreadable:
        return {}


def _scalars(settings: Json) -> Json:
    """The board owns the settings and checks their values; here they are only kept flat."""
    return {name: value for name, value in settings.items() if type(value) in (str, int, bool)}
