"""Where the sources are, in a checkout and in an installed package."""

import os
import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_INSTALLED_WEB = PACKAGE / "builder" / "web"
IS_CHECKOUT = not _INSTALLED_WEB.is_dir()
WEB = PACKAGE.parent / "web" if IS_CHECKOUT else _INSTALLED_WEB


def user_cache() -> Path:
    if chosen := os.environ.get("BULLSCOWS_CACHE"):
        return Path(chosen).resolve()
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local"
    elif sys.platform == "darwin":
        base = Path.home() / "Library" / "Caches"
    else:
        base = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(base) / "bullscows"
