"""Text fields that refer to abilities and resources. They show today's names, and are read back as ids."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from htpy import Node, span

from engine.ids import AbilityId, Named, ResourceId, find, first_name
from engine.refusal import Refusal
from engine.resource import Resource, Track
from engine.table.roster import Opponents
from engine.table.scene import Plan
from ui.forms.fields import text_field
from ui.forms.form import Form
from ui.page import Page
from ui.screens.preparing.common import read_holdings
from ui.screens.preparing.groups import groups
from ui.widgets.text import named

MOST_COMMAS = 3


def _opponents(form: Form, plan: Plan) -> Sequence[Opponents]:
    if not form.has_rows("opponents"):
        return plan.opponents
    typed = groups(form, "opponents")
    return [typed.last_good(key) for key in typed.keys]


def abilities_in_reach(page: Page, plan: Plan) -> list[Named]:
    """Every skill and ability in the campaign, or that the scene in the editor brings."""
    sheets = [c.sheet for c in page.view.roster.characters] + [o.sheet for o in _opponents(page.form, plan)]
    return [line for sheet in sheets for lines in (sheet.skills, sheet.abilities) for line in lines]


def resources_in_reach(page: Page, plan: Plan) -> list[Resource]:
    """Every resource that the scene in the editor brings, or that is in the campaign."""
    own = plan.resources
    with suppress(Refusal):
        own = read_holdings(page.form) if page.form.has_rows("resources") else own
    brought = (resource for opponents in _opponents(page.form, plan) for resource in opponents.resources)
    return [*own, *page.view.roster.every_resource(), *brought]


def _names(form: Form, field: str, ids: Iterable[str], things: Sequence[Named]) -> str:
    """The names of these ids. The form is also told which id each name in reach stands for."""
    meant = {thing.name.casefold(): thing.id for thing in reversed(things)}
    names = []
    for id in ids:
        unchanged = any(thing.name == thing.id == id for thing in things)
        found = None if unchanged else find(things, id)
        names.append(found.name if found and found.name.casefold() != id.casefold() else first_name(id))
        meant[names[-1].casefold()] = id
    for name, id in meant.items():
        form.show(f"{field}.id.{name}", id)
    return ", ".join(names)


def _id(form: Form, field: str, name: str) -> str:
    id = form.raw(f"{field}.id.{name.casefold()}")
    return name if id.casefold() in ("", name.casefold()) else id


def abilities_field(
    form: Form, name: str, title: str, ids: Iterable[AbilityId], known: Sequence[Named], placeholder: str = ""
) -> Node:
    """A field for one ability, or for several with commas between them."""
    shown = _names(form, name, ids, known)
    return text_field(form, name, title, shown, placeholder=placeholder or None, data_live=True)


def read_ability(form: Form, name: str) -> AbilityId:
    """The one ability in a field."""
    return AbilityId(_id(form, name, form.text(name)))


def read_abilities(form: Form, name: str) -> tuple[AbilityId, ...]:
    """The abilities in a field. A comma within the name of one that is known does not split it."""
    parts = form.text(name).split(",")
    ids: list[AbilityId] = []
    while parts:
        runs = (",".join(parts[:count]).strip() for count in range(min(len(parts), MOST_COMMAS + 1), 1, -1))
        ability = next((run for run in runs if form.raw(f"{name}.id.{run.casefold()}")), parts[0].strip())
        typed = [ability] if form.raw(f"{name}.id.{ability.casefold()}") else re.split("[،、，]", ability)
        ids += [AbilityId(_id(form, name, each.strip())) for each in typed if each.strip()]
        del parts[: ability.count(",") + 1]
    return tuple(ids)


def resource_field(
    form: Form, name: str, title: str, id: ResourceId, known: Sequence[Resource], otherwise: str
) -> Node:
    """A field for a track or a resource. One that nobody has is warned of, with what will `otherwise` be."""
    shown = _names(form, name, [id], known)
    typed = form.show(name, shown).strip()
    missing = typed and typed.casefold() not in tuple(Track) and find(known, _id(form, name, typed)) is None
    note = span(".error")["Nobody has any “", named(typed[:40]), f"”. {otherwise}"] if missing else None
    return text_field(form, name, title, shown, note, placeholder="grit, silver", data_live=True)


def read_resource_id(form: Form, name: str) -> ResourceId:
    """The track or resource in a field."""
    return ResourceId(_id(form, name, form.text(name)))
