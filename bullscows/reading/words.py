"""The words of a clue, in every language that the reader knows."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

Meaning = Literal[
    "plus",
    "minus",
    "right",  # Right digits, wherever they stand.
    "rest",  # The mark of a digit that the secret lacks.
    "none",  # A count of 0, but no numeral: "two are all wrong" is not the counts 2 and 0.
    "b",  # This and the next take their meaning from their partners.
    "white",
    "out",  # Baseball's third count: the digits that the secret lacks.
    "guess",
    "title",  # A number after it names a game or a row.
    "vague",  # It speaks of a count, and does not say of which.
    "not",
    "blank",  # A column's name that says nothing.
    "clue",  # A column that holds both counts.
    "filler",
    "unknown",
]
Token = int | Meaning
#: What a clue can count.
TERMS = ("plus", "minus", "right", "b", "out")

_PLACE = "(place|places|position|positions|spot|spots|order|slot)"
_ARTICLE = "((the|a|its|their) )?"
_LUGAR = "((el|la|los|las|un|una|sus?) )?(lugar|sitio|posición)(es|s)?"
_COLOCADO = "(colocad|ubicad|situad|posicionad|puest)[oa]s?"
_MESTO = "мест(е|ах)|позици(и|ях)"
_ZHENGQUE = "(正[确確]|[对對])"
_JARI = "(위치|자리)(가|는|도|까지)? ?(모두 |둘 다 )?"
_MAJDA = "(맞(고|지만|으나|으며|음|다|는데?|아요|습니다)?|(정확|일치)(하고|하지만|함|합니다)?)"
_TEULLIDA = (
    "(틀(림|리다|립니다|려요|렸음|렸다|렸습니다)|다(름|르다|릅니다)|맞지 ?않(음|다|아요|습니다))"
)
_JOSA = "(가|이|는|은|의|만|도)?"
#: Patterns. Where two start at the same letter, the earlier wins.
_MEANINGS: list[tuple[Token, str]] = [
    ("title", "bulls (and|&) cows|sayı bulmaca|быки и коровы|picas y fijas|숫자 ?야구"),
    # English
    ("none", "all (digits |numbers )?(are )?(wrong|incorrect)|none of these digits"),
    ("minus", f"not (in|at) {_ARTICLE}((right|correct|proper) )?{_PLACE}|out of place"),
    ("minus", f"((in|at) )?{_ARTICLE}(wrong|incorrect) {_PLACE}|misplaced|elsewhere"),
    ("minus", "(wrong|wrongly|incorrectly|badly|not well|not correctly) (placed|positioned)"),
    ("plus", f"((in|at) )?{_ARTICLE}(right|correct|proper) {_PLACE}|in {_ARTICLE}place"),
    ("plus", "((well|correctly|rightly) )?(placed|positioned)"),
    ("plus", r"bull(s|\(s\))?|plus(es)?|hits?|strikes?|blacks?|exact"),
    ("minus", r"cow(s|\(s\))?|minus(es)?|blows?|balls?|whites?|near|partial"),
    ("right", "right|correct|total"),
    # Turkish
    ("none", "(hiçbiri|hiçbir (rakam|sayı|şey)) doğru değil|bu rakamların hiçbiri yok"),
    ("none", "(hepsi|(tüm|bütün) (rakamlar|sayılar)) yanlış|yok"),
    (
        "minus",
        "(başka|yanlış) yerde|yer(ler)?i yanlış|(yerinde|doğru yerde|yer(ler)?i doğru) değil",
    ),
    ("plus", "doğru yerde|yer(ler)?i (de )?doğru|yerinde|boğa|artı|siyah"),
    ("minus", "inek|eksi|beyaz"),
    ("right", "doğru|toplam"),
    # Spanish
    ("none", "ninguna de estas cifras|nada|ning(ún|uno|una)|no hay"),
    ("none", "tod[oa]s?( l[oa]s (números|dígitos|cifras))?( son| es)? incorrect[oa]s?"),
    ("minus", f"(en )?{_LUGAR} (incorrect|equivocad|erróne)[oa]s?|mal {_COLOCADO}"),
    ("minus", f"no (están? )?(en {_LUGAR}( correct[oa]s?)?|bien {_COLOCADO})"),
    ("minus", "en otr[oa] (sitio|lugar|posición)|fuera de (su )?(sitio|lugar)"),
    ("plus", f"(en )?{_LUGAR} correct[oa]s?|en sus? (sitio|lugar|posición)(es|s)?"),
    ("plus", f"bien {_COLOCADO}|fijas?|toros?|negras?"),
    ("minus", "picas?|vacas?|blancas?"),
    ("right", "correct[oa]s?|forman? parte de la clave"),
    # Russian
    ("none", r"ни одной из этих цифр|(ничего|ни одна цифра|все( цифры)?) не ?(верн|правильн)\w+"),
    ("none", "ничего|нет|ни одной"),
    ("minus", rf"не (стоит |стоят )?на ((сво|правильн|верн|нужн)\w+ |том |тех )?({_MESTO})"),
    ("minus", rf"на (чуж|друг|неверн|неправильн)\w+ ({_MESTO})|не там"),
    ("plus", rf"на ((сво|правильн|верн|нужн)\w+ )?({_MESTO})|бык(а|и|ов)?|чёрн(ая|ые|ых)"),
    ("minus", "коров(а|ы)?|бел(ая|ые|ых)"),
    ("right", "(верн|правильн)(а|о|ы|ая|ое|ые|ых|ый|ой)|угадан[аоы]?( верно| правильно)?"),
    # Chinese, in both scripts
    (
        "none",
        f"[这這]些[数數]字都[没沒]有|[没沒]有(一[个個]|[这這][三四五][个個])?|(全部?都?|都)(不{_ZHENGQUE}|[错錯][误誤]?)",
    ),
    ("minus", f"位置[都均也]?(不{_ZHENGQUE}|[错錯][误誤了]?)|母牛|白"),
    ("plus", f"位置[都均也]?{_ZHENGQUE}|公牛|黑"),
    ("filler", "只?[对對]了|全部|所有|它[们們]?"),
    ("right", _ZHENGQUE),
    # Korean and Japanese
    ("none", "맞는 숫자 없음"),
    ("none", f"(모두|전부|아무것도|하나도) {_TEULLIDA}|없(음|다|어요|습니다)|아웃|낫싱"),
    ("minus", f"{_JARI}{_TEULLIDA}|(다른|틀린|잘못된) (위치|자리)에?|볼|젖소|ブロー"),
    (
        "plus",
        f"{_JARI}{_MAJDA}|(올바른|맞는|정확한) (위치|자리)에?|제자리에?|스트라이크|황소|ヒット",
    ),
    ("right", _MAJDA),
    # Any language
    ("plus", "a|h|s|б"),
    ("minus", "c|w|i|к"),
    ("b", "b"),
    ("none", "no|none|nothing|neither|out"),
    (0, "zero|sıfır|cero|ноль|零"),
    (1, "one|the other|another|bir|biri|un[oa]?|(el )?otro|одн[ао]|один|一"),
    (1, f"하나{_JOSA}|한( ?개{_JOSA})?"),
    (2, f"two|iki|ikisi|dos|две|два|[两兩二]|둘{_JOSA}|두( ?개{_JOSA})?"),
    (3, f"three|üç|üçü|tres|три|三|셋{_JOSA}|세( ?개{_JOSA})?"),
    (4, f"four|dört|cuatro|четыре|四|넷{_JOSA}|네( ?개{_JOSA})?"),
    (5, f"five|beş|cinco|пять|五|다섯( ?개)?{_JOSA}"),
    ("guess", "guess|guesses|tahmin|intento|ход|猜[测測]|추측"),
    ("title", "game|puzzle|riddle|daily|day|level|room|lock|round|turn|row|hint|player|nr"),
    ("title", "oyun|bulmaca|tur|juego|partida|ronda|pista|игра|задача|раунд"),
    ("vague", f"found|pos|{_PLACE}|matches|yeri?|bulunan|posición|aciertos|место|位置|위치"),
    ("not", "not|wrong(ly)?|incorrect(ly)?|bad(ly)?|yanlış|değil|mal|не|不"),
    ("blank", "[nxz]|col(umn)?|field|val(ue)?|var|unnamed|st|nd|first|second"),
    ("filler", "and|but|is|are|only|both|all|of (the|them|these)|they|it"),
    ("filler", "digits?|numbers?|pegs?|pins?|count|result|clue|score"),
    ("filler", "ve|ama|fakat|ancak|rakam|sayı|sayısı|tane|sonuç|ipucu"),
    ("filler", "y|pero|es|son|están?|hay|solo|amb[oa]s|números?|dígitos?|cifras?"),
    ("filler", "aunque|(de|en) esta (serie|combinación)"),
    ("filler", "и|но|а|только|обе|оба|стоит|стоят|находится|находятся|цифр[аы]?|числ[оа]"),
    ("filler", "[个個]|[号號][码碼]|[数數]字|而且|[并並]且|但是?|且|只?有|是|的|都"),
    ("filler", f"(숫자|번호|개){_JOSA}|모두|있(음|다|고|어요|습니다)|그리고|하지만"),
]
#: These may stand once for each digit, with no count.
MARKS: dict[str, Meaning] = {
    **dict.fromkeys(("+", "●", "⚫", "🟦", "fermi", "fermis"), "plus"),
    **dict.fromkeys(("-", "○", "🔶", "pico", "picos"), "minus"),
    **dict.fromkeys(("➖", "bagel", "bagels"), "rest"),
    "⚪": "white",
}
#: What a program prints in place of the winning clue.
WON = "you (got it|guessed it|won|win)|вы (выиграли|угадали)|정답입니다|홈런"
#: After a numeral, these name baseball's third count. Alone, "out" is the clue 0.
OUTS = ("o", "out", "outs", "아웃")
#: What leads from a count to the guess, in "one number out of 571 is well placed".
OUT_OF = r"\b(out of|of|in|from|among|de|en|из)\W*$"
#: What a sign with two meanings stands for beside each of its partners.
_BESIDE: dict[Token, dict[Meaning, tuple[str, ...]]] = {
    # 1A2B, 0H2B, 1S2B and 1B2O, but 1B2C and 1B2W.
    "b": {"minus": ("a", "h", "s", *OUTS), "plus": ("c", "w", "i")},
    # The game shares digits as 🟦🔶⚪, and colours as ⚫⚪➖.
    "white": {"rest": ("🟦", "🔶"), "minus": ("⚫", "➖")},
}

_PUNCTUATION = str.maketrans(
    dict.fromkeys("−–—―‐‑‒", "-") | dict.fromkeys("\"'“”‘’«»\u200b\ufeff", " ") | {"ı": "i"}
)


def plain(text: str) -> str:
    """Lower case, one kind of dash, no accents, colours, arrows, quotes or boxes round digits."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    joined = _cells_as_typed("".join(letters))
    folded = unicodedata.normalize("NFC", joined).lower().translate(_PUNCTUATION)
    unboxed = re.sub(r"(?<=[\[(]\d)[\])] ?[\[(](?=\d[\])])|[\ufe0f\u20e3]", "", folded)
    return re.sub(r"[-=]{0,9}[>→⇒⟶➔➜]|\x1b\[[\d;]*m", " ", unboxed)


