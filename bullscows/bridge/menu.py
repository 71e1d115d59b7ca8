"""The requests behind the menu's pages. What a plain game does not need loads on first use."""

import binascii
from contextlib import suppress

from bullscows.bridge.request import history_in, now_in, rules_in
from bullscows.bridge.view import view_of
from bullscows.core.rules import Rows
from bullscows.errors import Unreadable
from bullscows.game.challenge import Challenge, read_code, write_code
from bullscows.game.game import Game
from bullscows.saves.fields import Fields, Json, write_json
from bullscows.saves.games import load_game
from bullscows.saves.records import read_record, write_record


def shelf(request: Fields) -> Json:
    """Which of some saves are still being played, and the records of those that are over."""
    playing, finished = [], []
    for slot, save in request.table("saves", str).items():
        with suppress(Unreadable):  # It is reported when its slot is opened.
            game = load_game(save)
            if game.belongs_in_history:
                finished.append({"slot": slot, "record": write_record(game)})
            else:
                playing.append({"slot": slot, "guesses": len(game.guesses)})
    return {"playing": playing, "finished": finished}


def calendar(request: Fields) -> Json:
    from bullscows.saves import stats

    return stats.calendar(history_in(request), rules_in(request).digits, request.day("today"))


def statistics(request: Fields) -> Json:
    from bullscows.saves import stats

    return stats.statistics(history_in(request), request.day("today"))


def challenge_code(request: Fields) -> Json:
    """The code for a finished game, or for a secret that the player chose."""
    if "record" in request.raw:
        game = _recorded(request)
        return {"code": write_code(Challenge(game.secret, game.given, game.result))}
    return {"code": write_code(Challenge(rules_in(request).parse(request.get("secret", str))))}


def challenge_slot(request: Fields) -> Json:
    challenge = read_code(request.get("text", str))
    return {"code": write_code(challenge), "digits": len(challenge.secret)}


def review_game(request: Fields) -> Json:
    return {"view": view_of(_recorded(request))}


def review_row(request: Fields) -> Json:
    from bullscows.analysis import review

    game = _recorded(request)
    _, history = _side(game, request)
    index = request.within("index", int, range(len(history)))
    return {"row": review.review_row(game.rules, history, index)}


def review_summary(request: Fields) -> Json:
    from bullscows.analysis import review

    game = _recorded(request)
    secret, history = _side(game, request)
    return {
        "summary": review.summary(game.rules, history),
        "master": review.master_line(game.rules, secret),
    }


def paper(request: Fields) -> Json:
    """Advice on the helper's saved sheet, or on an edited one, with the save to keep for it."""
    from bullscows.analysis.paper import advise
    from bullscows.saves import sheets

    if "sheet" in request.raw:
        sheet = sheets.sheet_from_json(Fields(request.raw["sheet"]))
    elif (save := request.maybe("save", str)) is not None:
        sheet = sheets.load_sheet(save)
    else:
        sheet = sheets.Sheet(rules_in(request))
    return {
        "save": write_json(sheet.to_json()),
        "sheet": sheet.to_json(),
        "advice": advise(sheet.rules, sheet.rows),
    }


def export(request: Fields) -> Json:
    from bullscows.saves import transfer

    return {"text": transfer.export(request.table("entries", str))}


def import_(request: Fields) -> Json:
    """`data` is the file's bytes in base64, since only the engine decides how they are text."""
    from bullscows.saves import transfer

    try:
        data = binascii.a2b_base64(request.get("data", str), strict_mode=True)
    except ValueError:
        raise Unreadable("bad_field", field="data") from None
    entries, replace = request.table("entries", str), request.get("replace", bool, False)
    backup = transfer.read_backup(data)
    return transfer.merge(entries, backup, now_in(request), replace=replace)._asdict()


def _recorded(request: Fields) -> Game:
    return read_record(request.get("record", str))


def _side(game: Game, request: Fields) -> tuple[str, Rows]:
    """The number that one side hunted, and its rows."""
    side = request.within("side", str, ("player", "computer"))
    if game.given or not game.guesses:
        raise Unreadable("nothing_to_review")
    if side == "player":
        return game.secret, game.history
    if game.own_secret is None:
        raise Unreadable("nothing_to_review")
    return game.own_secret, game.computer_history
