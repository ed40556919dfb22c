"""Experience: ticking abilities, rolling to improve them, and raising a 3d6 skill by hand."""

from dataclasses import dataclass, replace

from engine.character import Ability, Attribute, Character, Mark, Skill, validate_sheet
from engine.character.ability import HIGHEST_ABILITY
from engine.dice import Call, Die, Purpose
from engine.ids import AbilityId, CharacterId, find
from engine.party import upkeep_facts as facts
from engine.party.characters import rewrite
from engine.refusal import Refusal
from engine.table.command import Command, Correction, PartyTask
from engine.table.roster import Roster
from engine.table.step import Step

D100, GAIN_DIE, PERCENT_A_POINT = 100, 6, 5


def ticked(character: Character) -> tuple[Ability, ...]:
    """The abilities that will roll to improve, in the order of the sheet."""
    return tuple(ability for ability in character.sheet.abilities if ability.id in character.ticks)


def learners(roster: Roster) -> tuple[Character, ...]:
    """The living heroes who have a tick, or have used a 3d6 skill."""
    return tuple(
        hero for hero in roster.heroes if Mark.DEAD not in hero.marks and (ticked(hero) or hero.used)
    )


def improves(percent: int, d100: int) -> bool:
    """Whether an improvement roll brings a gain: over the rating, or 100."""
    return d100 > percent or d100 == D100


def chance_to_improve(percent: int) -> int:
    """In percent."""
    return sum(improves(percent, face) for face in range(1, D100 + 1))


def _line(character: Character, ability: AbilityId) -> Ability:
    if (line := character.ability(ability)) is None:
        raise Refusal(f"{character.label} has no percent ability called {character.ability_name(ability)}.")
    return line


def _with_tick(character: Character, ability: AbilityId, on: bool) -> Character:
    others = tuple(id for id in character.ticks if id != ability)
    return replace(character, ticks=(*others, ability) if on else others)


@dataclass(frozen=True)
class SetTick(Correction):
    """Tick one of a hero's percent abilities, or with `on` false clear it."""

    who: CharacterId
    ability: AbilityId
    on: bool = True

    def play(self, step: Step) -> None:
        hero = step.character(self.who)
        if not hero.is_hero:
            raise Refusal("Only heroes gain experience.")
        line = _line(hero, self.ability)
        step.put(_with_tick(hero, line.id, self.on))
        step.note(facts.Ticked(who=hero.label, ability=line.name, on=self.on))


@dataclass(frozen=True)
class Improve(Command):
    """Roll every living hero's ticks, and list the 3d6 skills that they used. Both then start afresh."""

    def play(self, step: Step) -> None:
        heroes = learners(step.table.roster)
        if not heroes:
            raise Refusal("Nobody has a tick, or has used a skill, since the last improvement.")
        step.note(facts.Improvement())
        for hero in heroes:
            if hero.used:
                step.note(
                    facts.SkillsUsed(who=hero.label, skills=", ".join(map(hero.ability_name, hero.used)))
                )
                step.put(replace(hero, used=()))
            step.then(*(ImprovementRoll(hero.id, ability.id) for ability in ticked(hero)))


@dataclass(frozen=True)
class ImprovementRoll(PartyTask, tag="party.ImprovementRoll"):
    """One ticked ability's d100, and then its gain. It lapses if the tick is cleared meanwhile."""

    who: CharacterId
    ability: AbilityId

    def play(self, step: Step) -> None:
        hero, call = step.character(self.who), Call(self.who, Purpose.IMPROVEMENT)
        was = now = _line(hero, self.ability)
        if was.id not in hero.ticks:
            raise Refusal(f"{was.name} is no longer ticked.")
        dice = [Die(D100, *step.roll(call, (D100,), f"improving {was.name} {was.percent}%"))]
        if improves(was.percent, dice[0].face):
            if was.score is not None and was.score != was.percent:
                now = _raised(was, PERCENT_A_POINT, was.score + 1)
            else:
                dice.append(Die(GAIN_DIE, *step.roll(call, (GAIN_DIE,), f"the gain in {was.name}")))
                now = _raised(was, dice[1].face, None if was.score is None else was.score + dice[1].face)
        abilities = tuple(now if line is was else line for line in hero.sheet.abilities)
        step.put(_with_tick(replace(hero, sheet=replace(hero.sheet, abilities=abilities)), was.id, False))
        step.note(
            facts.ImprovementRoll(who=hero.label, ability=was.name, was=was.percent, now=now.percent),
            dice=dice,
        )


def _raised(ability: Ability, gain: int, score: int | None) -> Ability:
    percent = min(ability.percent + gain, HIGHEST_ABILITY)
    return replace(ability, percent=percent, score=score and min(score, HIGHEST_ABILITY))


@dataclass(frozen=True)
class RaiseSkill(Correction):
    """Add 1 to a 3d6 skill or attribute. An untrained skill is written on the sheet."""

    who: CharacterId
    skill: AbilityId

    def play(self, step: Step) -> None:
        character = step.character(self.who)
        sheet, name = character.sheet, character.ability_name(self.skill)
        score = character.score(self.skill)[0] + 1
        if line := find(sheet.skills, self.skill):
            skills = tuple(replace(line, score=score) if other is line else other for other in sheet.skills)
            sheet = replace(sheet, skills=skills)
        elif self.skill.casefold() in tuple(Attribute):
            sheet = replace(sheet, **{self.skill.casefold(): score})  # type: ignore[arg-type]
        else:
            sheet = replace(sheet, skills=(*sheet.skills, Skill(name, score)))
        validate_sheet(sheet)
        step.note(facts.SkillRaised(who=character.label, skill=name, score=score))
        rewrite(step, self.who, sheet)
