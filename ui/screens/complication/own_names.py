"""The resources and groups that a form is writing, for the consequences that name them."""

from contextlib import suppress
from dataclasses import replace

from engine.ids import GroupId, called
from engine.reflex.consequence import Arrival, Drain
from engine.refusal import Refusal
from engine.resource import Resource
from engine.table.roster import Group, Roster
from ui.forms.fields import row_prefixes
from ui.forms.form import Form
from ui.screens.party.clock_fields import typed_clocks
from ui.screens.party.lines import read_resources
from ui.screens.preparing.conditions import written_groups
from ui.screens.preparing.typed_names import follow_rename


def with_own(form: Form, roster: Roster) -> Roster:
    """The roster with them put first, as they are named at this moment. It is only for looking names up."""
    resources: tuple[Resource, ...] = ()
    with suppress(Refusal):
        resources = read_resources(form, "resources") if form.has_rows("resources") else ()
    groups = (Group(GroupId(0), own.title, own) for own in written_groups(form).values())
    return replace(
        roster, temporary=resources + typed_clocks(form) + roster.temporary, groups=(*groups, *roster.groups)
    )


def id_called(roster: Roster, name: str, effect: Drain | Arrival) -> str:
    """The id of the resource, or for an arrival the group, that has this name. Empty if none has."""
    if isinstance(effect, Drain):
        return resource.id if (resource := called(roster.every_resource(), name)) else ""
    named = (group for group in roster.groups if name.casefold() in map(str.casefold, group.names))
    return next((group.written.id for group in named), "")


def follow(form: Form, field: str, effect: Drain | Arrival) -> None:
    """If the field was typed to name one of them, and that has been renamed since, rename it here too."""
    if isinstance(effect, Arrival):
        follow_rename(form, field, {at: group.title for at, group in written_groups(form).items()})
    elif form.has_rows("resources"):
        follow_rename(
            form, field, {at: form.raw(at + "name").strip() for at in row_prefixes(form, "resources")}
        )
