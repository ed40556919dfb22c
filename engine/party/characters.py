"""Adding, editing and removing heroes and groups."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from engine.character import Character, Sheet, validate_sheet
from engine.ids import CharacterId, GroupId, OpponentsId, OwnerId, find
from engine.limits import MOST_CHARACTERS, named
from engine.party import facts
from engine.party.edits import edited_like, edited_resources, new_names, with_own_lines, within_maximum
from engine.party.harm import change
from engine.party.links import links, relinked_sheet
from engine.party.practice import following_sheet
from engine.refusal import Refusal
from engine.resource import PARTY, Resource, Track, validate_resources
from engine.table.command import Command, Correction, NewNames, OwnMove
from engine.table.roster import Group, Hero, Opponents, Roster, validate_opponents
from engine.table.sides import OPPONENTS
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
    group: GroupId | None = None,
    numbered: bool = False,
) -> Character:
    """Add someone unharmed, under a label of their own. Refused if the campaign is full."""
    roster = step.table.roster
    if len(roster.characters) >= MOST_CHARACTERS:
        raise Refusal(f"A campaign holds at most {MOST_CHARACTERS} heroes and opponents. Remove some first.")
    hits, wits, grit = (sheet.maximum(track) for track in Track)
    number = free_number(roster, sheet.name, numbered)
    character = Character(
        CharacterId(OwnerId(step.new_id())), sheet, hits, wits, grit, number, group, resources=resources
    )
    step.put(character)
    return character


def add_hero(step: Step, hero: Hero) -> Character:
    """Add a hero as written, or refuse a sheet or resource that is not valid."""
    validate_sheet(hero.sheet)
    validate_resources(hero.resources)
    return _with_experience(step, add_character(step, hero.sheet, hero.resources), hero)


def _with_experience(step: Step, new: Character, model: Hero | Character) -> Character:
    step.put(following_sheet(replace(new, ticks=model.ticks, recent=model.recent), {}))
    return step.character(new.id)


def new_group(step: Step, written: Opponents, temporary: bool) -> Group:
    """Add a group with no members yet. A name that is taken gets a number."""
    name, taken = written.title, {group.name.casefold() for group in step.table.roster.groups}
    names = (name if count == 1 else f"{name} ({count})" for count in range(1, len(taken) + 2))
    free = next(name for name in names if name.casefold() not in taken)
    group = Group(GroupId(step.new_id()), free, replace(written, count=1, side=OPPONENTS), temporary)
    step.update(roster=replace(step.table.roster, groups=(*step.table.roster.groups, group)))
    return group


def add_group(step: Step, opponents: Opponents, temporary: bool = False) -> tuple[Character, ...]:
    """Add a new group as written, and return its members."""
    validate_opponents(opponents)
    group = new_group(step, opponents, temporary)
    return tuple(
        add_character(step, opponents.sheet, opponents.resources, group.id, opponents.count > 1)
        for _ in range(opponents.count)
    )


def dismiss(step: Step, leaving: Iterable[CharacterId]) -> None:
    """Take characters out of the campaign, with any group that this empties."""
    gone = set(leaving)
    roster, chance = step.table.roster, step.table.chance
    staying = tuple(
        replace(c, follows=None) if c.follows in gone else c for c in roster.characters if c.id not in gone
    )
    with_members = {character.group for character in staying}
    groups = tuple(group for group in roster.groups if group.id in with_members)
    for who in gone:
        chance = chance.without(str(who)).without(f"pick {who}")
    step.update(roster=replace(roster, characters=staying, groups=groups), chance=chance)


def rewrite(step: Step, who: CharacterId, sheet: Sheet, alone: bool = True) -> None:
    """A full track stays full. Someone renamed `alone` drops their number, and a group keeps its numbers."""
    table, before, sheet = step.table, step.character(who), with_own_lines(sheet)
    after = relinked_sheet(table, before, sheet)
    if sheet.name.casefold() != before.sheet.name.casefold():
        others = (c.label.casefold() for c in table.roster.characters if c.id != who)
        if alone or after.label.casefold() in others:
            after = replace(after, number=free_number(table.roster, sheet.name))
    for track in Track:
        full = before.points(track) == before.sheet.maximum(track)
        after = after.with_points(track, sheet.maximum(track) if full else before.points(track))
    change(step, after)
    names = NewNames(
        who, new_names(before.sheet.attacks, sheet.attacks), new_names(before.sheet.spells, sheet.spells)
    )
    if names.attacks or names.spells:
        paused = tuple(
            replace(p, agenda=tuple(task.renamed(names) for task in p.agenda)) for p in table.paused
        )
        step.update(agenda=tuple(task.renamed(names) for task in table.agenda), paused=paused)


def write_down(step: Step, group: GroupId, written: Opponents) -> None:
    """Change how a group's new members start. Whatever calls for more of the group still finds it."""
    old = step.table.roster.group(group)
    if (written.title, written.sheet.name) != (old.written.title, old.written.sheet.name):
        linked = links(step.table, PARTY, OpponentsId)
        kept = (id for id in (old.written.id, *old.names) if id.casefold() in linked)
        written = replace(written, id=OpponentsId(next(kept, written.title)))
    else:
        written = replace(written, id=old.written.id)
    step.update(roster=step.table.roster.put_group(replace(old, written=replace(written, count=1))))


