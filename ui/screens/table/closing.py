"""Clearing the table, and keeping some of what the scene brought."""

from htpy import div

from engine.scenes.lifecycle import CloseScene
from ui.forms.fields import tick_field
from ui.page import Dialog, Page, Primary, Tap
from ui.page.actions import does
from ui.widgets.text import hint, named, part


def dialog(page: Page) -> Dialog:
    """Asks what to keep."""
    roster, form = page.view.roster, page.form
    groups = [tick_field(form, f"group{g.id}", named(g.name)) for g in roster.groups if g.temporary]
    resources = [
        tick_field(form, f"resource{place}", named(f"{resource.amount:,} {resource.name}"))
        for place, resource in enumerate(roster.temporary)
        if not resource.is_clock
    ]
    body = [
        hint("Harm and resources last. What came with the scene leaves with it, unless you keep it."),
        part("Keep these opponents", div(".stack")[groups]) if groups else None,
        part("Give these to the party", div(".stack")[resources]) if resources else None,
    ]
    return Dialog("Clear the table", body, Primary("Clear the table", does(clear)))


def clear(tap: Tap) -> None:
    """Clear the table, keeping what was ticked."""
    roster, form = tap.view.roster, tap.form
    groups = tuple(group.id for group in roster.groups if form.flag(f"group{group.id}"))
    resources = tuple(r.id for place, r in enumerate(roster.temporary) if form.flag(f"resource{place}"))
    tap.play(CloseScene(groups, resources))
