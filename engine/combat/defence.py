"""Dodging, parrying and resisting, and what pays for them."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.character import Character
from engine.character.sheet import AGILITY, COMBAT
from engine.check import Aim
from engine.combat import facts
from engine.combat.blow import Blow, Land
from engine.ids import AbilityId, CharacterId
from engine.party.rolls import aim_of, roll_check, starter_wins
from engine.refusal import Refusal
from engine.table import Table
from engine.table.command import Answer, Command, Question, Task
from engine.table.seating import Actor
from engine.table.step import Step


class Defence(StrEnum):
    """The opposed checks that can stop an attack."""

    DODGE = "dodge"
    PARRY = "parry"
    RESIST = "resist"


SKILL_OF_DEFENCE = {Defence.DODGE: AGILITY, Defence.PARRY: COMBAT, Defence.RESIST: AbilityId("heart")}


class Means(StrEnum):
    """What pays for a defence, cheapest first. A `NEW_SCREEN` costs the next check or action."""

    SCREEN = "screen"
    FEND = "fend"
    GUARD = "guard"
    NEW_SCREEN = "new screen"


def defences_against(blow: Blow) -> tuple[Defence, ...]:
    """A voice is resisted. Anything else is dodged, or parried if it is in reach."""
    if blow.attack.voice:
        return (Defence.RESIST,)
    return (Defence.DODGE, Defence.PARRY) if blow.in_reach else (Defence.DODGE,)


def defence_aim(defender: Character, blow: Blow, defence: Defence) -> Aim:
    """The defender's check, under the scene's modifiers."""
    return aim_of(defender, SKILL_OF_DEFENCE[defence], blow.conditions)


def means_of(actor: Actor, defence: Defence, screen_tried: bool) -> list[Means]:
    """What the defender has left to pay for this defence, cheapest first."""
    has = {
        Means.SCREEN: actor.screening and not screen_tried,
        Means.FEND: actor.fend and defence is Defence.PARRY,
        Means.GUARD: actor.guard,
        Means.NEW_SCREEN: not actor.screening,
    }
    return [means for means in Means if has[means]]


def start_screening(step: Step, who: CharacterId) -> None:
    """Defend against every attack from now, at the cost of the next check or action."""
    step.update(reflex=step.table.cards.with_actor(who, screening=True, forfeit=True))
    step.note(facts.Screen(who=step.label(who)))


@dataclass(frozen=True)
class Incoming(Question, tag="attack.Incoming"):
    """The target has seen the attack's roll. After a failed defence it is asked again, if it can defend."""

    blow: Blow
    screen_tried: bool = False
    failed: bool = False

    def defences(self, table: Table) -> list["Defend"]:
        """Those that cost no check first, and of those the best target."""
        actor, defender = table.cards.find(self.blow.target), table.roster[self.blow.target]
        if actor is None or defender.is_out:
            return []
        by_target = sorted(
            defences_against(self.blow), key=lambda d: -defence_aim(defender, self.blow, d).target
        )
        open_ = [
            Defend(defence, means)
            for defence in by_target
            for means in means_of(actor, defence, self.screen_tried)
            if not (self.failed and means is Means.NEW_SCREEN)
        ]
        return sorted(open_, key=lambda defend: list(Means).index(defend.means))

    def choices(self, table: Table) -> list[Command]:
        defences = self.defences(table)
        free = [defend for defend in defences if defend.means is not Means.NEW_SCREEN]
        return [*free, TakeBlow(), *defences[len(free) :]]

    def lapsed(self, table: Table) -> bool:
        return table.reflex is None or table.cards.find(self.blow.target) is None


@dataclass(frozen=True)
class TakeBlow(Answer):
    """Let the attack land with no further defence."""

    def actors(self, table: Table) -> Collection[CharacterId]:
        return (table.question(Incoming).blow.target,)

    def play(self, step: Step) -> None:
        blow = step.answer(Incoming).blow
        step.note(facts.Undefended(who=step.label(blow.target)))
        step.then(Land(blow))


@dataclass(frozen=True)
class Defend(Answer, Task, tag="attack.Defend"):
    """Roll one defence. If it fails, the target is asked again or the blow lands."""

    defence: Defence
    means: Means

    def actors(self, table: Table) -> Collection[CharacterId]:
        return (table.question(Incoming).blow.target,)

    def play(self, step: Step) -> None:
        incoming = step.answer(Incoming)
        blow, who = incoming.blow, incoming.blow.target
        if self not in incoming.defences(step.table):
            raise Refusal(f"{step.label(who)} cannot {self.defence} that now.")
        if self.means is Means.NEW_SCREEN:
            start_screening(step, who)
        elif self.means is not Means.SCREEN:
            step.update(reflex=step.table.cards.with_actor(who, **{self.means.value: False}))
        check = roll_check(step, who, defence_aim(step.character(who), blow, self.defence))
        step.note(facts.Defence(who=step.label(who), defence=self.defence, against=blow.margin), check)
        if not starter_wins(step, blow.attacker, who, blow.margin - check.margin):
            step.note(facts.AttackStopped(who=step.label(who), attack=blow.attack.name))
            return
        screened = self.means in (Means.SCREEN, Means.NEW_SCREEN)
        again = replace(incoming, screen_tried=incoming.screen_tried or screened, failed=True)
        step.then(again if again.defences(step.table) else Land(blow))
