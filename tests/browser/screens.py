"""Every screen of the game. The layout, accessibility and language tests all walk this list."""

import json
from functools import cache

from bullscows import Rules, candidates
from bullscows.bridge import handle
from bullscows.game.codes import Invitation, Result, write_code
from bullscows.game.legs import Leg
from bullscows.game.letters import Letter, write_letter
from bullscows.game.path import STOPS
from bullscows.game.path_setups import LESSON_STOPS
from bullscows.game.rooms import Card, write_card
from bullscows.game.score import Score
from tests.browser.reaching import Screen
from tests.plain import plain_score
from tests.saved import played, save_of, settings_of
from tests.tour import Client, tour


@cache
def veteran():
    return tour(handle).entries


@cache
def regular():
    """A few slow games behind them, and one about to be won."""
    client = Client(handle).open("solo-4")
    for misses in (6, 8, 7):
        client.solve(misses).act("new")
    return {"history:games": "\n".join(client.records)} | SOLO


def raced(client, level, wins):
    client.open("race-4", wishes=["fresh"]).hide("5281", level=level)
    while not client.view["ending"]:
        client.solve() if wins else client.miss()


@cache
def racer():
    """With a record against three of the rivals."""
    client = Client(handle)
    for level, won, lost in (("easy", 12, 10), ("medium", 2, 3), ("hard", 0, 1)):
        for wins in [True] * won + [False] * lost:
            raced(client, level, wins)
    return {"history:games": "\n".join(client.records)}


@cache
def twice_beaten():
    client = Client(handle)
    for _ in range(2):
        raced(client, "hard", wins=False)
    return client.entries


@cache
def told_everything():
    client = Client(handle, entries=save_of(guesses=[*GUESSES, "9046"])).open("solo-4")
    while client.hint()["kind"] != "nudge":
        pass
    return client.entries


@cache
def told_some():
    client = Client(handle, entries=save_of(guesses=[*GUESSES, "9046"])).open("solo-4")
    for _ in range(3):
        client.hint()
    return client.entries


def scored(slot, rounds, then=None):
    """So many true clues. To be "stuck" or "told", clues of 0 follow until no number is left."""

    @cache
    def entries():
        client = Client(handle).open(slot)
        mine = "52817"[: client.view["rules"]["digits"]]
        for done in range(20 if then else rounds):
            if client.view["ending"] or client.view["scoring"]["stuck"]:
                break
            guess = (client.miss() if client.view["opponent"] else client).view["scoring"]["asked"]
            client.gives(*plain_score(mine, guess) if done < rounds else (0, 0))
        if then == "told":
            client.tell(mine)
        return client.entries

    return entries


@cache
def finished_room():
    client = Client(handle)
    for misses in (4, 6, 11, 5, 3):
        client.open(client.read("show_room", word="tiger42", name="")["slot"]).solve(misses)
    for player, name in enumerate([*LONG_NAMES, "Can", ""]):
        client.read(
            "open_message", text=write_card(Card("tiger42", player, name, (4 + 2 * player,) * 5))
        )
    return client.entries | settings_of(name="Ada")


@cache
def answered_wrongly():
    client = Client(handle).open("lesson-add")
    client.act("next")
    client.answer_lesson(rightly=False)
    return client.entries | settings_of(mode="lesson", challenge="add")


def learned(topic, right, then=None):
    @cache
    def entries():
        client = Client(handle).open(f"lesson-{topic}")
        for _ in range(right):
            client.act("next")
            client.answer_lesson()
        if then:
            client.act(then)
        return client.entries | settings_of(mode="lesson", challenge=topic)

    return entries


def lesson(topic):
    return "menu:path", f"on:[data-stop='{LESSON_STOPS[topic]}']"


def stop(number):
    return "menu:path", f"on:[data-stop='{number}']"


def dailies(*days):
    """Solved on those days of January 2027."""

    @cache
    def entries():
        client = Client(handle)
        for day in days:
            client.today = f"2027-01-{day:02}"
            client.open(f"daily-4-{client.today}").solve(misses=day % 5)
        client.open("daily-4-2027-01-01").solve(misses=3)
        return {"history:games": "\n".join(client.records)}

    return entries


