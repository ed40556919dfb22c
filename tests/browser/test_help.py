import pytest
from playwright.sync_api import expect

from tests.support.browser import axe_violations, wait_offline


@pytest.mark.browser_context_args(service_workers="allow")
def test_the_rules_are_searched_and_read_offline(app, host):
    wait_offline(app)
    host.stop()
    app.get_by_role("button", name="Menu").click()
    app.get_by_role("button", name="Rules help").click()
    expect(app.get_by_role("button", name="Around the table")).to_be_visible()
    assert axe_violations(app) == []

    field = app.get_by_role("searchbox", name="Search the rules")
    field.press_sequentially("keyboard shortc")
    field.press("Enter")
    expect(field).to_be_focused()
    expect(field).to_have_value("keyboard shortc")
    first = app.locator("article").first
    expect(first.locator("h2 mark")).to_have_text(["Keyboard", "shortc"])
    for scheme in ("dark", "light"):
        app.emulate_media(color_scheme=scheme)
        assert axe_violations(app) == []

    first.locator("h2 button").click()
    expect(app.get_by_role("cell", name="Ctrl+Shift+Z or Ctrl+Y")).to_be_visible()
    expect(field).to_have_value("")
    app.get_by_role("button", name="All of").click()
    expect(app.get_by_role("heading", name="Hands on phones")).to_be_visible()
    app.set_viewport_size({"width": 320, "height": 640})
    assert app.locator("#board").evaluate("(board) => board.scrollWidth") == 320
    assert axe_violations(app) == []

    app.get_by_role("button", name="Contents").click()
    app.get_by_role("button", name="Rulings").click()
    app.locator("article").get_by_role("button", name="Resources and spells").click()
    expect(app.locator(".titles p")).to_have_text("Resources and spells")
    field.fill("xylophone")
    expect(app.get_by_text("Nothing in the manual has all of that")).to_be_visible()
