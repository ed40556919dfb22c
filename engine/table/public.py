"""The roster as the table may see it. A field that is not named here is never shown to it."""

from dataclasses import replace

from engine.character import Character, Sheet
from engine.resource import Resource
from engine.table.roster import Group, Opponents, Roster

OPEN_SHEET = (
    *("name", "strength", "sense", "heart", "max_hits", "max_wits", "max_grit", "skills", "abilities"),
    *("spells", "attacks", "talents", "armour", "plates", "weapons", "gear", "healing", "notes"),
)


def public_roster(roster: Roster) -> Roster:
    """Everyone in the campaign, with no private note, secret resource or hidden number."""
    if not _has_secrets(roster):
        return roster
    hidden = roster.hidden
    return Roster(
        tuple(_character(c, c.id in hidden) for c in roster.characters),
        tuple(map(_group, roster.groups)),
        _resources(roster.shared),
        _resources(roster.temporary),
        _resources(roster.lasting),
    )


def _has_secrets(roster: Roster) -> bool:
    written = [group.written for group in roster.groups]
    sheets = (each.sheet for lot in (roster.characters, written) for each in lot)
    resources = (*roster.every_resource(), *(resource for each in written for resource in each.resources))
    hidden = any(each.hidden for each in written)
    return hidden or any(sheet.private_notes for sheet in sheets) or _resources(resources) != resources


def _sheet(sheet: Sheet) -> Sheet:
    return Sheet(**{name: getattr(sheet, name) for name in OPEN_SHEET})


def _resources(resources: tuple[Resource, ...]) -> tuple[Resource, ...]:
    return tuple(resource for resource in resources if not resource.secret)


def _character(character: Character, hidden: bool) -> Character:
    if hidden:
        from engine.character.hidden import masked

        return masked(character)
    return replace(character, sheet=_sheet(character.sheet), resources=_resources(character.resources))


def _group(group: Group) -> Group:
    return replace(group, written=_opponents(group.written))


def _opponents(written: Opponents) -> Opponents:
    if written.hidden:
        from engine.character.hidden import blank_sheet

        sheet = blank_sheet(written.sheet.name)
        return Opponents(sheet, written.count, written.name, (), written.side, written.id, hidden=True)
    return replace(written, sheet=_sheet(written.sheet), resources=_resources(written.resources))