@cache
def walker():
    """Some way along the path, and better at Solo than at first."""
    client = Client(handle)
    for number, misses in ((2, 0), (4, 1), (6, 0), (7, 3), (8, 9)):
        client.open(f"{STOPS[number].mode}-{number}").solve(misses)
    client.open("race-4").hide("5281", level="medium")
    client.solve().open("solo-4")
    for misses in (8, 7, 6, 3, 2):
        client.solve(misses).act("new")
    finished = settings_of(**{"lesson.clue": True, "lesson.leftover": True})
    return {"history:games": "\n".join(client.records)} | finished


def at_stop(number, misses=None):
    @cache
    def entries():
        client = Client(handle).open(f"{STOPS[number].mode}-{number}")
        if client.view["phase"] == "setup":
            client.hide("5281"[: STOPS[number].digits])
        for _ in range(misses or 0):
            client.miss()
        if misses is None:
            client.solve()
        return client.entries | settings_of(mode=STOPS[number].mode, challenge=str(number))

    return entries


def paper(minus):
    return paper_of(4, [("1234", 1, 1), ("5678", 0, minus), ("9015", 1, 1)])


def paper_of(digits, clues):
    rows = [dict(zip(("guess", "plus", "minus"), row, strict=True)) for row in clues]
    stored = {"version": 1, "digits": digits, "zero_may_lead": False, "rows": rows}
    return {"paper": json.dumps(stored)}


GUESSES = ["1235", "4567", "8901", "6490"]
SOLO = save_of(guesses=GUESSES, notes=".x..o.x...")
SOLVED = save_of(guesses=[*GUESSES, "9046", "4096"], ended=1)
MINE = candidates(Rules(5))[::1900][:14]
THEIRS = candidates(Rules(5))[900::1700][:15]
RACE = {"mode": "race", "own_secret": "52817", "level": "master"}
LONG_RACE = save_of("40967", [*MINE, "12358"], replies=THEIRS, notes="o..x......", **RACE)
SHORT_RACE = {"mode": "race", "own_secret": "5281", "level": "medium"}
PUZZLE = {"mode": "puzzle", "level": "easy", "given": ["1235", "4567", "8901", "6490", "9046"]}
PUZZLED = save_of(guesses=["4098", "4096"], ended=1, **PUZZLE)
LOST = {"own_secret": "5281", "level": "master", "replies": ["1234", "2567", "5281"]}
LOST_RACE = save_of(guesses=["1234", "5678", "4069"], mode="race", ended=1, **LOST)
CORNERED = save_of(guesses=GUESSES[:3], replies=["1235", "8215", "5218"], **SHORT_RACE)
CALF = SHORT_RACE | {"level": "easy"}
SHEEPISH = save_of(guesses=GUESSES[:3], replies=["1234", "5678", "1243"], **CALF)
CLOSING_IN = save_of(guesses=GUESSES[:2], replies=["1235", "5286"], **SHORT_RACE)
FITTING_WIN = save_of(
    guesses=["1235", "4678", "4096"], replies=["1234", "5678", "1243"], ended=1, **CALF
)
COPIES = played("solo-4rs123456", "5536", "5555", "1122")
SIX_GUESSES = ("type:1357\n4567\n8901\n2345\n6789\n1023\n",)
CODE = write_code(Invitation(Rules(4), "4096", rival=Result(5, assisted=True)))
TRIAL = save_of("7581", ["2168", "6804", "1742"])
PROVED = ("coach.hint", "coach.prove", "coach.show")
ADDING = save_of(guesses=["1234", "5678"])
SHOWN = ("coach.hint", "coach.show")
RIDDLE = [("867", 1, 0), ("859", 0, 1), ("708", 0, 2), ("346", 0, 0), ("360", 0, 1)]
MESSY = "Our game\nAda: 1357 one bull, two cows\nCan: 2468 0A1B\n9012 2"
FIVE = "mode=race&digits=5"
COLORS = "game=colors"
MARKS = [{"move": "note", "digit": d, "mark": m} for d, m in (("2", "out"), ("4", "in"))]
PEGS = played("solo-4rs123456", "4436", "1122", "3345", "4563", first=MARKS)
HIDDEN = [{"move": "hide", "number": "81725", "level": "hard"}, *MARKS]
ROUNDS = ("11223", "12345", "45678", "23456", "84465", "87215")
PEG_RACE = played("race-5rs12345678", "44586", *ROUNDS, first=HIDDEN)
PEGS_FOUND = played("solo-4rs123456", "4436", "1122", "3345", "4563", "4436")
DUEL = {"names": ["Maximiliana Wolfeschlege", "Can"], "starter": 0}
DUEL |= {"score": {"won": 1, "lost": 2, "draw": 1}}
DUEL |= {"first": [{"move": "hide", "number": number} for number in ("52817", "40967")]}
NOTED_DUEL = DUEL | {"first": [*DUEL["first"], *MARKS]}
LONG_NAMES = ["Maximiliana Wolfeschlege", "Bartholomew Cunningham"]
LAST_TRY = ("12345", "67890", "40967")
MY_LEG = Leg(4, False, "40967", (), 9, Result(3, assisted=True), LAST_TRY)
THEIR_LEG = Leg(4, True, "40967", (), 9, Result(0, assisted=False), tuple(MINE[:5]))
REPLY = Letter(Rules(5), (THEIR_LEG, MY_LEG), (1, 2), tuple(LONG_NAMES), 4, Score(1, 2, 1))
DARE = write_code(Invitation(Rules(5), "40967", rival=Result(5, assisted=True)))
GIVING_UP = ("type:1023\n", "give_up", "give_up.yes")
BY_MESSAGE = ("friends", "on:[data-friends=message]")

