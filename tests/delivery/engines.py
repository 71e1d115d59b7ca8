"""Firefox and WebKit as their makers ship them, driven over WebDriver."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from tooling.browsers import find_program


def required(what, program):
    if not program:
        refuse = pytest.fail if os.environ.get("BULLSCOWS_REQUIRE_BROWSERS") else pytest.skip
        refuse(f"{what} is not installed")
    return program


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = required("Firefox", find_program("firefox-esr", "firefox"))
    options.add_argument("-headless")
    service = webdriver.FirefoxService(required("geckodriver", find_program("geckodriver")))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def virtual_display():
    command = [required("Xvfb", find_program("Xvfb")), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    program = required("WebKitWebDriver", find_program("WebKitWebDriver"))
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(required("WebKit's MiniBrowser", browser))
    options.add_argument("--automation")
    with virtual_display() as display:
        service = webdriver.WebKitGTKService(program, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver
