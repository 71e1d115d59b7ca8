"""`python -m bullscows` is the `bullscows` command."""

import sys

from bullscows.cli import main

if __name__ == "__main__":
    sys.exit(main())
