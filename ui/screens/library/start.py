"""Starting a prepared or bundled scene, with a choice of who takes part."""

from htpy import p

from engine.adventure.library import item_at
from engine.table.scene import ASIDES, Kind, Plan
from engine.table.view import View
from ui.forms.drafts import Draft
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.page.routes import Role
from ui.page.secrets import for_referee
from ui.screens.party.pasting import paste_button
from ui.screens.preparing import cast
from ui.screens.preparing.groups import headcount
from ui.screens.preparing.samples import sample_plan
from ui.widgets.text import hint, named
from ui.words.adventures import title_of

STARTED = Draft[Plan](subject=True)


def _plan(view: View, source: int | str) -> Plan:
    return sample_plan(source) if isinstance(source, str) else item_at(view.library.scenes, source)


@for_referee
def dialog(page: Page, source: int | str) -> Dialog:
    """`source` is a place in the library, or the name of a bundled scene."""
    STARTED.put(page.form, plan := _plan(page.view, source))
    brought = [[", " if place else "", headcount(group)] for place, group in enumerate(plan.opponents)]
    body = [
        p[named(plan.summary)] if plan.summary else None,
        cast.hero_fields(page),
        hint(["The scene brings ", brought, "."]) if brought else None,
        cast.present_group_fields(page),
        paste_button(Role.OPPONENTS, does(cast.paste_opponents)),
        cast.plan_warnings(page, plan),
    ]
    label = f"Start the {plan.kind}" if plan.kind in (*ASIDES, Kind.STORY) else "Deal the cards"
    return Dialog(title_of(plan), body, Primary(label, does(start, source=source)))


def start(tap: Tap, source: int | str) -> None:
    """Start the scene for those who were chosen."""
    cast.start(tap, _plan(tap.referee_view(), source))
