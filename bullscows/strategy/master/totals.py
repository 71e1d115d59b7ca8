"""Master's mean number of guesses, from a table, so that no book need be loaded."""

from math import log

from bullscows.core.rules import DIGITS, LENGTHS, Rules

# By symbols, whether 0 may lead, and repeats: the guesses over all secrets at each length. With no
# book they are those of seed 0. Tests play every secret and hold these equal to the result.
_TOTALS = {
    (DIGITS, False, False): (3_151, 23_283, 152_528),
    (DIGITS, False, True): (4_623, 50_049, 547_523),
    (DIGITS, True, False): (3_575, 26_274, 173_060),
    (DIGITS, True, True): (5_242, 56_320, 613_368),
    ("123456789", False, False): (2_337, 14_914, 82_548),
    ("123456789", False, True): (3_596, 35_000, 345_225),
    ("123456", False, False): (436, 1_446, 3_434),
    ("123456", False, True): (854, 5_625, 37_139),
    ("12345678", False, False): (1_449, 7_817, 34_650),
    ("12345678", False, True): (2_359, 20_471, 180_296),
}
#: For all the rules that the board offers.
MEANS = {
    rules: total / rules.size
    for (symbols, zero_may_lead, repeats), totals in _TOTALS.items()
    for digits, total in zip(LENGTHS, totals, strict=True)
    for rules in [Rules(digits, zero_may_lead, symbols=symbols, repeats=repeats)]
}


def mean_guesses(rules: Rules) -> float:
    """Master's mean under rules that the board offers, and an estimate under any others.

    The estimate lies between the means of the next smaller and larger rules of the same kind.
    """
    if rules in MEANS:
        return MEANS[rules]
    kind = (rules.digits, rules.repeats)
    known = [(1, 1.0), *((r.size, m) for r, m in MEANS.items() if (r.digits, r.repeats) == kind)]
    smaller, low = max(point for point in known if point[0] < rules.size)
    larger, high = min(point for point in known if point[0] >= rules.size)
    return low + (high - low) * log(rules.size / smaller) / log(larger / smaller)
