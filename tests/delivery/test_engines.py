"""Firefox and WebKit: a whole game in each delivery, the stored page, and the snapshot."""

import json
import re

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from bullscows import Rules, next_guess
from tests.delivery import engines, snapshots
from tests.delivery.workers import CONTROLLED, SPY, STORED

CLUES = """return [...document.querySelectorAll("[data-guess]")].map(
  ({dataset: d}) => [d.guess, [+d.plus, +d.minus]])"""


def enter_frames(driver):
    for frame in driver.find_elements("css selector", "iframe"):
        driver.execute_script("arguments[0].scrollIntoView()", frame)
        driver.switch_to.frame(frame)


def open_game(driver, url):
    driver.get(url)
    enter_frames(driver)
    wait_for(driver, "html[data-engine=ready] .key")


def wait_for(driver, selector):
    return WebDriverWait(driver, 90, 0.05).until(
        lambda _: driver.find_element("css selector", selector)
    )


def run(driver, function):
    return driver.execute_async_script(f"Promise.resolve(({function})()).then(arguments[0])")


def wait_until_stored(driver, piece):
    """Until the service worker is in charge, and an address in the cache has `piece` in it."""

    def is_stored(_):
        addresses = run(driver, STORED)
        is_controlled = driver.execute_script(f"return Boolean(({CONTROLLED})())")
        return is_controlled and any(piece in address for address in addresses)

    WebDriverWait(driver, 90, 0.2).until(is_stored)


def play_a_game(driver, url):
    open_game(driver, url)
    history = []
    while not history or history[-1][1] != [4, 0]:
        guess = next_guess(Rules(4), "master", history)
        if history:
            send(driver, guess + Keys.ENTER)
        else:
            for name in (*guess, "Guess"):
                driver.find_element("xpath", f"//*[@class='keypad']//button[.='{name}']").click()
        wait_for(driver, f"[data-guess='{guess}']")
        history = driver.execute_script(CLUES)
        if len(history) == 1:
            open_game(driver, url)
            wait_for(driver, f"[data-guess='{guess}']")
    assert wait_for(driver, "[data-outcome=solved]").get_attribute("data-secret") == guess


def send(driver, keys):
    driver.find_element("css selector", "[data-entry] [data-place]").click()
    ActionChains(driver).send_keys(keys).perform()


def play_in_two_tabs(driver, url):
    """Turn by turn on one game, and each with an entry of its own across a reload."""
    tabs = []
    for _ in range(2):
        driver.switch_to.new_window("window")
        open_game(driver, url)
        tabs.append(driver.current_window_handle)

    def go_to(tab):
        driver.switch_to.window(tab)
        enter_frames(driver)

    sent = []
    for turn, number in enumerate(("1023", "4567", "8901")):
        go_to(tabs[turn % 2])
        for earlier in sent:
            wait_for(driver, f"[data-guess='{earlier}']")
        send(driver, number + Keys.ENTER)
        wait_for(driver, f"[data-guess='{number}']")
        sent.append(number)
    send(driver, "34")
    go_to(tabs[1])
    wait_for(driver, f"[data-guess='{sent[-1]}']")
    open_game(driver, url)
    wait_for(driver, "[data-entry='34']")
    assert [guess for guess, _ in driver.execute_script(CLUES)] == sent


@pytest.mark.full
@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_two_tabs_on_the_site_and_in_a_portal(engine, site_url, portal_url):
    with engine() as driver:
        for url in (site_url, portal_url):
            play_in_two_tabs(driver, url)


@pytest.mark.full
@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_a_whole_game_in_each_delivery(engine, dist, site_url, portal_url):
    with engine() as driver:
        for url in (site_url, (dist / "bullscows.html").as_uri(), portal_url):
            play_a_game(driver, url)


@pytest.mark.full
@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
@pytest.mark.parametrize("caching", ["max-age=600", "no-store"])
def test_the_page_is_sent_once_and_stored(engine, site, caching):
    site.alter = lambda name, reply: reply.headers.update({"Cache-Control": caching})
    with engine() as driver:
        open_game(driver, site.url)
        wait_until_stored(driver, "index.html")
        assert [name for name, _ in site.log].count("index.html") == 1
        site.close()
        open_game(driver, site.url)


@pytest.fixture
def spied_url(site):
    """WebDriver cannot add a script, so the page brings the spy. `sessionStorage` has openings."""
    spy = f"<script>({SPY})(JSON.parse(sessionStorage.openings ?? '[]'))</script>".encode()
    policy = rb'<meta http-equiv="Content-Security-Policy"[^>]+>'
    page = re.sub(policy, lambda _: spy, site.files["index.html"])
    site.files |= {name: page for name in site.files if re.match("index|assets/page-", name)}
    return site.url


def starts_of_a_visit(driver, url):
    open_game(driver, url)
    return run(driver, snapshots.STARTS)


def wait_until(driver, function):
    return WebDriverWait(driver, 90, 0.1).until(lambda _: run(driver, function))


@pytest.mark.full
@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_later_visits_start_from_the_snapshot_with_new_secrets(engine, spied_url):
    save = "() => Object.entries(localStorage).find(([key]) => key.includes('game:solo-4'))?.[1]"
    with engine() as driver:
        assert starts_of_a_visit(driver, spied_url) == ["ready"]
        wait_until_stored(driver, "?snapshot")
        wait_until_stored(driver, "?unpacked")
        secrets = set()
        for _ in range(4):
            driver.execute_script("localStorage.clear()")
            assert starts_of_a_visit(driver, spied_url) == ["restoring"]
            secrets.add(json.loads(wait_until(driver, save))["setup"]["secret"])
            wait_until(driver, snapshots.IS_PROVEN)
        assert len(secrets) >= 3
        driver.execute_script("localStorage.clear()")
        play_a_game(driver, spied_url)
        assert run(driver, snapshots.STARTS) == ["restoring"]


@pytest.mark.full
@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_a_snapshot_that_is_damaged_crashes_or_hangs_gives_way(engine, spied_url):
    hang = f"() => {{ sessionStorage.openings = {json.dumps(json.dumps([snapshots.HANG]))}; }}"
    with engine() as driver:
        open_game(driver, spied_url)
        wait_until_stored(driver, "?snapshot")
        run(driver, snapshots.DAMAGE)
        assert starts_of_a_visit(driver, spied_url) == ["ready"]
        wait_until(driver, snapshots.IS_SOUND)
        run(driver, hang)
        assert starts_of_a_visit(driver, spied_url) == ["restoring", "ready"]
        driver.execute_script("sessionStorage.removeItem('openings')")
        run(driver, snapshots.POISON)
        assert starts_of_a_visit(driver, spied_url) == ["restoring", "ready"]
        play_a_game(driver, spied_url)
        assert run(driver, snapshots.STARTS) == ["ready"]
