"""What can follow a roll: a consequence, a rejection, or the referee's last word."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from engine.ids import CharacterId, ResourceId
from engine.party.spending import take
from engine.refusal import Refusal
from engine.resource import Holding, Track
from engine.scenes.check import facts
from engine.scenes.check.commands import conclude, tell_outcome
from engine.scenes.check.scene import Checker, CheckScene, Outcome, holding_for, holding_of
from engine.table import Table
from engine.table.command import Command, PartyTask
from engine.table.settings import Games
from engine.table.step import Step

MARGIN_FOR_A_SUCCESS = 3


@dataclass(frozen=True)
class Suffer(Command):
    """Lose the failure margin from a track or resource."""

    who: CharacterId
    what: ResourceId

    def actors(self, table: Table) -> Collection[CharacterId]:
        """Any cost but the one that was named is the referee's to choose."""
        cost = table.current(CheckScene).stakes.cost
        return (self.who,) if cost and holding_for(table.roster, self.who, cost).resource == self.what else ()

    def play(self, step: Step) -> None:
        scene = step.table.current(CheckScene)
        checker = scene.checker(self.who)
        if not checker.owes:
            raise Refusal(f"{step.label(self.who)} has no consequence to take.")
        roster, cost = step.table.roster, scene.stakes.cost
        holding = holding_for(roster, self.who, self.what)
        conclude(step, replace(scene.with_checker(replace(checker, owes=0)), accepted=True))
        step.note(
            facts.Consequence(
                who=step.label(self.who), amount=checker.owes, what=roster.resource(holding).name
            )
        )
        if cost and holding.track is Track.GRIT and not holding_of(roster, self.who, cost):
            step.note(facts.GritInstead(who=step.label(self.who), what=roster.resource_name(cost)))
        step.then(Cost(holding, checker.owes))


@dataclass(frozen=True)
class Cost(PartyTask, tag="check.Cost"):
    """Takes a failure's cost as a task of its own, since a last stand may wait for dice."""

    holding: Holding
    amount: int

    def play(self, step: Step) -> None:
        take(step, self.holding, max(self.amount, 0))


@dataclass(frozen=True)
class Waive(Command):
    """The referee lets the consequence go."""

    def play(self, step: Step) -> None:
        scene = step.table.live(CheckScene)
        if scene.outcome is Outcome.OPEN:
            raise Refusal("There is no consequence before the roll.")
        step.note(facts.Waived())
        conclude(step, _settled(scene))


@dataclass(frozen=True)
class Overrule(Command):
    """The referee says how the check came out, whatever the dice showed."""

    succeeded: bool

    def play(self, step: Step) -> None:
        scene = step.table.current(CheckScene)
        step.note(facts.Overruled(who=step.label(scene.checkers[0].who), succeeded=self.succeeded))
        outcome = Outcome.SUCCEEDED if self.succeeded else Outcome.FAILED
        scene = replace(_settled(scene), outcome=outcome, overruled=True)
        tell_outcome(step, scene)
        conclude(step, scene)


def _settled(scene: CheckScene) -> CheckScene:
    return replace(scene, checkers=tuple(replace(c, owes=0) for c in scene.checkers), accepted=True)


def successes_to_buy(margin: int) -> int:
    """One for each 3 points of margin, rounded up, and at least 1."""
    return max(1, -(-margin // MARGIN_FOR_A_SUCCESS))


def rejecter(table: Table, scene: CheckScene) -> Checker | None:
    """Who may reject this result: the loser, if both games are played and no cards are on the table."""
    loser = scene.loser
    if table.settings.games is not Games.BOTH or table.reflex is not None or scene.accepted:
        return None
    return loser if loser and not table.roster[loser.who].is_out else None
