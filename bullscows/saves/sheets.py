"""The rows of a game on paper, as the helper keeps them."""

from dataclasses import dataclass

from bullscows.core.rules import Clue, Row, Rules
from bullscows.errors import IllegalAction
from bullscows.saves.fields import Fields, Json, read_json, refused_as

VERSION = 1
MAX_ROWS = 60


@dataclass(frozen=True)
class Sheet:
    rules: Rules
    rows: tuple[Row, ...] = ()

    def to_json(self) -> Json:
        return {
            "version": VERSION,
            "digits": self.rules.digits,
            "zero_may_lead": self.rules.zero_may_lead,
            "rows": [{"guess": guess, **clue._asdict()} for guess, clue in self.rows],
        }


def load_sheet(save: str) -> Sheet:
    with refused_as("damaged"):
        return sheet_from_json(Fields(read_json(save)))


def sheet_from_json(sheet: Fields) -> Sheet:
    sheet.check_version(VERSION)
    rules = Rules(sheet.get("digits", int), sheet.get("zero_may_lead", bool))
    rows = [
        (row.get("guess", str), Clue(row.get("plus", int), row.get("minus", int)))
        for row in map(Fields, sheet.each("rows", dict))
    ]
    if len(rows) > MAX_ROWS:
        raise IllegalAction("too_many_rows", limit=MAX_ROWS)
    return Sheet(rules, rules.check_history(rows))
