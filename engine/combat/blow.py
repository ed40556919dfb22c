"""An attack that has succeeded, and what it does if nothing stops it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.character import DOWN, Attack, Effect
from engine.character.validity import MOST_EFFECT_DICE
from engine.check import Modifier
from engine.combat import facts
from engine.dice import Call, Die, Purpose
from engine.ids import CharacterId
from engine.limits import HIGHEST_SCORE, within
from engine.party import facts as party_facts
from engine.party.harm import Loss
from engine.resource import Track
from engine.table.command import PartyTask
from engine.table.step import Step

LESSER_FROM, GREATER_FROM = 4, 6


@dataclass(frozen=True)
class Blow:
    """`margin` is the attack's success margin. `conditions` are the scene's modifiers on a defence."""

    attacker: CharacterId
    target: CharacterId
    attack: Attack
    margin: int
    in_reach: bool
    conditions: tuple[Modifier, ...] = ()


def effects_of(attack: Attack, faces: Iterable[int], armour: int) -> Counter[Effect]:
    """What these effect dice deal, once armour is taken off the hits."""
    effects = Counter(
        attack.greater if face >= GREATER_FROM else attack.lesser for face in faces if face >= LESSER_FROM
    )
    return effects - Counter({Effect.HITS: armour})


@dataclass(frozen=True)
class Land(PartyTask, tag="attack.Land"):
    """Roll the effect dice of a blow that nothing has stopped."""

    blow: Blow

    def play(self, step: Step) -> None:
        attack, target = self.blow.attack, step.character(self.blow.target)
        within(attack.dice, 1, MOST_EFFECT_DICE, "The number of effect dice")
        faces = step.roll(
            Call(self.blow.attacker, Purpose.EFFECT), (6,) * attack.dice, f"the effect of {attack.name}"
        )
        effects = effects_of(attack, faces, target.sheet.armour)
        step.note(
            facts.Effect(
                who=target.label,
                attack=attack.name,
                lesser=attack.lesser,
                greater=attack.greater,
                absorbed=effects_of(attack, faces, 0)[Effect.HITS] - effects[Effect.HITS],
                harmless=not effects,
            ),
            dice=[Die(6, face) for face in faces],
        )
        if effects[Effect.DOWN]:
            target = target.with_state(DOWN)
            step.note(facts.KnockedDown(who=target.label))
        if effects[Effect.BLEEDING]:
            target = replace(target, bleeding=min(target.bleeding + effects[Effect.BLEEDING], HIGHEST_SCORE))
            step.note(party_facts.Bleeding(who=target.label, markers=target.bleeding))
        step.put(target)
        step.then(
            *(Loss(target.id, track, effects[Effect(track)]) for track in Track if effects[Effect(track)])
        )
