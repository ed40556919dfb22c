"""The places where screens show odds. Each works from a view alone.

This is imported at start-up, so the odds of each kind of scene are imported when they are first shown.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from htpy import Node
from markupsafe import Markup

from engine.refusal import Refusal
from engine.table.command import Command
from engine.table.scene import Plan
from engine.table.view import View
from ui.actions import resolve
from ui.odds.desk import DESK
from ui.page import Page

if TYPE_CHECKING:
    from engine.scenes.contest.payment import Spend


class LaneOdds(NamedTuple):
    """A button for each who is racing. They are `stale` until the forecast has caught up with the table."""

    buttons: tuple[tuple[int, Markup], ...] = ()
    stale: bool = False


def _drawn(view: View, module: str, function: str, *args: Any) -> Node:
    """Odds that cannot be worked out are left out, and the screen goes on without them."""
    if not view.settings.odds:
        return None
    try:
        node: Node = resolve(f"ui.odds.{module}:{function}")(*args)
    except Refusal:
        return None
    return node


def beside(view: View, command: Command) -> Node:
    """Next to the button that plays this command. It is a button itself, so it goes outside that one."""
    return _drawn(view, "choice", "beside", view, command)


def on_lanes(view: View) -> LaneOdds:
    """On the lanes of a race."""
    odds: LaneOdds = resolve("ui.odds.race:on_lanes")(view) if view.settings.odds else LaneOdds()
    return odds


def on_payment(view: View, wounds: int, spends: Sequence["Spend"] = ()) -> Node:
    """On the payment sheet, with this many wounds chosen. Any hits among the `spends` are lost first."""
    return _drawn(view, "contest", "on_payment", view, wounds, spends)


def for_plan(view: View, plan: Plan) -> Node:
    """In a scene's editor."""
    return _drawn(view, "plans", "for_plan", view, plan)


def advice(page: Page) -> Node:
    """One quiet line under the scene."""
    app = page.app
    DESK.watch(lambda: app.table)
    return _drawn(page.view, "advice", "advice", page)


def has_work() -> bool:
    """Whether drawing left heavy odds still to be worked out."""
    return DESK.has_work()


def work() -> bool:
    """Do one short slice of that work. True means that there is something new to draw."""
    return DESK.work()
