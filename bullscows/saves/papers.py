"""The rows of a game played elsewhere, as the paper helper stores them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, NotRequired, TypedDict

from bullscows.core.rules import Clue, Row, RowView, Rules, row_view
from bullscows.errors import IllegalAction, Unreadable
from bullscows.game.slots import rules_name, rules_named
from bullscows.saves.entries import Changes, Entries, joined, name_of, replacing, setting_aside
from bullscows.saves.fields import Json, conforming, read_json, refused_as, version_of, write_json
from bullscows.saves.version1 import upgrade_paper

VERSION = 2
MAX_ROWS = 60
#: There is one paper for digits and one for colours, under these names in storage and exports.
PAPERS = ("paper", "color_paper")


class _Save(TypedDict):
    rules: str
    rows: NotRequired[list[RowView]]
    guesses_repeat: NotRequired[bool]


class Paper(NamedTuple):
    rules: Rules
    rows: tuple[Row, ...] = ()
    #: Whether a guess may repeat a digit although the secret may not.
    guesses_repeat: bool = False

    @classmethod
    def checked(cls, rules: Rules, rows: Iterable[RowView], guesses_repeat: bool) -> "Paper":
        read = [(row["guess"], Clue(row["plus"], row["minus"])) for row in rows]
        if len(read) > MAX_ROWS:
            raise IllegalAction("too_many_rows", limit=MAX_ROWS)
        blank = cls(rules, (), guesses_repeat)
        return blank._replace(rows=blank.guess_rules.check_history(read))

    @property
    def guess_rules(self) -> Rules:
        return replace(self.rules, repeats=self.rules.repeats or self.guesses_repeat)

    @classmethod
    def from_json(cls, document: object) -> "Paper":
        if version_of(document, VERSION) == 1:
            document = upgrade_paper(document)
        save = conforming(document, _Save)
        rules = rules_named(save["rules"])
        return cls.checked(rules, save.get("rows", []), save.get("guesses_repeat", False))

    def to_json(self) -> Json:
        rows = list(map(row_view, self.rows))
        save = {"version": VERSION, "rules": rules_name(self.rules), "rows": rows}
        return save | {"guesses_repeat": True} if self.guesses_repeat else save


class StoredPaper:
    """The latest copy, plus any rows that only older copies have.

    A copy that cannot be read, or whose rows do not go with the rest, counts as damaged.
    """

    def __init__(self, entries: Entries, name: str) -> None:
        self._name = name
        self.paper: Paper | None = None
        self.damaged: dict[str, str] = {}
        self.newer: dict[str, str] = {}
        self._merged: dict[str, str] = {}
        for key in sorted((key for key in entries if name_of(key) == name), reverse=True):
            text = entries[key]
            try:
                with refused_as("damaged"):
                    self.paper = _merged(self.paper, Paper.from_json(read_json(text)))
                self._merged[key] = text
            except Unreadable as error:
                (self.newer if error.code == "newer" else self.damaged)[key] = text

    def changes_to_keep(self, paper: Paper) -> Changes:
        saved = replacing(self._merged, self._name, [write_json(paper.to_json())])
        return joined(setting_aside(self.damaged), saved)


def _merged(later: Paper | None, earlier: Paper) -> Paper:
    if later is None:
        return earlier
    known = dict(later.rows)
    rows = (*later.rows, *(row for row in earlier.rows if row[0] not in known))
    return Paper.checked(later.rules, map(row_view, rows), later.guesses_repeat)
