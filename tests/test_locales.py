"""Every language has every message. That the board asks for no other is the type check's work."""

import ast
import re
from textwrap import indent

import pytest

from bullscows.builder import BuildError
from bullscows.builder.messages import parse
from bullscows.builder.paths import PACKAGE, WEB
from bullscows.game.links import address_in
from tests.engine.test_reading import rows_of
from tests.messages import LOCALES, NEVER_IN_COLORS, say

GAMES = ("digits", "colors")
#: The kinds of element in a parsed message.
TEXT, SELECT, PLURAL = 0, 5, 6
#: What Color Code never shows, and the one message that names the other game.
NOT_IN_COLORS = re.compile(
    r"^(description|other_game|daily\.|mode\.daily|next\.daily|lesson\.|paste\.|home\.|zero\."
    r"|paper\.zero|help\.(origin|strategy|size$|mode\.daily))|leading_zero|zero_first"
)
REFUSALS = {"IllegalAction", "InvalidNumber", "InvalidClue", "Unreadable"}


@pytest.fixture(scope="module")
def parsed():
    return parse(LOCALES)


def elements(message, game, counted=None):
    """The kind and the text or name of all that a message can say in one game."""
    for element in message:
        # The `#` of a plural has no name of its own.
        kind, name = element["type"], element.get("value", counted)
        options = element.get("options", {})
        if (kind, name) == (SELECT, "game"):
            options = {game: options.get(game, options["other"])}
        yield kind, name
        for option in options.values():
            yield from elements(option["value"], game, name)


def arguments(message, game):
    """Those that it shows, and those that it only chooses by. `Digits` is a form of `digits`."""
    found = [(kind, name.lower()) for kind, name in elements(message, game) if kind != TEXT]
    shown = {name for kind, name in found if kind not in (SELECT, PLURAL)}
    return shown, {name for _, name in found} - shown - {"game", "start"}


@pytest.mark.parametrize("language", sorted(LOCALES.keys() - {"en"}))
@pytest.mark.parametrize("game", GAMES)
def test_keys_and_arguments_match_english(parsed, language, game):
    assert parsed[language].keys() - {"notation"} == parsed["en"].keys()
    for key, english in parsed["en"].items():
        shown, choosing = arguments(english, game)
        their_shown, their_choosing = arguments(parsed[language][key], game)
        assert their_shown == shown, key
        # A language may need fewer forms than English, but the board passes no further value.
        assert their_choosing <= choosing, key


def test_color_code_needs_no_value_of_its_own(parsed):
    for key, message in parsed["en"].items():
        digits, colors = (set().union(*arguments(message, game)) for game in GAMES)
        assert colors <= digits, key


@pytest.mark.parametrize("language", LOCALES)
def test_color_code_never_speaks_of_digits_or_numbers(parsed, language):
    def speaking(game):
        return {
            key
            for key, message in parsed[language].items()
            for kind, text in elements(message, game)
            if kind == TEXT
            and re.search(NEVER_IN_COLORS[language], text, re.IGNORECASE)
            and not NOT_IN_COLORS.search(key)
        }

    assert speaking("colors") == set()
    assert len(speaking("digits")) > 50


@pytest.mark.parametrize("messages", LOCALES.values(), ids=LOCALES)
def test_what_a_language_declares_is_valid(messages):
    assert f"notation.{messages.get('notation', 'signs')}" in LOCALES["en"]


def test_the_game_speaks_as_i():
    """In a match's messages it is the player who writes, to a friend."""
    plural = re.compile(r"\b(we|our|us)\b", re.IGNORECASE)
    speaking = {key for key, message in LOCALES["en"].items() if plural.search(message)}
    assert speaking == {"match.reply", "match.your_turn"}


def test_nothing_names_the_trade_mark():
    board = [path.read_text(encoding="utf-8") for path in (WEB / "src").rglob("*.ts*")]
    assert "mastermind" not in f"{LOCALES} {board}".lower()


@pytest.mark.parametrize("message", ["{count", "{count, plural, one {a}}", ["a list"]])
def test_a_malformed_message_stops_the_build_and_is_named(message):
    with pytest.raises(BuildError, match=r"end\.tries in la\.json"):
        parse({"la": {"close": "Finis", "end.tries": message}})


def refusals():
    """The code of each that the engine raises, with the names of its values."""
    for path in PACKAGE.rglob("*.py"):
        if path.parent.name != "cli":
            for node in ast.walk(ast.parse(path.read_bytes())):
                match node:
                    case ast.Call(ast.Name(name), [ast.Constant(code), *_]) if name in REFUSALS:
                        yield code, {keyword.arg for keyword in node.keywords}


def test_every_refusal_that_a_player_can_meet_has_words():
    # Only a damaged save or a faulty board can cause these. A known secret opens its match.
    internal = {
        "bad_field",
        "bad_slot",
        "bad_setup",
        "bad_note",
        "bad_level",
        "bad_clue",
        "false_head",
        "impossible_clue",
        "known_secret",
        "not_late",
        "not_your_turn",
        "not_comparable",
        "nothing_to_review",
    }
    assert {code for code, _ in refusals() if f"error.{code}" not in LOCALES["en"]} == internal


def test_every_refusal_brings_the_values_that_its_words_need(parsed):
    for code, values in refusals():
        assert set().union(*arguments(parsed["en"].get(f"error.{code}", []), "digits")) <= values


def test_no_sentence_of_the_coach_is_left_over():
    written = {key.removeprefix("why.") for key in LOCALES["en"] if key.startswith("why.")}
    table = (WEB / "src/text/steps.ts").read_text(encoding="utf-8").partition("= {")[2]
    assert written == set(re.findall(r'"(\w+)"', table.partition("};")[0]))


@pytest.mark.parametrize("language", ["en", "tr", "es", "ru", "zh", "zh-Hant", "ko"])
def test_the_game_s_own_words_are_read_back(language):
    """In the languages that the reader knows. A new one of the game's need not be among them."""

    def said(key, count):
        return say(language, key, count=count, word=say(language, f"words.{count}"))

    for kind in ("clue.signs", "clue.animals", "clue.letters", "words"):
        text = f"1 2 3 4: {said(f'{kind}.plus', 1)}, {said(f'{kind}.minus', 2)}"
        assert rows_of(text) == [("1234", 1, 2)]
    assert rows_of(f"1234: {say(language, 'words.none')}") == [("1234", 0, 0)]


@pytest.mark.parametrize("language", LOCALES)
@pytest.mark.parametrize("word", ["tiger42", "老虎7", "Çay ve simit", "path-1"])
def test_a_room_s_invitation_without_a_link_is_read_back(language, word):
    detail = say(language, "room.named", word=word)
    heading = say(language, "game.name", name=say(language, "title"), detail=detail)
    text = f"{heading}\n{say(language, 'room.how', word=word)}"
    for passed_on in (text, f"Ada wrote:\r\n{indent(text, '> ')}\r\nCome!"):
        assert address_in(passed_on) == {"room": word}


@pytest.mark.parametrize("language", LOCALES)
def test_a_stop_s_name_is_read_back_from_its_sentence(language):
    text = say(language, "match.how", code="path-12")
    assert address_in(text) == {"mode": "path", "stop": "12"}
