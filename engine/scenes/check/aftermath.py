"""What can follow a roll: a consequence, a rejection, or the referee's last word."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from engine.ids import CharacterId, ResourceId
from engine.party.costs import charge, holding_for
from engine.refusal import Refusal
from engine.scenes.check import facts
from engine.scenes.check.commands import conclude, tell_outcome
from engine.scenes.check.scene import Checker, CheckScene, Outcome
from engine.table import Table
from engine.table.command import Command
from engine.table.settings import Games
from engine.table.step import Step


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
        charge(step, self.who, holding, checker.owes, cost)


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


def rejecter(table: Table, scene: CheckScene) -> Checker | None:
    """Who may reject this result: the loser, if both games are played and no cards are on the table."""
    loser = scene.loser
    if table.settings.games is not Games.BOTH or table.reflex is not None or scene.accepted:
        return None
    return loser if loser and not table.roster[loser.who].is_out else None
