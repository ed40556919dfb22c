"""The editor of a scene in an adventure: the library's, with what follows it."""

from dataclasses import fields, replace

from htpy import Node

from engine.adventure.editing import SaveScene
from engine.ids import AdventureId, SceneId
from engine.table.adventure import Adventure
from engine.table.scene import Kind, Plan
from ui.forms.drafts import Draft
from ui.page import Page, Primary, Screen, Tap, routes
from ui.page.actions import CANCEL, does
from ui.page.secrets import for_referee
from ui.screens.adventures.parts import adventure_in, leave_editor
from ui.screens.kinds.lookup import kinds_played, ui_of
from ui.screens.library.editor import plan_fields, read_plan
from ui.screens.preparing.adventure import WITHIN, link_field, read_link
from ui.widgets.buttons import button_row, text_button
from ui.widgets.text import panel
from ui.words.adventures import title_of
from ui.words.wording import capital

OPENED = Draft[Plan](kept=False)


def _as_kind(written: Adventure, kind: Kind, scene: SceneId | None) -> Plan:
    """A scene of another kind keeps what every kind has."""
    blank: Plan = ui_of(kind).blank()
    plan = written.plan(scene) if scene else blank
    if plan.kind is kind:
        return plan
    shared = {field.name: getattr(plan, field.name) for field in fields(Plan)}
    return replace(blank, **shared)


@for_referee
def screen(page: Page, adventure: AdventureId, kind: Kind, scene: SceneId | None = None) -> Screen:
    """The editor of an adventure's scene, as this kind, or of a new one."""
    view, form = page.view, page.form
    written, _ = adventure_in(view, adventure)
    WITHIN.put(form, written)
    plan = OPENED.first(form, _as_kind(written, kind, scene))
    listed = written.find(scene)
    follows = panel(
        "What follows",
        link_field(form, "on-success", "On a success", listed.success if listed else None),
        link_field(form, "on-failure", "On a failure", listed.failure if listed else None),
    )
    # Its clocks and resources will be on the table when the scene is played.
    page = page._replace(view=replace(view, roster=replace(view.roster, lasting=written.resources)))
    body = plan_fields(page, plan, _other_kinds(page, adventure, scene) if kind is Kind.STORY else follows)
    title = title_of(plan) if scene else f"New {kind}"
    form.title = form.as_typed("title").strip() or title
    dock = button_row(text_button("Cancel", CANCEL, "quiet"))
    return Screen(title, body, Primary("Save", does(save, adventure, kind, scene)), dock, written.title)


def _other_kinds(page: Page, adventure: AdventureId, scene: SceneId | None) -> Node:
    buttons = [
        text_button(capital(kind), does(turn_into, adventure, kind, scene), glyph=ui_of(kind).glyph)
        for kind in kinds_played(page.view.settings.games)
    ]
    return panel("Turn it into", button_row(buttons))


def save(tap: Tap, adventure: AdventureId, kind: Kind, scene: SceneId | None) -> SceneId:
    """Save the scene and leave. Returns its id."""
    form, (written, _) = tap.form, adventure_in(tap.referee_view(), adventure)
    plan, links = read_plan(form, kind), (read_link(form, "on-success"), read_link(form, "on-failure"))
    listed = written.find(scene)
    if listed is None or (plan, links) != (written.plan(listed.id), (listed.success, listed.failure)):
        tap.play(SaveScene(adventure, scene, plan, *links))
    leave_editor(tap, adventure)
    return scene or SceneId(written.last_id + 1)


def turn_into(tap: Tap, adventure: AdventureId, kind: Kind, scene: SceneId | None) -> None:
    """Save the story, and go on editing it as another kind."""
    tap.go(routes.edit_scene, adventure, kind, save(tap, adventure, Kind.STORY, scene))
