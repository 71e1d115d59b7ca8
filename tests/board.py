"""The game's page as a player handles it, by the names that the player sees."""

import json
import os

from playwright.sync_api import expect

from bullscows import Rules, next_guess
from bullscows.saves.games import load_game
from tests.messages import LOCALES, say

PREFIX = "bullscows:"
PATIENCE_MS = int(os.environ.get("BULLSCOWS_PATIENCE_MS", 30_000))

FILL = """() => {
  for (let size = 2 ** 23, n = 0; size >= 1; ) {
    try { localStorage.setItem(`other${n++}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""

expect.set_options(timeout=PATIENCE_MS)


def language_for(*tags):
    """The language that a visitor with these wishes should get."""
    known = {code.lower(): code for code in LOCALES}
    tags = ("zh-Hant" if tag in ("zh-TW", "zh-HK") else tag.replace("_", "-") for tag in tags)
    wishes = (wish.lower() for tag in tags for wish in (tag, tag.partition("-")[0]))
    return next((known[wish] for wish in wishes if wish in known), "en")


def storing(entries):
    """A script that puts the game's entries into the localStorage of the top page."""
    if not entries:
        return ";"
    prefixed = {PREFIX + key: text for key, text in entries.items()}
    return f"if (window === top) Object.assign(localStorage, {json.dumps(prefixed)});"


def hold_python(page):
    """Keeps Python from starting until `page.release_python()`."""
    page.route("**/python-*", lambda route: None)
    page.release_python = lambda: page.unroute("**/python-*")


class Board:
    """`root` is the page, or the frame that holds the game."""

    def __init__(self, page, root=None, language="en"):
        self.page, self.root, self.language = page, root or page, language

    def t(self, key, /, **values):
        return say(self.language, key, **values)

    def find(self, selector):
        return self.root.locator(selector)

    def ready(self):
        expect(self.find("html")).to_have_attribute("data-engine", "ready")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    @property
    def dialog(self):
        return self.find("dialog[open]").last

    @property
    def entry(self):
        return self.find("[data-entry]")

    @property
    def remark(self):
        return self.find(".status .remark")

    @property
    def ending(self):
        return self.find("[data-outcome]")

    @property
    def face(self):
        return self.find("[data-rival]")

    @property
    def rows(self):
        return self._items("sheet.yours")

    @property
    def replies(self):
        return self._items("sheet.theirs")

    @property
    def given(self):
        return self._items("sheet.given")

    def _items(self, key):
        return self.root.get_by_role("list", name=self.t(key), exact=True).locator("[data-guess]")

    def button(self, key):
        within = self.dialog if self.find("dialog[open]").count() else self.root
        return within.get_by_role("button", name=self.t(key), exact=True)

    def press(self, *keys):
        for key in keys:
            self.click(self.button(key))

    def click(self, target):
        """As a deliberate tap: a key press tells the page that it is no second half of another."""
        self.root.locator("html").dispatch_event("keydown", {"key": "Shift"})
        target.click()

    def key(self, digit):
        keypad = self.root.get_by_role("group", name=self.t("keypad"))
        return keypad.get_by_role("button", name=digit)

    def note(self, digit):
        notes = self.root.get_by_role("group", name=self.t("notes"), exact=True)
        return notes.locator(f"[data-digit='{digit}']")

    def choose(self, key, value):
        within = self.dialog if self.find("dialog[open]").count() else self.root
        within.get_by_role("combobox", name=self.t(key), exact=True).select_option(str(value))

    def pick(self, level):
        """A face, while a race is set up."""
        faces = self.root.get_by_role("group", name=self.t("level"))
        self.click(faces.get_by_role("button", name=self.t(f"level.{level}"), exact=True))

    def menu(self, item):
        self.press("menu.title")
        self.click(self.find(f"[data-menu={item}]"))

    def friends(self, way=None):
        self.press("friends")
        if way:
            self.click(self.find(f"[data-friends={way}]"))

    def backup(self):
        self.menu("settings")
        self.click(self.find("[data-menu=backup]"))

    def unfold_rules(self):
        self.click(self.dialog.get_by_text(self.t("rules.details")))

    def checkbox(self, key):
        game = self.find("html").get_attribute("data-game")
        return self.dialog.get_by_role("checkbox", name=self.t(key, game=game), exact=True)

    def tap(self, number):
        for digit in number:
            self.key(digit).click()

    def type(self, text):
        self.page.keyboard.type(text)

    def hit(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def guess(self, *numbers):
        for number in numbers:
            self.type(f"{number}\n")
            row = f".side:first-child :is([data-guess='{number}'], [data-answer='{number}'])"
            expect(self.find(row)).to_be_attached()

    def give_up(self):
        """The button comes with the first clue, so a sheet that has none gets a guess first."""
        expect(self.find(".sheet")).not_to_contain_text(self.t("sheet.opening", mode=""))
        if not self.find("[data-guess]").count():
            self.entry.focus()
            self.guess("10234"[: self.entry.locator("[data-place]").count()])
        self.press("give_up", "give_up.yes")

    def shows_entry(self, digits):
        expect(self.entry).to_have_attribute("data-entry", digits)

    def shows_outcome(self, outcome):
        expect(self.ending).to_have_attribute("data-outcome", outcome)

    def clues(self, items=None):
        read = "items => items.map(({dataset: d}) => [d.guess, +d.plus, +d.minus])"
        rows = (self.rows if items is None else items).evaluate_all(read)
        return [(guess, (plus, minus)) for guess, plus, minus in rows]

    def stored(self):
        everything = self.page.evaluate("({...localStorage})")
        return {k.removeprefix(PREFIX): v for k, v in everything.items() if k.startswith(PREFIX)}

    def saved(self, slot="solo-4", namespace=""):
        """The game in a slot, once there is one."""
        copy = (
            """(name) => Object.entries(localStorage).find(([key]) => key.split("@")[0] === name)"""
        )
        found = self.page.wait_for_function(copy, arg=f"{PREFIX}{namespace}game:{slot}")
        return load_game(found.json_value()[1])

    def wait_until_stored(self, text, kind):
        """In this page's localStorage, which in a portal is the host's."""
        holds = """([text, kind]) => Object.entries(localStorage).some(
          ([key, value]) => key.includes(kind) && value.includes(text))"""
        self.page.wait_for_function(holds, arg=[text, kind])

    def wait_until_answered(self):
        """Until no move of this page waits for the engine."""
        self.page.wait_for_function(
            """() => !Object.values(localStorage).some((text) => text.includes('"waiting":[{'))"""
        )

    def fill_storage(self):
        self.page.evaluate(FILL)

    def free_storage(self):
        self.page.evaluate(
            "Object.keys(localStorage).forEach((k) => /^other/.test(k) && delete localStorage[k])"
        )

    def records(self):
        chunks = (text for key, text in self.stored().items() if key.startswith("history:"))
        return [line for chunk in chunks for line in chunk.split("\n")]

    def solve(self, digits=4):
        """Play on to the end from the clues on screen."""
        while not self.ending.count():
            self.guess(next_guess(Rules(digits), "master", self.clues()))
        self.shows_outcome("solved")
