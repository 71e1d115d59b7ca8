"""The two ways in which a clue makes room, which hang on classes that the board sets."""

from tests.saved import save_of, settings_of

STYLES = "(clues, name) => clues.map((clue) => getComputedStyle(clue)[name])"


def test_animals_are_stacked_but_a_zero_is_not(visit):
    board = visit(stored=save_of(guesses=["4901", "1235"]) | settings_of(notation="animals"))
    gaps = board.rows.locator(".clue").evaluate_all(STYLES, "rowGap")
    assert gaps == ["1px", "normal"]


def test_letters_shrink_beside_the_cross_out_button_in_a_race(visit):
    race = {"own_secret": "5281", "level": "easy", "replies": ["1234", "5678"]}
    save = save_of(guesses=["4901", "1235"], mode="race", **race)
    board = visit("?mode=race", save | settings_of(notation="letters"))
    usual, beside = board.rows.locator(".clue").evaluate_all(STYLES, "fontSize")
    assert float(beside.removesuffix("px")) < float(usual.removesuffix("px"))
