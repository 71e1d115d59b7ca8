"""Stored games for tests that must know the secret. Version 1 is the shorter to write."""

import json
from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"


def released(name, release=1):
    """One of the fixtures that a release made."""
    return json.loads((FIXTURES / f"release-{release}" / f"{name}.json").read_bytes())


def save_of(secret="4096", guesses=(), mode="solo", **fields):
    blank = "." * 10
    game = {"version": 1, "id": f"test{mode[0]}{secret:0>5}", "mode": mode, "secret": secret}
    notes = {"notes": blank, "places": [blank] * len(secret)}
    slot = "-".join(filter(None, (mode, str(len(secret)), fields.get("day"))))
    return {f"game:{slot}": json.dumps(game | notes | {"guesses": guesses} | fields)}


def played(slot, secret, *guesses, **more):
    """Under any rules. `more` adds to the set-up, or with `first` puts moves before the guesses."""
    mode, rules = slot.split("-")
    moves = [*more.pop("first", ()), *({"move": "guess", "number": guess} for guess in guesses)]
    game = {
        "version": 2,
        "id": f"test{mode[0]}{secret or '':0>5}",
        "rules": rules,
        "setup": {"mode": mode, **({"secret": secret} if secret else {}), **more},
        "moves": [{"at": at, **move} for at, move in enumerate(moves, 1)],
    }
    return {f"game:{slot}": json.dumps(game)}


def settings_of(**values):
    return {"settings": json.dumps(values)}
