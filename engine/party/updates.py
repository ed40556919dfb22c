"""Laying a newer sheet over a character. Harm, ticks, private notes and links all stay."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from engine.character import Ability, Sheet, Skill, Talent, validate_sheet
from engine.ids import AbilityId, CharacterId, called, first_name, with_own_ids
from engine.limits import LONGEST_TEXT
from engine.party import facts
from engine.party.characters import labels, rewrite, write_down
from engine.party.edits import with_own_lines, within_maximum
from engine.refusal import Refusal
from engine.resource import Resource, Track, validate_resources
from engine.table.command import Correction
from engine.table.roster import Hero
from engine.table.step import Step

T = TypeVar("T")
SCORES = (
    "name",
    "strength",
    "sense",
    "heart",
    "max_hits",
    "max_wits",
    "max_grit",
    "armour",
    "plates",
    "healing",
)
LISTS = ("abilities", "skills", "weapons", "attacks", "spells", "talents")


@dataclass(frozen=True)
class Newer:
    """`stated` names the `SCORES` that it gives. With `whole`, lines that it lacks are removed."""

    hero: Hero
    stated: tuple[str, ...] = ()
    whole: bool = False


def updated(old: Hero, newer: Newer) -> Hero:
    """What the newer sheet does not speak of stays as it was. A resource is never removed."""
    was, now = old.sheet, newer.hero.sheet
    fields: dict[str, Any] = {name: getattr(now, name) for name in newer.stated if name in SCORES}
    for name in LISTS:
        fields[name] = _merged(getattr(was, name), getattr(now, name), _line, newer.whole)
    gear = now.gear or was.gear
    sheet = with_own_lines(replace(was, gear=gear, notes=_notes(was.notes, now.notes), **fields))
    weapons = tuple(
        replace(weapon, ability=_wielder(sheet, weapon.ability, called(was.weapons, weapon.name)))
        for weapon in sheet.weapons
    )
    resources = with_own_ids(_merged(old.resources, newer.hero.resources, _resource, False))
    return Hero(replace(sheet, weapons=weapons), resources)


def counterparts(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """The place in `new` of each old line that is there, by its name or else the name that it once had."""
    places, found = {line.name.casefold(): place for place, line in enumerate(new)}, {}
    for former in (False, True):
        for at, line in enumerate(old):
            name = first_name(getattr(line, "id", "")) if former else line.name
            if at not in found and name.casefold() in places:
                found[at] = places.pop(name.casefold())
    return found


def _merged(old: Sequence[T], new: Sequence[T], merge: Callable[[T, T], T], whole: bool) -> tuple[T, ...]:
    found = counterparts(old, new)
    kept = (
        merge(line, new[found[at]]) if at in found else line
        for at, line in enumerate(old)
        if at in found or not whole
    )
    used = set(found.values())
    return (*kept, *(line for place, line in enumerate(new) if place not in used))


def _line(old: Any, new: Any) -> Any:
    if isinstance(old, Ability):
        return replace(old, percent=new.percent, score=new.score, heading=old.heading or new.heading)
    if isinstance(old, Skill):
        return replace(old, score=new.score)
    if isinstance(old, Talent) and new.uses is None:
        return replace(new, name=old.name, uses=old.uses)
    return replace(new, name=old.name)


def _resource(old: Resource, new: Resource) -> Resource:
    """Points that were spent stay spent, unless the newer sheet says how many are left."""
    if new.maximum is None:
        return replace(old, amount=new.amount, maximum=old.maximum and max(old.maximum, new.amount))
    spent = old.maximum - old.amount if old.maximum and new.amount == new.maximum else 0
    return within_maximum(replace(old, amount=max(new.amount - spent, 0), maximum=new.maximum))


def _wielder(sheet: Sheet, named: AbilityId, before: Any) -> AbilityId:
    """A newer sheet names a weapon's ability, which here may have another id."""
    if before and named in ("", before.ability):
        return AbilityId(before.ability)
    found = called(sheet.abilities, named) or called(sheet.skills, named)
    return found.id if found else named


def _notes(old: str, new: str) -> str:
    """Whatever was noted in play stays, and only new lines are added."""
    known = set(old.splitlines())
    notes = "\n".join(filter(None, (old, *(line for line in new.splitlines() if line not in known))))
    if len(notes) > LONGEST_TEXT:
        raise Refusal(
            f"The old and new notes come to {len(notes):,} characters; the most is {LONGEST_TEXT:,}."
        )
    return notes


@dataclass(frozen=True)
class UpdateSheet(Correction):
    """Lay a newer sheet over a character, or over all the members of a group."""

    who: tuple[CharacterId, ...]
    newer: Newer

    def play(self, step: Step) -> None:
        if not self.who:
            raise Refusal("There is nobody to update.")
        step.note(facts.Edited(who=labels([step.character(who) for who in self.who])))
        for who in self.who:
            self._update(step, who)
        roster, group = step.table.roster, step.character(self.who[0]).group
        if group is not None and all(member.id in self.who for member in roster.members(group)):
            written = roster.group(group).written
            hero = updated(Hero(written.sheet, written.resources), self.newer)
            write_down(step, group, replace(written, sheet=hero.sheet, resources=hero.resources))

    def _update(self, step: Step, who: CharacterId) -> None:
        before = step.character(who)
        hero = updated(Hero(before.sheet, before.resources), self.newer)
        validate_sheet(hero.sheet)
        validate_resources(hero.resources)
        rewrite(step, who, hero.sheet, alone=len(self.who) == 1)
        after = replace(step.character(who), resources=hero.resources)
        for track in Track:
            # The same points are lost from the new maximum, but nobody falls or gets up by it.
            if (points := before.points(track)) > 0 and not before.is_out:
                gain = hero.sheet.maximum(track) - before.sheet.maximum(track)
                after = after.with_points(track, max(points + gain, 1))
        step.put(after)
