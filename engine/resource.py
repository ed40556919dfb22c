"""Things counted in their own units."""

from binascii import crc32
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from engine.ids import AbilityId, OwnerId, ResourceId
from engine.limits import HIGHEST_AMOUNT, distinct, named, short_enough, within
from engine.refusal import Refusal

PARTY = OwnerId(0)
SCENE = OwnerId(-1)
ADVENTURE = OwnerId(-2)
MOST_SEGMENTS = 24
_CLOCK = "a clock\x1f"


class Track(StrEnum):
    """The three kinds of points that harm comes off."""

    HITS = "hits"
    WITS = "wits"
    GRIT = "grit"

    @property
    def id(self) -> ResourceId:
        """A track is a resource that every character has."""
        return ResourceId(self.value)


class ResourceKind(StrEnum):
    """Followers count as allies, and magic and rune points pay for spells.

    A clock's amount is the segments still empty, so whatever takes from a resource fills a clock.
    """

    PLAIN = "plain"
    FOLLOWERS = "followers"
    MAGIC = "magic"
    RUNE = "rune"
    CLOCK = "clock"


@dataclass(frozen=True)
class Resource:
    """`ability` is the linked ability that replenishes it. It fits that one, and each that it `pays_for`.

    As time passes it changes by `daily` and `weekly`.
    A clock says what happens `when_full`, and may be `secret`.
    """

    name: str
    amount: int = 0
    maximum: int | None = None
    kind: ResourceKind = ResourceKind.PLAIN
    ability: AbilityId = AbilityId("")
    pays_for: tuple[AbilityId, ...] = ()
    id: ResourceId = ResourceId("")
    daily: int = 0
    weekly: int = 0
    when_full: str = ""
    secret: bool = False

    def __post_init__(self) -> None:
        if self.is_clock and not self.id.startswith(_CLOCK):
            # Scenes refer to it in the open, so its id must not spell out its name.
            object.__setattr__(self, "id", f"{_CLOCK}{crc32(ascii(self.id or self.name).encode())}")
        elif not self.id:
            object.__setattr__(self, "id", self.name)

    @property
    def is_clock(self) -> bool:
        """Whether it is drawn as segments."""
        return self.kind is ResourceKind.CLOCK

    @property
    def filled(self) -> int:
        """A clock's segments that are full."""
        return (self.maximum or 0) - self.amount


def clock(name: str, segments: int, when_full: str = "", secret: bool = False) -> Resource:
    """An empty clock."""
    return Resource(name, segments, segments, ResourceKind.CLOCK, when_full=when_full, secret=secret)


@dataclass(frozen=True)
class Holding:
    """One owner's store of a resource or a track: `owner` is a character or one of the three above."""

    owner: OwnerId
    resource: ResourceId

    @property
    def track(self) -> Track | None:
        """The track, if it is one."""
        return Track(self.resource) if self.owner > PARTY and str(self.resource) in tuple(Track) else None


def validate_resources(resources: Sequence[Resource]) -> None:
    """Refuse one owner's list for a bad amount, a track's name, or two of one name."""
    for resource in resources:
        named(resource.name, "A resource")
        short_enough(resource.ability, "The linked ability", "ability")
        for ability in resource.pays_for:
            named(ability, "An ability that it pays for", "pays_for")
        if resource.name.casefold() in tuple(Track) or resource.id.casefold() in tuple(Track):
            raise Refusal(f"Every character already has {resource.name}. Choose another name.", "name")
        short_enough(resource.when_full, "What happens when it is full", "when_full")
        if resource.is_clock:
            within(resource.maximum or 0, 1, MOST_SEGMENTS, f"The segments of {resource.name}", "maximum")
        elif resource.secret:
            raise Refusal(f"{resource.name} is no clock, and only a clock can be secret.", "secret")
        if resource.maximum is not None:
            within(resource.maximum, 1, HIGHEST_AMOUNT, f"The maximum of {resource.name}", "maximum")
        for period, change in (("daily", resource.daily), ("weekly", resource.weekly)):
            within(change, -HIGHEST_AMOUNT, HIGHEST_AMOUNT, f"The {period} change in {resource.name}", period)
        most = resource.maximum or HIGHEST_AMOUNT
        within(resource.amount, 0, most, f"The amount of {resource.name}", "amount")
    distinct((resource.name for resource in resources), "resources", "name")
    distinct((resource.id for resource in resources), "resources", "name")