def _cells_as_typed(line: str) -> str:
    """Undo a spreadsheet's "1,234" and 1234.0, and keep a quoted remark in one cell."""
    line = re.sub(r'"(\d\d?)[,. ](\d{3})"', r'"\1\2"', line)
    if re.search(r"\d{3}\.0[,;\t]", line):
        line = re.sub(r"(?<=\d)\.0(?![^,;\t])", "", line)
    return re.sub(r'"[^"]*"', lambda cell: _undivided(cell[0], line), line)


def _undivided(cell: str, line: str) -> str:
    is_remark = cell != line.strip() and any(map(str.isalpha, cell))
    return re.sub("[,;|]", " ", cell) if is_remark else cell


_LETTER = r"[^\W\d_]"
#: Chinese has no spaces between its words.
_END = rf"(?:(?!{_LETTER})|(?<=[\u4e00-\u9fff]))"
#: An empty group after each pattern names it. One around it would be entered at every try.
_KNOWN = "|".join(
    f"(?:{plain(pattern)}){_END}(?P<w{i}>)" for i, (_, pattern) in enumerate(_MEANINGS)
)
#: The look-ahead spares every digit, sign and space a walk through the table.
_WORD = re.compile(
    rf"(?={_LETTER})(?:{_KNOWN})|\d+(?:\.\d+)?|{_LETTER}+|\*\*|[^\s,;:|=.!()\[\]`、。]"
)
_SIGNS: dict[str, Token] = {**MARKS, "/": "filler", "&": "filler", "**": "filler"}


