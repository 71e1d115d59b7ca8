"""Every language has every message, and the board asks for none that is missing."""

import re
from typing import get_args, get_type_hints

import pytest

from bullscows.analysis import GRADES, moments, review
from bullscows.analysis.lessons import LESSONS
from bullscows.bridge.pasting import Doubt
from bullscows.bridge.review import Side
from bullscows.builder.options import read_locales
from bullscows.builder.paths import PACKAGE, WEB
from bullscows.coach.arguments import StepCode, Technique
from bullscows.coach.facts import FactKind
from bullscows.core.notes import Mark
from bullscows.core.rules import LENGTHS
from bullscows.game.score import Versus
from bullscows.game.setups import Mode, Outcome
from bullscows.saves.standing import Suggested
from bullscows.strategy.levels import LEVELS

LOCALES = read_locales()
#: What a language may declare about itself.
OPTIONAL = {"notation", "punctuation"}


def placeholders(message):
    forms = message.values() if isinstance(message, dict) else [message]
    return {name for form in forms for name in re.findall(r"\{(\w+)\}", form)}


def sources(folder, pattern):
    return "".join(path.read_text(encoding="utf-8") for path in folder.glob(pattern))


@pytest.mark.parametrize("language", sorted(LOCALES.keys() - {"en"}))
def test_keys_and_placeholders_match_english(language):
    theirs, english = (
        {key: placeholders(text) for key, text in LOCALES[code].items() if key not in OPTIONAL}
        for code in (language, "en")
    )
    # A language may word more of Color Code for itself.
    more = {key: english.get(key.removesuffix("@colors")) for key in theirs}
    assert theirs == more | english
    assert all(
        "other" in message for message in LOCALES[language].values() if type(message) is dict
    )


@pytest.mark.parametrize("messages", LOCALES.values(), ids=LOCALES)
def test_what_a_language_declares_is_valid(messages):
    assert messages.get("notation", "signs") in NOTATIONS
    assert len(messages.get("punctuation", ",.:")) == 3


def test_color_code_rewords_only_messages_that_exist_and_never_names_the_trade_mark():
    english = LOCALES["en"]
    for key in (key for key in english if "@" in key):
        assert placeholders(english[key]) <= placeholders(english[key.removesuffix("@colors")])
    assert "mastermind" not in f"{LOCALES} {BOARD}".lower()


def field(declared, name):
    return get_args(get_type_hints(declared)[name])


def codes_in(pattern, folder):
    return re.findall(pattern, sources(folder, "**/*.py"))


