"""Shown in place of a table that cannot be drawn."""

from htpy import p

from ui.page import Page, Primary, Screen, routes
from ui.page.actions import opens
from ui.widgets.text import panel


def screen(_: Page) -> Screen:
    """Says that the campaign is safe, and what to do."""
    body = panel(
        "This scene cannot be shown",
        p["The campaign is safe. Undo the last step, or export the campaign from the menu."],
    )
    return Screen("Margins", body, Primary("Open the menu", opens(routes.menu)))
