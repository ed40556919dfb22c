"""A character making a check, alone or opposed."""

from collections.abc import Iterable
from dataclasses import replace

from engine.character import PENALTY_MARKS, Character, State
from engine.check import Aim, Check, Modifier
from engine.dice import THREE_D6, Call, Purpose, below
from engine.ids import AbilityId, CharacterId
from engine.party import facts
from engine.party.practice import record_roll
from engine.table.step import Step


def lasting_modifiers(character: Character, skill: AbilityId) -> tuple[Modifier, ...]:
    """What harm, states and always-on talents do to every check of this skill."""
    modifiers = [Modifier(f"being {mark}") for mark in character.marks if mark in PENALTY_MARKS]
    modifiers += [state.modifier for state in character.states if state.sign and not state.once]
    modifiers += [talent.modifier for talent in character.sheet.talents if talent.uses is None]
    names = character.known_as(skill) if modifiers else ()
    return tuple(modifier for modifier in modifiers if modifier.applies_to(*names))


def aim_of(character: Character, skill: AbilityId, modifiers: Iterable[Modifier] = ()) -> Aim:
    """A character's check on a skill, with those of these modifiers, and of their own, that apply."""
    score, converted = character.score(skill)
    offered = [*modifiers, *(state.modifier for state in character.states if state.sign and state.once)]
    names = character.known_as(skill) if offered else ()
    applying = tuple(modifier for modifier in offered if modifier.applies_to(*names))
    return Aim(
        character.ability_name(skill), score, applying + lasting_modifiers(character, skill), converted
    )


def unspent(states: tuple[State, ...], aim: Aim) -> tuple[State, ...]:
    """The states that outlast a roll."""
    return tuple(state for state in states if not (state.once and state.modifier in aim.modifiers))


def roll_check(step: Step, who: CharacterId, aim: Aim) -> Check:
    """Roll, and use up whatever was waiting for this character's next check. The caller journals it."""
    check = Check(
        aim, step.roll(Call(who, Purpose.CHECK), THREE_D6, aim.skill, against=f"a target of {aim.target}")
    )
    record_roll(step, who, step.character(who).ability_called(aim.skill), check.succeeded, d100=False)
    character = step.character(who)
    kept = unspent(character.states, aim)
    if kept != character.states:
        step.put(replace(character, states=kept))
    return check


def starter_wins(step: Step, starter: CharacterId, rival: CharacterId, lead: int) -> bool:
    """Settle an opposed check in which the starter's margin is `lead` above the rival's."""
    if lead:
        return lead > 0
    reflex = step.table.reflex
    wins = reflex.wins_tie(starter, rival) if reflex else None
    if wins is not None:
        step.note(facts.Tie(who=step.label(starter if wins else rival)))
        return wins
    deck, random = step.table.settings.deck, step.draw("ties")
    cards = list(deck.cards)
    mine, theirs = (cards.pop(below(random, len(cards))) for _ in range(2))
    step.note(
        facts.TieDrawn(
            who=step.label(starter if mine > theirs else rival),
            high=deck.face(max(mine, theirs)),
            low=deck.face(min(mine, theirs)),
        )
    )
    return mine > theirs
