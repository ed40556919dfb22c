"""The clocks on the table. A tap fills a segment."""

from htpy import Node, b, button, div, span

from engine.party.corrections import Adjust
from engine.resource import ADVENTURE, SCENE, Holding, Resource
from engine.table.view import View
from ui.page import routes
from ui.page.actions import opens
from ui.widgets.actions import plays
from ui.widgets.buttons import icon_button
from ui.widgets.clocks import clock_face
from ui.widgets.text import named


def clocks(view: View, secret: bool) -> list[Node]:
    """The scene's and the adventure's: those that are secret, or else the others."""
    return [
        _clock(Holding(owner, held.id), held)
        for owner in (SCENE, ADVENTURE)
        for held in view.roster.resources(owner)
        if held.is_clock and held.secret == secret and (view.is_referees or not secret)
    ]


def _clock(holding: Holding, clock: Resource) -> Node:
    full, count = not clock.amount, f"{clock.filled} of {clock.maximum}"
    change = opens(routes.set_clock, holding)
    tap = change if full else plays(Adjust(holding, -1), stay=True)
    said = ["Full. ", named(clock.when_full)] if full else [count]
    return div(class_=["clock", {"full": full}], data_secret=clock.secret)[
        button(tap, type="button", title=None if full else "Fill a segment")[
            clock_face(clock.filled, clock.maximum or 1), b[named(clock.name)], " ", span(".hint")[said]
        ],
        icon_button("edit", f"Change the clock {clock.name}", change),
    ]
