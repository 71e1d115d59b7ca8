"""A host's title, colours and offers. The game's own module checks them, through Node."""

import json
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache

from bullscows.builder.errors import BuildError
from bullscows.builder.node import bundle, esbuild_job, find_node


@cache
def _run_checks(request: str) -> str:
    (script,) = bundle(esbuild_job("tools/check-brand.ts", request=request))
    done = subprocess.run([find_node()], input=script, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise BuildError(done.stderr.strip())
    return done.stdout


def checked(
    texts: Mapping[str, str | None], other_games: Sequence[tuple[str, str]] = ()
) -> dict[str, str]:
    """What the board is built with. Raises BuildError on any value that a frame would ignore."""
    given = {name: text for name, text in texts.items() if text is not None}
    links = [(url, name) for name, url in other_games]
    return json.loads(_run_checks(json.dumps([given, links]))) if given or links else {}


@dataclass(frozen=True)
class Brand:
    """Raises BuildError on what could not be read or played. Lists are comma-separated."""

    title: str | None = None
    accent: str | None = None
    paper: str | None = None
    dark_accent: str | None = None
    dark_paper: str | None = None
    modes: str | None = None
    games: str | None = None
    lengths: str | None = None

    def __post_init__(self) -> None:
        self.for_board()

    def for_board(self) -> dict[str, str]:
        """By the names that they have in a frame's address."""
        texts = {name.replace("_", "-"): text for name, text in asdict(self).items()}
        texts["game-title"] = texts.pop("title")
        return checked(texts)
