"""A portal serves each upload of a zip from a new path, and the players keep their saves."""

import json
import re

import pytest
from playwright.sync_api import expect

from bullscows.builder.archives import read_tree
from bullscows.builder.portals import PORTALS, wrapper_of
from tests.board import FILL, Board
from tests.delivery.portal import NO_ICON, SDK
from tests.saved import FIXTURES, released, save_of

DATA_OFF = f"{SDK} CrazyGames.SDK.data = {{getItem() {{ throw new Error('disabled'); }}}};"
#: Each way in which a wrapper keeps saves, as its portal and its SDK.
KEEPERS = {
    "poki": ("poki", SDK),
    "crazygames": ("crazygames", SDK),
    "crazygames, data off": ("crazygames", DATA_OFF),
}
every_keeper = pytest.mark.parametrize(("portal", "sdk"), KEEPERS.values(), ids=KEEPERS)

#: In place of the game, for tests that say themselves what is added and dropped.
PUPPET = b"""<script>
heard = [];
addEventListener("message", ({data}) => heard.push(data));
ask = (message, answer) => new Promise((done) => {
  addEventListener("message", ({data}) => data.type === answer && done(data));
  parent.postMessage({protocol: "bullscows", version: 1, ...message}, "*");
});
</script>"""
#: As if the page had ended between a write and the clearing that follows it.
NO_REMOVING = "Storage.prototype.removeItem = () => {};"


class Origin:
    """A portal's origin with its uploads, and one player's tab."""

    def __init__(self, host, page, game):
        self.host, self.page, self.game = host, page, game

    def upload(self, folder, portal, sdk=SDK, *, is_released=False, namespace=""):
        files = wrapper_of(portal, namespace)
        if is_released:
            files = read_tree(FIXTURES / "release-3")
            files["index.html"] = files[f"{portal}.html"]
        files["index.html"] = re.sub(rb'https://[^"]+', b"sdk.js", files["index.html"])
        files |= {"sdk.js": sdk.encode(), "bullscows.html": self.game}
        self.host.files |= {f"{folder}/{name}": data for name, data in files.items()}

    def open(self, folder):
        self.page.goto(f"{self.host.url}{folder}/index.html")
        # A wrapper adds the frame once its SDK has started.
        self.page.frame_locator("iframe").locator("html").wait_for(state="attached")

    def play(self, folder):
        self.open(folder)
        board = Board(self.page, self.page.frame_locator("iframe")).ready()
        board.find("h1").click()
        return board

    def load(self, folder):
        self.open(folder)
        self.page.frames[1].wait_for_function("() => globalThis.ask")
        return self.page.frames[1].evaluate("ask({type: 'load'}, 'restore')")["entries"]

    def change(self, add=(), drop=()):
        message = {"type": "change", "id": 1, "add": dict(add), "drop": list(drop)}
        return self.page.frames[1].evaluate("(sent) => ask(sent, 'changed')", message)["kept"]

    def name_of(self, path):
        """What embed.js calls the saves of a game at that path, given no name."""
        return self.host.url.removeprefix("http://") + path

    def store(self, name, entries):
        stored = {f"bullscows-host:{name}|{key}": text for key, text in entries.items()}
        self.page.evaluate("(entries) => { Object.assign(localStorage, entries); }", stored)

    def store_earlier(self, folder, entries):
        self.store(self.name_of(f"{folder}/bullscows.html"), entries)

    def stored(self):
        return self.page.evaluate("({...localStorage})")

    def wait_until_kept(self, number):
        """As a move of a game, by the wrapper or the SDK."""
        holds = """(move) => [localStorage, sessionStorage].flatMap(Object.values).some(
          (text) => text.replaceAll("\\\\", "").match(move))"""
        self.page.wait_for_function(holds, arg=rf'"at":\d+,"number":"{number}"')


@pytest.fixture
def origin(visit, serve):
    host = serve({"index.html": NO_ICON.encode()})
    return Origin(host, visit(url=host.url, wait=False).page, PUPPET)


@pytest.fixture
def with_game(origin, dist):
    """The same, with the real game in each upload."""
    origin.game = (dist / "bullscows.html").read_bytes()
    return origin


@pytest.mark.parametrize(
    ("portal", "first_sdk"),
    [
        ("poki", SDK),
        pytest.param("crazygames", SDK, marks=pytest.mark.full),
        pytest.param("crazygames", DATA_OFF, marks=pytest.mark.full),
    ],
    ids=KEEPERS,
)
def test_a_game_goes_on_from_the_released_upload_through_two_more(with_game, portal, first_sdk):
    with_game.upload("1", portal, first_sdk, is_released=True)
    with_game.upload("2", portal)
    with_game.upload("3", portal)
    with_game.store_earlier("1", save_of())  # So that no guess hits the secret.
    for count, (folder, number) in enumerate({"1": "1234", "2": "5678", "3": "9012"}.items()):
        board = with_game.play(folder)
        expect(board.rows).to_have_count(count)
        board.guess(number)
        with_game.wait_until_kept(number)


