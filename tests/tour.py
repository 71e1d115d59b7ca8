"""A small stand-in for the board, and a tour of every request. It needs only `json` and `binascii`,
so that it also runs on the trimmed library that ships."""

import binascii
import json

from bullscows import score

TODAY = "2026-03-14"


class Refused(Exception):
    def __init__(self, error):
        super().__init__(error)
        self.code, self.values = error["code"], error["values"]


def lesson_answer(asks, secret, key):
    """From a question's save, and so without the code that judges the answer."""
    if asks == "number":
        return key
    if asks == "clue":
        return "{}{}".format(*score(secret, key))
    if asks in ("which", "place"):
        return key[1]
    return "yes" if key == secret or key[0] in "ia" else "no"


class Client:
    """Keeps copies in `entries`, as the board keeps them in storage."""

    def __init__(self, handle, seed=0, entries=()):
        self.handle, self.seed = handle, seed
        self.entries, self.today, self.now = dict(entries), TODAY, 1_773_446_400_000
        self.slot = self.view = self.save = self.answer = None
        self.level = "medium"

    def call(self, op, **request):
        self.now += 10
        entropy = f"{pow(3, self.now + self.seed * 10**9, 2**192 - 237):048x}"
        envelope = {
            "op": op,
            "request": request,
            "entropy": entropy,
            "today": self.today,
            "now": self.now,
        }
        answer = json.loads(self.handle(json.dumps(envelope)))
        if "error" in answer:
            raise Refused(answer["error"])
        return answer

    def read(self, op, **request):
        """An operation that is given all of storage. Its changes, if any, are made."""
        answer = self.call(op, entries=self.entries, **request)
        if changes := answer.get("redirect", answer).get("changes"):
            self.make(changes)
        return answer

    def make(self, changes):
        for number, copy in enumerate(changes["add"]):
            self.entries[f"{copy['name']}@{self.now}-{self.seed}-{number:03}"] = copy["text"]
        for key in changes["drop"]:
            del self.entries[key]

    def texts(self, start):
        return [text for key, text in self.entries.items() if key.startswith(start)]

    @property
    def secret(self):
        return json.loads(self.save)["setup"]["secret"]

    @property
    def records(self):
        return [line for chunk in self.texts("history:") for line in chunk.split("\n")]

    def page(self, op, **request):
        """A page that comes in steps, whole."""
        whole = self.read(op, **request)
        while "resume" in whole:
            step = self.call(op, entries={}, resume=whole.pop("resume"), **request)
            for name, value in step.items():
                whole[name] = whole.get(name, []) + value if isinstance(value, list) else value
        return whole

    def open(self, slot, grade="medium", count=False, **request):
        """A redirect is raised as the refusal that it gives for a reason, else as "redirect"."""
        request |= {"slot": slot, "shown": None, "grade": grade, "count": count}
        answer = self.answer = self.read("open_game", level=self.level, **request)
        if "redirect" in answer:
            raise Refused(answer["why"] or {"code": "redirect", "values": {}})
        self._keep(answer)
        self.slot = slot
        return self

    def act(self, kind, count=False, seen=(), **fields):
        """`seen` changes what the action says that the player saw."""
        view = self.view
        seat = view["duel"]["turn"] if view["duel"] else 0
        action = {
            "command": {"type": kind, "names": ["", ""], "level": self.level, **fields},
            "at": self.now,
            "day": self.today,
            "game": view["id"],
            "turn": view["turn"],
            "due": view["due"],
            "seat": seat,
            **dict(seen),
        }
        request = {"slot": self.slot, "shown": self.save, "grade": "medium", "count": count}
        request["level"] = self.level
        answer = self._keep(self.read("act", action=action, **request))
        if answer["refusal"]:
            raise Refused(answer["refusal"])
        return answer["reply"]

    def enter(self, number, due, seen=(), **fields):
        """Send a number that was typed when `due` was asked for."""
        self.act("enter", number=number, seen={"due": due, **dict(seen)}, **fields)
        return self

    def hide(self, secret, **fields):
        return self.enter(secret, "secret", **fields)

    def tell(self, secret):
        return self.enter(secret, "tell")

    def hint(self, **options):
        """The next hint, shown whole."""
        hint = self.act("hint", **options)["hint"]
        if hint["kind"] != "nudge":
            self.act("reveal", key=hint["key"])
        return hint

    def answer_lesson(self, rightly=True):
        setup, lesson = json.loads(self.save)["setup"], self.view["lesson"]
        right = lesson_answer(lesson["asks"], setup["secret"], setup["answer"])
        if lesson["asks"] == "number":
            return self.guess(right)
        self.act("choose", choice=next(c for c in lesson["choices"] if (c == right) == rightly))
        return self

    def mark(self, digit, mark, place=None):
        self.act("mark", marks=[{"digit": digit, "mark": mark, "place": place}])
        return self

    def guess(self, *numbers):
        for number in numbers:
            self.enter(number, "guess")
        return self

    def miss(self):
        digits, used = self.view["rules"]["digits"], (self.secret, *self.view["sent"])
        numbers = map(str, range(10 ** (digits - 1), 10**digits))
        return self.guess(next(n for n in numbers if len(set(n)) == digits and n not in used))

    def solve(self, misses=0):
        for _ in range(misses):
            self.miss()
        return self.guess(self.secret)

    def gives(self, plus, minus):
        self.act("answer", guess=self.view["scoring"]["asked"], plus=plus, minus=minus)
        return self

    def calendar(self, mode="daily"):
        return self.read("calendar", mode=mode, digits=4, month=self.today)

    def career(self, lessons=()):
        """With the appraisal of the game on the board, if it is over."""
        ending = self.view and self.view["ending"]
        return self.read("appraise", record=ending and ending["record"], lessons=list(lessons))

    def progress(self, **request):
        """As it opens from a plain Solo game, unless `request` says otherwise."""
        return self.page("progress", **{"mode": "solo", "rules": "4", "lessons": [], **request})

    def every_kind(self):
        """All that Progress can show of digits and of colours, by group and rules."""
        kinds = {}
        for game in ("4", "4rs123456"):
            asked = {"mode": "solo", "rules": game, "lessons": []}
            first = self.read("progress", **asked)["kind"]
            for group in first["groups"] if first else []:
                asked["chosen_group"] = group
                for rules in self.read("progress", **asked)["kind"]["played_rules"]:
                    kinds[group, rules] = self.read("progress", chosen_rules=rules, **asked)["kind"]
        return kinds

    def review(self, record, side="player"):
        return self.page("review", record=record, side=side)

    def export(self):
        return self.read("export_all")["text"]

    def import_(self, data):
        data = data.encode() if isinstance(data, str) else data
        encoded = binascii.b2a_base64(data, newline=False).decode()
        return self.read("import_backup", data=encoded)

    def _keep(self, answer):
        self.answer, self.view, self.save = answer, answer["view"], answer["save"]
        return answer


