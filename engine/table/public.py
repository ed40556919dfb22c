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
    """Everyone in the campaign, with no private note or secret resource."""
    return Roster(
        tuple(map(_character, roster.characters)),
        tuple(map(_group, roster.groups)),
        _resources(roster.shared),
        _resources(roster.temporary),
        _resources(roster.lasting),
    )


def _sheet(sheet: Sheet) -> Sheet:
    return Sheet(**{name: getattr(sheet, name) for name in OPEN_SHEET})


def _resources(resources: tuple[Resource, ...]) -> tuple[Resource, ...]:
    return tuple(resource for resource in resources if not getattr(resource, "secret", False))


def _character(character: Character) -> Character:
    return replace(character, sheet=_sheet(character.sheet), resources=_resources(character.resources))


def _group(group: Group) -> Group:
    return replace(group, written=_opponents(group.written))


def _opponents(written: Opponents) -> Opponents:
    return replace(written, sheet=_sheet(written.sheet), resources=_resources(written.resources))
