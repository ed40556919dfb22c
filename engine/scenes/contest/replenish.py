"""Winning back a resource with its linked ability."""

from dataclasses import dataclass

from engine.contest import USUAL_RESISTANCE
from engine.ids import AbilityId, CharacterId
from engine.limits import HIGHEST_AMOUNT, named, within
from engine.party.rolls import aim_of, roll_check
from engine.party.spending import give
from engine.refusal import Refusal
from engine.resource import Holding
from engine.scenes.contest import facts
from engine.scenes.contest.throw import try_against
from engine.table.command import Correction, PartyTask
from engine.table.step import Step


@dataclass(frozen=True)
class Replenish(Correction, PartyTask, tag="contest.Replenish"):
    """Each point of the winning margin brings `each`. With no `ability`, the linked one is rolled.

    It is a simple contest that cannot be rejected, or a check in a campaign without contests.
    """

    holding: Holding
    who: CharacterId
    each: int = 1
    ability: AbilityId = AbilityId("")
    resistance: int = USUAL_RESISTANCE

    def play(self, step: Step) -> None:
        held, character = step.table.roster.resource(self.holding), step.character(self.who)
        ability = self.ability or held.ability
        named(ability, "The ability to roll", "ability")
        within(self.each, 1, HIGHEST_AMOUNT, "The amount that each success brings", "each")
        if character.is_out:
            raise Refusal(f"{character.label} is out, and cannot replenish anything.", "who")
        if held.amount == held.maximum:
            raise Refusal(f"There is no room for more {held.name}: the maximum is {held.maximum:,}.")
        step.note(facts.Replenish(who=character.label, what=held.name))
        if step.table.settings.games.has_contests:
            margin = try_against(step, self.who, ability, self.resistance).margin
        else:
            check = roll_check(step, self.who, aim_of(character, ability))
            step.note(facts.ReplenishCheck(who=character.label), check)
            margin = check.success_margin
        step.note(facts.Replenished(what=held.name, margin=max(margin, 0), each=self.each))
        if margin > 0:
            give(step, self.holding, margin * self.each)
