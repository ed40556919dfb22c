"""The map by keyboard and by finger, and a check in the middle of a fight."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import axe_violations, press_primary

SMALL_OR_WIDE = """() => [
  ...[...document.querySelectorAll("#app button")].filter((button) => {
    const box = button.getBoundingClientRect();
    return box.width && Math.min(box.width, box.height) < 43.5;
  }),
  ...[...document.querySelectorAll("html, #board, #turn")].filter((e) => e.scrollWidth > e.clientWidth),
].map((part) => part.outerHTML.slice(0, 80))"""


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}")).last


def ambush_on_adas_card(page):
    """Ada is in E8, and with real cards she is sure to go first."""
    button(page, "Menu").click()
    button(page, "Settings").click()
    page.get_by_label("Real cards").check()
    press_primary(page)
    page.locator('[data-sample="ambush"]').click()
    page.locator("#turn").get_by_label("Ada").fill("100")
    press_primary(page)
    expect(page.locator("#turn h2")).to_have_text("Ada’s turn")


def test_a_turn_is_played_by_keyboard_and_a_check_does_not_disturb_it(app):
    ambush_on_adas_card(app)
    for scheme in ("dark", "light"):
        app.emulate_media(color_scheme=scheme)
        assert axe_violations(app) == []
    expect(app.locator('#map [tabindex="0"]')).to_have_count(1)
    app.locator('#map [tabindex="0"]').focus()
    for key in ("ArrowUp", "Enter"):
        app.keyboard.press(key)
    expect(app.locator(":focus")).to_have_accessible_name("E7, cover, Ada")
    expect(app.locator("#turn")).to_contain_text("Snap spent")

    board = app.locator("#board").inner_text()
    button(app, "Menu").click()
    button(app, "Party").click()
    app.locator("#board").get_by_role("button", name=re.compile("Brin")).first.click()
    button(app, "[Cc]ombat").click()
    expect(app.locator("#dialog")).to_contain_text(re.compile(r"Brin.*(Succeeds|Fails) by \d"))
    expect(app.locator("html")).to_have_attribute("data-scene", "encounter")
    app.keyboard.press("Escape")
    button(app, "To the table").press("Enter")
    expect(app.locator("#board")).to_have_text(board, use_inner_text=True)

    button(app, "Real dice").click()
    app.locator('#map [tabindex="0"]').focus()
    for key in (*["ArrowUp"] * 4, "Enter"):
        app.keyboard.press(key)
    expect(app.locator("#dialog")).to_contain_text("4 areas away")
    assert axe_violations(app) == []
    button(app, "Charge: sabre").press("Enter")
    for _ in range(3):
        button(app, "A die shows 1").press("Enter")
    expect(app.locator("#turn h2")).to_have_text("Cutthroat 1 is hit")
    button(app, "Take it").press("Enter")
    expect(app.locator("#last .die:is(.blank, .lesser, .greater)")).to_have_count(4)


@pytest.mark.browser_context_args(has_touch=True, viewport={"width": 320, "height": 700})
def test_on_a_phone_a_tile_is_tapped_and_then_an_area(app):
    ambush_on_adas_card(app)
    assert app.evaluate(SMALL_OR_WIDE) == []
    button(app, "Look closer at A4 to C6").tap()
    assert app.evaluate(SMALL_OR_WIDE) == []
    button(app, "B6, cover, move here").tap()
    expect(app.locator("#last")).to_contain_text("Ada moves to B6")
    expect(app.locator("#turn")).to_contain_text("Action spent")
