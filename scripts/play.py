"""Builds the game, serves it on loopback and opens it."""

import argparse
import sys

from tooling.environment import ensure_node_packages

from bullscows.cli import explaining_errors, serve


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    serve.add_arguments(parser)
    args = parser.parse_args()
    ensure_node_packages()
    return serve.run(args)


if __name__ == "__main__":
    sys.exit(explaining_errors(main))
