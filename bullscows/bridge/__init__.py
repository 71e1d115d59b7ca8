"""JSON in, JSON out: all that the board can ask. docs/architecture.md lists the operations.

An answer depends on its request alone, so the worker can be restarted at any time.
"""

from collections.abc import Callable

from bullscows.bridge import menu, play
from bullscows.errors import BullsCowsError
from bullscows.saves.fields import Fields, Json, read_json, write_json

OPERATIONS: dict[str, Callable[[Fields], Json]] = {
    "ping": lambda _: {},
    "warm": play.warm,
    "open": play.open_game,
    "act": play.act,
    "shelf": menu.shelf,
    "calendar": menu.calendar,
    "statistics": menu.statistics,
    "write_code": menu.challenge_code,
    "read_code": menu.challenge_slot,
    "review_game": menu.review_game,
    "review_row": menu.review_row,
    "review_summary": menu.review_summary,
    "paper": menu.paper,
    "export": menu.export,
    "import": menu.import_,
}


def handle(request: str, report: Callable[[float], object] | None = None) -> str:
    """Answer one request. A refusal is `{"error": {"code": …, "values": {…}}}`."""
    try:
        fields = Fields(read_json(request))
        return write_json(OPERATIONS[fields.within("op", str, OPERATIONS)](fields))
    except BullsCowsError as error:
        return write_json({"error": {"code": error.code, "values": error.values}})
    except Exception as bug:  # A bug must cost one action, not the worker and its queue.
        return write_json({"error": {"code": "internal", "values": {"detail": repr(bug)}}})
