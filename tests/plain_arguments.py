"""The coach's arguments checked the slow, obvious way: step by step, against every number."""

from collections import Counter
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain, repeat
from operator import eq, ge, le

from bullscows import candidates
from bullscows.coach import hint, solution
from tests.plain import all_numbers, plain_fitting

MARKS = ("in", "out", "at", "not_at")
COPIES = {"no_fewer": ge, "no_more": le, "exactly": eq}


def holds(fact, number):
    """For a fact about one digit."""
    digits = fact["digits"]
    if fact["places"]:
        cells = zip(digits, fact["places"], strict=True)
        return all((number[place] == digit) == (fact["kind"] == "at") for digit, place in cells)
    return (digits in number) == (fact["kind"] == "in")


@lru_cache(maxsize=64)
def fitting_row(rules, guess, clue):
    # For so many numbers the plain scorer is too slow for this. test_rules.py checks the engine's.
    fitting = candidates if rules.size > 10_000 else plain_fitting
    return frozenset(fitting(rules, [(guess, clue)]))


@lru_cache(maxsize=400)
def true_of(rules, kind, digits, places, count, copies=()):
    fact = {"kind": kind, "digits": digits, "places": places, "count": count}
    kind = "no_fewer" if kind == "copy_in" else kind
    if kind in COPIES and len(digits) == 1:
        return frozenset(n for n in everyone(rules) if COPIES[kind](n.count(digits), *copies))
    if kind not in MARKS:
        each = zip(digits, copies or [1] * len(digits), strict=True)
        part = kind if kind in COPIES else "no_fewer"
        having = [true_of(rules, part, digit, (), 0, (copy,)) for digit, copy in each]
        if kind in COPIES:
            return frozenset.intersection(*having)
        found = Counter(chain.from_iterable(having))
        allows = {"least": ge, "most": le, "count": eq}[kind]
        return frozenset(n for n in everyone(rules) if allows(found[n], count))
    if len(digits) > 1:
        parts = (true_of(rules, kind, d, places[i : i + 1], 0) for i, d in enumerate(digits))
        return frozenset.intersection(*parts)
    return frozenset(number for number in all_numbers(rules) if holds(fact, number))


@cache
def everyone(rules):
    return frozenset(all_numbers(rules))


def allowed_by(rules, rows=(), facts=()):
    """The numbers that fit these rows by the plain scorer, and of which these facts are true."""
    sets = [fitting_row(rules, *row) for row in rows]
    sets += [
        true_of(rules, f["kind"], f["digits"], tuple(f["places"]), f["count"], tuple(f["copies"]))
        for f in facts
    ]
    return frozenset.intersection(*sorted(sets, key=len)) if sets else everyone(rules)


def proves(rules, rows, fact):
    return allowed_by(rules, rows) <= allowed_by(rules, facts=[fact])


def check_step(rules, history, step):
    """It follows from just what it cites and is given. Even 0's rule must be given."""
    cited = [(row["guess"], (row["plus"], row["minus"])) for row in step["cited"]]
    assert set(cited) <= set(history)
    assert all(history[spot["row"]] in cited for spot in step["spots"])
    named = [step["digits"], *(fact["digits"] for fact in step["given"] + step["facts"])]
    assert set("".join(named)) <= set(rules.symbols)
    assert step["code"] != "zero_first" or ("0" in rules.symbols and not rules.zero_may_lead)
    if figures := step["figures"]:
        excess = sum(figures["terms"]) - figures["total"]
        assert figures["sign"] == "<=>"[(excess > 0) + (excess >= 0)]
        assert (excess != 0) == step["dead_end"]
    if step["numbers"]:
        left = allowed_by(rules, cited)
        shown = set(step["numbers"])
        if step["code"] == "few_sets":
            left, shown = ({tuple(sorted(n)) for n in numbers} for numbers in (left, shown))
        assert (step["count"], shown <= left) == (len(left), True)
        assert shown == left or step["code"] == "many_fit"
    if not step["numbers"] and step["code"] not in ("zero_first", "rules"):
        rules = replace(rules, zero_may_lead=True)
    # These cite rows only to mark them.
    rows = () if step["code"].startswith(("sum_", "taken")) else cited
    left = allowed_by(rules, rows, step["given"])
    assert not left if step["dead_end"] else left <= allowed_by(rules, facts=step["facts"])


