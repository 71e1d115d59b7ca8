"""What the wrappers take from a portal's SDK: its saves, language, links and muting."""

import json

import pytest
from playwright.sync_api import expect

from bullscows.builder.portals import PORTALS
from tests.board import Board
from tests.delivery.portal import NO_ICON, SDK
from tests.saved import save_of, settings_of

both_portals = pytest.mark.parametrize(
    "portal", ["poki", pytest.param("crazygames", marks=pytest.mark.full)]
)
#: `init` is over when the test calls `start()`.
SLOW = "starting = new Promise((done) => start = done);"
COUNT_TONES = """tones = 0;
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (...given) {
  tones++;
  start.apply(this, given);
};"""


def restoring(portal, entries):
    """A script that brings a signed-in player's saves, as that portal's SDK does."""
    if portal == "crazygames":
        return f"sessionStorage.bullscows = {json.dumps(json.dumps(entries))};"
    stored = {f"bullscows-host:bullscows-poki|{key}": text for key, text in entries.items()}
    return f"void Object.assign(localStorage, {json.dumps(stored)});"


def with_own_clock(page):
    """Only in the wrapper, whose timers then run when the test calls `pass(seconds)`."""
    page.add_init_script("""if (window === top) {
      const timers = [];
      setTimeout = (then, ms = 0) => timers.push({then, ms});
      pass = (seconds) => timers.forEach(({then, ms}) => ms <= seconds * 1000 && then());
    }""")


@both_portals
def test_a_slow_sdk_is_waited_for_and_brings_the_saved_game(wrapped, portal):
    board = wrapped(portal, SLOW + SDK, wait=False, before=with_own_clock)
    board.page.evaluate("pass(20)")
    expect(board.page.get_by_role("progressbar")).to_be_visible()
    board.page.evaluate(restoring(portal, save_of(guesses=["1234"])) + "start()")
    expect(board.ready().rows).to_have_attribute("data-guess", "1234")
    expect(board.find("[data-notice]")).to_have_count(0)
    expect(board.page.get_by_role("progressbar")).to_have_count(0)


@pytest.mark.full
@pytest.mark.parametrize("portal", PORTALS)
def test_an_sdk_that_never_starts_does_not_hold_the_game_up_for_good(wrapped, portal):
    board = wrapped(portal, SLOW + SDK, wait=False, before=with_own_clock)
    board.page.evaluate("pass(30)")
    board.ready().guess("1234")
    board.wait_until_stored("1234", "bullscows")
    expect(board.find("[data-notice]")).to_have_count(0)


def test_any_host_that_has_promised_the_saves_is_waited_for(host):
    frame = '<iframe src="bullscows.html?saves=host" width=640 height=360></iframe>'
    board = host(f"<!doctype html>{NO_ICON}{frame}", wait=False, clicked=False)
    # A page that is opened later is ready, so this one has had the time to be.
    expect(board.find("progress").first).to_have_attribute("value", "100")
    other = board.page.context.new_page()
    other.goto(board.page.url + "bullscows.html")
    Board(other).ready()
    expect(board.find("html")).to_have_attribute("data-engine", "loading")
    restore = {"protocol": "bullscows", "version": 1, "type": "restore"}
    restore["entries"] = save_of(guesses=["1234"])
    board.page.evaluate("(message) => frames[0].postMessage(message, '*')", restore)
    expect(board.ready().rows).to_have_attribute("data-guess", "1234")
    expect(board.find("[data-notice]")).to_have_count(0)


@both_portals
def test_the_sdk_s_language_is_the_default(wrapped, portal):
    board = wrapped(portal, f"language = 'tr-TR'; {SDK}")
    expect(board.find("html")).to_have_attribute("lang", "tr")
    board.page.evaluate(restoring(portal, settings_of(language="es")))
    expect(board.reload().find("html")).to_have_attribute("lang", "es")


