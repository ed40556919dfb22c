"""What a shared screen shows in place of the library, until the referee opens it."""

from htpy import div, h2, p

from ui.page import Page, Primary, Screen, Tap, routes
from ui.page.actions import does, opens
from ui.widgets.buttons import text_button
from ui.widgets.icons import icon


def screen(_: Page) -> Screen:
    """Says whose it is, and how to do without the cover."""
    body = div(".library-cover")[
        icon("eye"),
        h2["For the referee’s eyes"],
        p["Everyone can see this screen, so what is prepared stays covered until you open it."],
        text_button("Only I see this screen…", opens(routes.settings), "quiet"),
    ]
    return Screen("Library", body, Primary("Referee: open it", does(uncover)))


def uncover(tap: Tap) -> None:
    """It is covered again once the referee leaves it, or the page is hidden or reloaded."""
    tap.referee_view()
    tap.covers.at_work = True
