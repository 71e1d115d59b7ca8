"""A whole game, with a reload in it, in each delivery in Firefox and WebKit."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from bullscows import Rules, next_guess
from tests.delivery import engines

CLUES = """return [...document.querySelectorAll("[data-guess]")].map(
  ({dataset: d}) => [d.guess, [+d.plus, +d.minus]])"""


def open_game(driver, url):
    driver.get(url)
    for frame in driver.find_elements("css selector", "iframe"):
        driver.execute_script("arguments[0].scrollIntoView()", frame)
        driver.switch_to.frame(frame)
    wait_for(driver, "html[data-engine=ready] .key")


def wait_for(driver, selector):
    return WebDriverWait(driver, 90, 0.05).until(
        lambda _: driver.find_element("css selector", selector)
    )


def play_a_game(driver, url):
    open_game(driver, url)
    history = []
    while not history or history[-1][1] != [4, 0]:
        guess = next_guess(Rules(4), "master", history)
        if history:
            driver.find_element("css selector", "[data-entry]").click()
            ActionChains(driver).send_keys(guess, Keys.ENTER).perform()
        else:
            for name in (*guess, "Guess"):
                driver.find_element("xpath", f"//*[@class='keypad']//button[.='{name}']").click()
        wait_for(driver, f"[data-guess='{guess}']")
        history = driver.execute_script(CLUES)
        if len(history) == 1:
            open_game(driver, url)
            wait_for(driver, f"[data-guess='{guess}']")
    assert wait_for(driver, "[data-outcome=solved]").get_attribute("data-secret") == guess


@pytest.mark.full
@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_a_whole_game_in_each_delivery(engine, dist, site_url, portal_url):
    with engine() as driver:
        for url in (site_url, (dist / "bullscows.html").as_uri(), portal_url):
            play_a_game(driver, url)
