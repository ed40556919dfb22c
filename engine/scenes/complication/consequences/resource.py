"""Losing allies or any other resource, and what follows once nothing is left."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from engine.character import Character
from engine.limits import named
from engine.party.spending import take
from engine.refusal import Refusal
from engine.resource import PARTY, SCENE, Holding, Resource, ResourceKind, Track
from engine.scenes.complication.consequence import Consequence
from engine.scenes.complication.consequences.track import LoseTrack
from engine.scenes.complication.entrance import withdraw
from engine.scenes.complication.race import Ending, Standing, end, race_on
from engine.table.roster import Roster
from engine.table.step import Step


class WhenEmpty(StrEnum):
    YIELD = "yield"
    END = "end"
    TAKEOVER = "takeover"


@dataclass(frozen=True, kw_only=True)
class Drain(Consequence):
    """A hero draws on their own, then the scene's, then the party's. An opponent has only its own."""

    when_empty: WhenEmpty = WhenEmpty.YIELD
    takeover: Consequence | None = None

    def takes(self, resource: Resource) -> bool:
        raise NotImplementedError

    @property
    def what(self) -> str:
        raise NotImplementedError

    def holdings(self, roster: Roster, character: Character) -> Iterator[Holding]:
        for owner in (character.id, SCENE, PARTY) if character.is_hero else (character.id,):
            yield from (Holding(owner, held.name) for held in roster.resources(owner) if self.takes(held))

    def applies_to(self, roster: Roster, character: Character) -> bool:
        return character.is_hero or any(self.holdings(roster, character))

    def unpaid_margin(self, margin: int, held: int) -> int:
        """The part of the margin that what is held does not cover."""
        return max(margin - held * self.per // self.amount, 0)

    def deal(self, step: Step, who: int, margin: int) -> None:
        roster, owed, held = step.table.roster, self.cost(margin), 0
        for holding in self.holdings(roster, roster[who]):
            amount = roster.resource(holding).amount
            if amount and held < owed:
                take(step, holding, min(amount, owed - held))
            held += amount
        if held <= owed:
            step.note("run-out", who=step.label(who), what=self.what)
            self._run_out(step, who, self.unpaid_margin(margin, held))

    def _run_out(self, step: Step, who: int, unpaid: int) -> None:
        race = race_on(step.table)
        if self.when_empty is WhenEmpty.END:
            end(step, Ending.RUN_OUT)
        elif self.when_empty is WhenEmpty.YIELD and not race.forced:
            withdraw(step, who, Standing.YIELDED)
        elif unpaid:
            takeover = self.takeover if self.when_empty is WhenEmpty.TAKEOVER else None
            applies = takeover and takeover.applies_to(step.table.roster, step.character(who))
            (takeover if takeover and applies else LoseTrack()).deal(step, who, unpaid)

    def check(self) -> None:
        super().check()
        if self.takeover:
            self.takeover.check()
        elif self.when_empty is WhenEmpty.TAKEOVER:
            raise Refusal(f"Choose the consequence that takes over when {self.what} run out.", "consequences")


@dataclass(frozen=True)
class LoseResource(Drain, tag="complication.LoseResource"):
    name: str

    @property
    def what(self) -> str:
        return self.name

    def takes(self, resource: Resource) -> bool:
        return resource.name.casefold() == self.name.casefold()

    def check(self) -> None:
        named(self.name, "The resource that is lost", "consequences")
        if self.name.casefold() in tuple(Track):
            raise Refusal(
                f"Choose “{self.name.casefold()}” as the kind of consequence instead.", "consequences"
            )
        super().check()


@dataclass(frozen=True)
class LoseAllies(Drain, tag="complication.LoseAllies"):
    @property
    def what(self) -> str:
        return "allies"

    def takes(self, resource: Resource) -> bool:
        return resource.kind is ResourceKind.FOLLOWERS
