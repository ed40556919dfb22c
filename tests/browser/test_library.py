"""Preparing scenes and starting them, by tapping."""

from playwright.sync_api import expect

from tests.support.browser import axe_violations, reload


def tap(page, *names):
    for name in names:
        page.locator("#dialog, main:not([inert]), #bar").get_by_role("button", name=name, exact=True).click()


def field(page, name):
    return page.locator(f'[name="{name}"]')


def to_library(page):
    tap(page, "Menu", "Library")
    expect(page.locator("h1")).to_have_text("Library")


def assert_sound(page):
    """Accessible, and no wider than the page."""
    assert axe_violations(page) == []
    spill = "(boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.id)"
    assert page.locator("#board, #dialog-body").evaluate_all(spill) == []


def test_a_scene_is_prepared_kept_and_played_to_the_limit_of_participants(app):
    to_library(app)
    tap(app, "New opponents")
    field(app, "name").fill("Wolf")
    field(app, "count").fill("57")
    tap(app, "Save", "Prepare a complication")
    field(app, "title").fill("The wolf road")
    field(app, "threshold").fill("0")
    tap(app, "Hidden risk")
    app.locator("[data-secret] textarea[name=risk]").fill("The bridge is down")
    app.get_by_role("button", name="Hidden risk").click()
    expect(field(app, "risk")).to_have_count(0)

    tap(app, "From the library", "Wolf × 57", "Stages", "Add stage", "Add stage")
    field(app, "stages.1.name").fill("The ford")
    expect(app.locator(".route")).to_contain_text("The ford")
    expect(app.locator("#stage-warnings")).to_contain_text("“The ford” brings nothing new")
    app.locator(".drawer").get_by_role("button", name="Add approach").click()
    field(app, "stages.1.approaches.0.skill").select_option("wilderness")
    expect(app.locator("#stage-warnings")).to_be_hidden()
    tap(app, "Save")
    expect(app.locator("#error-threshold")).to_contain_text("from 1 to 999")
    assert_sound(app)
    field(app, "threshold").fill("12")
    tap(app, "Save", "Duplicate The wolf road", "Delete The wolf road (copy)")

    reload(app)
    assert "The wolf road" not in app.locator("#board").inner_text()
    tap(app, "Referee: open it")
    expect(app.get_by_role("region", name="Prepared scenes").get_by_role("article")).to_have_count(1)
    assert "The bridge is down" not in app.content()
    assert_sound(app)
    tap(app, "Start The wolf road", "Deal the cards")
    expect(app.locator("#error-cast")).to_contain_text("at most 60 participants, and this would make 61")
    app.get_by_label("Our own heroes").check()
    field(app, "names").fill("Ada, Brin, Cato")
    tap(app, "Deal the cards")
    expect(app.locator("html")).to_have_attribute("data-scene", "complication")
    expect(app.locator("#board")).to_contain_text("Wolf 57")


def test_a_route_of_fifty_stages_fits_a_phone_and_takes_no_more(app):
    app.set_viewport_size({"width": 320, "height": 700})
    to_library(app)
    tap(app, "Copy Rooftop chase", "Edit Rooftop chase")
    add = app.get_by_role("button", name="Add stage")
    for _ in range(46):
        add.dispatch_event("click")
    expect(app.locator("#error-stages")).to_have_text("A complication has at most 50 stages.")
    expect(app.locator(".route-stage")).to_have_count(50)
    assert_sound(app)
    tap(app, "Save and start", "Deal the cards")
    expect(app.locator("html")).to_have_attribute("data-scene", "complication")


def test_the_short_form_starts_a_scene_whose_conditions_and_cast_then_change(app):
    app.get_by_role("button", name="New complication").click()
    field(app, "threshold").fill("8")
    assert_sound(app)
    field(app, "threshold").press("Enter")
    expect(app.locator("html")).to_have_attribute("data-scene", "complication")

    tap(app, "Conditions", "Add bonus or penalty")
    field(app, "modifiers.0.reason").fill("thick fog")
    assert_sound(app)
    tap(app, "Set the conditions")
    expect(app.locator("#board")).to_contain_text("thick fog")

    tap(app, "Bring in")
    field(app, "groups.0.name").fill("Hound")
    assert_sound(app)
    tap(app, "Bring them in")
    expect(app.locator("#board")).to_contain_text("Hound")

    tap(app, "Conditions", "End it now")
    app.locator("#dialog").get_by_label("Brin").check()
    tap(app, "End the complication")
    expect(app.locator("html[data-over]")).to_have_count(1)