@lru_cache(maxsize=256)
def words(text: str) -> tuple[tuple[Token, str], ...]:
    """Each count, sign and word of a `plain` text, with its meaning. Pictures are unknown."""
    spaced = " ".join(re.sub(rf"(?<={_LETTER}{_LETTER})-(?={_LETTER})|_", " ", text).split())
    return tuple((_meaning(match), match[0]) for match in _WORD.finditer(spaced))


def meant(text: str) -> list[tuple[Token, str]]:
    return [(token, word) for token, word in words(text) if token != "filler"]


def tokens(text: str) -> list[Token]:
    return [token for token, _ in meant(text)]


def _meaning(match: re.Match[str]) -> Token:
    if match.lastgroup:
        return _MEANINGS[int(match.lastgroup[1:])][0]
    if match[0].isdecimal():
        return int(match[0]) if len(match[0]) == 1 else "unknown"
    return _SIGNS.get(match[0], "unknown")


def is_count(token: Token) -> bool:
    return isinstance(token, int) or token == "none"


def has_count(text: str) -> bool:
    return any(map(is_count, tokens(text)))


def has_mark(text: str) -> bool:
    """Whether it has a mark that, unlike + and -, can be nothing else."""
    return any(word in MARKS and word not in "+-" for _, word in words(text))


def settled(token: Token, text: str) -> Token:
    """What its partners in `text` make of B or ⚪. Where they do not settle it, it stays."""
    meanings = _BESIDE.get(token, {}).items()
    found = {meaning for meaning, partners in meanings for _, w in words(text) if w in partners}
    return found.pop() if len(found) == 1 else token
