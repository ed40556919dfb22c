"""What a contestant may spend, and what it is worth."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.resource import PARTY, SCENE, Holding, Resource, ResourceKind, Track
from engine.scenes.contest.plan import Unit
from engine.scenes.contest.state import Contest
from engine.table.roster import Roster
from engine.table.settings import Games

NEEDS_A_SPELL = (ResourceKind.MAGIC, ResourceKind.RUNE)


@dataclass(frozen=True)
class Fund:
    """A holding that could pay. Its unit is `agreed` or only suggested. `spells` draw on it."""

    holding: Holding
    owner: str
    held: Resource
    unit: Unit
    agreed: bool = False
    spells: tuple[str, ...] = ()

    @property
    def units(self) -> int:
        """How many whole units it holds."""
        return self.held.amount // self.unit.worth

    @property
    def needs_spell(self) -> bool:
        return self.held.kind in NEEDS_A_SPELL


def suggested_unit(held: int) -> int:
    """About a twentieth of what is held, and at least 1."""
    return max((held + 10) // 20, 1)


def funds(contest: Contest, roster: Roster, games: Games, who: int) -> tuple[Fund, ...]:
    """A contestant's own, the scene's, for a hero the party's, and those of the rest of its side."""
    side, _ = contest.find(who)
    allies = [member.who for member in contest.sides[side].able(roster) if member.who != who]
    owners = (who, SCENE, *([PARTY] if roster[who].is_hero else []), *allies)
    held = {
        holding: roster.resource(holding)
        for owner in owners
        for holding in roster.holdings(owner)
        if games.has_checks or holding.track in (None, Track.HITS)
    }
    agreed = {unit.resource.casefold(): unit for unit in contest.units}
    most = {r.name.casefold(): r.amount for r in sorted(held.values(), key=lambda r: r.amount)}
    return tuple(
        Fund(
            holding,
            roster.owner_label(holding.owner),
            resource,
            agreed.get(key := holding.name.casefold()) or Unit(holding.name, suggested_unit(most[key])),
            key in agreed,
            _spells(roster, (who, holding.owner), resource.kind),
        )
        for holding, resource in held.items()
    )


def _spells(roster: Roster, casters: Sequence[int], source: ResourceKind) -> tuple[str, ...]:
    known = (spell for who in casters if who > PARTY for spell in roster[who].sheet.spells)
    return tuple(dict.fromkeys(spell.name for spell in known if spell.source is source))


def suggested_reason(fund: Fund | None, ability: str) -> str:
    """A line to start from. With no fund, the payment is in blood."""
    if fund is None:
        return f"Takes the blow to keep {ability} in play"
    if fund.unit.reason:
        return fund.unit.reason
    if fund.holding.track:
        return f"Pushes on with {ability}, at a cost in {fund.held.name}"
    if fund.needs_spell:
        return f"A spell makes up for what {ability} could not do"
    if fund.held.kind is ResourceKind.FOLLOWERS:
        return f"The {fund.held.name} step in where {ability} fell short"
    return f"Uses up {fund.held.name} to get another try with {ability}"
