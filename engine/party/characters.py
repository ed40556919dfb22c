"""Adding, editing and removing heroes and groups."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine.character import Character, Sheet, validate_sheet
from engine.limits import MOST_CHARACTERS, named
from engine.party.harm import change
from engine.refusal import Refusal
from engine.resource import Resource, Track, validate_resources
from engine.table.command import Command, Correction
from engine.table.roster import Group, Hero, Opponents, Roster, validate_opponents
from engine.table.scene import rules
from engine.table.step import Step


def free_number(roster: Roster, name: str, numbered: bool = False) -> int | None:
    """A number that gives this name a label of its own, or None if the bare name will do."""
    taken = [c.number or 1 for c in roster.characters if c.sheet.name.casefold() == name.casefold()]
    number = max(taken, default=0) + 1 if taken or numbered else None
    labels = {character.label.casefold() for character in roster.characters}
    while (name if number is None else f"{name} {number}").casefold() in labels:
        number = (number or 1) + 1
    return number


def add_character(
    step: Step,
    sheet: Sheet,
    resources: tuple[Resource, ...] = (),
    group: int | None = None,
    numbered: bool = False,
) -> Character:
    roster = step.table.roster
    if len(roster.characters) >= MOST_CHARACTERS:
        raise Refusal(f"A campaign holds at most {MOST_CHARACTERS} heroes and opponents. Remove some first.")
    hits, wits, grit = (sheet.maximum(track) for track in Track)
    number = free_number(roster, sheet.name, numbered)
    character = Character(step.new_id(), sheet, hits, wits, grit, number, group, resources=resources)
    step.put(character)
    return character


def add_hero(step: Step, hero: Hero) -> Character:
    validate_sheet(hero.sheet)
    validate_resources(hero.resources)
    return add_character(step, hero.sheet, hero.resources)


def new_group(step: Step, name: str, temporary: bool) -> Group:
    taken = {group.name.casefold() for group in step.table.roster.groups}
    names = (name if count == 1 else f"{name} ({count})" for count in range(1, len(taken) + 2))
    group = Group(step.new_id(), next(name for name in names if name.casefold() not in taken), temporary)
    step.update(roster=replace(step.table.roster, groups=(*step.table.roster.groups, group)))
    return group


def add_group(step: Step, opponents: Opponents, temporary: bool = False) -> tuple[Character, ...]:
    validate_opponents(opponents)
    group = new_group(step, opponents.title, temporary)
    return tuple(
        add_character(step, opponents.sheet, opponents.resources, group.id, opponents.count > 1)
        for _ in range(opponents.count)
    )


def dismiss(step: Step, leaving: Iterable[int]) -> None:
    """Take characters out of the campaign, with any group that this empties."""
    gone = set(leaving)
    roster, chance = step.table.roster, step.table.chance
    staying = tuple(
        replace(c, follows=None) if c.follows in gone else c for c in roster.characters if c.id not in gone
    )
    manned = {character.group for character in staying}
    groups = tuple(group for group in roster.groups if group.id in manned)
    for who in gone:
        chance = chance.without(str(who)).without(f"pick {who}")
    step.update(roster=replace(roster, characters=staying, groups=groups), chance=chance)


def rewrite(step: Step, cast: Sequence[int], sheet: Sheet) -> None:
    """A full track stays full. Someone renamed alone drops their number, and a group keeps its numbers."""
    for who in cast:
        before = step.character(who)
        after = replace(before, sheet=sheet)
        if sheet.name.casefold() != before.sheet.name.casefold():
            roster = step.table.roster
            taken = any(
                c.label.casefold() == after.label.casefold() for c in roster.characters if c.id != who
            )
            if taken or len(cast) == 1:
                after = replace(after, number=free_number(roster, sheet.name))
        for track in Track:
            full = before.points(track) == before.sheet.maximum(track)
            after = after.with_points(track, sheet.maximum(track) if full else before.points(track))
        change(step, after)


def labels(characters: Sequence[Character]) -> str:
    """Names for the journal: a long list is cut short."""
    shown = ", ".join(character.label for character in characters[:8])
    return shown if len(characters) <= 8 else f"{shown} and {len(characters) - 8} more"


@dataclass(frozen=True)
class AddHeroes(Correction):
    heroes: tuple[Hero, ...]

    def play(self, step: Step) -> None:
        if not self.heroes:
            raise Refusal("There is nobody to add.")
        step.note("added", who=labels([add_hero(step, hero) for hero in self.heroes]))


@dataclass(frozen=True)
class AddGroup(Correction):
    opponents: Opponents

    def play(self, step: Step) -> None:
        step.note("added", who=labels(add_group(step, self.opponents)))


@dataclass(frozen=True)
class Duplicate(Correction):
    """A fresh copy: another hero, or another member of the same group."""

    who: int

    def play(self, step: Step) -> None:
        model = step.character(self.who)
        step.note("added", who=add_character(step, model.sheet, model.resources, model.group).label)


@dataclass(frozen=True)
class EditSheet(Correction):
    """Give one sheet to a character, or to all the members of a group."""

    who: tuple[int, ...]
    sheet: Sheet

    def play(self, step: Step) -> None:
        validate_sheet(self.sheet)
        if not self.who:
            raise Refusal("There is nobody to edit.")
        step.note("edited", who=labels([step.character(who) for who in self.who]))
        rewrite(step, self.who, self.sheet)


@dataclass(frozen=True)
class RenameGroup(Correction):
    group: int
    name: str

    def play(self, step: Step) -> None:
        named(self.name, "A group", "group")
        roster = step.table.roster
        old = roster.group(self.group)
        if any(group.name.casefold() == self.name.casefold() for group in roster.groups if group is not old):
            raise Refusal(f"There is a group called “{self.name}” already.", "group")
        groups = tuple(replace(old, name=self.name) if group is old else group for group in roster.groups)
        step.update(roster=replace(roster, groups=groups))
        step.note("renamed", old=old.name, new=self.name)


@dataclass(frozen=True)
class Follow(Correction):
    """Set a hero to act on another's card from the next deal, or with no leader to hold a hand again."""

    who: int
    leader: int | None = None

    def play(self, step: Step) -> None:
        hero = step.character(self.who)
        if self.leader is not None:
            leader = step.character(self.leader)
            if not (hero.is_hero and leader.is_hero) or hero is leader:
                raise Refusal("A hero can follow only another hero.", "follows")
            if leader.follows is not None:
                raise Refusal(f"{leader.label} follows someone else and has no hand.", "follows")
            if any(other.follows == hero.id for other in step.table.roster.heroes):
                raise Refusal(f"Others follow {hero.label}, who must keep a hand.", "follows")
        step.put(replace(hero, follows=self.leader))
        step.note("follows", who=hero.label, leader=step.label(self.leader) if self.leader else "")


@dataclass(frozen=True)
class Remove(Command):
    who: tuple[int, ...]

    def play(self, step: Step) -> None:
        if not self.who:
            raise Refusal("There is nobody to remove.")
        step.note("removed", who=labels([step.character(who) for who in self.who]))
        for who in self.who:
            if any(who in paused.scene.cast for paused in step.table.paused):
                raise Refusal(f"{step.label(who)} is in a paused scene. Go back to it first.")
            if (scene := step.table.scene) and who in scene.cast:
                rules(scene.kind).forget(step, who)
        dismiss(step, self.who)
