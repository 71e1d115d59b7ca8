"""A small stand-in for the board, and a tour of every request. It needs only `json` and `binascii`,
so that it also runs on the trimmed library that ships."""

import binascii
import json

TODAY = "2026-03-14"


class Refused(Exception):
    def __init__(self, error):
        super().__init__(error)
        self.code, self.values = error["code"], error["values"]


class Client:
    """Keeps saves and records in `entries`, as the board keeps them in storage."""

    def __init__(self, handle, seed=0):
        self.handle, self.seed = handle, seed
        self.entries, self.today, self.now = {}, TODAY, 1_773_446_400_000
        self.slot = self.view = self.events = None

    def call(self, op, **fields):
        self.now += 1
        entropy = f"{pow(3, self.now + self.seed * 10**9, 2**192 - 237):048x}"
        request = {"op": op, "entropy": entropy, "today": self.today, "now": self.now, **fields}
        answer = json.loads(self.handle(json.dumps(request)))
        if "error" in answer:
            raise Refused(answer["error"])
        return answer

    @property
    def save(self):
        return self.entries.get(f"game:{self.slot}")

    @property
    def secret(self):
        return json.loads(self.save)["secret"]

    @property
    def history(self):
        return [text for key, text in self.entries.items() if key.startswith("history:")]

    @property
    def records(self):
        return [line for chunk in self.history for line in chunk.split("\n")]

    def open(self, slot, **fields):
        save = self.entries.get(f"game:{slot}")
        answer = self.call("open", slot=slot, save=save, history=self.history, **fields)
        self.slot = slot
        self._keep(answer)
        return self

    def act(self, kind, count=False, **fields):
        action = {"type": kind, "game": self.view["id"], "round": len(self.view["sent"]), **fields}
        return self._keep(self.call("act", save=self.save, action=action, count=count))

    def guess(self, number):
        return self.act("guess", number=number)

    def miss(self):
        digits, used = self.view["digits"], (self.secret, *self.view["sent"])
        numbers = map(str, range(10 ** (digits - 1), 10**digits))
        return self.guess(next(n for n in numbers if len(set(n)) == digits and n not in used))

    def solve(self, misses=0):
        for _ in range(misses):
            self.miss()
        self.guess(self.secret)
        return self

    def export(self):
        return self.call("export", entries=self.entries)["text"]

    def import_(self, data, replace=False):
        data = data.encode() if isinstance(data, str) else data
        encoded = binascii.b2a_base64(data, newline=False).decode()
        merge = self.call("import", data=encoded, entries=self.entries, replace=replace)
        self.entries.update(merge["changes"])
        return merge

    def _keep(self, answer):
        self.entries[f"game:{self.slot}"] = answer["save"]
        self.view, self.events, record = answer["view"], answer["events"], answer["record"]
        if record and not any(line[:10] == record[:10] for line in self.records):
            key = f"history:{record[0]}"
            self.entries[key] = f"{self.entries.get(key, '')}\n{record}".strip()
        return answer["reply"]


def tour(handle):
    """Use every operation and action once. Returns the client, with its storage full."""
    client = Client(handle)
    client.call("ping")
    for digits, level in ((3, "easy"), (4, "medium"), (4, "hard"), (5, "master")):
        client.call("warm", digits=digits, level=level)
        client.open(f"race-{digits}").act("new")
        client.act("start", number=client.act("random")["number"], level=level)
        client.solve(misses=1)
    race = client.view["ending"]["record"]
    assert len(client.call("review_game", record=race)["view"]["replies"]) == 2
    for side in ("player", "computer"):
        assert client.call("review_row", record=race, side=side, index=1)["row"]["after"] >= 1
        assert client.call("review_summary", record=race, side=side)["master"][0] == 27216

    client.open("solo-4")
    for _ in range(3):
        client.miss()
    client.act("mark", marks=[{"digit": "7", "mark": "out"}])
    client.act("mark", marks=[{"digit": "4", "mark": "in", "place": 0}])
    assert client.act("hint", count=True)["hint"]["key"]
    assert len(client.act("suggest")["suggestion"]["guess"]) == 4
    assert client.act("check", number=client.view["sent"][0])["misfit"]["row"] == 0
    client.open("solo-3").miss()
    client.act("give_up")

    client.open(f"daily-4-{TODAY}").solve(misses=2)
    assert client.call("calendar", digits=4, history=client.history)["streak"]["current"] == 1
    client.open("puzzle-4", grade="hard").act("hint")
    client.solve(misses=1)
    code = client.call("write_code", record=client.view["ending"]["record"])["code"]
    client.open(f"challenge-{client.call('read_code', text=code.lower())['code']}").solve()
    assert client.view["ending"]["versus"] == "ahead"
    client.open(f"challenge-{client.call('write_code', digits=4, secret='4096')['code']}").miss()
    assert len(client.call("shelf", saves={client.slot: client.save})["playing"]) == 1

    rows = [{"guess": "0123", "plus": 1, "minus": 1}]
    sheet = {"version": 1, "digits": 4, "zero_may_lead": True, "rows": rows}
    client.entries["paper"] = client.call("paper", sheet=sheet)["save"]
    assert client.call("paper", save=client.entries["paper"])["advice"]["count"] == 720
    assert len(client.call("statistics", history=client.history)["groups"]) == 7
    for encoding in ("utf-8", "utf-16", "utf-16-be", "utf-16-le"):
        merge = Client(handle).import_(client.export().encode(encoding))
        assert merge["records"] == len(client.records) == 8
    return client
