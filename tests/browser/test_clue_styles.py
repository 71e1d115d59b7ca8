"""The two ways in which a clue makes room, which hang on classes that the board sets."""

from tests.saved import save_of, settings_of


def font_size(clue):
    return clue.evaluate("(clue) => parseFloat(getComputedStyle(clue).fontSize)")


def test_animals_are_stacked_within_their_row_but_a_zero_is_not(visit):
    board = visit(stored=save_of(guesses=["4901", "1235"]) | settings_of(notation="animals"))
    counted, zero = board.rows.locator(".clue").all()
    bulls, cows = (part.bounding_box() for part in counted.locator("b").all())
    assert cows["y"] >= bulls["y"] + bulls["height"]
    row = board.rows.first.bounding_box()
    assert row["y"] <= bulls["y"]
    assert cows["y"] + cows["height"] <= row["y"] + row["height"]
    # Two lines need smaller type. A zero has one line, and keeps its size.
    assert font_size(zero) > font_size(counted)


def test_letters_shrink_beside_the_cross_out_button_in_a_race(visit):
    race = {"own_secret": "5281", "level": "easy", "replies": ["1234", "5678"]}
    save = save_of(guesses=["4901", "1235"], mode="race", **race)
    board = visit("?mode=race", save | settings_of(notation="letters"))
    usual, beside = board.rows.locator(".clue").all()
    assert font_size(beside) < font_size(usual)
