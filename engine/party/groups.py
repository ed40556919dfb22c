"""Changing a group of opponents as a whole."""

from dataclasses import dataclass, replace

from engine.character import Character, validate_sheet
from engine.ids import AbilityId, GroupId, ResourceId, was_renamed, with_own_ids
from engine.limits import MOST_PARTICIPANTS, within
from engine.party import facts
from engine.party.characters import Remove, RenameGroup, add_character, labels, rewrite, write_down
from engine.party.edits import edited_like, edited_resources, with_own_lines
from engine.party.links import relinked
from engine.resource import validate_resources
from engine.table.command import Command, Correction
from engine.table.roster import Opponents, Roster, validate_opponents
from engine.table.step import Step


def written_down(roster: Roster, group: GroupId) -> Opponents:
    """A group as it would be kept for reuse: as it was written, under its name and at its size now."""
    found = roster.group(group)
    name = "" if found.name == found.written.sheet.name else found.name
    return replace(found.written, count=len(roster.members(group)), name=name)


@dataclass(frozen=True)
class ResizeGroup(Command):
    """New members start as the group was written. Those who are out leave first, then the newest."""

    group: GroupId
    count: int

    def play(self, step: Step) -> None:
        model = written_down(step.table.roster, self.group)
        within(self.count, 1, max(MOST_PARTICIPANTS, model.count), "The number in a group", "count")
        if self.count > model.count:
            extra = range(self.count - model.count)
            step.note(
                facts.Added(
                    who=labels([add_character(step, model.sheet, model.resources, self.group) for _ in extra])
                )
            )
        elif self.count < model.count:
            step.table.require_nothing_waiting("count")
            members = sorted(step.table.roster.members(self.group), key=lambda member: member.is_out)
            Remove(tuple(member.id for member in members[self.count :])).play(step)


@dataclass(frozen=True)
class EditGroup(Correction):
    """Only what was changed reaches the members, so each keeps its own name, scores and what it has spent."""

    group: GroupId
    opponents: Opponents

    def play(self, step: Step) -> None:
        old, new = written_down(step.table.roster, self.group), self.opponents
        new = replace(
            new, sheet=with_own_lines(new.sheet), resources=with_own_ids(new.resources, was_renamed)
        )
        validate_opponents(replace(new, count=1))
        step.note(facts.Edited(who=old.title))
        table, members = step.table, step.table.roster.members(self.group)
        for member in members:
            self._edit(step, member, old, new)
        who = members[0].id
        # Its links are those that it now has, such as a new weapon's.
        edited = replace(members[0], sheet=new.sheet)
        table = replace(table, roster=table.roster.put(edited))
        skills = relinked(table, who, AbilityId, old.sheet.skills, new.sheet.skills)
        abilities = relinked(table, who, AbilityId, old.sheet.abilities, new.sheet.abilities)
        resources = relinked(table, who, ResourceId, old.resources, new.resources)
        sheet = replace(new.sheet, skills=skills, abilities=abilities)
        write_down(step, self.group, replace(new, sheet=sheet, resources=resources, side=old.side))
        if new.title != old.title:
            RenameGroup(self.group, new.title).play(step)
        ResizeGroup(self.group, new.count).play(step)

    def _edit(self, step: Step, member: Character, old: Opponents, new: Opponents) -> None:
        sheet = edited_like(member.sheet, old.sheet, new.sheet)
        if member.sheet.name != old.sheet.name:
            sheet = replace(sheet, name=member.sheet.name)
        resources = edited_resources(member.resources, old.resources, new.resources)
        validate_sheet(sheet)
        validate_resources(resources)
        rewrite(step, member.id, sheet, alone=old.count == 1)
        resources = relinked(step.table, member.id, ResourceId, member.resources, resources)
        step.put(replace(step.character(member.id), resources=resources))


@dataclass(frozen=True)
class KeepGroup(Correction):
    """Let a group that came with a scene stay after it."""

    group: GroupId

    def play(self, step: Step) -> None:
        roster = step.table.roster
        kept = replace(roster.group(self.group), temporary=False)
        step.update(roster=roster.put_group(kept))
        step.note(facts.GroupKept(group=kept.name))
