"""The built site starts, plays and reloads in WebKit and in Firefox."""

import os
import shutil
import time

import pytest

from tests.support.drivers import firefox, wait_for, webkit

DOUBLE_TAP_S = 0.4
MAIN_TEXT = "document.querySelector('main').innerText"


def state(driver, name):
    return driver.evaluate(f"document.documentElement.getAttribute('data-{name}')")


def wait_ready(driver):
    wait_for(lambda: state(driver, "app") in {"ready", "failed"}, "Python")
    assert state(driver, "app") == "ready", driver.evaluate("document.body.innerText")


def tap(driver, selector):
    before = state(driver, "step")
    time.sleep(DOUBLE_TAP_S)
    driver.click(selector)
    wait_for(lambda: state(driver, "step") != before, f"a step from {selector}")


@pytest.mark.parametrize(
    ("launch", "programs"),
    [(webkit, ["WebKitWebDriver", "Xvfb"]), (firefox, ["firefox-esr"])],
    ids=["webkitgtk", "firefox-esr"],
)
def test_starts_plays_and_reloads(launch, programs, site_url, tmp_path):
    if not all(map(shutil.which, programs)) and not os.environ.get("MARGINS_ALL_BROWSERS"):
        pytest.skip(f"needs {' and '.join(programs)}: see docs/development.md")
    with launch(tmp_path) as driver:
        driver.go(site_url)
        wait_ready(driver)
        tap(driver, '[data-sample="chase"]')
        dealt = driver.evaluate(MAIN_TEXT)
        for _ in range(5):
            tap(driver, "[data-primary]")
        played = driver.evaluate(MAIN_TEXT)
        assert played != dealt

        driver.reload()
        wait_ready(driver)
        assert driver.evaluate(MAIN_TEXT) == played
        tap(driver, "[data-primary]")
