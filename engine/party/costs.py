"""What a failed check costs, and where it is taken from."""

from dataclasses import dataclass

from engine.ids import CharacterId, ResourceId
from engine.party import tray_facts as facts
from engine.party.spending import take
from engine.resource import Holding, Track
from engine.table.command import PartyTask
from engine.table.roster import Roster
from engine.table.step import Step

MARGIN_FOR_A_SUCCESS = 3


def holdings_open_to(roster: Roster, who: CharacterId) -> tuple[Holding, ...]:
    """What a failure can cost: a character's own tracks and resources, the scene's, and a hero's party's."""
    return tuple(holding for owner in roster.open_to(who) for holding in roster.holdings(owner))


def holding_of(roster: Roster, who: CharacterId, cost: ResourceId) -> Holding | None:
    """Where a character would pay this cost from, if anywhere."""
    return next(filter(None, (roster.holding(owner, cost) for owner in roster.open_to(who))), None)


def holding_for(roster: Roster, who: CharacterId, cost: ResourceId) -> Holding:
    """Someone who has no such resource loses grit."""
    return holding_of(roster, who, cost) or Holding(who, Track.GRIT.id)


def successes_to_buy(margin: int) -> int:
    """To reject a failed check: one for each 3 points of margin, rounded up, and at least 1."""
    return max(1, -(-margin // MARGIN_FOR_A_SUCCESS))


def charge(step: Step, who: CharacterId, holding: Holding, amount: int, named: ResourceId) -> None:
    """Take a failure's consequence, and say if grit stands in for the cost that was `named`."""
    roster = step.table.roster
    step.note(facts.Consequence(who=step.label(who), amount=amount, what=roster.resource(holding).name))
    if named and holding.track is Track.GRIT and not holding_of(roster, who, named):
        step.note(facts.GritInstead(who=step.label(who), what=roster.resource_name(named)))
    step.then(Cost(holding, amount))


@dataclass(frozen=True)
class Cost(PartyTask, tag="check.Cost"):
    """Takes a failure's cost as a task of its own, since a last stand may wait for dice."""

    holding: Holding
    amount: int

    def play(self, step: Step) -> None:
        take(step, self.holding, max(self.amount, 0))
