"""Everyone in the campaign and what they hold. Nothing here is secret."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from engine.character import Character, Sheet, validate_sheet
from engine.limits import MOST_PARTICIPANTS, short_enough, within
from engine.refusal import Refusal
from engine.resource import PARTY, SCENE, Holding, Resource, Track, validate_resources


@dataclass(frozen=True)
class Group:
    """A `temporary` group came with a scene, and leaves with it unless the referee keeps it."""

    id: int
    name: str
    temporary: bool = False


@dataclass(frozen=True)
class Hero:
    """A hero as written down, before joining a campaign."""

    sheet: Sheet
    resources: tuple[Resource, ...] = ()


@dataclass(frozen=True)
class Opponents:
    """A group as written down. `name` is the group's, if not the sheet's; `side` is its place in a scene."""

    sheet: Sheet
    count: int = 1
    name: str = ""
    resources: tuple[Resource, ...] = ()
    side: int = 1

    @property
    def title(self) -> str:
        return self.name or self.sheet.name


def validate_opponents(opponents: Opponents) -> None:
    validate_sheet(opponents.sheet)
    validate_resources(opponents.resources)
    short_enough(opponents.name, "The group's name", "group")
    within(opponents.count, 1, MOST_PARTICIPANTS, "The number in a group", "count")
    within(opponents.side, 0, MOST_PARTICIPANTS, "The group's side", "side")


@dataclass(frozen=True)
class Roster:
    """`shared` resources belong to the party and `temporary` ones to the scene."""

    characters: tuple[Character, ...] = ()
    groups: tuple[Group, ...] = ()
    shared: tuple[Resource, ...] = ()
    temporary: tuple[Resource, ...] = ()

    @cached_property
    def _by_id(self) -> dict[int, Character]:
        return {character.id: character for character in self.characters}

    def __contains__(self, who: object) -> bool:
        return who in self._by_id

    def __getitem__(self, who: int) -> Character:
        if who not in self._by_id:
            raise Refusal("That character is no longer in the campaign.")
        return self._by_id[who]

    @property
    def heroes(self) -> tuple[Character, ...]:
        return tuple(character for character in self.characters if character.is_hero)

    def group(self, group: int) -> Group:
        for found in self.groups:
            if found.id == group:
                return found
        raise Refusal("That group is no longer in the campaign.")

    def members(self, group: int) -> tuple[Character, ...]:
        return tuple(character for character in self.characters if character.group == group)

    def put(self, character: Character) -> "Roster":
        if character.id not in self:
            return replace(self, characters=(*self.characters, character))
        return replace(
            self, characters=tuple(character if c.id == character.id else c for c in self.characters)
        )

    def resources(self, owner: int) -> tuple[Resource, ...]:
        return self.shared if owner == PARTY else self.temporary if owner == SCENE else self[owner].resources

    def with_resources(self, owner: int, resources: tuple[Resource, ...]) -> "Roster":
        if owner == PARTY:
            return replace(self, shared=resources)
        if owner == SCENE:
            return replace(self, temporary=resources)
        return self.put(replace(self[owner], resources=resources))

    def owner_label(self, owner: int) -> str:
        return "The party" if owner == PARTY else "The scene" if owner == SCENE else self[owner].label

    def find(self, holding: Holding) -> Resource | None:
        """What a holding holds. A track is given as a resource too."""
        if holding.owner > PARTY and holding.owner not in self:
            return None
        if track := holding.track:
            character = self[holding.owner]
            return Resource(track.value, character.points(track), character.sheet.maximum(track))
        return next((found for found in self.resources(holding.owner) if found.name == holding.name), None)

    def resource(self, holding: Holding) -> Resource:
        if found := self.find(holding):
            return found
        raise Refusal(f"{self.owner_label(holding.owner)} has no {holding.name}.")

    def holdings(self, owner: int) -> Iterator[Holding]:
        """An owner's resources, then a character's tracks."""
        yield from (Holding(owner, resource.name) for resource in self.resources(owner))
        if owner > PARTY:
            yield from (Holding(owner, track.value) for track in Track)
