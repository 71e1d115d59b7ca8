"""Writing and reading challenge codes."""

from typing import TypedDict

from bullscows.bridge.contract import Context
from bullscows.core.rules import Rules
from bullscows.game.codes import Invitation, read_code, write_code


class ChosenSecret(TypedDict):
    secret: str
    digits: int


class Pasted(TypedDict):
    text: str


class Code(TypedDict):
    code: str


def challenge_from_secret(request: ChosenSecret, context: Context) -> Code:
    rules = Rules(request["digits"])
    return {"code": write_code(Invitation(rules, rules.parse(request["secret"])))}


def read_challenge(request: Pasted, context: Context) -> Code:
    """The code in some text, spelled as its slot is."""
    return {"code": write_code(read_code(request["text"]))}
