"""Clearing the table, and keeping some of what the scene brought."""

from htpy import div

from engine.scenes.lifecycle import CloseScene
from ui.actions import does
from ui.app import App
from ui.page import Dialog, Page, Primary
from ui.widgets.fields import tick_field
from ui.widgets.text import hint, named, part


def dialog(page: Page) -> Dialog:
    roster, form = page.view.roster, page.form
    groups = [tick_field(form, f"group{g.id}", named(g.name)) for g in roster.groups if g.temporary]
    resources = [
        tick_field(form, f"resource{place}", named(f"{resource.amount:,} {resource.name}"))
        for place, resource in enumerate(roster.temporary)
    ]
    body = [
        hint("Harm and resources last. What came with the scene leaves with it, unless you keep it."),
        part("Keep these opponents", div(".stack")[groups]) if groups else None,
        part("Give these to the party", div(".stack")[resources]) if resources else None,
    ]
    return Dialog("Clear the table", body, Primary("Clear the table", does(clear)))


def clear(app: App) -> None:
    roster, form = app.table.roster, app.form
    groups = tuple(group.id for group in roster.groups if form.flag(f"group{group.id}"))
    resources = tuple(r.name for place, r in enumerate(roster.temporary) if form.flag(f"resource{place}"))
    app.play(CloseScene(groups, resources))
