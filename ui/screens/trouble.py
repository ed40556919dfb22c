"""Shown in place of a table that cannot be drawn."""

from htpy import p

from ui.actions import opens
from ui.frame import MENU
from ui.page import Page, Primary, Screen
from ui.widgets.text import panel


def screen(_: Page) -> Screen:
    body = panel(
        "This scene cannot be shown",
        p["The campaign is safe. Undo the last step, or export the campaign from the menu."],
    )
    return Screen("Margins", body, Primary("Open the menu", opens(MENU)))
