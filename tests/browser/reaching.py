"""How a test gets to a screen: what is stored, and what a player then does."""

import json
from typing import NamedTuple

from playwright.sync_api import expect

from tests.delivery.workers import spy_on_workers
from tests.saved import settings_of

RESTOCK = """(entries) => {
  localStorage.clear();
  for (const [key, text] of Object.entries(entries)) localStorage[`bullscows:${key}`] = text;
  dispatchEvent(new StorageEvent("storage", {storageArea: localStorage}));
}"""
# The page sends its next request as it hears an answer, so this is never true in between.
ALL_ANSWERED = """() => workers.every(({ asked, heard }) =>
  heard.filter(({ type }) => type === "answer").length === asked.length)"""


def wait_for_the_engine(board):
    board.page.wait_for_function(ALL_ANSWERED)


class Screen(NamedTuple):
    stored: dict
    #: What a player does to get there: a locale key to press, `menu:ITEM`, `type:TEXT`,
    #: `paste:TEXT`, or `on:SELECTOR`.
    steps: tuple
    #: Present once the screen is whole.
    shows: str
    query: str = ""
    #: Where the page's clock stands still.
    day: str = ""

    def entries(self):
        return self.stored() if callable(self.stored) else self.stored

    def reach(self, visit, before=None, **options):
        def prepare(page):
            if self.day:
                page.clock.set_fixed_time(f"{self.day}T12:00")
            if before:
                before(page)
            spy_on_workers(page)  # Last, so that it sees a request before a test can spoil it.

        return self._walk(visit(f"?{self.query}", self.entries(), before=prepare, **options))

    def reach_again(self, board, language):
        """Starting Python is the slow part, so go back and set the storage as another tab would."""
        board.hit("Escape", "Escape", "Escape")
        settings = json.loads(self.entries().get("settings", "{}")) | {"language": language}
        wait_for_the_engine(board)  # A late answer would be stored among the fresh entries.
        board.page.evaluate(RESTOCK, self.entries() | settings_of(**settings))
        wait_for_the_engine(board)
        board.language = language
        expect(board.find("html")).to_have_attribute("lang", language)
        if self.steps:
            expect(board.find(self.shows)).to_have_count(0)
        return self._walk(board)

    def _walk(self, board):
        for step in self.steps:
            kind, _, text = step.partition(":")
            if kind == "on":
                board.click(board.find(text).first)
            elif kind == "paste":
                board.find("textarea").fill(text)
            else:
                {"menu": board.menu, "type": board.type}.get(kind, board.press)(text or kind)
        expect(board.find(self.shows).first).to_be_attached()
        wait_for_the_engine(board)  # An answer may add a button, and so move those beside it.
        return board
