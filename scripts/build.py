"""Writes the site, the single file, the portal zip, the wheel and the sdist."""

import argparse
import subprocess
import sys

from tooling import ROOT
from tooling.environment import PYTHON, ensure_node_packages, ensure_venv

from bullscows.builder import BuildError
from bullscows.cli import build, explaining_errors


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    build.add_arguments(parser)
    parser.set_defaults(out=ROOT / "dist")
    args = parser.parse_args()
    ensure_node_packages()
    build.run(args)
    ensure_venv("build")
    command = [str(PYTHON), "-m", "build", "--no-isolation", "--outdir", str(args.out.resolve())]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildError(f"The wheel could not be built:\n{done.stdout}{done.stderr}")
    print(f"Wrote the wheel and the sdist in {args.out}")
    return 0


if __name__ == "__main__":
    sys.exit(explaining_errors(main))
