"""The board's imports run one way, and its contract is the engine's. import-linter has Python."""

import os
import re
from pathlib import Path

import make_contract

from bullscows.builder.paths import WEB

#: A folder of web/src may import only from those after it.
LAYERS = [
    "page",
    "board",
    "dialogs",
    "widgets",
    "state",
    "storage",
    "text",
    "engine",
    "workers",
    "runtime",
    "platform",
]
#: And these not even from all of those.
APART = {("board", "dialogs")}


def folder_of(path):
    """The folder of web/src that holds it, or `..` if it lies outside."""
    return Path(os.path.relpath(path, WEB / "src")).parts[0]


def test_imports_run_down_the_layers():
    source = WEB / "src"
    assert {path.name for path in source.iterdir()} == {*LAYERS, "main.ts"}
    imports = {
        (folder_of(path), folder_of(path.parent / target))
        for path in source.glob("*/**/*.ts*")
        for target in re.findall(r'["\'`](\.\.?/[\w./-]+)', path.read_text(encoding="utf-8"))
    }
    imports -= {(layer, layer) for layer in LAYERS}
    allowed = {(upper, lower) for i, upper in enumerate(LAYERS) for lower in LAYERS[i + 1 :]}
    assert len(imports) > 20
    assert imports - (allowed - APART) == set()


def test_the_generated_contract_is_up_to_date():
    written = make_contract.TARGET.read_text(encoding="utf-8")
    assert written == make_contract.contract(), "run scripts/make_contract.py"
