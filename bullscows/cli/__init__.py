"""The `bullscows` command."""

import argparse
import sys
from collections.abc import Callable, Sequence

from bullscows import __version__
from bullscows.builder import BuildError
from bullscows.cli import build, serve, solve

INTERRUPTED = 130


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bullscows",
        description="Bulls and Cows. With no command, serves the game here and opens it.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    serve.add_arguments(parser)
    parser.set_defaults(run=serve.run)
    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]")
    for name, module, summary in [
        ("build", build, "write the site, the single file and the portal zip"),
        ("solve", solve, "find the numbers that fit some clues, and a good next guess"),
    ]:
        command = commands.add_parser(name, help=summary)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def explaining_errors(command: Callable[[], int]) -> int:
    """The command's exit status, with a sentence in place of a traceback."""
    try:
        return command()
    except (BuildError, OSError) as error:
        print(f"bullscows: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def main(argv: Sequence[str] | None = None) -> int:
    args = make_parser().parse_args(argv)
    return explaining_errors(lambda: args.run(args))
