"""Making an attack."""

from engine.character import Attack, Character
from engine.check import Aim, Check, Modifier
from engine.combat import facts
from engine.combat.blow import Blow, Land
from engine.combat.defence import Incoming
from engine.ids import CharacterId
from engine.party.rolls import roll_check
from engine.refusal import Refusal
from engine.table.step import Step


def attack_named(character: Character, name: str) -> Attack:
    """One of a character's attacks, slam and voice included, or a refusal."""
    for attack in character.sheet.every_attack:
        if attack.name == name:
            return attack
    raise Refusal(f"{character.label} has no attack called {name}.")


def strike(
    step: Step,
    who: CharacterId,
    target: CharacterId,
    attack: Attack,
    aim: Aim,
    in_reach: bool,
    conditions: tuple[Modifier, ...],
) -> Check:
    """Roll an attack. If it succeeds, the target is asked for a defence and then the effect dice follow."""
    check = roll_check(step, who, aim)
    step.note(facts.Attack(who=step.label(who), target=step.label(target), attack=attack.name), check)
    if check.succeeded:
        incoming = Incoming(Blow(who, target, attack, check.margin, in_reach, conditions))
        step.then(incoming if incoming.defences(step.table) else Land(incoming.blow))
    return check