def write_down_edit(step: Step, edited: Collection[CharacterId], before: Character, after: Character) -> None:
    """An edit to every member of a group, as to its only one, is an edit to the group."""
    roster = step.table.roster
    if before.group is not None and all(member.id in edited for member in roster.members(before.group)):
        written = roster.group(before.group).written
        sheet = edited_like(written.sheet, before.sheet, after.sheet)
        resources = edited_resources(written.resources, before.resources, after.resources)
        name = written.name or (written.title if sheet.name != written.sheet.name else "")
        write_down(step, before.group, replace(written, sheet=sheet, resources=resources, name=name))


def labels(characters: Sequence[Character]) -> str:
    """Names for the journal: a long list is cut short."""
    shown = ", ".join(character.label for character in characters[:8])
    return shown if len(characters) <= 8 else f"{shown} and {len(characters) - 8} more"


@dataclass(frozen=True)
class AddHeroes(Correction):
    """They join the campaign, but not the scene in play."""

    heroes: tuple[Hero, ...]

    def play(self, step: Step) -> None:
        if not self.heroes:
            raise Refusal("There is nobody to add.")
        step.note(facts.Added(who=labels([add_hero(step, hero) for hero in self.heroes])))


@dataclass(frozen=True)
class AddGroup(Correction):
    """It joins the campaign for good, but not the scene in play."""

    opponents: Opponents

    def play(self, step: Step) -> None:
        step.note(facts.Added(who=labels(add_group(step, self.opponents))))


@dataclass(frozen=True)
class Duplicate(Correction):
    """An unharmed copy: another hero, or another member of the same group with nothing spent."""

    who: CharacterId

    def play(self, step: Step) -> None:
        model = step.character(self.who)
        sheet, resources = model.sheet, model.resources
        if model.group is not None:
            written = step.table.roster.group(model.group).written
            uses = {talent.name: talent.uses for talent in written.sheet.talents}
            sheet = replace(
                sheet, talents=tuple(replace(t, uses=uses.get(t.name, t.uses)) for t in sheet.talents)
            )
            resources = tuple(
                within_maximum(replace(r, amount=(find(written.resources, r.id) or r).amount))
                for r in resources
            )
        copy = _with_experience(step, add_character(step, sheet, resources, model.group), model)
        step.note(facts.Added(who=copy.label))


@dataclass(frozen=True)
class EditSheet(Correction):
    """Give one sheet to a character, or to all the members of a group."""

    who: tuple[CharacterId, ...]
    sheet: Sheet

    def play(self, step: Step) -> None:
        validate_sheet(with_own_lines(self.sheet))
        if not self.who:
            raise Refusal("There is nobody to edit.")
        step.note(facts.Edited(who=labels([step.character(who) for who in self.who])))
        before = step.character(self.who[0])
        for who in self.who:
            rewrite(step, who, self.sheet, alone=len(self.who) == 1)
        write_down_edit(step, self.who, before, step.character(before.id))


@dataclass(frozen=True)
class WriteNotes(Correction, OwnMove):
    """Replace a character's gear and notes, which everyone may read."""

    who: CharacterId
    gear: str
    notes: str

    def play(self, step: Step) -> None:
        character = step.character(self.who)
        validate_sheet(sheet := replace(character.sheet, gear=self.gear, notes=self.notes))
        step.note(facts.Edited(who=character.label))
        step.put(replace(character, sheet=sheet))


@dataclass(frozen=True)
class RenameGroup(Correction):
    """Its members keep their names, and whatever calls for more of it still finds it."""

    group: GroupId
    name: str

    def play(self, step: Step) -> None:
        named(self.name, "A group", "group")
        roster = step.table.roster
        old = roster.group(self.group)
        if any(group.name.casefold() == self.name.casefold() for group in roster.groups if group is not old):
            raise Refusal(f"There is a group called “{self.name}” already.", "group")
        title = "" if self.name == old.written.sheet.name else self.name
        write_down(step, old.id, replace(old.written, name=title))
        roster = step.table.roster
        step.update(roster=roster.put_group(replace(roster.group(old.id), name=self.name)))
        step.note(facts.Renamed(old=old.name, new=self.name))


@dataclass(frozen=True)
class Follow(Correction):
    """Set a hero to act on another's card from the next deal, or with no leader to hold a hand again."""

    who: CharacterId
    leader: CharacterId | None = None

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
        step.note(facts.Follows(who=hero.label, leader=step.label(self.leader) if self.leader else ""))


@dataclass(frozen=True)
class Remove(Command):
    """Take characters out of the scene and the campaign."""

    who: tuple[CharacterId, ...]

    def play(self, step: Step) -> None:
        if not self.who:
            raise Refusal("There is nobody to remove.")
        step.note(facts.Removed(who=labels([step.character(who) for who in self.who])))
        for who in self.who:
            if any(who in paused.scene.cast for paused in step.table.paused):
                raise Refusal(f"{step.label(who)} is in a paused scene. Go back to it first.")
            if (scene := step.table.scene) and who in scene.cast:
                scene.rules.forget(step, who)
        dismiss(step, self.who)
