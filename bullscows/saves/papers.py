"""The rows of a game on paper, as the helper keeps them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from bullscows.core.rules import Clue, Row, Rules, row_view
from bullscows.errors import IllegalAction, Unreadable
from bullscows.game.slots import rules_name, rules_named
from bullscows.saves.entries import Changes, Entries, joined, name_of, replacing, setting_aside
from bullscows.saves.fields import Fields, Json, read_json, refused_as, write_json
from bullscows.saves.version1 import upgrade_paper

VERSION = 2
MAX_ROWS = 60
#: There is one paper for digits and one for colours, under these names in storage and exports.
PAPERS = ("paper", "color_paper")


class Paper(NamedTuple):
    rules: Rules
    rows: tuple[Row, ...] = ()
    #: Whether a guess may repeat a digit although the secret may not.
    guesses_repeat: bool = False

    @classmethod
    def checked(cls, rules: Rules, rows: Iterable[Fields], guesses_repeat: bool) -> "Paper":
        read = [(r.get("guess", str), Clue(r.get("plus", int), r.get("minus", int))) for r in rows]
        if len(read) > MAX_ROWS:
            raise IllegalAction("too_many_rows", limit=MAX_ROWS)
        blank = cls(rules, (), guesses_repeat)
        return blank._replace(rows=blank.guess_rules.check_history(read))

    @property
    def guess_rules(self) -> Rules:
        return replace(self.rules, repeats=self.rules.repeats or self.guesses_repeat)

    @classmethod
    def from_json(cls, save: Fields) -> "Paper":
        if save.version(VERSION) == 1:
            save = Fields(upgrade_paper(save))
        return cls.checked(
            rules_named(save.get("rules", str)),
            map(Fields, save.each("rows", dict)),
            save.get("guesses_repeat", bool, False),
        )

    def to_json(self) -> Json:
        rows = list(map(row_view, self.rows))
        loose = {"guesses_repeat": True} if self.guesses_repeat else {}
        return {"version": VERSION, "rules": rules_name(self.rules), "rows": rows, **loose}


class StoredPaper:
    """The latest copy, with the rows that only others have. What will not fit is set aside."""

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
                    self.paper = _merged(self.paper, Paper.from_json(Fields(read_json(text))))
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
    return Paper.checked(later.rules, (Fields(row_view(row)) for row in rows), later.guesses_repeat)
