"""JSON in, JSON out: all that the board can ask.

An operation is a function from a request and a `Context` to an answer. Its annotations are the
contract: they check requests here, and scripts/make_contract.py writes them out as TypeScript.
An answer depends on its request alone, so the worker can be restarted at any time.

A page that takes long to work out comes in steps, so that a guess never waits long behind it. An
answer with `resume` is not the last: the board asks again with that added to its request, and adds
each answer's fields to the earlier ones. A list that comes again is appended.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from bullscows.bridge.contract import Context, Envelope, refusal_of
from bullscows.errors import BullsCowsError, Unreadable
from bullscows.saves.fields import conforming, read_json, write_json

#: The operations of each module. A module loads on first use, so a plain game needs only one.
_MODULES = {
    "play": ("warm", "open_game", "act"),
    "history": ("tidy", "appraise", "calendar"),
    "progress": ("progress",),
    "friends": (
        "list_friends",
        "show_match",
        "deal_round",
        "name_friend",
        "write_letter",
        "note_shared",
    ),
    "opening": ("open_message",),
    "rooms": ("show_room",),
    "review": ("review", "review_position", "play_on"),
    "worksheet": ("worksheet",),
    "paper": ("advise_paper", "edit_paper"),
    "pasting": ("read_pasted",),
    "transfer": ("export_all", "import_backup"),
}
OPERATIONS = {name: module for module, names in _MODULES.items() for name in names}


def operation(name: str) -> Callable[[Any, Context], object]:
    if name not in OPERATIONS:
        raise Unreadable("bad_field", field="op")
    module = import_module(f"{__name__}.{OPERATIONS[name]}")
    function: Callable[[Any, Context], object] = getattr(module, name)
    return function


def handle(request: str, report: Callable[[float], object] = lambda share: None) -> str:
    """Answer one `Envelope`, or refuse it with `{"error": Refusal}`. Long work calls `report`."""
    try:
        envelope = conforming(read_json(request), Envelope)
        answer = operation(envelope["op"])
        asked = conforming(envelope["request"], answer.__annotations__["request"])
        return write_json(answer(asked, Context.of(envelope, report)))
    except BullsCowsError as error:
        return write_json({"error": refusal_of(error)})
    except Exception as bug:  # A bug must cost one action, not the worker and its queue.
        return write_json({"error": {"code": "internal", "values": {"detail": repr(bug)}}})


# Start-up ends when this module has loaded, and the first request is always one of these.
operation("open_game")
