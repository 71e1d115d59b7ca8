"""The export: everything in storage as one document, and reading such a document back."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, NotRequired, TypedDict

from bullscows.errors import BullsCowsError, Unreadable
from bullscows.game.game import Game
from bullscows.saves.entries import Entries, name_of, of_kind
from bullscows.saves.fields import Json, conforming, read_json, refused_as, version_of, write_json
from bullscows.saves.games import game_from_json, game_to_json, load_game
from bullscows.saves.history import History
from bullscows.saves.mailbox import Mailbox, read_filed
from bullscows.saves.merging import in_play
from bullscows.saves.papers import PAPERS, Paper, StoredPaper
from bullscows.saves.parking import every_parking
from bullscows.saves.records import fault_of, read_record
from bullscows.saves.text import decode

#: Is told how much of a long job is done, from 0 to 1.
Progress = Callable[[float], object]

APP = "bullscows"
VERSION = 3
MAX_MEGABYTES = 16

_RECORDS_A_REPORT = 100


class _Export(TypedDict):
    """Games and papers carry versions of their own, so their own readers check them."""

    games: list[Json]
    history: list[str]
    settings: NotRequired[Json]
    letters: NotRequired[list[str]]
    set_aside: NotRequired[dict[str, str]]


class Backup(NamedTuple):
    settings: Json
    games: list[Game]
    history: list[str]
    papers: dict[str, Paper]
    letters: tuple[str, ...]
    set_aside: dict[str, str]


def export(entries: Entries, progress: Progress) -> str:
    """Text that cannot be read goes under `set_aside`, so that every export can be imported."""
    history, papers = History(entries), {name: StoredPaper(entries, name) for name in PAPERS}
    games: list[Game] = []
    mailbox = Mailbox(entries)
    unreadable = of_kind(entries, "aside") | mailbox.unreadable
    for stored in papers.values():
        unreadable |= stored.damaged | stored.newer
    for parking in every_parking(entries, history).values():
        games += [*parking.games[:1], *filter(in_play, parking.games[1:])]
        unreadable |= parking.damaged | parking.newer
    records = []
    for number, line in enumerate(_reporting(history.lines(), progress)):
        if fault_of(line) is None:
            records.append(line)
        else:
            unreadable[f"history:{number}"] = line
    document = {
        "app": APP,
        "version": VERSION,
        "settings": stored_settings(entries),
        "games": list(map(game_to_json, games)),
        **{name: stored.paper and stored.paper.to_json() for name, stored in papers.items()},
        "history": sorted(records),
        "letters": list(mailbox.readable),
        "set_aside": _as_set_aside(unreadable),
    }
    return write_json(document)


def _as_set_aside(unreadable: dict[str, str]) -> dict[str, str]:
    """Each different text once, under an `aside:` name. A name that is taken gains a plus."""
    key_of = {text: key for key, text in unreadable.items()}
    set_aside: dict[str, str] = {}
    for text, key in key_of.items():
        name = "aside:" + name_of(key).removeprefix("aside:")
        while name in set_aside:
            name += "+"
        set_aside[name] = text
    return set_aside


def read_backup(data: bytes, progress: Progress) -> Backup:
    """Check all of a document before any of it is used."""
    document = _document(data)
    with refused_as("damaged_export"):
        version_of(document, VERSION)
        parts = conforming(document, _Export)
        games = [game_from_json(game) for game in parts["games"]]
        history = parts["history"]
        for line in _reporting(history, progress):
            read_record(line)
        letters = tuple(parts.get("letters", []))
        for text in letters:
            read_filed(text)
        set_aside = parts.get("set_aside", {})
        if not all(key.startswith("aside:") for key in set_aside):
            raise Unreadable("bad_field")
        settings = _scalars(parts.get("settings", {}))
        papers = {
            name: Paper.from_json(document[name])
            for name in PAPERS
            if document.get(name) is not None
        }
        return _rescued(Backup(settings, games, history, papers, letters, set_aside))


def _rescued(backup: Backup) -> Backup:
    """Takes back whatever this release can read of the texts that were set aside.

    The export may be from an older release, which set aside what a later one had saved.
    """
    games, history, papers = [*backup.games], [*backup.history], {**backup.papers}
    letters, set_aside = [*backup.letters], {}
    for key, text in backup.set_aside.items():
        kind = name_of(key).split(":")[1].rstrip("+")
        try:
            if kind == "game":
                games.append(load_game(text))
            elif kind == "history" and fault_of(text) is None:
                history.append(text)
            elif kind in PAPERS and kind not in papers:
                papers[kind] = Paper.from_json(read_json(text))
            elif kind == "letter" and read_filed(text):
                letters.append(text)
            else:
                set_aside[key] = text
        except BullsCowsError:
            set_aside[key] = text
    return Backup(backup.settings, games, history, papers, tuple(letters), set_aside)


def _document(data: bytes) -> Json:
    if len(data) > MAX_MEGABYTES * 2**20:
        raise Unreadable("too_big", limit=MAX_MEGABYTES)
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
    return value


def stored_settings(entries: Entries) -> Json:
    settings: Json = {}
    for text in of_kind(entries, "settings").values():
        with suppress(Unreadable):
            settings |= _scalars(conforming(read_json(text), Json))
    return settings


def _scalars(settings: Json) -> Json:
    """The board owns the settings and checks their values; here they are only kept flat."""
    return {name: value for name, value in settings.items() if type(value) in (str, int, bool)}


def _reporting(lines: Sequence[str], progress: Progress) -> Iterator[str]:
    for done, line in enumerate(lines):
        if done % _RECORDS_A_REPORT == 0:
            progress(done / len(lines))
        yield line
