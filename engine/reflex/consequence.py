"""What a failed check costs. A consequence says so as effects: the rules apply them, the odds price them, and
the wording tells them. Each of the three matches every kind of effect, which mypy checks."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.character import Character
from engine.ids import OpponentsId, ResourceId, find
from engine.limits import HIGHEST_AMOUNT, HIGHEST_SCORE, within
from engine.resource import ADVENTURE, SCENE, Holding, Resource, ResourceKind, Track
from engine.table.roster import Roster
from engine.tagged import Tagged


class TrackLoss(NamedTuple):
    """Lose grit, hits or wits."""

    track: Track


class TotalLoss(NamedTuple):
    """Lose some of the total."""


class Arrival(NamedTuple):
    """More of a group join. Only a hero's failure brings them."""

    group: OpponentsId


class Narration(NamedTuple):
    """The table tells what happens."""

    text: str


class WhenEmpty(StrEnum):
    """What follows once a resource has run out."""

    YIELD = "yield"
    END = "end"
    TAKEOVER = "takeover"


class Drain(NamedTuple):
    """Lose one resource, or any of a kind."""

    takes: ResourceId | ResourceKind
    when_empty: WhenEmpty
    takeover: "Consequence | None"

    def among(self, resources: tuple[Resource, ...]) -> list[Resource]:
        """Those of one owner's resources that it takes from."""
        if isinstance(self.takes, ResourceKind):
            return [resource for resource in resources if resource.kind is self.takes]
        return [found] if (found := find(resources, self.takes)) and not found.is_clock else []

    def holdings(self, roster: Roster, character: Character) -> Iterator[Holding]:
        """A hero draws on their own, then the scene's, then the party's. An opponent has only its own."""
        for owner in roster.open_to(character.id) if character.is_hero else (character.id,):
            yield from (Holding(owner, held.id) for held in self.among(roster.resources(owner)))

    def what(self, roster: Roster) -> str:
        """What is lost, by name."""
        if isinstance(self.takes, ResourceKind):
            return "allies" if self.takes is ResourceKind.FOLLOWERS else f"{self.takes} points"
        return roster.resource_name(self.takes)


class RivalGain(NamedTuple):
    """The leading rival's total rises."""


class ClockFill(NamedTuple):
    """A hero's failure fills segments of a clock. With `ends`, the last of them ends the scene."""

    clock: ResourceId
    ends: bool

    def holding(self, roster: Roster) -> Holding | None:
        """The scene's clock of that name, or else the adventure's."""
        found = filter(None, (roster.holding(owner, self.clock) for owner in (SCENE, ADVENTURE)))
        return next((holding for holding in found if roster.resource(holding).is_clock), None)


class Choice(NamedTuple):
    """The other side picks one of two consequences."""

    first: "Consequence"
    second: "Consequence"

    def usual(self, total: int, has_rival: bool) -> "Consequence":
        """The first, unless it would do nothing to someone who has this total."""
        idle = all(
            (isinstance(effect, TotalLoss) and not total) or (isinstance(effect, RivalGain) and not has_rival)
            for effect in self.first.effects
        )
        return self.second if idle else self.first


ConsequenceEffect = TrackLoss | TotalLoss | Arrival | Narration | Drain | RivalGain | ClockFill | Choice


@dataclass(frozen=True, kw_only=True)
class Consequence(Tagged):
    """Each of its effects comes at the rate of `amount` for every `per` points of margin, rounded up."""

    amount: int = 1
    per: int = 1

    @property
    @abstractmethod
    def effects(self) -> tuple[ConsequenceEffect, ...]:
        """What it does, in order."""

    @property
    def is_choice(self) -> bool:
        """Whether the other side has to pick what it does."""
        return any(isinstance(effect, Choice) for effect in self.effects)

    def cost(self, margin: int) -> int:
        """How much of each effect a failure by this margin brings."""
        return -(-margin * self.amount // self.per)

    def unpaid_margin(self, margin: int, held: int) -> int:
        """The part of the margin that what is held does not cover."""
        return max(margin - held * self.per // self.amount, 0)

    def applies_to(self, roster: Roster, character: Character) -> bool:
        """An opponent brings no more opponents, fills no clock, and cannot lose what it never had."""
        return character.is_hero or not any(
            isinstance(effect, Arrival | ClockFill)
            or (isinstance(effect, Drain) and not any(effect.holdings(roster, character)))
            for effect in self.effects
        )

    def validate(self) -> None:
        """Refuse one that could not be dealt."""
        within(self.amount, 1, HIGHEST_AMOUNT, "A consequence's amount", "consequences")
        within(self.per, 1, HIGHEST_SCORE, "The points of margin in a consequence's rate", "consequences")


def possible_effects(consequences: Iterable[Consequence]) -> Iterator[ConsequenceEffect]:
    """Their effects, with those of whatever may take over from them or be chosen."""
    for consequence in consequences:
        for effect in consequence.effects:
            yield effect
            if isinstance(effect, Choice):
                yield from possible_effects(effect)
            elif isinstance(effect, Drain) and effect.takeover and effect.when_empty is WhenEmpty.TAKEOVER:
                yield from possible_effects([effect.takeover])
