"""Everything the engine refuses, as errors that carry a code for the board to put into words."""


class BullsCowsError(ValueError):
    """A refusal. `code` names the cause and `values` holds its details; nothing has changed."""

    def __init__(self, code: str, message: str = "", **values: str | int) -> None:
        super().__init__(message or code.replace("_", " "))
        self.code = code
        self.values = values


class InvalidNumber(BullsCowsError):
    """The text is not a number under the rules."""


class InvalidClue(BullsCowsError):
    """No guess can get this clue."""


class Contradiction(BullsCowsError):
    """No number fits all the clues."""


class IllegalAction(BullsCowsError):
    """The action is well formed, but the game does not allow it now."""


class Unreadable(BullsCowsError):
    """A save, record, file, code or message is malformed, or comes from a newer version."""
