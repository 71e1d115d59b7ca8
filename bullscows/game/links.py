"""What a pasted message leads to if it holds no code: a room, a day, a stop, or a way to play."""

import re

from bullscows.errors import Unreadable

#: A link's parameters, by their names in the game's own address.
Address = dict[str, str]

#: Inside a redirect each sign is percent-encoded, and inside a second its percent sign is too.
#: Poki puts "gd" before each of a game's parameters.
_PARAMETER = re.compile(
    r"(?:[?&;]|%(?:25)*(?:3F|26))(?P<prefix>(?:gd)?bc-)?"
    r"(?P<name>challenge|room|day|stop|mode|game|digits)(?P<equals>=|%(?:25)*3D)",
    re.IGNORECASE,
)
_NAMING = {"room", "day", "stop", "mode"}
#: What the board writes where it has no address to link to.
_DAY = r"(?P<mode>daily(?:-puzzle)?)-(?P<digits>[345])-(?P<day>\d{4}-\d\d-\d\d)"
_STOP = r"(?P<mode>path)-(?P<stop>\d+)"
#: A link never holds these as they are, so one of them is where the sentence goes on.
_AFTER_A_LINK = r"[\s,!()<>\[\]{}\"'“”‘’«»「」，。、；！？（）]"


def address_in(text: str) -> Address | None:
    addresses = _linked_to(text) or _invited_to(text) or _named_in(text)
    if any(address != addresses[0] for address in addresses):
        raise Unreadable("two_codes")
    return addresses[0] if addresses else None


def _named_in(text: str) -> list[Address]:
    """A name stands alone, and is no part of some other link."""
    alone = (rf"(?a)(?<![\w/.=-]){name}(?![\w/-])" for name in (_DAY, _STOP))
    return [found.groupdict() for name in alone for found in re.finditer(name, text.lower())]


def _linked_to(text: str) -> list[Address]:
    words = (word.rstrip(".:;?") for word in re.split(_AFTER_A_LINK, text))
    return list(filter(None, map(_linked, words)))


def _linked(link: str) -> Address | None:
    plain: Address = {}
    prefixed: Address = {}
    for found in _PARAMETER.finditer(link):
        encodings = len(found["equals"]) // 2
        ampersands = ["&", "#", *(f"%{'25' * n}26" for n in range(encodings))]
        value = re.split("|".join(ampersands), link[found.end() :], maxsplit=1)[0]
        for _ in range(encodings):
            value = _decoded(value)
        parameters = prefixed if found["prefix"] else plain
        parameters[found["name"].lower()] = _decoded(value.replace("+", " "))
    if prefixed.keys() & _NAMING:  # Then these two are the host's own.
        plain = {name: value for name, value in plain.items() if name not in ("room", "challenge")}
    address = plain | prefixed
    # With a challenge, the code is what was meant, and it is damaged.
    return address if address.keys() & _NAMING and "challenge" not in address else None


def _decoded(text: str) -> str:
    """The trimmed library that ships has no urllib."""
    data = text.encode(errors="ignore")
    data = re.sub(rb"%([0-9A-Fa-f]{2})", lambda found: bytes([int(found[1], 16)]), data)
    return data.decode(errors="ignore")


def _invited_to(text: str) -> list[Address]:
    """The room of an invitation that has no link, in whatever language it was written.

    Its heading is the title, a dot, and the word before or after one that means "room". The
    sentence under it quotes two buttons, and then says the word again.
    """
    heading, _, rest = text.partition(" · ")[2].partition("\n")
    sentence = " ".join(["", *re.sub(r"(?m)^[> ]+", "", rest).split(), ""])
    if len(re.findall("[“«‘「]", sentence)) < 2:
        return []
    parts = heading.split()
    places = {
        found.start(): word
        for word in (" ".join(parts[1:]), " ".join(parts[:-1]))
        for found in re.finditer(rf" {re.escape(word)}(?=[ .。])", sentence)
        if word
    }
    return [{"room": places[max(places)]}] if places else []
