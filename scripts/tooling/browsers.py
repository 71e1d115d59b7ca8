"""Finds the browsers that the tests and benchmarks drive."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser

WHOLE_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# The headless shell comes first because it opens a page in a quarter of the time.
CHROMIUM_NAMES = ("chromium-headless-shell", *WHOLE_CHROMIUM_NAMES)


def find_program(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def find_chromium() -> str | None:
    """The browser named by BULLSCOWS_CHROMIUM or on PATH. None means Playwright's own."""
    return os.environ.get("BULLSCOWS_CHROMIUM") or find_program(*CHROMIUM_NAMES)


def find_whole_chromium() -> str | None:
    """The browser named by BULLSCOWS_CHROMIUM, or one on PATH that is not the headless shell."""
    return os.environ.get("BULLSCOWS_CHROMIUM") or find_program(*WHOLE_CHROMIUM_NAMES)


@contextmanager
def launch_chromium() -> Iterator["Browser"]:
    # Imported late, since the set-up code uses this module before Playwright is installed.
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        try:
            yield browser
        finally:
            browser.close()
