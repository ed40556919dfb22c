"""Putting the heroes, or one list of a sheet, in another order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, TypeVar

from engine.ids import CharacterId, OwnerId
from engine.party import facts
from engine.refusal import Refusal
from engine.table.command import Correction
from engine.table.roster import Roster
from engine.table.step import Step

T = TypeVar("T")


class Listed(StrEnum):
    """The lists that have an order. The heroes are the party's, and anyone may have resources."""

    HEROES = "heroes"
    ABILITIES = "abilities"
    SKILLS = "skills"
    WEAPONS = "weapons"
    SPELLS = "spells"
    ATTACKS = "attacks"
    TALENTS = "talents"
    RESOURCES = "resources"


def lines_of(roster: Roster, owner: OwnerId, listed: Listed) -> Sequence[Any]:
    """One list, in its order now."""
    if listed is Listed.HEROES:
        return roster.heroes
    if listed is Listed.RESOURCES:
        return roster.resources(owner)
    lines: Sequence[Any] = getattr(roster[CharacterId(owner)].sheet, listed)
    return lines


def key_of(line: Any) -> str:
    """What tells a line from the others in its list."""
    return str(getattr(line, "id", None) or line.name)


def in_order(lines: Sequence[T], keys: Sequence[str]) -> tuple[T, ...]:
    """Those with these keys first, and then any others as they were."""
    places = {key: place for place, key in enumerate(keys)}
    return tuple(sorted(lines, key=lambda line: places.get(key_of(line), len(places))))


@dataclass(frozen=True)
class Reorder(Correction):
    """Nothing changes but the order. Cards that are dealt stay where they are."""

    owner: OwnerId
    listed: Listed
    keys: tuple[str, ...]

    def play(self, step: Step) -> None:
        roster = step.table.roster
        before = lines_of(roster, self.owner, self.listed)
        if (lines := in_order(before, self.keys)) == tuple(before):
            raise Refusal("They are in that order already.")
        step.note(facts.Reordered(who=roster.owner_label(self.owner), what=self.listed))
        if self.listed is Listed.HEROES:
            others = (character for character in roster.characters if not character.is_hero)
            step.update(roster=replace(roster, characters=(*lines, *others)))
        elif self.listed is Listed.RESOURCES:
            step.update(roster=roster.with_resources(self.owner, lines))
        else:
            character = roster[CharacterId(self.owner)]
            changed: dict[str, Any] = {self.listed: lines}
            step.put(replace(character, sheet=replace(character.sheet, **changed)))
