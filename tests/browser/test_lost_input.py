"""What only a browser can do to typing: reloads, its Back button, double taps and input methods."""

import pytest
from playwright.sync_api import expect

from engine.save.share import fragment_of
from tests.support.browser import axe_violations, layout_faults, reload, start_chase, step_number, visit
from tests.support.kept import press
from ui.screens.preparing.samples import sample_plan

KEY = """([field, key, extra]) => document.querySelector(field)
  .dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, ...extra }))"""


def at(page, title, depth):
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    page.wait_for_function("(depth) => history.state === depth", arg=depth)


def test_back_closes_one_thing_at_a_time_and_nothing_typed_is_lost(page, site_url, faults):
    page.goto(f"{site_url}licences.txt")
    visit(page, site_url)
    dialog, name = page.get_by_role("dialog"), page.get_by_label("Name", exact=True)
    press(page, "Menu")
    press(page, "Campaigns")
    press(page, "New campaign")
    name.fill("Sartar")
    reload(page)
    expect(name).to_have_value("Sartar")
    expect(dialog).to_contain_text("Your draft was kept")
    assert axe_violations(page) + layout_faults(page) == []

    page.go_back()
    expect(dialog).to_have_count(0)
    at(page, "Campaigns", 1)
    page.go_forward()
    expect(name).to_have_value("Sartar")
    page.locator("#scrim").click(position={"x": 5, "y": 5})
    at(page, "Campaigns", 1)
    press(page, "Back")
    at(page, "Margins", 0)

    page.evaluate("(fragment) => { location.hash = fragment; }", fragment_of(sample_plan("chase")))
    expect(dialog).to_contain_text("Rooftop chase")
    at(page, "Margins", 1)
    press(page, "Add to the library")
    expect(page.locator("#toast")).to_contain_text("is now in the library")
    at(page, "Margins", 0)
    assert page.url == site_url
    page.go_back()
    assert page.url == f"{site_url}licences.txt"


def test_sums_input_methods_and_enter_in_real_dice(app):
    start_chase(app)
    press(app, "Conditions")
    press(app, "Move the finish")
    threshold, dialog = app.locator("[name=threshold]"), app.get_by_role("dialog")
    before = int(threshold.input_value())
    for key in ("Enter", "Escape"):
        for composing in ({"isComposing": True}, {"keyCode": 229}):
            app.evaluate(KEY, ["[name=threshold]", key, composing])
            assert dialog.count() == 1
    threshold.fill("lots")
    threshold.press("Enter")
    expect(dialog.locator(".error")).to_be_visible()
    threshold.fill("")
    expect(dialog.locator(".error")).to_have_count(0)
    threshold.fill(str(before))
    threshold.blur()
    for total in (before + 12, before + 24):
        threshold.fill("")
        threshold.press_sequentially("+12")
        expect(dialog.locator(".sum")).to_have_text(f"= {total}")
        threshold.blur()
        expect(threshold).to_have_value(str(total))
    app.keyboard.press("Escape")

    press(app, "Real dice")
    while not app.locator("[name=die0]").count():
        app.locator("[data-primary]").press("Enter")
    step = step_number(app)
    app.locator("[name=die0]").focus()
    for face in "５٤2":
        assert step_number(app) == step
        app.keyboard.insert_text(face)
        app.keyboard.press("Enter")
    assert step_number(app) == step + 1


@pytest.mark.browser_context_args(has_touch=True)
def test_a_double_tap_or_click_deletes_one_campaign_and_a_stepper_repeats(app):
    def double_tap(button):
        """The times are given, so that a busy machine cannot stretch the gap."""
        box, now = button.bounding_box(), app.evaluate("Date.now() / 1000") + 1
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for moment, kind in enumerate(("touchStart", "touchEnd") * 2):
            touches = [point] if kind == "touchStart" else []
            event = {"type": kind, "touchPoints": touches, "timestamp": now + moment * 0.05}
            devtools.send("Input.dispatchTouchEvent", event)

    devtools, deleted = app.context.new_cdp_session(app), app.get_by_role("button", name="Bring back")
    for name in "ABCD":
        for button in ("Menu", "Campaigns", "New campaign"):
            press(app, button)
        app.keyboard.type(f"{name}\n")
    press(app, "Menu")
    press(app, "Campaigns")
    app.get_by_role("button", name="Delete:").nth(1).dblclick()
    expect(deleted).to_have_count(1)
    double_tap(app.get_by_role("button", name="Delete:").nth(1))
    expect(deleted).to_have_count(2)

    press(app, "Back")
    start_chase(app)
    press(app, "Menu")
    press(app, "Party")
    step = step_number(app)
    double_tap(app.get_by_role("button", name="−1 grit").first)
    expect(app.locator("html")).to_have_attribute("data-step", str(step + 2))
    press(app, "Menu")
    press(app, "Campaigns")
    expect(deleted).to_have_count(2)
