"""What the scripts and the tests share: set-up, browsers and a web host.

Importing this makes the checkout's `bullscows` importable, on a Python that can run it.
"""

import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parents[2]

if sys.version_info < OLDEST_PYTHON:
    sys.exit("This project needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")
if str(ROOT) not in sys.path:
    sys.path.insert(0, str(ROOT))
