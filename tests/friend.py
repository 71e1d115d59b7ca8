"""A player of matches by message, on one device."""

from bullscows.bridge import handle
from tests.tour import Client


class Friend(Client):
    """`match` is the one that they last saw."""

    def __init__(self, seed, entries=(), name=""):
        super().__init__(handle, seed, entries)
        self.name, self.id = name, None

    @property
    def match(self):
        return self.read("show_match", match=self.id)

    @property
    def rows(self):
        return [(m["friend"], m["score"], m["turn"]) for m in self.read("list_friends")["matches"]]

    def reads(self, text, accepted=False):
        self.opened = self.read("open_message", text=text, accepted=accepted)
        self.id = self.opened["match"]["id"]
        return self

    def hunts(self, guesses):
        return self.open(self.match["slot"]).solve(misses=guesses - 1)

    def deals(self, secret=None, rules="4", friend=""):
        dealt = self.read("deal_round", match=self.id, rules=rules, secret=secret, friend=friend)
        self.id = dealt["match"]["id"]
        return self

    def writes(self):
        self.written = self.read("write_letter", match=self.id, name=self.name)
        return self.written["code"]