SCREENS = {
    "first-visit": Screen({}, (), ".invitation"),
    "first-visit-short": Screen({}, (), ".invitation", "game=colors&digits=3&repeats=0"),
    "first-mark": Screen({}, ("on:[data-digit='5']",), ".remark:not(:empty)"),
    "solo": Screen(SOLO, ("type:40",), "[data-entry='40']"),
    "refused-key": Screen(SOLO, ("type:44",), ".remark:not(:empty)"),
    "first-clue": Screen(save_of(guesses=["4567"]), (), "[data-caption$=clue]"),
    "zero-clue": Screen(save_of(guesses=["4567", "1235"]), (), "[data-caption$=clue]"),
    "solved": Screen(SOLVED, (), "[data-next]"),
    "solved-again": Screen(regular, ("type:4096\n",), "[data-next]"),
    "race-lost": Screen(
        save_of(guesses=GUESSES[:2], replies=["1234", "5281"], ended=1, **SHORT_RACE),
        (),
        "[data-next]",
        "mode=race",
    ),
    "race-drawn": Screen(
        save_of(guesses=["1235", "4096"], replies=["1234", "5281"], ended=1, **SHORT_RACE),
        (),
        "[data-next]",
        "mode=race",
    ),
    "race-zero": Screen(
        save_of("40967", ["12358"], replies=["34609"], **RACE)
        | settings_of(countAid=True, level="hard"),
        (),
        ".strike",
        FIVE,
    ),
    "race-setup": Screen({}, ("random",), "[data-entry]:not([data-entry=''])", "mode=race"),
    "race-records": Screen(racer, (), ".faces [data-won='2']", "mode=race"),
    "race-sheepish": Screen(SHEEPISH, (), "[data-mood=sheepish]", "mode=race"),
    "race-closing-in": Screen(CLOSING_IN, (), "[data-line=closing-in]", "mode=race"),
    "race-won": Screen(FITTING_WIN, (), "[data-next]", "mode=race"),
    "race-lost-again": Screen(twice_beaten, (), "[data-next]", "mode=race"),
    "race": Screen(LONG_RACE, (), "[data-guess]", FIVE),
    "race-animals": Screen(LONG_RACE | settings_of(notation="animals"), (), ".clue", FIVE),
    "race-letters": Screen(LONG_RACE | settings_of(notation="letters"), (), ".clue", FIVE),
    "race-pins": Screen(LONG_RACE | settings_of(notation="pins"), (), ".pins", FIVE),
    "swapping": Screen(SOLO, ("on:.copy", "on:[data-place='1']"), "[data-held]"),
    "race-over": Screen(LONG_RACE, ("type:40967\n",), "[data-next]", FIVE),
    "give-up": Screen(SOLO, ("give_up",), "dialog"),
    "discard": Screen(SOLO, ("new_game",), "dialog"),
    "hint": Screen(save_of(guesses=["1234", "5678", "4901"]), ("coach.hint",), "[data-hint=fact]"),
    "helped": Screen(save_of("40967", ["12345"], assisted=True), (), ".hint", "digits=5"),
    "hint-sum": Screen(ADDING, (*SHOWN, "coach.on", "coach.on"), "[data-last]"),
    "what-if": Screen(SOLO, ("what_if", "on:[data-digit='9']"), "[data-pencil]"),
    "facts": Screen(told_some, ("coach.hint", "on:[data-facts]"), "[data-hint=facts]"),
    "try-this": Screen(TRIAL, ("coach.hint",), "[data-suggested]"),
    "must-hit": Screen(CORNERED, ("coach.hint", "coach.suggest"), "[data-must-hit]", "mode=race"),
    "hint-place": Screen(save_of(guesses=["9640"], notes="oxxxoxoxxo"), SHOWN, ".place"),
    "trial": Screen(TRIAL, PROVED, "[data-supposing]"),
    "dead-end": Screen(TRIAL, (*PROVED, *["coach.on"] * 3), ".broken"),
    "wrong-note": Screen(SOLO, SHOWN, "[data-hint=wrong_note] [data-step]"),
    "one-left": Screen(told_everything, ("coach.hint",), ".facts li"),
    "suggestion": Screen(SOLO, ("type:h", "coach.suggest"), "[data-hint=guess]"),
    "aids": Screen(
        SOLO | settings_of(countAid=True, fitAid=True, placeNotes=True), ("type:4098",), ".broken"
    ),
    "puzzle": Screen(save_of(**PUZZLE), ("type:4098\n",), "[data-answer]", "mode=puzzle"),
    "daily-over": Screen({}, GIVING_UP, "[data-next]", "mode=daily"),
    "challenge-over": Screen({}, ("type:1234\n4096\n",), "[data-next]", f"challenge={CODE}"),
    "damaged-save": Screen({"game:solo-4": "{"}, (), "[data-notice]"),
    "house-rules": Screen({}, ("on:.house", "on:summary"), "details[open]", "zero=never&repeats=1"),
    "house-race": Screen({}, (), ".house", "mode=race&zero=anywhere&repeats=1"),
    "colors-first": Screen({}, ("type:13",), "[data-entry='13']", COLORS),
    "colors": Screen(PEGS | settings_of(placeNotes=True), (), "[data-guess]", COLORS),
    "colors-hint": Screen(PEGS, SHOWN, "[data-step]", COLORS),
    "colors-copies": Screen(COPIES, SHOWN, "[data-step]", COLORS),
    "colors-race": Screen(PEG_RACE, (), "[data-guess]", "mode=race&colors=8&digits=5"),
    "colors-review": Screen(PEGS_FOUND, ("review",), "[data-takeaway]", COLORS),
    "colors-help": Screen({}, ("help.title",), ".examples", COLORS),
    "colors-paper": Screen({}, ("menu:paper",), ".best", COLORS),
    "colors-challenge": Screen({}, BY_MESSAGE, ".picker", COLORS),
    "duel-first": Screen({}, ("type:52",), "[data-entry='••']", "mode=duel"),
    "duel-last-try": Screen(
        played("duel-5", None, *LAST_TRY, **DUEL), (), "[data-last-try]", "mode=duel&digits=5"
    ),
    "duel-over": Screen(
        played("duel-5", None, *LAST_TRY, "12358", **DUEL), (), ".ending", "mode=duel&digits=5"
    ),
    "duel-review": Screen(
        played("duel-5", None, *LAST_TRY, "12358", **DUEL | {"names": LONG_NAMES}),
        ("review",),
        ".review-rows",
        "mode=duel&digits=5",
    ),
    "comparison": Screen(
        {"letter": f"got {write_letter(REPLY)}"},
        ("friends", "on:[data-match]"),
        "[data-versus] [data-verdict]",
    ),
    "help": Screen({}, ("help.title",), ".examples"),
    "help-rivals": Screen({}, ("help.title", "on:details:has(.rivals) summary"), "details[open]"),
    "licences": Screen({}, ("help.title", "licences"), "pre"),
    "menu": Screen({}, ("menu.title",), "[data-menu]"),
    "path": Screen(walker, ("menu:path",), "[data-stop][data-stars='2']"),
    "path-puzzle": Screen({}, stop(2), "[data-guess]"),
    "path-places": Screen({}, stop(10), "[data-caption=places]"),
    "path-solo": Screen(at_stop(16, misses=6), (), "[data-caption=last_above_line]"),
    "path-done": Screen(at_stop(12), (), ".ending [data-stars]"),
    "path-final": Screen({}, stop(60), "[data-phase=setup] .invitation"),
    "path-final-won": Screen(at_stop(60), (), ".ending [data-stars]"),
    "stuck": Screen(save_of(guesses=candidates(Rules(4))[:9]), (), ".status .lesson-link"),
    "progress": Screen(walker, ("menu:progress",), "[data-weakest]"),
    "progress-new": Screen({}, ("menu:progress",), ".empty"),
    "progress-races": Screen(veteran, ("menu:progress",), "[data-level]", "mode=race"),
    "progress-dailies": Screen(
        dailies(4, 5, 6), ("menu:progress",), "dialog [data-streak]", "mode=daily", "2027-01-06"
    ),
    "daily": Screen(dailies(4, 5, 6), (), "[data-news=forgiven]", "mode=daily", "2027-01-08"),
    "daily-six": Screen({}, SIX_GUESSES, "li:nth-child(6)[data-guess]", "mode=daily", "2027-01-08"),
    "daily-ended": Screen(dailies(4, 5), (), "[data-news=ended]", "mode=daily", "2027-01-10"),
    "daily-solved": Screen(dailies(4, 5, 6), (), "[data-next]", "mode=daily", "2027-01-06"),
    "daily-puzzle": Screen({}, (), "[data-streak]", "mode=daily-puzzle", "2027-01-09"),
    "race-fermi": Screen(LONG_RACE | settings_of(notation="fermi"), (), ".clue", FIVE),
    "race-baseball": Screen(LONG_RACE | settings_of(notation="baseball"), (), ".clue", FIVE),
    "lesson-first": Screen({}, lesson("clue"), "[data-hint=example]"),
    "lesson-scored": Screen({}, (*lesson("clue"), "coach.show", *["coach.on"] * 3), ".earned b"),
    "lesson-clues": Screen({}, (*lesson("clue"), "lesson.start"), "[data-choice] .clue"),
    "lesson-covering": Screen(learned("clue", 3), (), "[data-hint=right]"),
    "lesson-covered": Screen(learned("clue", 3, "next"), (), "[data-choice=yes]"),
    "lesson-idea": Screen(
        {}, (*lesson("last_place"), "coach.show", *["coach.on"] * 3), "[data-hint=idea]"
    ),
    "lesson-example": Screen({}, (*lesson("cases"), "coach.show", "coach.on"), "[data-step='1']"),
    "lesson-long": Screen(
        {}, (*lesson("cases"), "coach.show", *["coach.on"] * 9), "[data-step='9']"
    ),
    "lesson-fitted": Screen({}, (*lesson("fit"), "coach.show"), ".trials"),
    "lesson-tested": Screen({}, (*lesson("test"), "coach.show"), ".trials"),
    "lesson-digit": Screen(
        {}, (*lesson("suppose"), "lesson.start", "what_if"), "[data-choice=yes]"
    ),
    "lesson-cell": Screen(learned("swap", 0, "next"), (), ".places button"),
    "lesson-place": Screen(learned("last_place", 0, "next"), (), ".places button"),
    "lesson-number": Screen({}, (*lesson("test"), "lesson.start"), ".asking .chip"),
    "lesson-answered": Screen(answered_wrongly, (), "[data-hint=wrong]"),
    "lesson-done": Screen(learned("places", 3), (), "[data-done]"),
    "settings": Screen({}, ("menu:settings",), ".setting"),
    "calendar": Screen(dailies(4, 5, 7), ("daily.past",), ".day", "mode=daily", "2027-01-08"),
    "friends": Screen(veteran, ("friends",), ".under-way"),
    "new-match": Screen({}, BY_MESSAGE, ".make"),
    "invited": Screen({}, (), "[data-example]", f"challenge={DARE}"),
    "room-door": Screen({}, ("friends", "on:[data-friends=room]"), ".room-door"),
    "room": Screen(veteran, ("friends", "on:[data-room]"), ".poster"),
    "room-card": Screen(finished_room, ("friends", "on:[data-room]"), ".standings"),
    "room-over": Screen({}, GIVING_UP, "[data-next]", "room=tiger42"),
    "think": Screen({}, ("type:1",), ".asked .plus", "mode=think"),
    "think-race-first": Screen({}, (), ".race-choice :checked", "mode=think-race"),
    "think-colors": Screen(
        scored("think-5rs12345678", 2), (), "[data-asked]", "mode=think&colors=8&digits=5"
    ),
    "think-stuck": Screen(
        scored("think-5", 2, "stuck"), ("type:52",), "[data-entry='52']", "mode=think&digits=5"
    ),
    "think-mend": Screen(scored("think-5", 2, "told"), (), ".correction", "mode=think&digits=5"),
    "think-over": Screen(scored("think-4", 9), (), ".ending", "mode=think"),
    "think-race": Screen(scored("think-race-5", 3), (), ".change-clue", "mode=think-race&digits=5"),
    "think-race-mend": Screen(
        scored("think-race-5", 2, "told"), (), ".correction", "mode=think-race&digits=5"
    ),
    "hand-over": Screen(
        played("duel-5", None, **DUEL), ("type:12345\n",), ".hand-over", "mode=duel&digits=5"
    ),
    "duel-found": Screen(
        played("duel-5", None, *LAST_TRY[:2], **NOTED_DUEL),
        ("duel.ready", "type:40967\n"),
        ".hand-over",
        "mode=duel&digits=5",
    ),
    "duel-passing": Screen(
        played("duel-5", None, *LAST_TRY[:2], **NOTED_DUEL), (), ".passing", "mode=duel&digits=5"
    ),
    "unasked": Screen(
        {}, ("friends", f"paste:{write_letter(REPLY)}", "match.open"), "[data-dialog=unasked]"
    ),
    "daily-shortened": Screen(
        dailies(2, 3, 5, 6), (), "[data-news=shortened]", "mode=daily", "2027-01-08"
    ),
    "share": Screen(SOLVED, ("share",), "dialog .remark:not(:empty)"),
    "review": Screen(SOLVED, ("review",), "[data-takeaway]"),
    "review-race": Screen(LOST_RACE, ("review",), "[data-end]", "mode=race"),
    "position": Screen(SOLVED, ("review", "on:[data-takeaway] button"), "[data-show]"),
    "position-argued": Screen(
        SOLVED, ("review", "on:[data-takeaway] button", "on:[data-show]"), "[data-step]"
    ),
    "solution": Screen(PUZZLED, ("menu:progress", "review"), "[data-solution]", "mode=puzzle"),
    "solution-argued": Screen(PUZZLED, ("review", "on:.fact"), "[data-step]", "mode=puzzle"),
    "solution-reasons": Screen(
        PUZZLED, ("review", "on:li:nth-child(3) > .fact"), ".reasons", "mode=puzzle"
    ),
    "solution-end": Screen(
        PUZZLED,
        ("review", "on:li:last-child > .fact", "review.next_fact"),
        "[data-hint=right]",
        "mode=puzzle",
    ),
    "paper": Screen(paper(minus=1), ("menu:paper",), ".best"),
    "paper-conflict": Screen(paper(minus=3), ("menu:paper",), ".lit"),
    "paper-paste": Screen(
        paper(minus=1), ("menu:paper", "on:.paste summary", f"paste:{MESSY}"), "[data-read=row]"
    ),
    "paper-riddle": Screen(paper_of(3, RIDDLE), ("menu:paper",), "[data-other-rules]"),
    "print": Screen({}, ("menu:print",), ".worksheet"),
    "transfer": Screen(
        SOLO, ("menu:settings", "on:[data-menu=backup]", "transfer.text"), "textarea[readonly]"
    ),
}
