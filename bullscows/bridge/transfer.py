"""Export and import. Both report their progress, since they replay every record."""

import binascii
from typing import TypedDict

from bullscows.bridge.contract import Context, Stored
from bullscows.errors import Unreadable
from bullscows.saves import backups
from bullscows.saves.importing import Merge, merge


class Exported(TypedDict):
    text: str


class Import(Stored):
    #: The file's bytes in base64, since only the engine decides how they are text.
    data: str


def export_all(request: Stored, context: Context) -> Exported:
    return {"text": backups.export(request["entries"], context.report)}


def import_backup(request: Import, context: Context) -> Merge:
    try:
        data = binascii.a2b_base64(request["data"], strict_mode=True)
    except ValueError:
        raise Unreadable("bad_field", field="data") from None
    backup = backups.read_backup(data, context.report)
    return merge(request["entries"], backup)