def check_argument(rules, history, proof, known):
    """Each step is valid and uses only what was shown before. The last gives the conclusion."""
    shown_by_depth, supposed, failed = [list(known)], [], []
    for step in proof["steps"]:
        code, depth, facts = step["code"], step["depth"], step["facts"]
        if code in ("suppose", "first_case", "second_case"):
            shown_by_depth[depth:], supposed[depth - 1 :] = [list(facts)], [facts]
        elif code in ("refuted", "both_fail", "one_of_two"):
            assert (depth, supposed) == (0, [])
            excluded = frozenset().union(*(allowed_by(rules, facts=f) for f in failed))
            assert everyone(rules) - excluded <= allowed_by(rules, facts=facts)
        else:
            assert depth == len(supposed)
            check_step(rules, history, step)
            so_far = [fact for level in shown_by_depth for fact in level]
            assert all(is_shown(fact, so_far) for fact in step["given"]) or code == "rules"
            shown_by_depth[depth] += facts
            if step["dead_end"]:
                failed.append([fact for level in supposed for fact in level])
                # The first case leaves the outer supposition open.
                second_follows = depth == 2 and supposed[1][0]["kind"] in ("in", "no_fewer", "at")
                del supposed[1 if second_follows else 0 :]
        check_drawing(rules, history, step)
    if proof["fact"]:
        assert (step["facts"], step["depth"]) == ([proof["fact"]], 0)
    else:
        assert step["dead_end"] or step["numbers"]
    cited = {row["guess"] for step in proof["steps"] for row in step["cited"]}
    assert {history[row][0] for row in proof["rows"]} == cited


def check_drawing(rules, history, step):
    """Ink is true of every number that fits, and pencil stands only within a supposition."""
    for mark in step["drawn"]:
        places = [] if mark["place"] is None else [mark["place"]]
        kind = MARKS[2 * len(places) + (mark["mark"] == "out")]
        fact = {"kind": kind, "digits": mark["digit"], "places": places, "count": 0, "copies": []}
        assert step["depth"] > 0 if mark["pencil"] else proves(rules, history, fact)


def atoms(fact):
    places = fact["places"] or [None] * len(fact["digits"])
    return {(fact["kind"], *cell) for cell in zip(fact["digits"], places, strict=True)}


def limits(fact):
    """The fewest and the most copies that it allows of each of its digits."""
    for digit, n in zip(fact["digits"], fact["copies"] or repeat(0), strict=False):
        by_kind = {"in": (1, 5), "out": (0, 0), "no_fewer": (n, 5), "no_more": (0, n)}
        yield digit, *(by_kind | {"exactly": (n, n), "copy_in": (n, 5)}).get(fact["kind"], (0, 5))


def copies_shown(digit, facts):
    placed = {atom for fact in facts for atom in atoms(fact) if atom[:2] == ("at", digit)}
    found = [limit[1:] for fact in facts for limit in limits(fact) if limit[0] == digit]
    fewest, most = zip((len(placed), 5), *found, strict=True)
    return max(fewest), min(most)


def is_shown(fact, facts):
    """Whether it is among `facts`, or goes without saying because a digit is placed or out."""
    if fact["kind"] not in (*MARKS, *COPIES, "copy_in"):
        return fact in facts
    if fact["kind"] in ("in", "copy_in", *COPIES):
        return all(
            least <= copies_shown(digit, facts)[0] and copies_shown(digit, facts)[1] <= most
            for digit, least, most in limits(fact)
        )
    shown = set().union(*(atoms(other) for other in facts))
    return all(
        (kind, digit, place) in shown or (kind == "not_at" and ("out", digit, None) in shown)
        for kind, digit, place in atoms(fact)
    )


def check_hints(rules, history):
    """Follows the hints to their end, and returns them."""
    proofs = []
    while (proof := hint(rules, history, seen_hints=[p["key"] for p in proofs]))["kind"] == "fact":
        assert proof["key"] not in [earlier["key"] for earlier in proofs]
        assert proves(rules, history, proof["fact"])
        check_argument(rules, history, proof, [earlier["fact"] for earlier in proofs])
        proofs.append(proof)
    assert proofs == solution(rules, history)
    return proofs
