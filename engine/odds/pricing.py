"""What each failure margin costs in a complication. A test holds this to the consequences themselves."""

from typing import NamedTuple

from engine.character import Character
from engine.odds.body import TRACKS, Losses
from engine.resource import PARTY, SCENE
from engine.scenes.complication.consequence import Consequence
from engine.scenes.complication.consequences import AddOpponents, LoseTotal, LoseTrack, WhenEmpty
from engine.scenes.complication.consequences.resource import Drain
from engine.scenes.complication.failure import consequences_for
from engine.scenes.complication.race import Race
from engine.table.roster import Roster

# What is in each holding, by its owner and name.
Held = dict[tuple[int, str], int]


class Cost(NamedTuple):
    """`ground` comes off the total. `yields` and `ends` follow from a resource that has run out."""

    losses: Losses = ()
    ground: int = 0
    drained: tuple[tuple[str, int], ...] = ()
    arrivals: tuple[tuple[AddOpponents, int], ...] = ()
    yields: bool = False
    ends: bool = False

    @property
    def changes(self) -> list[tuple[str, int]]:
        """What goes up or down, by name."""
        return [
            *((TRACKS[track].value, -amount) for track, amount in self.losses),
            *([("total", -self.ground)] if self.ground else []),
            *((what, -amount) for what, amount in self.drained),
            *(("opponents", count) for _, count in self.arrivals),
        ]


def holdings(roster: Roster, character: Character) -> Held:
    owners = (character.id, SCENE, PARTY) if character.is_hero else (character.id,)
    return {(owner, held.name): held.amount for owner in owners for held in roster.resources(owner)}


class Pricing:
    """One participant's consequences. A kind of consequence that is not known here changes no odds."""

    def __init__(self, race: Race, roster: Roster, character: Character) -> None:
        self.consequences = consequences_for(race, roster, character)
        self._forced = race.forced
        self._holdings: dict[int, list[tuple[int, str]]] = {}
        self._takeovers: dict[int, Consequence] = {}
        self._fixed: dict[int, Cost] = {}
        for consequence in self.consequences:
            while isinstance(drain := consequence, Drain):
                self._holdings[id(drain)] = [(p.owner, p.name) for p in drain.holdings(roster, character)]
                takeover = drain.takeover if drain.when_empty is WhenEmpty.TAKEOVER else None
                consequence = takeover if takeover and takeover.applies_to(roster, character) else LoseTrack()
                self._takeovers[id(drain)] = consequence
        self.drains = bool(self._holdings)

    def charge(self, margin: int, held: Held) -> Cost:
        """The cost of failing by this margin. What it drains is taken out of `held`."""
        cost = self._fixed.get(margin)
        if cost is None:
            cost = Cost()
            for consequence in self.consequences if margin > 0 else ():
                cost = self._with(cost, consequence, margin, held)
            if not self.drains:
                self._fixed[margin] = cost
        return cost

    def _with(self, cost: Cost, consequence: Consequence, margin: int, held: Held) -> Cost:
        losses, ground, drained, arrivals, yields, ends = cost
        amount = consequence.cost(margin)
        if isinstance(consequence, LoseTrack):
            losses += ((TRACKS.index(consequence.track), amount),)
        elif isinstance(consequence, LoseTotal):
            ground += amount
        elif isinstance(consequence, AddOpponents):
            arrivals += ((consequence, amount),)
        elif isinstance(consequence, Drain):
            had = 0
            for holding in self._holdings[id(consequence)]:
                inside = held[holding]
                held[holding] = inside - min(inside, max(amount - had, 0))
                had += inside
            drained += ((consequence.what, min(had, amount)),)
            if had <= amount:
                if consequence.when_empty is WhenEmpty.END:
                    ends = True
                elif consequence.when_empty is WhenEmpty.YIELD and not self._forced:
                    yields = True
                elif unpaid := consequence.unpaid_margin(margin, had):
                    cost = Cost(losses, ground, drained, arrivals, yields, ends)
                    return self._with(cost, self._takeovers[id(consequence)], unpaid, held)
        return Cost(losses, ground, drained, arrivals, yields, ends)
