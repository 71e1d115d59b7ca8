"""The words of a clue, in every language that the reader knows."""

import re
import unicodedata
from typing import Literal

#: `right` counts right digits, wherever they stand. `b` takes its meaning from its partner.
Meaning = Literal["plus", "minus", "right", "b", "guess", "filler", "unknown"]
Token = int | Meaning

_PLACE = "(place|places|position|positions|spot|spots|order|slot)"
_ARTICLE = "((the|a|its|their) )?"
#: Patterns. Where two start at the same letter, the earlier wins.
_MEANINGS: list[tuple[Token, str]] = [
    (0, "all (digits |numbers )?(are )?(wrong|incorrect)|hiçbiri doğru değil|none of these digits"),
    (0, "hiçbir rakam doğru değil|bu rakamların hiçbiri yok"),
    (0, "ninguna de estas cifras|ни одной из этих цифр|这些数字都没有"),
    ("minus", "picas?|en otro sitio|не на месте|位置不对|母牛"),
    ("plus", "fijas?|en su sitio|на месте|位置对|公牛"),
    ("minus", f"not (in|at) {_ARTICLE}((right|correct|proper) )?{_PLACE}|out of place"),
    ("minus", f"((in|at) )?{_ARTICLE}(wrong|incorrect) {_PLACE}|misplaced|elsewhere"),
    ("minus", "(wrong|wrongly|incorrectly|badly|not well|not correctly) (placed|positioned)"),
    ("minus", "(başka|yanlış) yerde|yeri yanlış|yerinde değil"),
    ("plus", f"((in|at) )?{_ARTICLE}(right|correct|proper) {_PLACE}|in {_ARTICLE}place"),
    ("plus", "((well|correctly|rightly) )?(placed|positioned)|doğru yerde|yeri doğru|yerinde"),
    ("plus", "bulls?|plus(es)?|hits?|strikes?|blacks?|exact|boğa|artı|бык(а|и|ов)?"),
    ("minus", "cows?|minus(es)?|blows?|balls?|whites?|near|partial|inek|eksi|коров(а|ы)?"),
    ("plus", "a|h|s|б|스트라이크|ヒット"),
    ("minus", "c|w|i|к|볼|ブロー"),
    ("b", "b"),
    ("right", "right|correct|total|doğru|toplam"),
    (0, "no|none|nothing|neither|zero|out|sıfır|yok|아웃"),
    (1, "one|the other|another|bir|biri|una|одна|один|一"),
    (2, "two|iki|ikisi|dos|две|два|两"),
    (3, "three|üç|üçü|tres|три|三"),
    (4, "four|dört|cuatro|четыре|四"),
    (5, "five|beş|cinco|пять|五"),
    ("guess", "guess|guesses|tahmin|intento|ход|猜测"),
    ("filler", "and|but|is|are|only|both|all|of (the|them|these)|they|it"),
    ("filler", "digits?|numbers?|pegs?|pins?|count"),
    ("filler", "result|clue|score|ve|ama|fakat|rakam|sayı|sayısı|tane|sonuç|ipucu|и|y|个"),
]
#: What B stands for beside each of these: 1A2B, 0H2B and 1S2B, but 1B2C and 1B2W.
B_BESIDE: dict[str, Meaning] = {
    **dict.fromkeys(("a", "h", "s"), "minus"),
    **dict.fromkeys(("c", "w", "i"), "plus"),
}

_PUNCTUATION = str.maketrans(
    dict.fromkeys("−–—‐‑‒", "-") | dict.fromkeys("\"'“”‘’«»\u200b\ufeff", " ") | {"ı": "i"}
)


def plain(text: str) -> str:
    """Lower case, one kind of dash, and no accents, arrows, quotes or boxes round digits."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    folded = unicodedata.normalize("NFC", "".join(letters)).lower().translate(_PUNCTUATION)
    unboxed = re.sub(r"(?<=[\[(]\d)[\])] ?[\[(](?=\d[\])])|[\ufe0f\u20e3]", "", folded)
    return re.sub(r"[-=]{0,9}[>→⇒⟶➔➜]", " ", unboxed)


_LETTER = r"[^\W\d_]"
#: Chinese has no spaces between its words.
_END = rf"(?:(?!{_LETTER})|(?<=[\u4e00-\u9fff]))"
_WORD = re.compile(
    "|".join(f"(?P<w{i}>(?:{plain(pattern)}){_END})" for i, (_, pattern) in enumerate(_MEANINGS))
    + rf"|\d+(?:\.\d+)?|{_LETTER}+|\*\*|[^\s,;:|=.!()\[\]`、。]"
)
_SIGNS: dict[str, Token] = {"+": "plus", "-": "minus", "/": "filler", "&": "filler", "**": "filler"}


def words(text: str) -> list[tuple[Token, str]]:
    """Each count, sign and word of a `plain` text, with its meaning. Pictures are unknown."""
    spaced = " ".join(re.sub(rf"(?<={_LETTER}{_LETTER})-(?={_LETTER})|_", " ", text).split())
    return [(_meaning(match), match[0]) for match in _WORD.finditer(spaced)]


def tokens(text: str) -> list[Token]:
    return [token for token, _ in words(text) if token != "filler"]


def _meaning(match: re.Match[str]) -> Token:
    if match.lastgroup:
        return _MEANINGS[int(match.lastgroup[1:])][0]
    if match[0].isdecimal():
        return int(match[0]) if len(match[0]) == 1 else "unknown"
    return _SIGNS.get(match[0], "unknown")


def meaning_of_b(text: str) -> Meaning:
    """What the letters around it make of B, or `b` if they do not settle it."""
    found = {B_BESIDE[word] for _, word in words(text) if word in B_BESIDE}
    return found.pop() if len(found) == 1 else "b"
