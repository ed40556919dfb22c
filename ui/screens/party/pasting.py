"""Going to the box for pasting from a form that chooses characters, and coming back with them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from htpy import Node

from engine.character import Character
from engine.table.roster import Opponents
from ui.forms.drafts import Draft
from ui.forms.form import Form
from ui.page import Place, Tap, routes
from ui.page.routes import Role
from ui.widgets.actions import Action
from ui.widgets.buttons import text_button


class WayBack(NamedTuple):
    """The form either will `take` opponents as written, or will `choose` those who join the campaign."""

    dialog: Place | None
    choose: Callable[[Form, Sequence[Character]], None] | None = None
    take: Callable[[Form, Sequence[Opponents]], None] | None = None


WAY_BACK = Draft[WayBack](kept=False)


def paste_button(role: Role, action: Action, look: str = "quiet") -> Node:
    """The way to the box, named for who will be pasted."""
    return text_button(f"Paste {'heroes' if role is Role.HEROES else 'opponents'}", action, look, "paste")


def paste_and_return(tap: Tap, role: Role, way_back: WayBack) -> None:
    """Open the box. What has been typed so far is kept."""
    tap.open(routes.paste, role)
    WAY_BACK.put(tap.form, way_back)
