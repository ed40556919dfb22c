"""Things counted in their own units."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from engine.limits import HIGHEST_AMOUNT, distinct, named, short_enough, within
from engine.refusal import Refusal

PARTY = 0
SCENE = -1


class Track(StrEnum):
    HITS = "hits"
    WITS = "wits"
    GRIT = "grit"


class ResourceKind(StrEnum):
    PLAIN = "plain"
    FOLLOWERS = "followers"
    MAGIC = "magic"
    RUNE = "rune"


@dataclass(frozen=True)
class Resource:
    """`ability` is the linked ability that replenishes it."""

    name: str
    amount: int = 0
    maximum: int | None = None
    kind: ResourceKind = ResourceKind.PLAIN
    ability: str = ""


@dataclass(frozen=True)
class Holding:
    """Where a resource or a track is held: `owner` is a character, `PARTY` or `SCENE`."""

    owner: int
    name: str

    @property
    def track(self) -> Track | None:
        return Track(self.name) if self.owner > PARTY and self.name in tuple(Track) else None


def validate_resources(resources: Sequence[Resource]) -> None:
    for resource in resources:
        named(resource.name, "A resource")
        short_enough(resource.ability, "The linked ability", "ability")
        if resource.name.casefold() in tuple(Track):
            raise Refusal(f"Every character already has {resource.name}. Choose another name.", "name")
        if resource.maximum is not None:
            within(resource.maximum, 1, HIGHEST_AMOUNT, f"The maximum of {resource.name}", "maximum")
        most = resource.maximum or HIGHEST_AMOUNT
        within(resource.amount, 0, most, f"The amount of {resource.name}", "amount")
    distinct((resource.name for resource in resources), "resources", "name")
