"""Setting a contest out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.character import ATTRIBUTE_OF_SKILL, Character
from engine.ids import AbilityId, CharacterId, called, find
from engine.limits import short_enough, within
from engine.refusal import Refusal
from engine.resource import PARTY, SCENE
from engine.scenes.contest.plan import ContestPlan, SidePlan, validate_percent
from engine.scenes.contest.rolling import Roll
from engine.scenes.contest.state import Contest, Contestant, Side
from engine.scenes.contest.written import lined_up
from engine.scenes.lifecycle import StartScene
from engine.table.command import Correction
from engine.table.scene import Cast
from engine.table.settings import Games
from engine.table.step import Step

UNTRAINED = AbilityId("Untrained")


@dataclass(frozen=True)
class Entrant:
    """With no `ability`, the best that the side's plan allows. `percent` overrides the sheet."""

    who: CharacterId
    side: int = 0
    ability: AbilityId = AbilityId("")
    percent: int | None = None


def abilities_of(character: Character, games: Games) -> tuple[AbilityId, ...]:
    """What a character is offered to roll: its abilities, then any 3d6 skills, each lot best first."""
    own = [ability.id for ability in character.sheet.abilities]
    skills = [skill.id for skill in character.sheet.skills] + list(map(AbilityId, ATTRIBUTE_OF_SKILL))
    names: dict[str, AbilityId] = {}
    for lot in (own, skills if games.has_checks else []):
        for name in sorted(lot, key=lambda name: -character.percent(name)[0]):
            names.setdefault(name.casefold(), name)
    return tuple(names.values())


def best_ability(character: Character, games: Games, fitting: Sequence[AbilityId] = ()) -> AbilityId:
    """A 3d6 skill stands in only for a character with no fitting ability."""
    offered = abilities_of(character, games)
    wanted = {character.ability_id(ability).casefold() for ability in fitting}
    known = [name for name in offered if name.casefold() in wanted]
    return next(iter(known or fitting or offered), UNTRAINED)


def contestant(step: Step, entrant: Entrant, fitting: Sequence[AbilityId] = ()) -> Contestant:
    """An entrant with the ability chosen, or else their best of those `fitting`."""
    short_enough(entrant.ability, "The ability", "ability")
    if entrant.percent is not None:
        validate_percent(entrant.percent, "The ability", "percent")
    character = step.character(entrant.who)
    ability = entrant.ability or best_ability(character, step.table.settings.games, fitting)
    return Contestant(entrant.who, character.ability_id(ability), entrant.percent)


def _side(step: Step, plan: SidePlan, entrants: Sequence[Entrant]) -> Side:
    roster = step.table.roster
    members = tuple(contestant(step, entrant, plan.abilities) for entrant in entrants)
    side = Side(
        plan.name,
        members,
        None if members else plan.resistance,
        edge=plan.edge,
        hidden=plan.hidden and not members,
    )
    if not side.stands(roster):
        raise Refusal(f"{side.label(roster)} cannot contest anything while out.", "cast")
    if plan.champion and members:
        best = max(side.able(roster), key=lambda member: member.rating(roster)[0])
        return Side(plan.name, (best,), edge=plan.edge)
    return side


def _set_out(step: Step, plan: ContestPlan, entrants: Sequence[Entrant]) -> None:
    def fitting(index: int) -> tuple[AbilityId, ...]:
        written = (part for roll in plan.written for part in roll.parts[index : index + 1])
        return plan.sides[index].abilities or tuple(name for part in written for name in part.abilities)

    sides = tuple(
        _side(step, replace(side, abilities=fitting(index)), [one for one in entrants if one.side == index])
        for index, side in enumerate(plan.sides)
    )
    contest = Contest(
        title=plan.title,
        text=plan.text,
        notes=plan.notes,
        risk=plan.risk,
        summary=plan.summary,
        sides=sides,
        rolls=len(plan.written) or plan.rolls,
        written=plan.written,
        stakes=plan.stakes,
        units=plan.units,
        damage=plan.damage,
        lethal=plan.lethal,
    )
    step.update(scene=lined_up(contest, step.table.roster))


def begin(step: Step, plan: ContestPlan, cast: Cast) -> None:
    """Set the sides out, and lend the scene's spares that no hero has."""
    _set_out(step, plan, [Entrant(who, side) for who, side in cast])
    roster = step.table.roster
    heroes = [who for who in step.table.current(Contest).cast if roster[who].is_hero]
    held = [resource for owner in (*heroes, PARTY, SCENE) for resource in roster.resources(owner)]
    lent = tuple(spare for spare in plan.spares if not (find(held, spare.id) or called(held, spare.name)))
    step.update(roster=roster.with_resources(SCENE, roster.temporary + lent))


@dataclass(frozen=True)
class StartContest(Correction):
    """Start a plan with each character on a chosen side, and with `roll` make the first roll at once."""

    plan: ContestPlan
    entrants: tuple[Entrant, ...]
    roll: bool = False

    def play(self, step: Step) -> None:
        cast = tuple(entrant.who for entrant in self.entrants)
        for entrant in self.entrants:
            within(entrant.side + 1, 1, len(self.plan.sides), "The number of a contestant's side", "sides")
            if cast.count(entrant.who) > 1:
                raise Refusal(f"{step.label(entrant.who)} can be on only one side.", "cast")
        last_id = step.table.last_id
        StartScene(self.plan, cast).play(step)
        sides = step.table.current(Contest).sides
        brought = [
            Entrant(m.who, at) for at, side in enumerate(sides) for m in side.members if m.who > last_id
        ]
        _set_out(step, self.plan, [*self.entrants, *brought])
        if self.roll:
            step.then(Roll(step.table.current(Contest).next_is_decisive))
