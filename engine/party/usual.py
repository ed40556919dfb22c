"""The resources that most tables track, ready to add."""

from dataclasses import replace

from engine.ids import AbilityId, CharacterId, OwnerId
from engine.resource import PARTY, SCENE, Resource, ResourceKind
from engine.table.roster import Roster
from engine.table.settings import Games

# Each is linked to a 3d6 score, and names the percent ability that takes its place.
_SHARED = (
    (Resource("followers", 10, kind=ResourceKind.FOLLOWERS, ability=AbilityId("rank")), "Leadership"),
    (Resource("silver", 100, ability=AbilityId("communication")), "Bargain"),
    (Resource("food", 7, ability=AbilityId("wilderness")), "Survival"),
    (Resource("gear", 5, ability=AbilityId("machinery")), "Craft"),
)
_PERSONAL = (
    (Resource("arrows", 20, ability=AbilityId("machinery")), "Craft"),
    (Resource("social rank", 3, ability=AbilityId("rank")), "Reputation"),
)
_MAGICAL = (
    (Resource("magic points", 12, 12, ResourceKind.MAGIC, AbilityId("heart")), "Meditate"),
    (Resource("rune points", 3, 3, ResourceKind.RUNE, AbilityId("heart")), "Worship"),
)
_PASSING = ((Resource("hours", 12), ""), (Resource("days", 7), ""))


def usual_resources(roster: Roster, owner: OwnerId, games: Games) -> tuple[Resource, ...]:
    """Those that this owner lacks. The percent ability is linked if they have it, or play no other game."""
    offered = list(_PASSING if owner == SCENE else _SHARED)
    known: set[str] = set()
    if owner > PARTY:
        offered += [*_PERSONAL, *(_MAGICAL if games.has_contests else ())]
        known = {ability.name.casefold() for ability in roster[CharacterId(owner)].sheet.abilities}
    held = {resource.name.casefold() for resource in roster.resources(owner)}
    return tuple(
        replace(resource, ability=AbilityId(ability))
        if ability.casefold() in known or not games.has_checks
        else resource
        for resource, ability in offered
        if resource.name not in held
    )