@pytest.mark.full
@pytest.mark.parametrize("portal", PORTALS)
def test_the_games_of_two_uploads_count_though_their_keys_are_the_same(with_game, portal):
    first = released("host-storage")
    with_game.store_earlier("1", first)
    with_game.store_earlier("2", {"history:d": first["history:d"].replace("dg7nx", "dh8oy")})
    with_game.upload("3", portal)
    for _ in range(2):
        board = with_game.play("3")
        expect(board.rows).to_have_count(2)
        board.menu("progress")
        expect(board.dialog.locator(".figures dd").first).to_have_text("2")


@every_keeper
def test_all_earlier_uploads_are_merged_and_what_is_dropped_stays_away(origin, portal, sdk):
    origin.store_earlier("1", {"a@1": "one", "b@1": "both"})
    origin.store_earlier("deep/2", {"a@2": "two", "b@1": "both"})
    origin.upload("3", portal, sdk)
    origin.upload("4", portal, sdk)
    assert origin.load("3") == {"a@1": "one", "a@2": "two", "b@1": "both"}
    assert origin.change({"a@3": "merged"}, ["a@1", "b@1"])
    # A tab of an earlier upload was still open.
    origin.store_earlier("1", {"c@1": "late"})
    for _ in range(2):
        assert origin.load("4") == {"a@2": "two", "a@3": "merged", "c@1": "late"}
    assert origin.change(drop=["a@2", "c@1"])
    assert [key for key in origin.stored() if "bullscows.html" in key] == []


@every_keeper
def test_other_games_keys_are_neither_read_nor_cleared(origin, portal, sdk):
    for name in (
        "pegs",
        "poki",
        "bullscows-poki:pegs",
        origin.name_of("1/pegs.html"),
        origin.name_of("1/my-bullscows.html"),
        origin.name_of("1/bullscows.html").replace("/", "0/", 1),
        "other.example/1/bullscows.html",
    ):
        origin.store(name, {"a@1": "theirs"})
    origin.page.evaluate("localStorage['bullscows:a@1'] = localStorage['a@1'] = 'theirs'")
    theirs = origin.stored()
    origin.store_earlier("1", {"b@1": "ours"})
    origin.upload("2", portal, sdk)
    assert origin.load("2") == {"b@1": "ours"}
    assert origin.change(drop=["a@1", "b@1"])
    assert origin.load("2") == {}
    assert origin.stored().items() >= theirs.items()


@every_keeper
def test_full_storage_hides_and_loses_nothing(origin, portal, sdk):
    saves = {"history@1": "h" * 50_000, "game@1": "g" * 500}
    origin.store_earlier("1", saves)
    origin.upload("2", portal, sdk)
    for storage in ("localStorage", "sessionStorage"):
        origin.page.evaluate(f"{storage}.room = 'x'.repeat(2000)")
        origin.page.evaluate(FILL.replace("localStorage", storage))
    assert origin.load("2") == saves
    assert not origin.change({"game@2": "g" * 600}, ["game@1"])
    assert origin.load("2") == saves

    # Room for a move, but not for a copy of the history.
    origin.page.evaluate("delete localStorage.room, delete sessionStorage.room")
    assert origin.change({"game@2": "moved"}, ["game@1"])
    assert origin.load("2") == {"history@1": saves["history@1"], "game@2": "moved"}


@pytest.mark.parametrize("sdk", [SDK, DATA_OFF], ids=["data on", "data off"])
def test_a_copy_that_was_never_cleared_brings_nothing_back(origin, sdk):
    origin.store_earlier("1", {"a@1": "dropped", "b@1": "kept"})
    origin.upload("2", "crazygames", sdk + NO_REMOVING)
    origin.upload("3", "crazygames", sdk)
    origin.load("2")
    assert origin.change(drop=["a@1"])
    assert origin.load("2") == origin.load("3") == {"b@1": "kept"}


def test_nothing_is_cleared_until_crazygames_is_seen_to_have_kept_it(origin):
    origin.store_earlier("1", {"a@1": "one"})
    origin.page.evaluate("(item) => { localStorage.bullscows = item; }", json.dumps({"b@1": "two"}))
    origin.upload("2", "crazygames")
    origin.load("2")
    assert origin.change({"c@1": "merged"}, ["a@1", "b@1"])
    # The tab closed before the SDK had stored anything.
    origin.page.evaluate("sessionStorage.clear()")
    for _ in range(2):
        assert origin.load("2") == {"a@1": "one", "b@1": "two"}
    assert origin.stored() == {}


def test_poki_s_other_tab_hears_that_an_earlier_save_is_dropped(origin):
    origin.store_earlier("1", {"a@1": "one"})
    origin.upload("2", "poki")
    other = Origin(origin.host, origin.page.context.new_page(), PUPPET)
    assert origin.load("2") == other.load("2") == {"a@1": "one"}
    assert origin.change(drop=["a@1"])
    other.page.frames[1].wait_for_function("heard.some(({drop}) => drop?.includes('a@1'))")


def test_a_namespace_keeps_a_build_s_saves_apart_on_poki(origin):
    origin.upload("plain", "poki")
    origin.upload("pegs", "poki", namespace="pegs")
    origin.load("pegs")
    assert origin.change({"a@1": "pegs"})
    assert origin.stored() == {"bullscows-host:bullscows-poki:pegs|a@1": "pegs"}
    assert origin.load("plain") == {}
