"""What a contestant may spend, and what it is worth."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.character import Spell
from engine.ids import AbilityId, CharacterId, OwnerId
from engine.resource import PARTY, Holding, Resource, ResourceKind, Track
from engine.scenes.contest.plan import Unit
from engine.scenes.contest.state import Contest
from engine.table.roster import Roster
from engine.table.settings import Games

NEEDS_A_SPELL = (ResourceKind.MAGIC, ResourceKind.RUNE)


@dataclass(frozen=True)
class Fund:
    """A holding that could pay. Its unit is `agreed` or only suggested. `spells` draw on it, cheapest first.

    It `fits` the ability in use if the sheet, the scene or the referee says so, or if it has paid for it.
    """

    holding: Holding
    owner: str
    held: Resource
    unit: Unit
    agreed: bool = False
    spells: tuple[Spell, ...] = ()
    fits: bool = False

    @property
    def units(self) -> int:
        """How many whole units it holds."""
        return self.held.amount // self.unit.worth

    @property
    def needs_spell(self) -> bool:
        """Whether it is magic or rune points."""
        return self.held.kind in NEEDS_A_SPELL

    def cost(self, units: int, spell: str = "") -> int:
        """What paying this many units takes. A spell that costs more still takes its whole cost."""
        return max([units * self.unit.worth, *(known.cost for known in self.spells if known.name == spell)])


def suggested_unit(held: int) -> int:
    """About a twentieth of what is held, and at least 1."""
    return max((held + 10) // 20, 1)


def funds(
    contest: Contest, roster: Roster, games: Games, who: CharacterId, ability: AbilityId
) -> tuple[Fund, ...]:
    """A contestant's own, the scene's, for a hero the party's, and those of the rest of its side."""
    side, _ = contest.find(who)
    allies = [member.who for member in contest.sides[side].able(roster) if member.who != who]
    owners = (*roster.open_to(who), *allies)
    held = {
        holding: roster.resource(holding)
        for owner in owners
        for holding in roster.holdings(owner)
        if (games.has_checks or holding.track in (None, Track.HITS)) and not roster.resource(holding).is_clock
    }
    agreed = {roster.holding(owner, unit.resource): unit for owner in owners for unit in contest.units}
    most = {r.id.casefold(): r.amount for r in sorted(held.values(), key=lambda r: r.amount)}
    used = {name.casefold() for name in roster[who].known_as(ability)}

    def fund(holding: Holding, resource: Resource) -> Fund:
        unit = agreed.get(holding) or Unit(
            resource.id, suggested_unit(most[resource.id.casefold()]), fits=False
        )
        fits = unit.fits or any(own.casefold() in used for own in (resource.ability, *resource.pays_for))
        spells = _spells(roster, (who, holding.owner), resource.kind)
        return Fund(
            holding, roster.owner_label(holding.owner), resource, unit, holding in agreed, spells, fits
        )

    return tuple(fund(holding, resource) for holding, resource in held.items())


def _spells(roster: Roster, casters: Sequence[OwnerId], source: ResourceKind) -> tuple[Spell, ...]:
    known = (spell for who in casters if who > PARTY for spell in roster[CharacterId(who)].sheet.spells)
    cheapest: dict[str, Spell] = {}
    for spell in sorted(known, key=lambda spell: spell.cost):
        if spell.source is source:
            cheapest.setdefault(spell.name, spell)
    return tuple(cheapest.values())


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
