"""Changing a group of opponents as a whole."""

from dataclasses import dataclass, replace

from engine.limits import MOST_PARTICIPANTS, within
from engine.party.characters import Remove, RenameGroup, add_character, labels, rewrite
from engine.table.command import Command, Correction
from engine.table.roster import Opponents, Roster, validate_opponents
from engine.table.step import Step


def written_down(roster: Roster, group: int) -> Opponents:
    """A group as it would be kept for reuse. Its first member stands for all."""
    name, members = roster.group(group).name, roster.members(group)
    model = members[0]
    return Opponents(model.sheet, len(members), "" if name == model.sheet.name else name, model.resources)


@dataclass(frozen=True)
class ResizeGroup(Command):
    """New members are fresh copies of the first. Those who are out leave first, then the newest."""

    group: int
    count: int

    def play(self, step: Step) -> None:
        within(self.count, 1, MOST_PARTICIPANTS, "The number in a group", "count")
        model = written_down(step.table.roster, self.group)
        if self.count > model.count:
            extra = range(self.count - model.count)
            step.note(
                "added",
                who=labels([add_character(step, model.sheet, model.resources, self.group) for _ in extra]),
            )
        elif self.count < model.count:
            members = sorted(step.table.roster.members(self.group), key=lambda member: member.is_out)
            Remove(tuple(member.id for member in members[self.count :])).play(step)


@dataclass(frozen=True)
class EditGroup(Command):
    """Only what was changed reaches the members, so a new name or size leaves a captain's own sheet alone."""

    group: int
    opponents: Opponents

    def play(self, step: Step) -> None:
        old, new = written_down(step.table.roster, self.group), self.opponents
        validate_opponents(new)
        step.note("edited", who=old.title)
        members = [member.id for member in step.table.roster.members(self.group)]
        if new.sheet != old.sheet:
            rewrite(step, members, new.sheet)
        if new.resources != old.resources:
            for who in members:
                step.put(replace(step.character(who), resources=new.resources))
        if new.title != old.title:
            RenameGroup(self.group, new.title).play(step)
        ResizeGroup(self.group, new.count).play(step)


@dataclass(frozen=True)
class KeepGroup(Correction):
    """Let a group that came with a scene stay after it."""

    group: int

    def play(self, step: Step) -> None:
        roster = step.table.roster
        kept = replace(roster.group(self.group), temporary=False)
        groups = tuple(kept if group.id == kept.id else group for group in roster.groups)
        step.update(roster=replace(roster, groups=groups))
        step.note("group-kept", group=kept.name)
