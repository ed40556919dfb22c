from playwright.sync_api import expect

from tests.support.browser import start_chase, step_number


def test_the_keyboard_plays_undoes_redoes_and_closes(app):
    start_chase(app)
    start = step_number(app)

    def press(keys, steps_from_start):
        app.keyboard.press(keys)
        assert step_number(app) == start + steps_from_start, keys

    app.locator("#board").focus()
    press("Enter", 1)
    press("Enter", 2)
    press("Control+z", 1)
    press("Meta+z", 0)
    press("Control+Shift+Z", 1)
    press("Control+y", 2)
    press("Control+y", 2)

    menu = app.get_by_role("button", name="Menu")
    menu.focus()
    press("Control+Enter", 3)
    menu.focus()
    press("Enter", 3)
    expect(app.get_by_role("dialog", name="Menu")).to_be_visible()
    press("Escape", 3)
    expect(app.get_by_role("dialog")).to_have_count(0)
    expect(menu).to_be_focused()

    menu.click()
    app.get_by_role("button", name="Rules help").click()
    field = app.get_by_role("searchbox")
    field.press_sequentially("pole")
    press("Control+z", 3)
    expect(field).not_to_have_value("pole")
    press("Control+Enter", 3)
    expect(app.get_by_role("heading", name="Rooftop chase")).to_be_visible()
