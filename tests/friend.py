"""A player of matches by message, on one device."""

from bullscows.bridge import handle
from bullscows.bridge.friends import own_tag, tied_letter
from bullscows.core.dice import Dice
from bullscows.core.sets import candidates
from bullscows.game.legs import Leg
from bullscows.game.letters import KEYS, TAGS, Letter, write_letter
from bullscows.game.slots import rules_named
from bullscows.saves.friends import Friends
from tests.tour import Client


class Friend(Client):
    """`match` is the one that they last saw."""

    def __init__(self, seed, entries=(), name=""):
        super().__init__(handle, seed, entries)
        self.name, self.id = name, None

    @property
    def match(self):
        return self.read("show_match", match=self.id)["match"]

    @property
    def rows(self):
        return [(m["friend"], m["score"], m["turn"]) for m in self.read("list_friends")["matches"]]

    def reads(self, text, accepted=False):
        self.opened = self.read("open_message", text=text, accepted=accepted)
        self.id = self.opened["match"]["id"]
        return self

    def finds_in(self, guesses):
        return self.open(self.match["slot"]).solve(misses=guesses - 1)

    def deals(self, secret, rules="4", friend=""):
        dealt = self.read("deal_round", match=self.id, rules=rules, secret=secret, friend=friend)
        self.id = dealt["match"]["id"]
        return self

    def deals_even(self, rules="4"):
        """File a round with one random secret for both, as earlier releases could."""
        self.now += 10
        friends, dice = Friends(self.entries), Dice(self.now, self.seed)
        if self.id:
            match = friends.match(self.id)
            number = match.rounds[-1].number + 1
            letter = tied_letter(match, match.rounds[-1:], own_tag(friends, match, dice))
        else:
            number = 0
            letter = Letter(rules_named(rules), tags=(1 + dice.below(TAGS - 1), 0))
        secret, key = dice.pick(candidates(letter.rules)), 1 + dice.below(KEYS - 1)
        mine = Leg(number, True, secret, key=key)
        text = f"begun {write_letter(letter._replace(legs=(*letter.legs, mine, mine.opposite)))}"
        self.make(friends.mailbox.add(text))
        self.id = Friends(self.entries).match(text).id
        return self

    def writes(self):
        self.written = self.read("write_letter", match=self.id, name=self.name)
        return self.written["code"]