def test_crazygames_mutes_the_game_whatever_the_player_has_chosen(wrapped):
    sdk = f"muteAudio = true; {restoring('crazygames', settings_of(sound=True) | save_of())} {SDK}"
    board = wrapped("crazygames", sdk, before=lambda page: page.add_init_script(COUNT_TONES))
    game = board.page.frames[1]
    board.guess("1234")
    assert game.evaluate("tones") == 0
    game.evaluate("addEventListener('message', ({data}) => (globalThis[data.type] = true))")
    board.page.evaluate("changeSettings({muteAudio: false})")
    game.wait_for_function("() => globalThis.unmute")
    board.guess("5678")
    heard = game.evaluate("tones")
    assert heard > 0
    board.page.evaluate("changeSettings({muteAudio: true})")
    game.wait_for_function("() => globalThis.mute")
    board.guess("9012")
    assert game.evaluate("tones") == heard


def shared_text(board):
    board.give_up()
    board.press("share")
    return board.find("textarea").input_value()


@both_portals
def test_a_game_is_shared_by_the_portal_s_own_link(wrapped, portal):
    board = wrapped(portal, f"{restoring(portal, save_of())} {SDK}")
    text = shared_text(board)
    secret = board.ending.get_attribute("data-secret")
    address, _, query = text.splitlines()[-1].partition("?")
    assert address == "https://portal.example/g/bulls"

    friend = wrapped(portal, query=f"?{query}")
    friend.guess(secret)
    expect(friend.ending).to_have_attribute("data-secret", secret)

    # Pasted into the game, as by someone who plays it elsewhere.
    reader = wrapped(portal)
    reader.friends()
    reader.dialog.get_by_role("textbox").fill(text)
    reader.hit("Enter")
    expect(reader.find("dialog[open]")).to_have_count(0)
    reader.guess(secret)
    expect(reader.ending).to_have_attribute("data-secret", secret)


@pytest.mark.full
@pytest.mark.parametrize(("portal", "prefix"), [("poki", "gdbc-"), ("crazygames", "bc-")])
def test_a_portal_s_link_names_a_daily_and_its_own_parameters_stay_its_own(wrapped, portal, prefix):
    query = f"{prefix}mode=daily&{prefix}digits=3&{prefix}day=2026-12-26"
    board = wrapped(portal, query=f"?room=lobby42&{query}")
    expect(board.find("[data-daily=daily]")).to_have_text("Number #2")
    assert shared_text(board).endswith(f"?{query}")


@pytest.mark.full
@pytest.mark.parametrize("answer", ["Promise.reject()", "new Promise(() => {})", "'javascript:x'"])
def test_without_the_portal_s_link_a_game_is_shared_by_its_code(wrapped, answer):
    board = wrapped("poki", f"{SDK} PokiSDK.shareableURL = async () => {answer};")
    text = shared_text(board)
    code = board.find("[data-code]").get_attribute("data-code")
    assert text.endswith(board.t("match.how", code=code))


@pytest.mark.full
def test_a_shared_text_and_a_room_s_code_are_whole_in_a_portal_s_smallest_frame(wrapped):
    board = wrapped(
        "poki", f"{restoring('poki', save_of())} {SDK}", viewport={"width": 640, "height": 360}
    )
    board.guess("1023", "4567", "8901")
    shared_text(board)
    expect(board.dialog.locator(".remark")).not_to_be_empty()
    expect(board.find("textarea")).to_be_in_viewport(ratio=1)
    board.press("close")
    board.friends("room")
    board.press("room.enter")
    expect(board.find(".room-address")).to_have_text("portal.example/g/bulls")
    expect(board.find(".poster .qr")).to_be_in_viewport(ratio=1)


@both_portals
def test_the_wheel_over_the_game_leaves_the_portal_where_it_is(wrapped, portal):
    def wheel_over(selector):
        board.find(selector).first.hover()
        page.mouse.wheel(0, 300)
        page.mouse.wheel(0, 300)

    tall = f"""<!doctype html>{NO_ICON}<iframe src="index.html" width=640 height=360></iframe>
      <p style="height: 3000px; margin: 0">More games</p>"""
    page = wrapped(portal, more={"tall.html": tall.encode()}, wait=False).page
    page.goto(page.url + "tall.html")
    board = Board(page, page.frame_locator("iframe").frame_locator("iframe")).ready()
    wheel_over("h1")
    wheel_over(".digit")
    # Scrolling takes a moment to show. This turn comes last, so those before it have shown by then.
    page.mouse.move(700, 500)
    page.mouse.wheel(0, 7)
    page.wait_for_function("() => scrollY % 300 === 7")
    assert page.evaluate("scrollY") == 7
