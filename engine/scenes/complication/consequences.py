"""The consequences that a scene can list. Each only says what its effects are."""

from dataclasses import dataclass

from engine.ids import OpponentsId, ResourceId
from engine.limits import named, short_enough
from engine.reflex.consequence import (
    Arrival,
    Consequence,
    ConsequenceEffect,
    Drain,
    Narration,
    TotalLoss,
    TrackLoss,
    WhenEmpty,
)
from engine.refusal import Refusal
from engine.resource import ResourceKind, Track


@dataclass(frozen=True)
class LoseTrack(Consequence, tag="complication.LoseTrack"):
    """Losing grit, hits or wits."""

    track: Track = Track.GRIT

    @property
    def effects(self) -> tuple[ConsequenceEffect, ...]:
        return (TrackLoss(self.track),)


@dataclass(frozen=True)
class LoseTotal(Consequence, tag="complication.LoseTotal"):
    """Losing ground."""

    @property
    def effects(self) -> tuple[ConsequenceEffect, ...]:
        return (TotalLoss(),)


@dataclass(frozen=True)
class AddOpponents(Consequence, tag="complication.AddOpponents"):
    """A hero's failure draws more of a group."""

    group: OpponentsId

    @property
    def effects(self) -> tuple[ConsequenceEffect, ...]:
        return (Arrival(self.group),)

    def validate(self) -> None:
        super().validate()
        named(self.group, "The group that opponents join", "consequences")


@dataclass(frozen=True)
class Line(Consequence, tag="complication.Line"):
    """A line of text, for the table to narrate."""

    text: str

    @property
    def effects(self) -> tuple[ConsequenceEffect, ...]:
        return (Narration(self.text),)

    def validate(self) -> None:
        super().validate()
        short_enough(self.text, "A consequence", "consequences")
        if not self.text.strip():
            raise Refusal("Say what happens in the consequence that is a line of text.", "consequences")


@dataclass(frozen=True, kw_only=True)
class Draining(Consequence):
    """One that takes from a resource, and says what follows once nothing is left."""

    when_empty: WhenEmpty = WhenEmpty.YIELD
    takeover: Consequence | None = None

    def validate(self) -> None:
        super().validate()
        if self.takeover:
            self.takeover.validate()
        elif self.when_empty is WhenEmpty.TAKEOVER:
            raise Refusal("Choose the consequence that takes over when none is left.", "consequences")


@dataclass(frozen=True)
class LoseResource(Draining, tag="complication.LoseResource"):
    """Losing any one resource."""

    resource: ResourceId

    @property
    def effects(self) -> tuple[ConsequenceEffect, ...]:
        return (Drain(self.resource, self.when_empty, self.takeover),)

    def validate(self) -> None:
        named(self.resource, "The resource that is lost", "consequences")
        if (track := self.resource.casefold()) in tuple(Track):
            raise Refusal(f"Choose “{track}” as the kind of consequence instead.", "consequences")
        super().validate()


@dataclass(frozen=True)
class LoseAllies(Draining, tag="complication.LoseAllies"):
    """Losing followers."""

    @property
    def effects(self) -> tuple[ConsequenceEffect, ...]:
        return (Drain(ResourceKind.FOLLOWERS, self.when_empty, self.takeover),)
