"""The consequences that a scene can list. Each only says what its effects are."""

from dataclasses import dataclass

from engine.ids import OpponentsId, ResourceId
from engine.limits import named, short_enough
from engine.reflex.consequence import (
    Arrival,
    Choice,
    ClockFill,
    Consequence,
    ConsequenceEffect,
    Drain,
    Narration,
    RivalGain,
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
class RivalGains(Consequence, tag="complication.RivalGains"):
    """Letting the leading rival gain ground."""

    @property
    def effects(self) -> tuple[ConsequenceEffect, ...]:
        return (RivalGain(),)


@dataclass(frozen=True)
class FillClock(Consequence, tag="complication.FillClock"):
    """A hero's failure fills a clock. With `ends`, the complication is over once that is full."""

    clock: ResourceId
    ends: bool = False

    @property
    def effects(self) -> tuple[ConsequenceEffect, ...]:
        return (ClockFill(self.clock, self.ends),)

    def validate(self) -> None:
        super().validate()
        named(self.clock, "The clock that fills", "consequences")


@dataclass(frozen=True)
class EitherOr(Consequence, tag="complication.EitherOr"):
    """One of two, each at its own rate, as the other side chooses."""

    first: Consequence = LoseTotal()
    second: Consequence = RivalGains()

    @property
    def effects(self) -> tuple[ConsequenceEffect, ...]:
        return (Choice(self.first, self.second),)

    def validate(self) -> None:
        if (self.amount, self.per) != (1, 1):
            raise Refusal("A choice has no rate of its own. Give one to each of the two.", "consequences")
        if self.first == self.second:
            raise Refusal("The other side needs two different things to choose between.", "consequences")
        _validate_part(self.first)
        _validate_part(self.second)


def _validate_part(consequence: Consequence) -> None:
    if consequence.is_choice:
        raise Refusal("The other side’s choice cannot be part of another consequence.", "consequences")
    consequence.validate()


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
            _validate_part(self.takeover)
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