def tour(handle):
    """Use every operation and action once. Returns the client, with its storage full."""
    client = Client(handle)
    for digits, level in ((3, "easy"), (4, "medium"), (4, "hard"), (5, "master")):
        client.call("warm", rules=str(digits), level=level)
        client.open(f"race-{digits}").act("new")
        client.hide(client.act("random")["number"], level=level)
        client.solve(misses=1)
    race = client.view["ending"]["record"]
    for side, master in (("player", [27216]), ("computer", [])):
        review = client.review(race, side)
        assert len(review["view"]["opponent"]["rows"]) == len(review["judged"]["rows"]) == 2
        assert review["judged"]["master"][:1] == master
        assert client.call("review_position", record=race, side=side, start=1)["rows"]
    client.read("play_on", record=race, side="player", start=1)
    assert len(client.open("practice-5").view["rows"]) == 1

    client.open("solo-4").miss().miss().miss().mark("7", "out").mark("4", "in", place=0)
    assert client.hint(count=True)["key"]
    assert client.act("prove")["hint"]["key"]
    assert len(client.act("suggest")["suggestion"]["guess"]) == 4
    assert client.act("check", number=client.view["sent"][0])["misfit"]["row"] == 0
    client.open("solo-3").miss().act("give_up")

    client.open(f"daily-4-{TODAY}").solve(misses=2)
    assert client.calendar()["streak"]["current"] == 1
    key = client.open("puzzle-4", grade="hard").hint()["key"]
    assert client.act("explain", key=key)["hint"]["steps"]
    sheet = client.page("worksheet", rules="3", grade="easy", technique="add", count=2)
    assert sheet["example"]["argued"]
    assert all(puzzle["solution"] for puzzle in sheet["puzzles"])
    assert len(sheet["puzzles"]) == 2
    client.solve(misses=1)
    code = client.view["ending"]["code"]
    assert client.view["ending"]["stars"] == 1
    assert client.career()["appraisal"]["suggestion"]
    assert client.review(client.view["ending"]["record"])["solution"]
    friend = Client(handle, seed=1)
    client.read("note_shared", text=code)
    friend.open(friend.read("open_message", text=code.lower())["slot"]).solve()
    assert friend.view["ending"]["versus"] == "ahead"
    match, dealing = friend.slot, {"rules": "4", "friend": "Ada"}
    friend.read("deal_round", match=match, secret="5281", **dealing)
    letter = friend.read("write_letter", match=match, name="Çağan")["code"]
    client.open(client.read("open_message", text=letter)["match"]["slot"]).solve()
    assert client.page("show_match", match=client.slot, with_verdicts=True)["judged"]
    client.read("name_friend", match=client.slot, name="Can")
    assert client.read("list_friends")["matches"][0]["score"] == [0, 1, 0]
    match = friend.read("deal_round", match=None, secret="4096", **dealing)["match"]["id"]
    letter = friend.read("write_letter", match=match, name="")["code"]
    client.open(client.read("open_message", text=letter)["slot"]).miss().read("tidy", keep=[])

    for _ in range(5):
        friend.open(friend.read("open_message", text="?room=%C3%87ay")["slot"]).solve()
    card = friend.read("show_room", word="CAY", name="Can")["code"]
    assert client.read("open_message", text=card)["room"] == {"word": "cay", "typed": "CAY"}

    friend.open("think-4").gives(0, 0).gives(0, 0).tell("4096")
    friend.act("take_back", kept=2)
    friend.tell("4096")
    friend.act("mend")
    assert friend.view["scoring"]["left"][-1] > 0

    friend.open("duel-3")
    for secret in ("528", "409"):
        friend.hide(secret)
    friend.guess("409", "528").act("rematch")
    assert friend.view["duel"]["score"] == [0, 0, 1]

    friend.open("lesson-fit").act("next")
    friend.answer_lesson()
    assert friend.view["lesson"]["right"] == 1
    assert friend.open("lesson-cases").view["lesson"]["proof"]["technique"] == "cases"
    friend.open("lesson-add").act("next")
    friend.answer_lesson(rightly=False)
    assert not friend.view["lesson"]["judgement"]["right"]

    friend.open(f"daily-puzzle-4-{TODAY}").solve(misses=1).open("path-hunt-8").solve(misses=3)
    assert friend.career()["path"]["next"] == 9
    assert friend.progress()["improvement"]["weakest"]

    rows = [{"guess": "0123", "plus": 1, "minus": 1}]
    client.read("edit_paper", rules="4", edit={"zero_may_lead": True, "add": rows})
    text = "TAHMİN;EKSİ;ARTI\n1234;2;0\n5678 1볼\n9012 2"
    pasted = client.read("read_pasted", rules="4", text=text)
    assert [line["row"] and line["row"]["minus"] for line in pasted["lines"]] == [None, 2, 1, None]
    assert client.read("advise_paper", rules="4")["advice"]["count"] == 720
    assert client.progress(mode="race")["kind"]["games"] == 2
    for encoding in ("utf-8", "utf-16", "utf-16-be", "utf-16-le"):
        merge = Client(handle).import_(client.export().encode(encoding))
        assert merge["records"] == len(client.records) == 8
    return client
