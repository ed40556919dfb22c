"""Starting an encounter on the spot. Every field has a default."""

from dataclasses import replace

from htpy import Node

from engine.scenes.encounter.scene import EncounterPlan
from engine.table.sides import USUAL_SIDES
from ui.forms.fields import fold, text_field, tick_field
from ui.forms.form import Form
from ui.page import Dialog, Page, Primary, Tap, routes
from ui.page.actions import does, goes
from ui.page.routes import Role
from ui.page.secrets import for_referee
from ui.screens.party.pasting import paste_button
from ui.screens.preparing import cast, common
from ui.screens.preparing.modifiers import modifier_rows, read_modifiers
from ui.screens.preparing.new_groups import group_rows, read_groups, with_another_side
from ui.widgets.buttons import text_button
from ui.widgets.text import part

BLANK = EncounterPlan()
FREE_FOR_ALL = "A free-for-all: each hero and each group for itself"


@for_referee
def dialog(page: Page) -> Dialog:
    """The short form."""
    form = page.form
    opponents = part(
        "New opponents",
        group_rows(page, with_another_side(USUAL_SIDES), True),
        paste_button(Role.OPPONENTS, does(cast.paste_opponents)),
    )
    body = [
        cast.hero_fields(page),
        cast.present_group_fields(page),
        cast.warnings(page, BLANK.kind, len(form.rows("groups"))),
        opponents,
        ground_fields(form),
        fold(form, "more", "Title, bonuses and penalties", lambda: _more(page)),
        common.risk_fold(form, BLANK),
        common.resources_fold(form, BLANK),
        text_button("Prepared encounters", goes(routes.library), "quiet", "book"),
    ]
    return Dialog("New encounter", body, Primary("Deal the cards", does(start)))


def ground_fields(form: Form, free_for_all: bool = False) -> Node:
    """Whether there is a map, and whether it is a free-for-all."""
    return [
        tick_field(form, "mapped", "Play on a map", True),
        tick_field(form, "free_for_all", FREE_FOR_ALL, free_for_all),
    ]


def _more(page: Page) -> Node:
    return [text_field(page.form, "title", "Title"), modifier_rows(page, "modifiers", ())]


def start(tap: Tap) -> None:
    """Start the encounter as typed."""
    form = tap.form
    plan = EncounterPlan(
        mapped=form.flag("mapped"),
        free_for_all=form.flag("free_for_all"),
        modifiers=read_modifiers(form, "modifiers"),
    )
    cast.start(tap, replace(common.with_common(form, plan), opponents=read_groups(tap)))
