"""Writing and reading challenge codes."""

from typing import TypedDict

from bullscows.bridge.contract import Context
from bullscows.game.codes import Invitation, read_code, write_code
from bullscows.game.slots import rules_named


class ChosenSecret(TypedDict):
    secret: str
    rules: str


class Pasted(TypedDict):
    text: str


class Code(TypedDict):
    code: str


def challenge_from_secret(request: ChosenSecret, context: Context) -> Code:
    rules = rules_named(request["rules"])
    return {"code": write_code(Invitation(rules, rules.parse(request["secret"])))}


def read_challenge(request: Pasted, context: Context) -> Code:
    """The code in some text, spelled as its slot is."""
    return {"code": write_code(read_code(request["text"]))}