BOARD = sources(WEB / "src", "**/*.ts") + sources(WEB / "src", "**/*.tsx")
NOTATIONS = ("signs", "animals", "letters")
NUDGES = re.findall(r'yield "(\w+)"', sources(PACKAGE / "coach", "nudges.py"))
TOPICS = re.findall(r'"(\w+)"', re.search("const TOPICS = (.*)", BOARD)[1])
#: What can stand for the gap in each computed key.
COMPUTED = {
    "clue.*.*": [
        f"{notation}.{kind}" for notation in (*NOTATIONS, "pins") for kind in ("plus", "minus")
    ],
    "daily.*": ["open", "begun"],
    "daily.today_*": ["open", "done"],
    "end.*": ["draw", "gave-up"],
    "end.master.*": ["ahead", "tie", "behind"],
    "end.race.*": ["won", "lost", "draw"],
    "end.versus.*": ["ahead", "tie", "behind"],
    "engine.*": re.findall(r'"(\w+)"', re.search("type Cause = (.*)", BOARD)[1]),
    "error.*": ["bad_code", "newer_code", *re.findall(r'\{ code: "(\w+)", values', BOARD)],
    "fact.*": get_args(FactKind),
    "grade.*": GRADES,
    "help.*": TOPICS,
    "help.*.title": TOPICS,
    "help.example.*": re.findall(r'\["\d{4}", \d, \d, "(\w+)"', BOARD),
    "legend.*": ["plus", "minus"],
    "lesson.*": LESSONS,
    "level.*": LEVELS,
    "match.*": get_args(Versus),
    "sheet.empty_*": ["challenge", "match"],
    "menu.*": re.findall(r'item\(\s*t\("[\w.]+"\), "(\w+)"', BOARD),
    "mode.*": get_args(Mode),
    "next.*": field(Suggested, "mode"),
    "note.*": get_args(Mark),
    "notice.*": ["damaged", "newer"],
    "nudge.*": NUDGES,
    "nudge.*.why": NUDGES,
    "outcome.*": get_args(Outcome),
    "paper.*": ["plus", "minus"],
    "paste.*": get_args(Doubt),
    "place.*": range(max(LENGTHS)),
    "place.short.*": range(max(LENGTHS)),
    "places.*": get_args(Mark),
    "review.*": get_args(Side),
    "settings.*": re.findall(r'(?:toggle|choice)\("(\w+)"', BOARD),
    "stats.*": ["assisted", "unassisted"],
    "status.wait.*": ["random", "give_up", "hint"],
    "technique.*": get_args(Technique),
    "transfer.*": ["saved", "unsaved"],
    "turn.*": field(moments.Moment, "code"),
    "verdict.*": get_args(review.Verdict),
    "why.*": get_args(StepCode),
    "words.*": range(max(LENGTHS) + 1),
    "zero.*": re.findall(r'"(\w+)"', re.search("const ZEROS = (.*)", BOARD)[1]),
    "*.*": [
        *(
            f"{voice}.{kind}"
            for voice in ("end", "share")
            for kind in (*get_args(Outcome), "puzzle")
        ),
        *(f"theme.{theme}" for theme in ("auto", "light", "dark")),
        *(f"notation.{notation}" for notation in NOTATIONS),
    ],
}


def arguments_of_t():
    """The first argument of every call of `t`, as written."""
    return "\n".join(re.findall(r"\bt\(((?:[^(),`]|`[^`]*`|\([^()]*\))*)", BOARD))


def test_every_key_in_the_board_s_code_exists():
    plain = re.sub(r'`[^`]*`|=== "[^"]*"|\([^()]*\)', "", arguments_of_t())
    keys = set(re.findall(r'"([^"]+)"', plain))
    assert len(keys) > 100
    assert keys - LOCALES["en"].keys() == set()


def test_every_computed_key_exists():
    written = re.findall("`([^`]+)`", arguments_of_t())
    assert {re.sub(r"\$\{[^}]+\}", "*", key) for key in written} == COMPUTED.keys()
    for pattern, gaps in COMPUTED.items():
        keys = {re.sub(r"\*(\.\*)?", str(gap), pattern) for gap in gaps}
        assert keys, pattern
        assert keys - LOCALES["en"].keys() == set()


def test_every_refusal_that_a_player_can_meet_has_words():
    raised = codes_in(
        r'(?:IllegalAction|InvalidNumber|InvalidClue|Unreadable)\(\s*"(\w+)"', PACKAGE
    )
    of_solve = codes_in(r'Invalid\w+\("(\w+)"', PACKAGE / "cli")
    # Only a damaged save or a faulty board can cause these. A known secret opens a comparison.
    internal = {
        "bad_field",
        "bad_slot",
        "bad_setup",
        "bad_puzzle",
        "bad_note",
        "bad_level",
        "bad_clue",
        "false_head",
        "known_secret",
        "not_late",
        "not_your_turn",
        "not_comparable",
        "nothing_to_review",
    }
    assert {c for c in raised if f"error.{c}" not in LOCALES["en"]} - set(of_solve) == internal


def test_no_sentence_of_the_coach_is_left_over():
    written = {key.removeprefix("why.") for key in LOCALES["en"] if re.fullmatch(r"why\.\w+", key)}
    assert written - set(get_args(StepCode)) == set(re.findall(r'"why\.(\w+)"', BOARD))
