"""The `bullscows` command.

The builder is imported only when it may be needed, because it needs `lzma` and `solve` does not.
"""

import argparse
import os
import sys
from collections.abc import Callable, Sequence

from bullscows import __version__
from bullscows.cli import solve

#: What a shell reports for a program that Ctrl+C, or a closed pipe, has ended.
INTERRUPTED, PIPE_CLOSED = 130, 141


def make_parser() -> argparse.ArgumentParser:
    from bullscows.cli import build, serve

    parser = argparse.ArgumentParser(
        prog="bullscows",
        description="Bulls and Cows. With no command, serves the game here and opens it.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    serve.add_arguments(parser)
    parser.set_defaults(run=serve.run)
    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]")
    for name, module, summary in [
        ("build", build, "write the site, the single file and the portals' zips"),
        ("solve", solve, "find the numbers that fit some clues, and a good next guess"),
    ]:
        command = commands.add_parser(name, help=summary)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def explaining_errors(command: Callable[[], int]) -> int:
    """The command's exit status, with a sentence in place of a traceback."""
    from bullscows.builder import BuildError

    return _explaining(command, BuildError, OSError)


def _explaining(command: Callable[[], int], *expected: type[Exception]) -> int:
    try:
        return _flushing(command)
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except expected as error:
        print(f"bullscows: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def _flushing(command: Callable[[], int]) -> int:
    """Left to Python's exit, the last write would fail where nothing can catch it."""
    try:
        return command()
    finally:
        if sys.stdout:
            sys.stdout.flush()


def _discard_output() -> None:
    """Its reader has gone, as `head` does, but Python will flush both streams again at exit."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        os.dup2(nowhere, stream.fileno())


def _solve(words: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="bullscows solve")
    solve.add_arguments(parser)
    return solve.run(parser.parse_args(words))


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else list(argv)
    return _explaining(lambda: _run(words), OSError)


def _run(words: list[str]) -> int:
    if words[:1] == ["solve"]:
        return _solve(words[1:])
    try:
        args = make_parser().parse_args(words)
    except ModuleNotFoundError as error:
        print(f"bullscows: this Python lacks {error.name}, so only solve runs", file=sys.stderr)
        return 1
    return explaining_errors(lambda: args.run(args))
